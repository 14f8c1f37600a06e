"""`lcgen verify` as a flow, so that Prefect's workers can share the judging. The work is the command's own."""

from typing import Any

from prefect import flow
from prefect.client.schemas.objects import State
from prefect.states import Completed, Failed

from flows.artifacts import Artifacts
from flows.environment import options_from_environment
from flows.server import workers_server
from lcgen.cli.verify import verify_library
from lcgen.cli.verify_options import VerifyOptions
from lcgen.errors import ExitStatus, LcgenError
from lcgen.progress import Share


@flow(name="verify-on-worker", persist_result=False)
def verify_on_worker(options: VerifyOptions | None = None) -> State[Any]:
    """Judge the library, or a shard of it. What `options` leaves out comes from the worker's LCGEN_* variables."""
    shares = [Share(0, 0)]
    try:
        with workers_server(), Artifacts() as artifacts:
            artifacts.follow("lcgen-verify-progress", lambda: shares[-1])
            given = VerifyOptions.merged(options_from_environment(VerifyOptions), options or VerifyOptions())
            summary = verify_library(given, shares.append)
            artifacts.publish("lcgen-verify-summary", summary.text)
    except LcgenError as error:
        return Failed(message=str(error))
    if summary.status is ExitStatus.CANNOT_RUN:
        return Failed(message=summary.text)
    name = "Completed" if summary.status is ExitStatus.OK else "CompletedWithFailures"
    return Completed(name=name, message=summary.text.partition("\n")[0])
