"""Makes the judge choose another sandbox on a machine where bubblewrap works. Holds no tests."""

import contextlib
from unittest import mock

from lcgen.judge import bubblewrap, landlocked


@contextlib.contextmanager
def choosing(sandbox, landlock_version=None):
    """An older Landlock is imitated by asking the kernel only for what that one offers."""
    with contextlib.ExitStack() as stack:
        if sandbox == "Landlock":
            refusal = bubblewrap.BubblewrapRefused("The test refuses it.")
            stack.enter_context(mock.patch.object(bubblewrap, "find", side_effect=refusal))
        if landlock_version:
            stack.enter_context(mock.patch.object(landlocked, "version", return_value=landlock_version))
        yield


def without_user_namespaces(user):
    """Return the start of a command line whose command is really refused them, as in a container."""
    return [bubblewrap.find(), "--dev-bind", "/", "/", "--unshare-user", "--disable-userns", "--uid", str(user)]
