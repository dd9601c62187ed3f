from ..options import Corpus, Format, Name, RowLimit, row_limit


def similar(name: Name, limit: RowLimit = None, corpus: Corpus = None, format: Format = "table") -> None:
    """List the names that keep the same company as this one.

    `together` counts how often the two stand under one verb, as two people do and two names of one do not.

    Example: castgraph similar Nell
    """
    from ...cypher.read import lookups
    from ..tables import show

    show(lookups.similar(name, corpus=corpus, limit=row_limit(limit, format)), format)
