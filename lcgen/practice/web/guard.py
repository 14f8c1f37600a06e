"""Lets only the owner's own page reach the server, which runs code. What the server answers is in `app`."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_REFUSAL = "Open the address that `lcgen practice --web` printed. It changes each time that it starts."
_HEADERS = {
    # CodeMirror writes its styles into the page.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
    # The address holds the token.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class OwnerGuard:
    """Passes on requests for `/TOKEN/PATH` as `/PATH`, and refuses all others.

    The token is in no cookie, since a browser would send that to every other server on this machine too.
    """

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # A page that came back from the cache would hold old code.
                headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
            await send(message)

        token, _, path = scope["path"].removeprefix("/").partition("/")
        if _is_from_own_page(scope) and secrets.compare_digest(token.encode(errors="replace"), self._token.encode()):
            await self._app({**scope, "path": f"/{path}"}, receive, send_with_headers)
        else:
            await PlainTextResponse(_REFUSAL, 403)(scope, receive, send_with_headers)


def _is_from_own_page(scope: Scope) -> bool:
    """Any port will do, so that a tunnel works. Another name for this address is an attack by DNS rebinding."""
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    own = f"http://{host}"
    # A browser names the origin of every request that can change something.
    origin = headers.get("origin", own if scope["method"] in ("GET", "HEAD") else "")
    return host.partition(":")[0] in _LOOPBACK_NAMES and origin == own
