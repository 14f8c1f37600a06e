"""`lcgen doctor`: checks what a run needs, and prints the command that mends each fault. Mends nothing itself."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from lcgen.errors import ExitStatus, LcgenError
from lcgen.judge.confinement import NoSandbox
from lcgen.judge.health import judged_languages, self_tests, was_installed
from lcgen.judge.sandbox import sandbox_name
from lcgen.languages import LANGUAGES, language_named
from lcgen.model.api import ModelInfo
from lcgen.model.client import Client, ServerAway
from lcgen.model.hosts import host_urls
from lcgen.model.keys import require_a_host_for_each_key
from lcgen.model.memory import memory_bytes, memory_warning
from lcgen.model.preflight import context_for, host_warnings, limits_of, loads_here
from lcgen.model.request import THINK_LEVELS, Ending, Message, Request
from lcgen.problems.damage import statement_is_damaged
from lcgen.problems.dataset import load_dataset
from lcgen.progress import Bar, counted
from lcgen.settings import LibraryOptions, ModelOptions, SandboxOptions, Several

_TRIAL_SECONDS = 120
_TRIAL_KEEP_ALIVE = 60


class _State(StrEnum):
    OK = "ok"
    MISSING = "missing"
    WARNING = "warning"
    FAILED = "FAILED"


@dataclass(frozen=True)
class _Finding:
    subject: str
    state: _State
    detail: str
    caveat: str = ""
    """A sentence for the first line, which would mislead without it."""


def doctor(
    *,
    languages: Annotated[tuple[str, ...], Several] = (),
    library: LibraryOptions = LibraryOptions(),
    model: ModelOptions = ModelOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
) -> ExitStatus:
    """Check the dataset, server, model, memory, sandbox and toolchains.

    The first line says what you can do now. Exits with 2 if the dataset, a server or the model is not there. A run can
    go on despite a warning. The model is asked for one token at each think level, which loads it.

    Parameters
    ----------
    languages
        The languages whose toolchains are tested, each with its whole message. Default: all.
    """
    language_keys = tuple(dict.fromkeys(language_named(name).key for name in languages))
    urls = host_urls(model.host)
    require_a_host_for_each_key(urls)
    of_hosts = [finding for url in urls for finding in _host(url, model)]
    of_dataset, of_judge = list(_dataset(library.dataset_path)), list(_judge(language_keys, sandbox))
    findings = [*of_dataset, *of_hosts, *of_judge]
    print(_answer(findings), *dict.fromkeys(finding.caveat for finding in findings if finding.caveat), end="\n\n")
    for finding in findings:
        detail = textwrap.indent(finding.detail, " " * 21).lstrip()
        print(f"{finding.subject:<12}{finding.state:<9}{detail}")
    return ExitStatus.CANNOT_RUN if any(finding.state is _State.FAILED for finding in findings) else ExitStatus.OK


def _answer(findings: Sequence[_Finding]) -> str:
    failed = {finding.subject for finding in findings if finding.state is _State.FAILED}
    if "dataset" in failed:
        return "Not ready: lcgen needs its dataset first."
    working = sum(finding.state is _State.OK and finding.subject in LANGUAGES for finding in findings)
    languages = counted(working, "language")
    if failed:
        cause = "a model server does not answer" if "server" in failed else "the model cannot be used"
        if working:
            return f"Ready to judge and practise in {languages}, but not to generate: {cause}."
        return f"Not ready: no language can be judged yet, and {cause}."
    if working:
        return f"Ready to generate, and to judge and practise in {languages}."
    return "Ready to generate, but solutions stay unchecked: no language can be judged yet."


def _dataset(path: Path) -> Iterator[_Finding]:
    try:
        dataset = load_dataset(path)
    except LcgenError as error:
        yield _Finding("dataset", _State.FAILED, str(error))
        return
    yield _Finding("dataset", _State.OK, f"{len(dataset.problems):,} problems in {path}")
    if damaged := sum(not problem.restored and statement_is_damaged(problem) for problem in dataset.problems):
        yield _Finding("dataset", _State.WARNING, f"Damaged statements: {damaged:,}. Run: lcgen dataset restore")
    if dataset.skipped:
        detail = f"Unusable entries: {len(dataset.skipped):,}. To list them, run: lcgen dataset check"
        yield _Finding("dataset", _State.WARNING, detail)


def _host(url: str, options: ModelOptions) -> Iterator[_Finding]:
    size = None
    client = Client(url)
    try:
        with client:
            model = client.inspect(options.model)
    except ServerAway as error:
        yield _Finding("server", _State.FAILED, str(error))
    except LcgenError as error:
        yield _Finding("server", _State.OK, url)
        yield _Finding("model", _State.FAILED, str(error))
    else:
        size = model.size_bytes
        yield _Finding("server", _State.OK, url)
        yield from _model(model, options)
        if not (model.loads_on_its_own_terms or (loads_here(url) and memory_warning(options.model, size))):
            yield from _trial(url, model, options)
        yield from (_Finding("server", _State.WARNING, each) for each in host_warnings(url, model, options))
    if not loads_here(url):
        return
    if warning := memory_warning(options.model, size):
        yield _Finding("memory", _State.WARNING, warning)
    else:
        yield _Finding("memory", _State.OK, f"{memory_bytes() / 1e9:.0f} GB")


def _model(model: ModelInfo, options: ModelOptions) -> Iterator[_Finding]:
    num_ctx = context_for(model, options)
    size = f", {model.size_bytes / 1e9:.1f} GB" if model.size_bytes else ""
    yield _Finding("model", _State.OK, f"{model.name}{size}, with a context of {num_ctx:,} tokens")
    yield from (_Finding("model", _State.WARNING, limit) for limit in limits_of(model, num_ctx))


def _trial(url: str, model: ModelInfo, options: ModelOptions) -> Iterator[_Finding]:
    """No server tells which think levels a model takes, or whether it loads, so call it as a run would."""
    seconds, levels = min(_TRIAL_SECONDS, options.idle_timeout), THINK_LEVELS.values() if model.thinks else [None]
    request = Request(
        options.model,
        (Message("user", "Say hello."),),
        num_ctx=context_for(model, options),
        max_tokens=1,
        keep_alive=_TRIAL_KEEP_ALIVE,
        idle_timeout=seconds,
        call_timeout=2 * seconds,
    )
    with Client(url) as client, Bar("Trying the model", len(levels), "call", inner=True) as bar:
        for level in levels:
            reply = client.ask(replace(request, think=level))
            bar.advance()
            if reply.ending in {Ending.NO_MODEL, Ending.OUTAGE}:
                cure = "See the server's log. If it lacks memory, lower --num-ctx or choose a smaller --model."
                yield _Finding("model", _State.FAILED, reply.detail.replace("Run: lcgen doctor", cure))
                return
            if reply.ending in {Ending.TIMEOUT, Ending.SERVER_ERROR}:
                detail = f"A trial call to {url} failed. {reply.detail}\nIf it was busy or loading, run this again."
                yield _Finding("model", _State.WARNING, detail, "The model did not answer a trial call.")
                return
            if reply.think_refused:
                detail = f"{url} refuses the think level {level}. Such calls go without one, at the model's default."
                yield _Finding("model", _State.WARNING, detail, f"The model refuses the think level {level}.")


def _judge(languages: Sequence[str], sandbox: SandboxOptions) -> Iterator[_Finding]:
    if sandbox.no_sandbox:
        yield _Finding("sandbox", _State.WARNING, "Off: solutions run with all your rights. Leave out --no-sandbox.")
    else:
        try:
            yield _Finding("sandbox", _State.OK, sandbox_name())
        except NoSandbox as error:
            yield _Finding("sandbox", _State.WARNING, f"{error}\nUntil then, solutions are kept unchecked.")
            return
    tested, missing = languages or judged_languages(), []
    with Bar("Testing toolchains", len(tested), "language", inner=True) as bar:
        for health in self_tests(tested, sandboxed=not sandbox.no_sandbox):
            bar.advance()
            # That a program on PATH fails the self-test is no news to someone who never asked for its language.
            if not (health.works or languages or was_installed(health.language)):
                missing.append(health.language)
                continue
            yield _Finding(health.language, _State.OK if health.works else _State.WARNING, health.detail)
            yield from (_Finding(health.language, _State.WARNING, warning) for warning in health.warnings)
    if missing:
        detail = f"{' '.join(missing)}. For one that you want, run: lcgen toolchains install LANGUAGE"
        yield _Finding("languages", _State.MISSING, detail)
