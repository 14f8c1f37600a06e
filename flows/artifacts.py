"""A flow run's progress bars and summary in Prefect's UI. What they say is up to the flow.

None of it may cost the run anything, so its requests are short, are not retried, and fail in silence.
"""

import contextlib
import contextvars
import textwrap
import threading
import time
from collections.abc import Callable, Iterator
from typing import Self

import httpx
from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.actions import ArtifactCreate, ArtifactUpdate
from prefect.context import FlowRunContext, SettingsContext, get_settings_context
from prefect.exceptions import PrefectException
from prefect.runtime import flow_run
from prefect.settings import get_current_settings

from lcgen.progress import Share

_PROGRESS_SECONDS = 5
_LOG_LINE_SECONDS = 300
_TROUBLE = (httpx.HTTPError, PrefectException, RuntimeError)


class Artifacts:
    """Create it inside a flow run. As a context manager, it brings each bar up to date when the block ends."""

    def __init__(self) -> None:
        context = FlowRunContext.get()
        assert context is not None and isinstance(context.client, SyncPrefectClient)
        self._client = context.client
        self._followers: list[threading.Thread] = []
        self._ended = threading.Event()
        settings = get_current_settings()  # `temporary_settings` would do, but takes a tenth of a second each time.
        self._no_retries = settings.model_copy(update={"client": settings.client.model_copy(update={"max_retries": 0})})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        for follower in self._followers:
            follower.join(1)

    def follow(self, key: str, progress: Callable[[], Share], say: Callable[[str], None] = lambda _: None) -> None:
        """Give the current flow run a bar, and keep it up to date. Now and then, `say` gets its words for the log."""
        follower = threading.Thread(
            target=contextvars.copy_context().run, args=(self._follow, key, progress, say), daemon=True
        )
        self._followers.append(follower)
        follower.start()

    def publish(self, key: str, text: str) -> None:
        """Attach a text to the current flow run."""
        block = textwrap.indent(text, "    ")  # As code, so that a path in it stays text.
        with self.briefly() as client:
            client.create_artifact(
                ArtifactCreate(
                    key=key, type="markdown", data=block, description=text.partition("\n")[0], flow_run_id=flow_run.id
                )
            )

    @contextlib.contextmanager
    def briefly(self) -> Iterator[SyncPrefectClient]:
        """Lend a client that does not retry. A request that fails ends the block."""
        profile = get_settings_context().profile
        with contextlib.suppress(*_TROUBLE), SettingsContext(profile=profile, settings=self._no_retries):
            yield self._client

    def _follow(self, key: str, progress: Callable[[], Share], say: Callable[[str], None]) -> None:
        artifact_id, shown, said_at = None, None, time.monotonic()
        while True:
            is_last, now = self._ended.is_set(), progress()
            if now != shown:
                if time.monotonic() - said_at >= _LOG_LINE_SECONDS:
                    said_at = time.monotonic()
                    say(", ".join(now.lines))
                words = "\n\n".join(now.lines)  # The UI cuts off a long line.
                with self.briefly() as client:
                    if artifact_id is None:
                        artifact = ArtifactCreate(
                            key=key, type="progress", data=now.percent, description=words, flow_run_id=flow_run.id
                        )
                        artifact_id = client.create_artifact(artifact).id
                    else:
                        client.update_artifact(artifact_id, ArtifactUpdate(data=now.percent, description=words))
                    shown = now
            if is_last:
                return
            self._ended.wait(_PROGRESS_SECONDS)
