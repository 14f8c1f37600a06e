"""Finds the user's editor, and tells what kind it is. Running it is the job of `editor`."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from lcgen.errors import LcgenError

# These take a folder too, and their language servers find its settings only then.
_WITH_PROJECTS = re.compile(
    r"code(-insiders|-oss)?|(vs)?codium|cursor|windsurf|zed(itor)?|subl(ime_text)?|lapce"
    r"|(idea|pycharm|clion|goland|webstorm|rustrover)(-\w+|\.sh)?"
)
_WITH_WINDOWS = re.compile(
    r"[gm]vim|neovide|nvim-qt|gedit|gnome-text-editor|kate|kwrite|geany|mousepad|mate|(xdg-)?open"
)
_WAITING = {"--wait", "-w", "--block"}
_EMACS_IN_TERMINAL = {"-nw", "--no-window-system", "-t", "--tty"}


class EditorKind(Enum):
    """Who shows the statement and the results."""

    NEOVIM = auto()
    """It does, in panes."""
    TERMINAL = auto()
    """Nobody can: it has the terminal, and shows one file."""
    WINDOW = auto()
    """The terminal does."""


@dataclass(frozen=True)
class Editor:
    """A program with its arguments. It has none if the user opens the file themselves."""

    command: tuple[str, ...]

    @property
    def name(self) -> str:
        """Such as `nvim`."""
        return Path(self.command[0]).name.lower() if self.command else ""

    @property
    def takes_folder(self) -> bool:
        """Whether it opens a folder as a project."""
        return bool(_WITH_PROJECTS.fullmatch(self.name))

    @property
    def waits(self) -> bool:
        """Whether the command of a windowed editor lasts until the file is closed."""
        return not _WAITING.isdisjoint(self.command)

    @property
    def kind(self) -> EditorKind:
        """One that we do not know has a window if it is told to `--wait`."""
        if self.name == "nvim":
            return EditorKind.NEOVIM
        has_window = not self.command or self.takes_folder or bool(_WITH_WINDOWS.fullmatch(self.name))
        if self.name == "emacs" and _EMACS_IN_TERMINAL.isdisjoint(self.command):
            has_window = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
        return EditorKind.WINDOW if has_window or "--wait" in self.command else EditorKind.TERMINAL


def chosen_editor(named: str | None) -> Editor:
    """Return the editor that is named, else $VISUAL, else $EDITOR, else Neovim, nano or vi. Raises LcgenError."""
    choices = {"--editor": named, "$VISUAL": os.environ.get("VISUAL"), "$EDITOR": os.environ.get("EDITOR")}
    for source, text in choices.items():
        if text and text.strip():
            return Editor(()) if text == "none" else _found(source, text)
    if program := next(filter(None, map(shutil.which, ("nvim", "nano", "vi"))), None):
        return Editor((program,))
    raise LcgenError("There is no editor. Install Neovim, or name another, as in: lcgen practice --editor code")


def _found(source: str, text: str) -> Editor:
    try:
        program, *arguments = [text] if shutil.which(text) else shlex.split(text)
    except ValueError:
        program, arguments = text, []
    if not (path := shutil.which(Path(program).expanduser() if program.startswith("~/") else program)):
        raise LcgenError(
            f"{source} names {program!r}, which is not installed. Name another, as in: lcgen practice --editor nano\n"
            "To open the file yourself, give: --editor none"
        )
    # The editor starts in the draft's folder.
    return Editor((str(Path(path).absolute()), *arguments))
