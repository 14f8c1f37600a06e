"""The options of a run, and the checks that need nothing but the options. Parsing a command line happens in `flows`."""

import re
import shlex
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from pydantic import BaseModel, Field

from lcgen.errors import LcgenError
from lcgen.languages import language_named
from lcgen.library.shards import Shard
from lcgen.model.request import Think
from lcgen.settings import CaseOptions, LibraryOptions, MergedOptions, ModelOptions, SandboxOptions, Selection

COMMAND = "lcgen generate"


@Parameter(name="*", group="Run")
class RunOptions(BaseModel, frozen=True):
    """What a run does with the units that were chosen."""

    demo: bool = False
    """Generate a few bundled problems into ./demo with a small model, installing what that needs."""
    dry_run: bool = False
    """List the work and estimate its time. Starts and writes nothing."""
    improve: bool = False
    """Judge what has no current verdict, and take on all that is missing, failed or disputed."""
    force: bool = False
    """Ask again for every unit. New code must be as good as the old. If stopped, it goes on where it was."""
    replay: Path | None = None
    """Try again what this failures.jsonl lists."""
    redo_failed: bool = False
    """The part of --improve that takes on what failed or was given up."""
    redo_disputed: bool = False
    """The part of --improve that takes on what is disputed or slow."""
    think: Think | None = None
    """The think level of first attempts. Default: low for Easy, medium for Medium and high for Hard."""
    temperature: Annotated[float | None, Field(ge=0, le=2)] = None
    """The temperature of first attempts, and the least for retries. Default: 0.1."""
    lead: str | None = None
    """Solve each problem in this language first, and have the others translate that at think level low."""
    fallback_model: str | None = None
    """A second model, which afterwards gets the units that the first gave up or left slow."""
    no_judge: bool = False
    """Keep any reply that is code, without running it."""
    stop_at: str | None = None
    """Stop at the next such local time, as HH:MM, keeping what is finished."""
    shard: str | None = None
    """Take only share K of N of the problems, as K/N."""


class Options(
    MergedOptions,
    RunOptions,
    SandboxOptions,
    CaseOptions,
    ModelOptions,
    Selection,
    LibraryOptions,
    frozen=True,
    extra="forbid",
):
    """All that a run is told. Each field is the option of that name."""

    @property
    def takes_failed(self) -> bool:
        """Whether the run takes on failed code, and units that were given up."""
        return self.improve or self.redo_failed

    @property
    def takes_disputed(self) -> bool:
        """Whether the run takes on disputed and slow code."""
        return self.improve or self.redo_disputed

    @property
    def verifies(self) -> bool:
        """Whether the run judges the library's code, to find its work."""
        return self.takes_failed or self.takes_disputed

    @property
    def model_and_effort(self) -> str:
        """Stands for the first model and how it is asked: with the defaults, its name."""
        is_usual = self.think is None and self.temperature is None
        return self.model if is_usual else f"{self.model} {self.think} {self.temperature}"

    @property
    def lead_language(self) -> str | None:
        """The key of the language that `lead` names."""
        return language_named(self.lead).key if self.lead else None

    def check(self) -> None:
        """Raise LcgenError if an option is malformed, or two contradict each other."""
        self.stop_time(datetime.now())
        Shard.named(self.shard)
        super().check()
        if self.lead:
            language_named(self.lead)
        if self.fallback_model == self.model:
            raise LcgenError(f"--fallback-model is {self.model}, which is --model too. Name another, or leave it out.")
        mode = "--improve" if self.improve else "--redo-failed" if self.redo_failed else "--redo-disputed"
        if self.verifies and self.no_judge:
            raise LcgenError(f"{mode} keeps only code that is judged to be better. Leave out --no-judge.")
        if self.verifies and self.force:
            raise LcgenError(f"--force asks for every unit again, and {mode} only for some. Give one of them.")

    def stop_time(self, now: datetime) -> datetime | None:
        """Return the first moment after `now` at which the clock shows `stop_at`."""
        if not self.stop_at:
            return None
        match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", self.stop_at.strip())
        if not match:
            raise LcgenError(f"--stop-at takes a time on the 24-hour clock, such as 07:00, not {self.stop_at!r}.")
        today = datetime.combine(now.date(), time(int(match[1]), int(match[2])))
        return today if today > now else today + timedelta(days=1)

    def replay_command(self, failures: Path) -> str:
        """Return the command that tries `failures` again with the same library, model and judge."""
        return f"{COMMAND} {shlex.join(self.replay_arguments(failures))}"

    def replay_arguments(self, failures: Path) -> list[str]:
        """Return the options of `replay_command`."""
        return [*self._setting(), *["--no-judge"] * self.no_judge, "--replay", str(failures)]

    def plain_command(self) -> str:
        """Return the command that generates what is missing, with the same library, model and filters."""
        return f"{COMMAND}{self.as_filters} {shlex.join(self._setting())}".rstrip()

    def improve_command(self, frontend_ids: Sequence[int] = ()) -> str:
        """Return the `--improve` command for the same library, model and filters, or for these ids among them."""
        ids = tuple(map(str, frontend_ids)) or self.frontend_ids
        filters = self.model_copy(update={"frontend_ids": ids}).as_filters
        return f"{COMMAND} --improve{filters} {shlex.join(self._setting('shard'))}".rstrip()

    def _setting(self, *more: str) -> list[str]:
        """Return the options that name the library, the model and the judge, and `more`."""
        words = []
        models = (*ModelOptions.model_fields, "think", "temperature", "lead", "fallback_model")
        for name in (*more, "demo", *LibraryOptions.model_fields, *models, "examples_only", "no_sandbox"):
            value = getattr(self, name)
            if value != Options.model_fields[name].default:
                values = () if value is True else value if isinstance(value, tuple) else (value,)
                words += [f"--{name.replace('_', '-')}", *map(str, values)]
        return words + [word for folder in self.references for word in ("--references", str(folder))]
