from .. import load_options as options
from ..options import Corpus


def reload(
    corpus: Corpus = None, workers: options.Workers = None, scheduler: options.Scheduler = None
) -> None:
    """Load a corpus's paths again with its settings, parsing only what changed.

    Example: castgraph reload
    """
    from ...loader.operations import load as operation

    options.report(operation.reload(corpus, workers=workers, scheduler=scheduler))
