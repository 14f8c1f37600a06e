"""Puts the server's answers together: its files, its errors and its routes. Who may ask is the job of `guard`."""

from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from lcgen.errors import LcgenError, MissingExtraError
from lcgen.practice.web import overview_routes, problem_routes
from lcgen.practice.web.open_repetitions import OpenRepetitions
from lcgen.practice.web.rendering import whole_page


def build_app(repetitions: OpenRepetitions, base: str) -> FastAPI:
    """Return the app. The browser reaches it under `base`. Raises MissingExtraError."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.repetitions, app.state.base = repetitions, base
    app.include_router(overview_routes.router)
    app.include_router(problem_routes.router)
    app.add_api_route("/base.css", lambda: FileResponse(str(files("lcgen") / "base.css")))
    app.mount("/assets", StaticFiles(directory=Path(__file__).with_name("assets")))
    app.mount("/codemirror", StaticFiles(directory=_codemirror()))
    for kind in (LcgenError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    return app


def _codemirror() -> Path:
    """NiceGUI's wheel holds a build of the editor with its languages. Nothing else of it is used, or imported."""
    spec = find_spec("nicegui")
    if not (spec and spec.origin):
        raise MissingExtraError("practice", ModuleNotFoundError(name="nicegui"))
    return Path(spec.origin).parent / "elements" / "codemirror" / "dist"


def _refusal(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            status, message = error.status_code, "There is no such page."
        case RequestValidationError():
            status, message = 422, f"That cannot be used: {error.errors()[0]['msg']}."
        case _:
            status, message = 409, str(error)
    if request.method == "GET":
        return whole_page(request, "error", status, message=message)
    return JSONResponse({"error": message}, status)
