// Who shares a character's scenes, and in how many of them the two are alone
// $who: a character
// $limit = 20: how many
MATCH (who)-[:PRESENT_IN]->(s)<-[:PRESENT_IN]-(c)
WITH c, count(*) AS scenes, sum(CASE WHEN COUNT { (s)<-[:PRESENT_IN]-() } = 2 THEN 1 ELSE 0 END) AS alone
RETURN c.name AS name, scenes, alone
ORDER BY scenes DESC, name LIMIT $limit
