from importlib.util import find_spec

from ....common.errors import CastgraphError
from ...options import Corpus


def mcp(corpus: Corpus = None) -> None:
    """Let an assistant of your own read a corpus and propose corrections. The assistant starts this.

    Example: castgraph mcp --corpus examples
    """
    if not find_spec("mcp"):
        raise CastgraphError(
            "This needs the extra `mcp`: run `uv tool install --reinstall '.[mcp]'` in your copy."
        )
    from ....web.assistant import assistant_server

    assistant_server(corpus).run()
