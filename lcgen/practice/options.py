"""The options that only `lcgen practice` has. Their variables begin with LCGEN_PRACTICE_."""

from typing import Annotated

from cyclopts import Parameter
from pydantic import BaseModel, Field

from lcgen.settings import Seconds


@Parameter(name="*", group="Practice")
class PracticeOptions(BaseModel, frozen=True):
    """How long today's queue is, what may be downloaded, and who reviews."""

    limit: Annotated[int, Field(ge=0)] = 5
    """At most this many repetitions today. A deadline sets it otherwise."""
    new: Annotated[int, Field(ge=0)] = 2
    """At most this many of them on problems that you have not practised before. A deadline sets it otherwise."""
    lang: str | None = None
    """The language for every problem, such as py, go or c++. Default: the one last used for it, else python3."""
    editor: str | None = None
    """The editor's command, or `none` to open the file yourself. Default: VISUAL, EDITOR, Neovim, nano or vi."""
    fetch: bool = False
    """Download what is missing without asking: the dataset, the sandbox, and the toolchain of the language at hand."""
    model: str = "qwen2.5-coder:7b"
    """The model that reviews, if you have it."""
    host: str | None = None
    """The server that has it: Ollama, or another whose URL ends in /v1. Default: OLLAMA_HOST, else this machine."""
    review_timeout: Seconds = 600
    """Seconds to wait for a review."""
    keep_alive: Annotated[float, Field(allow_inf_nan=False)] = 300
    """Seconds that the model stays in memory after a review. Negative is for ever."""
