"""`lcgen bench`: its options, the order of its steps, and what it prints. The steps are in `lcgen.bench`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from pydantic import BaseModel, Field

from lcgen.bench.sample import draw_sample
from lcgen.bench.ways import lead_among, ways_of
from lcgen.cli.report import needing_the_report_extra
from lcgen.errors import LcgenError
from lcgen.generation.options import Options
from lcgen.library.selection import choose
from lcgen.library.store import Library
from lcgen.model.request import Think
from lcgen.problems.dataset import load_dataset
from lcgen.progress import write_or_drop
from lcgen.settings import CaseOptions, HostOptions, LibraryOptions, ModelOptions, SandboxOptions, Selection, Several


@Parameter(name="*", group="Bench")
class BenchOptions(BaseModel, frozen=True):
    """What is compared, and on how much."""

    model: Annotated[tuple[str, ...], Several] = ()
    """A model to try; repeat it for several. Default: that of `generate`."""
    think: Annotated[tuple[Think, ...], Several] = ()
    """Think levels to try besides the default."""
    temperature: Annotated[tuple[Annotated[float, Field(ge=0, le=2)], ...], Several] = ()
    """Temperatures to try besides the default, each with each --think."""
    lead: str | None = None
    """The language to try as the lead. Default: python3, if it is chosen."""
    sample: Annotated[int, Field(ge=1)] = 12
    """The number of problems. A larger sample begins with a smaller one."""
    seed: int = 1
    """Another number draws another sample."""
    out: Path = Path("bench")
    """The folder for the page, and for each way's library."""


def bench(
    *,
    given: BenchOptions = BenchOptions(),
    as_json: Annotated[bool, Parameter(name="--json")] = False,
    where: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
    hosts: HostOptions = HostOptions(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
) -> None:
    """Try models and ways of running on a sample, and print the `generate` command for the best.

    Each model runs without a lead and with one. The library is only read. The same command goes on where it stopped.

    Parameters
    ----------
    as_json
        Print one JSON object in place of the tables.
    """
    with needing_the_report_extra():
        from lcgen.bench.page import bench_page
        from lcgen.bench.results import Bench
        from lcgen.bench.text import as_text
        from lcgen.bench.trials import Trials, judgeable, missing_units
        from lcgen.publish.report import folder
    options = Options.merged(where, selection, hosts, sandbox, cases)
    options.check()
    chosen = choose(load_dataset(options.dataset_path), options)
    missing = missing_units(Library(options.root), chosen, options.limit)
    sample = draw_sample(judgeable(chosen, not options.no_sandbox, _say), given.sample, given.seed)
    lead = lead_among(dict.fromkeys(key for each in sample for key in each.languages), given.lead)
    ways = ways_of(given.model or [ModelOptions().model], given.think, given.temperature, lead)
    folder.claim(given.out, [folder.PAGE])

    trials = Trials(options, sample, given.out, _say)
    finished, unfinished = trials.run(ways)
    if finished:
        found = Bench.of(given.seed, sample, missing.total(), list(trials.results(finished, missing)), unfinished)
        folder.write_files(given.out, {folder.PAGE: bench_page(found).encode(errors="replace")})
        page = (given.out / folder.PAGE).resolve().as_uri()
        print(json.dumps(asdict(found), indent=2) if as_json else as_text(found, page))
    if unfinished:
        raise LcgenError(
            f"Not finished: {'; '.join(map(str, unfinished))}. The cause is above, and in that way's logs in "
            f"{given.out}. To go on, run the same command again."
        )


def _say(line: str) -> None:
    write_or_drop(line, sys.stderr)
