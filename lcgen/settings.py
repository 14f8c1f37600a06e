"""The groups of options that several commands share. A command's own options stand in that command's file.

Each field is a flag and an environment variable: `idle_timeout` is `--idle-timeout` and `LCGEN_IDLE_TIMEOUT`.
"""

import shlex
from pathlib import Path
from typing import Annotated, Literal, Self

from cyclopts import Parameter
from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import PydanticCustomError

from lcgen.errors import LcgenError

Several = Parameter(consume_multiple=True, allow_repeating=True, show_default=False)
# In a variable, several paths are parted as in PATH, since a path may hold a space.
Folders = Annotated[tuple[Path, ...], Parameter(allow_repeating=True, show_default=False)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


def _number_or_auto(value: object, check: ValidatorFunctionWrapHandler) -> object:
    """Give one reason, where pydantic would give one for each kind of value."""
    try:
        return check(value)
    except ValidationError:
        raise PydanticCustomError("parallel", "Input should be auto, or a whole number from 1") from None


Parallel = Annotated[Annotated[int, Field(ge=1)] | Literal["auto"], WrapValidator(_number_or_auto)]


class MergedOptions(BaseModel, frozen=True):
    """The base of a model that holds all of one command's groups."""

    @classmethod
    def merged(cls, *groups: BaseModel) -> Self:
        """Return what was given in any of the groups; a later one wins."""
        return cls(**{name: getattr(group, name) for group in groups for name in group.model_fields_set})


@Parameter(name="*", group="Library")
class LibraryOptions(BaseModel, frozen=True):
    """Where the library and its dataset are."""

    root: Path = Path()
    """The library's folder."""
    dataset: Path | None = None
    """The problems. Default: ROOT/dataset/merged_problems.json."""

    @property
    def dataset_path(self) -> Path:
        """The dataset that was named, or the library's own."""
        return self.dataset or self.root / "dataset" / "merged_problems.json"

    @property
    def as_arguments(self) -> str:
        """What to append to a suggested command, so that it works on this library too."""
        named = {"--root": None if self.root == Path() else self.root, "--dataset": self.dataset}
        return "".join(f" {flag} {shlex.quote(str(path))}" for flag, path in named.items() if path)


@Parameter(name="*", group="Choosing units")
class Selection(BaseModel, frozen=True):
    """Which units a command works on. The filters intersect; an empty one allows everything."""

    frontend_ids: Annotated[tuple[str, ...], Several] = ()
    """Numbers, ranges, slugs or study lists, such as 1 2,4 10-20 two-sum blind-75 neetcode-150 grind-75."""
    difficulty: Annotated[tuple[str, ...], Several] = ()
    """Easy, Medium or Hard."""
    languages: Annotated[tuple[str, ...], Several] = ()
    """Language keys, such as python3 cpp."""
    limit: Annotated[int | None, Field(ge=1)] = None
    """At most this many problems that have work to do."""

    # Not `as_arguments`: a run's options are both a Selection and LibraryOptions, and one would hide the other.
    @property
    def as_filters(self) -> str:
        """What to append to a suggested command, so that it works on these units too."""
        named = {
            "--frontend-ids": self.frontend_ids,
            "--difficulty": self.difficulty,
            "--languages": self.languages,
            "--limit": (str(self.limit),) if self.limit else (),
        }
        return "".join(f" {flag} {shlex.join(values)}" for flag, values in named.items() if values)


@Parameter(name="*", group="Model")
class HostOptions(BaseModel, frozen=True):
    """Where a model is asked, and how long we wait for it."""

    host: Annotated[tuple[str, ...], Several] = ()
    """An Ollama server, or another whose URL ends in /v1, with its key in LCGEN_API_KEY; repeat it for several.
    Default: OLLAMA_HOST, else this machine."""
    parallel: Parallel = "auto"
    """Calls in flight on each host: a number, or auto for as many as that host gains from."""
    num_ctx: Annotated[int | None, Field(ge=1)] = None
    """The context, in tokens. Default: room for the prompt and the whole output, as far as the model allows."""
    idle_timeout: Seconds = 600
    """Seconds of silence after which a call is cancelled. Loading the model counts; our own queue does not."""
    call_timeout: Seconds = 7200
    """Seconds after which a call is cancelled, however lively."""
    outage_wait: Annotated[float, Field(ge=0)] = 1800
    """Seconds to wait for any host to come back before the run ends."""


class _ModelName(BaseModel, frozen=True):
    """A base of its own, so that the option comes first."""

    model: str = "gpt-oss:120b"
    """The model. A /v1 server may spell it otherwise, as in openai/gpt-oss-120b."""


@Parameter(name="*", group="Model")
class ModelOptions(HostOptions, _ModelName, frozen=True):
    """Which model is asked, where, and how long we wait for it."""


@Parameter(name="*", group="Judge")
class CaseOptions(BaseModel, frozen=True):
    """Which cases solutions are held to. By default, that is each problem's whole test set."""

    references: Folders = ()
    """A folder of other solutions, or another library, to build more cases from; repeat it for several."""
    examples_only: bool = False
    """Run only the statement's examples."""

    def check(self) -> None:
        """Raise LcgenError if the options contradict each other."""
        if self.references and self.examples_only:
            raise LcgenError("--references adds cases, and --examples-only leaves them out. Give one of them.")


@Parameter(name="*", group="Judge")
class SandboxOptions(BaseModel, frozen=True):
    """How solutions are run."""

    no_sandbox: bool = False
    """Run model-written code without the sandbox, with all your rights."""
