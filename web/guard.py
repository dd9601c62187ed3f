"""Only the user who started the app, and only its own pages, may read or correct."""

import hmac

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    # A mark has its colour in a style attribute.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """The token comes in a header. A cookie would also go to every other server on this machine."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self.app, self.authorization = app, f"Bearer {token}".encode()
        self.hosts = (f"127.0.0.1:{port}", f"localhost:{port}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope["path"], Headers(scope=scope))
        answer = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self.app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, path: str, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host")
        if host not in self.hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "castgraph answers only its own pages."
        given = headers.get("authorization", "").encode()
        if path.startswith("/api/") and not hmac.compare_digest(given, self.authorization):
            return 401, "This page has lost its key. Open the address that `castgraph read` printed."
        return None
