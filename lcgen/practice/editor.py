"""Runs the user's editor on a workspace, and passes on each save and command.

The panes are in `panes.lua` for Neovim, and in `screens.panes` for an editor with its own window.
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import termios
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.files import read_text
from lcgen.practice.assistant import Assistant, HelpKind
from lcgen.practice.coach import Coach
from lcgen.practice.debugging import DebugWriter
from lcgen.practice.editor_choice import Editor, EditorKind
from lcgen.practice.folders.writing import own_programs, write_folder
from lcgen.practice.screens.panes import PanesApp
from lcgen.terminal import unfiltered

_POLL_SECONDS = 0.02
_PATHS = ("folder", "statement", "results", "review", "review_request", "help", "typed")


def edit(assistant: Assistant, editor: Editor, deadline: float | None = None) -> None:
    """Let the user edit until they are done, or until `deadline`, a reading of the monotonic clock.

    Raises LcgenError if an editor in the terminal crashes; the code then stays for next time.
    """
    coach, workspace = assistant.coach, assistant.coach.workspace
    workspace.ready_for_editor(shows_one_file=editor.kind is EditorKind.TERMINAL)
    write_folder(workspace.folder, coach.test_set.suite, workspace.language)
    if not any(isinstance(each, DebugWriter) for each in coach.listeners):
        coach.listeners.append(DebugWriter(coach))
    env = dict(os.environ, PWD=str(workspace.folder))
    if programs := own_programs(workspace.language):  # A language server may need the compiler.
        env["PATH"] = os.pathsep.join([*os.get_exec_path(), str(programs)])
    left = threading.Event()
    _in_background(_showing_errors, coach, coach.warm_up, workspace.results)
    _in_background(_watch_saves, coach, left, _version(workspace.solution))
    _in_background(_watch_review_requests, coach, left)
    _in_background(_watch_help_requests, assistant, left)
    try:
        with coach.tally.timing():
            (_in_window if editor.kind is EditorKind.WINDOW else _in_terminal)(assistant, editor, env, deadline)
    finally:
        left.set()
    workspace.drop_unsaved()


def _in_terminal(assistant: Assistant, editor: Editor, env: dict[str, str], deadline: float | None) -> None:
    coach, workspace, command = assistant.coach, assistant.coach.workspace, list(editor.command)
    seconds_left = deadline and deadline - time.monotonic()
    if editor.kind is EditorKind.NEOVIM:
        panes = {"paths": {name: str(getattr(workspace, name)) for name in _PATHS}, "example": assistant.example}
        given = panes | {"seconds": coach.tally.effort.seconds, "seconds_left": seconds_left or False}
        env |= {"LCGEN_PANES": json.dumps(given), "LCGEN_PANES_SCRIPT": str(Path(__file__).with_name("panes.lua"))}
        # No swap file: ours is `typed`, and Neovim's would meet a recovering user with a question.
        command += ["-n", "-c", "lua dofile(vim.env.LCGEN_PANES_SCRIPT)"]
    with (
        _terminal_restored(),
        _bell_after(seconds_left),
        subprocess.Popen([*command, workspace.solution], env=env, cwd=workspace.folder) as process,
    ):
        status = _wait(process)
    if status != 0:
        raise LcgenError(f"{editor.name} ended with status {status}. Your code is kept: open the problem again.")


def _in_window(assistant: Assistant, editor: Editor, env: dict[str, str], deadline: float | None) -> None:
    """The window is never closed from here: it may hold the user's other work."""
    closed = threading.Event()
    if editor.command:
        _in_background(_open_window, assistant.coach, editor, env, closed)
    PanesApp(assistant, closed.is_set, deadline).run()


def _open_window(coach: Coach, editor: Editor, env: dict[str, str], closed: threading.Event) -> None:
    workspace = coach.workspace
    command = [*editor.command, *([str(workspace.folder)] if editor.takes_folder else []), str(workspace.solution)]
    with tempfile.TemporaryFile() as said:
        try:
            subprocess.run(
                command, stdin=subprocess.DEVNULL, stdout=said, stderr=said, env=env, cwd=workspace.folder,
                start_new_session=True, check=True,
            )  # fmt: skip
        except (OSError, subprocess.CalledProcessError) as error:
            said.seek(0)
            cause = said.read()[-500:].decode(errors="replace").strip() or error
            with contextlib.suppress(LcgenError):
                coach.write(workspace.help, f"{editor.name} failed. You can open the file yourself.\n{cause}\n")
            return
    if editor.waits:
        closed.set()


@contextlib.contextmanager
def _bell_after(seconds: float | None) -> Iterator[None]:
    """An editor that we cannot stop shows no clock either."""
    bell = threading.Timer(seconds or 0, lambda: print("\a", end="", file=unfiltered(sys.stdout), flush=True))
    if seconds:
        bell.start()
    try:
        yield
    finally:
        bell.cancel()


@contextlib.contextmanager
def _terminal_restored() -> Iterator[None]:
    """An editor that is killed leaves the terminal raw."""
    modes = termios.tcgetattr(sys.stdin) if sys.stdin.isatty() else None
    try:
        yield
    finally:
        if modes:
            with contextlib.suppress(termios.error):  # The terminal may be what went.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)


def _wait(editor: "subprocess.Popen[bytes]") -> int:
    while True:
        try:
            return editor.wait()
        except KeyboardInterrupt:
            continue  # Ctrl-C is the editor's to interpret.
        except SystemExit:
            editor.terminate()
            raise


def _in_background(work: Callable[..., object], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _watch_saves(coach: Coach, left: threading.Event, seen: tuple[int, int] | None) -> None:
    def test() -> None:
        coach.test()
        coach.tally.store()

    while not left.wait(_POLL_SECONDS):
        if (version := _version(coach.workspace.solution)) not in (seen, None):
            seen = version
            # In a thread of its own, since slow code from the save before may still be at the large cases.
            _in_background(_showing_errors, coach, test, coach.workspace.results)


def _watch_review_requests(coach: Coach, left: threading.Event) -> None:
    while not left.wait(2 * _POLL_SECONDS):
        if coach.workspace.review_request.exists():
            coach.workspace.review_request.unlink(missing_ok=True)
            _showing_errors(coach, coach.review, coach.workspace.review)


def _watch_help_requests(assistant: Assistant, left: threading.Event) -> None:
    coach = assistant.coach

    def answer_all() -> None:
        for request in coach.workspace.help_requests():
            kind, _, text = read_text(request).partition("\n")
            request.unlink(missing_ok=True)
            coach.write(coach.workspace.help, "One moment...\n")
            coach.write(coach.workspace.help, f"{assistant.answer(HelpKind(kind), text)}\n")

    while not left.wait(2 * _POLL_SECONDS):
        _showing_errors(coach, answer_all, coach.workspace.help)


def _showing_errors(coach: Coach, work: Callable[[], object], pane: Path) -> None:
    """The terminal is the editor's, so an error goes where the result would have."""
    try:
        work()
    except LcgenError as error:
        with contextlib.suppress(LcgenError):
            coach.write(pane, f"{error}\n")


def _version(path: Path) -> tuple[int, int] | None:
    """None while an editor has the file moved away or emptied, in the midst of saving it."""
    try:
        stat = path.stat()
    except OSError:
        return None
    return (stat.st_mtime_ns, stat.st_size) if stat.st_size else None
