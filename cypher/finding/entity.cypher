// The entity `written` as typed, or else the commonest name of the `bearer`. That name also stands in for the
// bearer's own, if the text has this too seldom to compare it.
CASE WHEN written.community IS NOT NULL OR written IS NOT NULL AND coalesce(written.key <> bearer.key, true)
  THEN written ELSE head(COLLECT { MATCH (bearer)<-[r:NAMES]-(e) RETURN e ORDER BY r.mentions DESC, e.id }) END
