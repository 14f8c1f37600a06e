"""`lcgen toolchains`: installs and lists compilers and runtimes. Finding and testing them is the judge's job."""

import sys
import textwrap
from collections.abc import Sequence

from cyclopts import App

from lcgen.errors import ExitStatus
from lcgen.files import cache_dir
from lcgen.judge import toolchains
from lcgen.judge.confinement import NoSandbox
from lcgen.judge.health import judged_languages, self_tests
from lcgen.judge.pruning import CacheInUse, prune
from lcgen.judge.sandbox import sandbox_name
from lcgen.languages import language_named
from lcgen.languages.toolchain import toolchain_of
from lcgen.settings import SandboxOptions

app = App(name="toolchains", help="Install and list compilers and runtimes.")


@app.command
def install(*languages: str, sandbox: SandboxOptions = SandboxOptions()) -> ExitStatus:
    """Install the sandbox and toolchains from conda-forge into the user's cache, without root, and test them.

    Installs what it can and names the rest. Exits with 1 if a download failed, or a toolchain that it installed does
    not work. Then removes from the cache what nothing uses any more, unless another lcgen is running.

    Parameters
    ----------
    languages
        Language keys. Default: all.
    """
    language_keys = _keys(languages)
    failures = toolchains.install(language_keys, lambda line: print(line, flush=True))
    for failure in failures.values():
        print(failure, file=sys.stderr)
    up_to_date = _report(language_keys, sandbox)
    _prune(up_to_date)
    ours = {language for language in language_keys if (toolchain := toolchain_of(language)) and toolchain.environment}
    return ExitStatus.SOME_FAILED if failures or ours - up_to_date else ExitStatus.OK


@app.command(name="list")
def list_toolchains(*languages: str, sandbox: SandboxOptions = SandboxOptions()) -> ExitStatus:
    """Run each toolchain's self-test, and show its version or the command that gets it.

    Parameters
    ----------
    languages
        Language keys. Default: all.
    """
    _report(_keys(languages), sandbox)
    return ExitStatus.OK


def _keys(languages: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(language_named(name).key for name in languages)) or judged_languages()


def _report(languages: Sequence[str], sandbox: SandboxOptions) -> set[str]:
    """Print a row for each language, and return those whose latest environment works."""
    try:
        _row("sandbox", "off" if sandbox.no_sandbox else "ok", "" if sandbox.no_sandbox else sandbox_name())
    except NoSandbox as error:
        _row("sandbox", "missing", f"{error}\nUntil then no toolchain is tested, and no solution is run.")
        return set()
    up_to_date = set()
    for health in self_tests(languages, sandboxed=not sandbox.no_sandbox):
        _row(health.language, "ok" if health.works else "missing", "\n".join((health.detail, *health.warnings)))
        up_to_date |= {health.language} if health.up_to_date else set()
    return up_to_date


def _prune(up_to_date: set[str]) -> None:
    try:
        if megabytes := round(prune(up_to_date) / 1e6):
            print(f"Removed {megabytes:,} MB that nothing uses any more from {cache_dir()}")
    except CacheInUse as error:
        print(error)


def _row(name: str, state: str, detail: str) -> None:
    print(f"{name:<12}{state:<9}{textwrap.indent(detail, ' ' * 21).strip()}".rstrip(), flush=True)
