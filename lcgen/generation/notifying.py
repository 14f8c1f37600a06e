"""Sends a run's summary to the user's services, once, however the run ends. Writing it is `summary`'s job.

A service's URL holds its secret. So it is no field of `Options`, which Prefect stores, and no message repeats it.
"""

import contextlib
import logging
import socket
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, Self

from cyclopts import Parameter
from pydantic import BaseModel, Field

from lcgen.errors import ExitStatus, LcgenError
from lcgen.generation.summary import RunSummary
from lcgen.settings import Several

if TYPE_CHECKING:
    from apprise import Apprise

_ENDINGS = {
    ExitStatus.OK: ("all is well", "success"),
    ExitStatus.SOME_FAILED: ("some units failed or are disputed", "warning"),
    ExitStatus.CANNOT_RUN: ("the run could not go on", "failure"),
}
_STOPPED = ("the run was stopped", "warning")

log = logging.getLogger(__name__)


@Parameter(name="*", group="Run")
class NotifyOptions(BaseModel, frozen=True):
    """Who hears of a run's end."""

    notify: Annotated[tuple[str, ...], Several, Field(repr=False)] = ()
    """Send the summary to this Apprise URL, however the run ends; repeat it for several. The variable keeps it out of
    the list of processes."""


class Notifier:
    """As a context manager, it sends when the block ends. Creating it raises LcgenError for a URL that is no use."""

    def __init__(self, options: NotifyOptions = NotifyOptions()) -> None:  # noqa: B008  (it is frozen)
        self._unsent = {number: _service(url, number) for number, url in enumerate(options.notify, 1)}
        self._lock = threading.Lock()
        self.summarise: Callable[[], RunSummary] = lambda: RunSummary("", ExitStatus.OK)
        """Gives what there is to say so far. It is called only if there is someone to tell."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.send(error)

    def send(self, error: BaseException | None = None) -> None:
        """Send the summary, unless another thread has; then wait for that. A service that fails gets a warning."""
        with self._lock:
            services, self._unsent = self._unsent, {}
            if not services or not (summary := _with_error(self.summarise(), error)).text:
                return
            ending, kind = _ENDINGS.get(summary.status, _STOPPED)
            title = f"lcgen on {socket.gethostname()}: {ending}"
            for number, service in services.items():
                with _nothing_logged():
                    is_sent = service.notify(summary.text, title, kind, body_format="text")
                if not is_sent:
                    log.warning(
                        "The summary did not reach --notify URL %d. To see why, run: apprise -vv -b test URL", number
                    )


def _service(url: str, number: int) -> "Apprise":
    from apprise import Apprise  # Slow to import, for a run that tells nobody.

    service = Apprise()
    with _nothing_logged(), contextlib.suppress(ValueError):
        if service.add(url):
            return service
    raise LcgenError(
        f"--notify URL {number} is not one that Apprise knows. Write it as in ntfys://HOST/TOPIC or json://HOST/PATH. "
        "For all the services, run: apprise --details"
    )


def _with_error(summary: RunSummary, error: BaseException | None) -> RunSummary:
    if error is None:
        return summary
    if not isinstance(error, Exception):
        return RunSummary(summary.text or "Stopped by a signal before any work.", ExitStatus.INTERRUPTED)
    cause = error if isinstance(error, LcgenError) else repr(error)
    return RunSummary(f"Error: {cause}\n{summary.text}".rstrip(), ExitStatus.CANNOT_RUN)


@contextlib.contextmanager
def _nothing_logged() -> Iterator[None]:
    """Apprise, and each library that it sends with, may log the URL."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        yield
    finally:
        logging.disable(before)
