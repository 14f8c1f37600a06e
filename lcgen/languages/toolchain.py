"""How a language says what to install, build and run. It starts no process: the judge does that, in the sandbox.

A language's `toolchain.py` defines `TOOLCHAIN`. Beside it stand `driver/`, in the language itself, and in that
`self_test.<extension>`.
"""

import importlib
import importlib.util
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from lcgen.conda import Environment
from lcgen.languages.job import Job

if TYPE_CHECKING:
    import jinja2

MIB = 1 << 20


@dataclass(frozen=True)
class Command:
    """A program with its arguments. It starts in the build folder, with only HOME, TMPDIR, LANG, PATH and `env` set."""

    arguments: tuple[str | Path, ...]
    env: Mapping[str, str | Path] = field(default_factory=dict)


@dataclass(frozen=True)
class WarmCompiler:
    """A compiler that is started once and serves many solutions. Only for one that never runs the code it compiles.

    For each line on its input, the path of a build folder, it compiles what is there, writes its messages to
    `messages.txt` in that folder, and prints a line: `ok` or `error`. It exits on any trouble of its own.
    """

    command: Command


@dataclass(frozen=True)
class BuildPlan:
    """How one job is built and run."""

    files: Mapping[str, str]
    """What the build folder starts with."""
    steps: tuple[Command | WarmCompiler, ...] = ()
    """Compilation. A step that fails with a message is the solution's compile error."""
    run: Command | None = None
    """Runs the cases; the build folder is read-only by then. For a job without a signature it gets none."""


@dataclass(frozen=True)
class Cure:
    """What to tell the author of a solution whose compile error or crash matches `pattern`."""

    pattern: str
    advice: str


@dataclass(frozen=True)
class Tools:
    """A toolchain as it was found on this machine."""

    language: str
    programs: Mapping[str, Path]
    prefix: Path
    """The installation's folder: our environment, or the one above the program on PATH."""
    ours: bool
    support: Path
    """Holds the drivers and whatever `Toolchain.prepare` made. Read-only for every solution."""

    def driver(self, language: str | None = None) -> Path:
        """Return the copy of this language's `driver/`, or of one that it borrows."""
        return self.support / f"{language or self.language}_driver"


class Toolchain(ABC):
    """What the judge needs to know of one language's compiler or runtime."""

    environment: ClassVar[Environment | None]
    """Its packages on conda-forge, if it is there."""
    earlier_environments: ClassVar[tuple[Environment, ...]] = ()
    """What earlier releases installed, newest first. They serve until the user installs again."""
    revision: ClassVar[int] = 1
    """Raise it when a change to the language's folder can change a verdict: its solutions are then judged again."""
    programs: ClassVar[tuple[str, ...]]
    """What must be in the environment, or else on PATH."""
    program_folder: ClassVar[str] = "bin"
    how_to_get: ClassVar[str] = ""
    """For a toolchain that is not on conda-forge."""
    system_files: ClassVar[tuple[str, ...]] = ()
    """Patterns for what a system's copy reads outside /usr, such as `/etc/java*`."""
    borrows: ClassVar[tuple[str, ...]] = ()
    """Languages whose `driver/` it uses too."""
    takes_calls: ClassVar[bool] = True
    """False for a language whose problems are tables or files, not functions and classes."""
    runs_database: ClassVar[bool] = False
    """Whether it needs Unix sockets and shared memory. Its solutions must then be unable to start a program."""
    refuses_root: ClassVar[bool] = False
    adapters: ClassVar[frozenset[str]] = frozenset()
    """The values of `Job.adapter` that its driver knows."""
    keeps_process: ClassVar[bool] = False
    """Whether its driver takes several files of cases, so that a runtime which starts slowly starts only once."""
    slowness: ClassVar[float] = 1
    """How many times the time of C++ it is allowed on the largest cases."""
    noise_seconds: ClassVar[float] = 0.04
    """What a quick solution's calls may take for reasons of the runtime's own, such as compiling them as they run."""
    memory_bytes: ClassVar[int] = 1024 * MIB
    temporary_bytes: ClassVar[int] = 64 * MIB
    out_of_memory: ClassVar[str] = ""
    """A pattern for the message of a runtime that reaches a memory limit of its own."""
    deep_recursion: ClassVar[str] = ""
    """A pattern for the words by which a runtime tells that recursion has used up its stack or its memory."""
    cures: ClassVar[tuple[Cure, ...]] = ()
    missing_library: ClassVar[str] = ""
    """A pattern for the message about a library that LeetCode has and we lack."""

    def version(self, tools: Tools) -> Command:
        """Return the command whose output holds the version."""
        return Command((tools.programs[self.programs[0]], "--version"))

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        """Return the commands that fill `tools.support`, once for each installation. They start in that folder."""
        return ()

    def absent_libraries(self, tools: Tools) -> tuple[str, ...]:
        """Return how to get each of LeetCode's libraries that this installation could have and lacks."""
        return ()

    @abstractmethod
    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        """Return the files and commands for one solution."""


@cache
def toolchain_of(language: str) -> Toolchain | None:
    """Return a language's toolchain, or None if it has none, as for a database that cannot be installed."""
    module = f"{__package__}.{language}.toolchain"
    if importlib.util.find_spec(module) is None:
        return None
    toolchain: Toolchain = importlib.import_module(module).TOOLCHAIN
    return toolchain


def source_folder(language: str) -> Path:
    """Return the folder of a language's own files."""
    return Path(__file__).parent / language


def render(language: str, template: str, **values: object) -> str:
    """Fill a Jinja template of a language's `driver/`."""
    return _templates(language).get_template(template).render(**values)


@cache
def _templates(language: str) -> "jinja2.Environment":
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(source_folder(language) / "driver"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
