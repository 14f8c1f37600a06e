"""Reads a command's options from the LCGEN_* variables, for a worker, which has no command line. Starts nothing."""

from typing import Annotated, TypeVar

from cyclopts import CycloptsError, Parameter
from pydantic import BaseModel

from lcgen.cli.app import describe, new_app
from lcgen.errors import LcgenError

Given = TypeVar("Given", bound=BaseModel)


def options_from_environment(kind: type[Given]) -> Given:
    """Return the options that the LCGEN_* variables give, exactly as the command reads them. Raises LcgenError."""

    def given(*, options: Given = kind()) -> Given:  # noqa: B008  (it is frozen)
        return options

    given.__annotations__["options"] = Annotated[kind, Parameter(name="*")]
    app = new_app("lcgen", "")
    app.default(given)
    try:
        options: Given = app([], exit_on_error=False, print_error=False)
    except CycloptsError as error:
        raise LcgenError(f"{describe(error)}\nMend the worker's LCGEN_* variables, then start it again.") from error
    return options
