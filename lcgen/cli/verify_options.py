"""The options of `lcgen verify`, which a deployment takes too. Acting on them is `verify`'s job."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from pydantic import BaseModel

from lcgen.errors import LcgenError
from lcgen.settings import CaseOptions, LibraryOptions, MergedOptions, SandboxOptions, Selection


@Parameter(name="*", group="Parameters")
class VerifyScope(BaseModel, frozen=True):
    """What `verify` does with the units that were chosen."""

    changed: str | None = None
    """Judge only the solutions that differ from this git commit, or from where HEAD left it, and trust no record."""
    shard: str | None = None
    """Take only share K of N of the problems, as K/N."""
    deep: bool = False
    """Where a problem has only its examples, let its solutions vote on generated inputs, and dispute the minority."""
    force: bool = False
    """Judge again the solutions that have a current verdict too."""
    dry_run: bool = False
    """Only list the solutions that are chosen, whatever their verdicts."""
    as_json: Annotated[bool, Parameter(name="--json")] = False
    """Print one JSON object for each unit, and nothing else on stdout."""
    model: str | None = None
    """The model with which units rest, for the summary. None is asked. Default: that of `generate`."""


class VerifyOptions(
    MergedOptions, VerifyScope, SandboxOptions, CaseOptions, Selection, LibraryOptions, frozen=True, extra="forbid"
):
    """All that `verify` is told. Each field is the option of that name."""

    paths: tuple[Path, ...] = ()
    """Markdown files or folders of the library. Default: all."""

    def check(self) -> None:
        """Raise LcgenError if two options contradict each other."""
        super().check()
        if self.deep and self.examples_only:
            raise LcgenError("--deep adds cases, and --examples-only leaves them out. Give one of them.")
        if self.changed == "":  # As from a variable that is not set. To judge everything instead would take hours.
            raise LcgenError("--changed is empty. Give it a commit, such as HEAD or origin/main.")
