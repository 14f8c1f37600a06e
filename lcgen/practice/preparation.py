"""Gets the one toolchain that a repetition needs, with the user's consent. How to install it is the judge's job."""

import sys

from lcgen.errors import LcgenError
from lcgen.judge import toolchains
from lcgen.judge.judge import Judge
from lcgen.languages import LANGUAGES
from lcgen.languages.toolchain import toolchain_of
from lcgen.practice.consent import agrees


def prepare_language(language: str, sandboxed: bool, fetch: bool) -> None:
    """Install the sandbox and this language's toolchain if they are needed. With `fetch`, nothing is asked.

    If no save could be run after that, it says why while the user can still read it. Raises LcgenError unless they
    choose to go on.
    """
    _install(language, sandboxed, fetch)
    with Judge(sandboxed) as judge:
        obstacle = judge.obstacle(language)
    if obstacle:
        print(f"Your {LANGUAGES[language].name} code cannot be run here. {obstacle.detail}", file=sys.stderr)
        if not agrees("Open the editor all the same?"):
            raise LcgenError(obstacle.detail)


def needs_download(language: str, sandboxed: bool, fetch: bool) -> bool:
    """Whether packages are missing without which the language cannot run. With `fetch`, also those that are better."""
    toolchain = toolchain_of(language)
    if (
        toolchain is None
        or (sandboxed and sys.platform not in ("linux", "darwin"))
        or not toolchains.missing([language])
    ):
        return False
    environments = list(filter(None, (toolchain.environment, *toolchain.earlier_environments)))
    # One on PATH would serve, but ours has LeetCode's version and libraries.
    if fetch and environments and not any(each.installed for each in environments):
        return True
    with Judge(sandboxed) as judge:
        return bool(judge.obstacle(language))


def _install(language: str, sandboxed: bool, fetch: bool) -> None:
    if not needs_download(language, sandboxed, fetch):
        return
    if not (fetch or agrees(f"To run {language}, lcgen needs packages from conda-forge. Download them?")):
        return
    print(f"Looking up what {language} needs...", flush=True)
    if failures := toolchains.install([language], lambda line: print(line, flush=True)):
        print(*failures.values(), sep="\n", file=sys.stderr)
    else:
        print(f"Testing the toolchain for {language}...", flush=True)
