"""The supervisor's part of the Landlock sandbox: puts a command's rules in force. `landlock.py` chooses them.

The supervisor loads it outside the package, so it imports nothing of lcgen.
"""

import contextlib
import ctypes
import errno
import fcntl
import os
import select
import signal
import socket
import stat
import struct

# The versions of Landlock that came with Linux 6.2 and 6.12.
GUARDS_TRUNCATING, GUARDS_SIGNALS = 3, 6

# From linux/landlock.h, linux/seccomp.h, linux/prctl.h and linux/capability.h.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER, _TRUNCATE = 1, 2, 4, 8, 1 << 14
# By the version that brought them: the first thirteen, moving between folders, truncating, connecting to a socket.
_RIGHTS = {1: (1 << 13) - 1, 2: 1 << 13, GUARDS_TRUNCATING: _TRUNCATE, 9: 1 << 16}
_ABSTRACT_SOCKETS_AND_SIGNALS = 3
_SET_FILTER, _NEW_LISTENER, _RECEIVE, _SEND, _GO_ON = 1, 8, 0xC0502100, 0xC0182101, 1
_QUESTION, _ANSWER = struct.Struct("Q24xq40x"), struct.Struct("QqiI")
_SET_DEATH_SIGNAL, _SET_SUBREAPER, _SET_NO_NEW_PRIVILEGES = 1, 36, 38
_CAPABILITIES_VERSION = 0x20080522


def version() -> int:
    """Return the version of this kernel's Landlock. Raises OSError if it has none."""
    return _call("syscall", _CREATE_RULESET, 0, 0, _ASK_VERSION)


class LandlockedCommand:
    """One command. It cannot leave its process group, so that group is all of it."""

    def __init__(
        self, version: int, readable: list[str], writable: list[str], call_filter: bytes, seccomp_call: int
    ) -> None:
        self._version, self._readable, self._writable = version, readable, writable
        self._filter, self._seccomp_call = call_filter, seccomp_call
        self._ours, self._theirs = socket.socketpair()
        self.listeners: list[int] = []
        """Where Landlock cannot guard signals, the kernel asks here before the command sends one."""
        # A container's first process may never collect the processes that lose their parent.
        _call("prctl", _SET_SUBREAPER, 1)

    def enter(self) -> None:
        """In the command's process, give up all but the rules' rights for good. Raises OSError."""
        # So its orphans stay in the tree that is measured.
        _call("prctl", _SET_SUBREAPER, 1)
        _call("prctl", _SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        self._restrict_files()
        _call("capset", struct.pack("Ii", _CAPABILITIES_VERSION, 0), bytes(24))
        _call("prctl", _SET_DEATH_SIGNAL, signal.SIGKILL)
        instructions = ctypes.create_string_buffer(self._filter)
        program = struct.pack("HP", len(self._filter) // 8, ctypes.addressof(instructions))
        flags = 0 if self._version >= GUARDS_SIGNALS else _NEW_LISTENER
        listener = _call("syscall", self._seccomp_call, _SET_FILTER, flags, program)
        if flags:
            socket.send_fds(self._theirs, [b"."], [listener])

    def listen(self) -> None:
        """In the supervisor, once the command's process is there."""
        self._theirs.close()
        with self._ours:
            self.listeners = socket.recv_fds(self._ours, 1, 1)[1]

    def answer(self, group: int) -> None:
        """If a signal waits, let it pass if it is for the command itself. To that, there is no other process."""
        for listener in self.listeners:
            # For `select` it is also readable once the command is gone, and older kernels would then wait for ever.
            waiting = select.poll()
            waiting.register(listener)
            if any(events & select.POLLIN for _, events in waiting.poll(0)):
                with contextlib.suppress(OSError):  # The sender was interrupted or has ended.
                    question, target = _QUESTION.unpack(fcntl.ioctl(listener, _RECEIVE, bytes(_QUESTION.size)))
                    error, flags = (0, _GO_ON) if _is_within(group, ctypes.c_int(target).value) else (-errno.ESRCH, 0)
                    fcntl.ioctl(listener, _SEND, _ANSWER.pack(question, 0, error, flags))

    def finish(self, group: int, built_in: str) -> None:
        """Once it was killed, wait until all of it is gone. `built_in` is its folder, if it could write there."""
        with contextlib.suppress(ChildProcessError):
            while True:
                os.waitpid(-group, 0)
        for listener in self.listeners:
            os.close(listener)
        # A linker marks its program with chmod, which the filter ignores.
        with contextlib.suppress(OSError):
            for entry in os.scandir(built_in) if built_in else ():
                if entry.is_file(follow_symlinks=False):
                    os.chmod(entry, entry.stat().st_mode | stat.S_IXUSR)

    def _restrict_files(self) -> None:
        rights = sum(right for since, right in _RIGHTS.items() if self._version >= since)
        scopes = _ABSTRACT_SOCKETS_AND_SIGNALS if self._version >= GUARDS_SIGNALS else 0
        guarded = struct.pack("QQQ", rights, 0, scopes)
        ruleset = _call("syscall", _CREATE_RULESET, guarded, len(guarded), 0)
        for paths, allowed in ((self._readable, _EXECUTE | _READ_FILE | _READ_FOLDER), (self._writable, rights)):
            for path in paths:
                place = os.open(path, os.O_PATH)
                fitting = rights if os.path.isdir(place) else _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
                _call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", allowed & fitting, place), 0)
                os.close(place)
        _call("syscall", _RESTRICT_SELF, ruleset, 0)


def _is_within(group: int, target: int) -> bool:
    try:
        return target in (0, -group) or (target > 0 and os.getpgid(target) == group)
    except ProcessLookupError:
        return False


def _call(function: str, *arguments: int | bytes) -> int:
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    result: int = ctypes.CDLL(None, use_errno=True)[function](*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
