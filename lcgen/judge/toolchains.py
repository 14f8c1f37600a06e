"""Finds toolchains on this machine and installs ours. Whether one works is the self-test's to say."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from lcgen import conda
from lcgen.errors import LcgenError
from lcgen.files import cache_dir, digest
from lcgen.judge import bubblewrap
from lcgen.languages import macos
from lcgen.languages.toolchain import Toolchain, Tools, source_folder, toolchain_of


def candidates(language: str, toolchain: Toolchain) -> Iterator[Tools]:
    """Yield the installations that could serve a language: ours, newest first, then the one on PATH."""
    for environment in filter(None, (toolchain.environment, *toolchain.earlier_environments)):
        prefix = environment.prefix.resolve()
        programs = {name: prefix / toolchain.program_folder / name for name in toolchain.programs}
        if environment.installed and all(program.exists() for program in programs.values()):
            yield _tools(language, programs, prefix, ours=True)
    search = macos.with_developer_tools(os.environ.get("PATH", os.defpath))
    found = {name: _real_program(Path(at)) for name in toolchain.programs if (at := shutil.which(name, path=search))}
    if len(found) == len(toolchain.programs):
        folder = found[toolchain.programs[0]].parent
        prefix = folder.parent if folder.name == "bin" else folder
        # The whole installation is shown to solutions, so it must not be a folder where the user keeps other things.
        home = Path.home().resolve()
        if prefix == Path("/") or not (home.is_relative_to(prefix) or prefix == home / ".local"):
            yield _tools(language, found, prefix, ours=False)


def how_to_get(language: str, toolchain: Toolchain) -> str:
    """Return the command or advice that gets a language's toolchain."""
    return f"Run: lcgen toolchains install {language}" if toolchain.environment else toolchain.how_to_get


def revision_of(language: str) -> str:
    """Return the revision of a language's toolchain, with those of the drivers that it borrows."""
    toolchain = toolchain_of(language)
    chain = [toolchain, *map(toolchain_of, toolchain.borrows)] if toolchain else []
    return ".".join(str(each.revision) for each in chain if each)


@cache
def source_digest(language: str) -> str:
    """Return a hash of a language's toolchain description and drivers, which tells when to prepare it again."""
    toolchain = toolchain_of(language)
    languages = (language, *toolchain.borrows) if toolchain else (language,)
    files = [path for each in languages for path in sorted(source_folder(each).rglob("*")) if path.is_file()]
    return digest(*(path.read_bytes() for path in files if path.suffix != ".pyc"))


def missing(languages: Iterable[str]) -> list[conda.Environment]:
    """Return the environments of the sandbox and these languages that are not installed."""
    wanted = [bubblewrap.ENVIRONMENT] if sys.platform == "linux" else []
    wanted += [
        toolchain.environment
        for language in languages
        if (toolchain := toolchain_of(language)) and toolchain.environment
    ]
    return [environment for environment in dict.fromkeys(wanted) if not environment.installed]


def install(languages: Iterable[str], say: Callable[[str], None] = print) -> dict[str, str]:
    """Install the sandbox and these languages' toolchains, saying first how much will be downloaded.

    Installs what it can. Returns what it could not, with the cause, by environment name.
    """
    installations, failures = [], {}
    for environment in missing(languages):
        try:
            installations.append(conda.resolve(environment))
        except LcgenError as error:
            failures[environment.name] = str(error)
    if installations:
        names = ", ".join(installation.environment.name for installation in installations)
        megabytes = conda.download_bytes(installations) / 1e6
        say(f"Downloading {megabytes:,.0f} MB from conda-forge into {cache_dir()}, for: {names}")
    for installation in installations:
        try:
            conda.install(installation)
            say(f"Installed {installation.environment.name}")
        except LcgenError as error:
            failures[installation.environment.name] = str(error)
    return failures


def _real_program(path: Path) -> Path:
    """Follow links to the installation, but keep the name: some programs act on the name they are called by."""
    real = path.resolve()
    namesake = real.with_name(path.name)
    return namesake if namesake.resolve() == real else real


def _tools(language: str, programs: dict[str, Path], prefix: Path, *, ours: bool) -> Tools:
    identity = [f"{program} {program.stat().st_mtime_ns}" for program in programs.values()]
    support = cache_dir().resolve() / "support" / f"{language}-{digest(source_digest(language), *identity)[:12]}"
    return Tools(language, programs, prefix, ours, support)
