"""The pages, and each question and correction as POST /api/NAME with its arguments as JSON."""

import inspect
import mimetypes
from collections.abc import Callable
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from .. import pictures
from ..common.errors import OUT_OF_MEMORY, CastgraphError
from .corrections import CORRECTIONS
from .guard import Guard
from .networks import NETWORK_QUESTIONS
from .questions import QUESTIONS

STATIC = Path(__file__).with_name("static")
VIEWS = ("book", "cast", "doubts", "audit", "character", "network", "corrections")
# A request has only names, numbers and a note.
MOST_REQUEST_BYTES = 100_000
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


def make_app(port: int, token: str) -> Starlette:
    # Python takes these from Windows' registry, which may call a script plain text.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    routes = [
        *(
            Route(f"/api/{name}", _endpoint(own), methods=["POST"])
            for name, own in (QUESTIONS | NETWORK_QUESTIONS | CORRECTIONS).items()
        ),
        *(Route(f"/{view}", lambda _: FileResponse(STATIC / "index.html")) for view in ("", *VIEWS)),
        Mount("/static", StaticFiles(directory=STATIC)),
        Mount("/pictures", StaticFiles(directory=Path(pictures.__file__).with_name("static"))),
    ]
    return Starlette(
        routes=routes, middleware=[Middleware(Guard, port, token)], max_body_size=MOST_REQUEST_BYTES
    )


def _endpoint(function: Callable) -> Callable:
    parameters = inspect.signature(function).parameters.values()
    fields = [
        (own.name, own.annotation, *[own.default] * (own.default is not own.empty)) for own in parameters
    ]
    arguments = msgspec.defstruct("Arguments", fields, kw_only=True, forbid_unknown_fields=True)  # pyright: ignore

    async def answer(request: Request) -> Response:
        try:
            given = msgspec.structs.asdict(msgspec.json.decode(await request.body(), type=arguments))
            found = await run_in_threadpool(function, **given)
        except (CastgraphError, msgspec.DecodeError, OSError) as error:
            return JSONResponse({"error": str(error)}, 400)
        except MemoryError:
            return JSONResponse({"error": OUT_OF_MEMORY}, 503)
        return Response(msgspec.json.encode(found), media_type="application/json")

    return answer
