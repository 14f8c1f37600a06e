"""`lcgen dataset fetch`, `restore`, `add` and `check`: their options and output. The work is in `lcgen.problems`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from lcgen.cli.app import new_app
from lcgen.errors import LcgenError
from lcgen.languages import LANGUAGES
from lcgen.problems.added import added_path
from lcgen.problems.adding import add_problems
from lcgen.problems.damage import Damage, damage_of
from lcgen.problems.dataset import Dataset, load_dataset
from lcgen.problems.examples import example_faults
from lcgen.problems.fetching import fetch_dataset
from lcgen.problems.pictures import pictures_folder
from lcgen.problems.restore import restore_from_path, restore_from_url
from lcgen.problems.restored import STATEMENTS
from lcgen.problems.write_ups import WRITE_UPS
from lcgen.progress import counted
from lcgen.settings import LibraryOptions
from lcgen.terminal import without_controls

DATASET_URL = "https://raw.githubusercontent.com/neenza/leetcode-problems/master/merged_problems.json"
STATEMENTS_URL = "https://github.com/doocs/leetcode/archive/refs/heads/main.tar.gz"
_MOST_LISTED = 10

app = new_app("dataset", "Download, restore, add and check the problems.")


@app.command
def fetch(
    *, dataset_url: str = DATASET_URL, statements_url: str = STATEMENTS_URL, options: LibraryOptions = LibraryOptions()
) -> None:
    """Download the dataset, then restore its statements. If only the second part fails, that is a warning.

    Args:
        dataset_url: Where the dataset is.
        statements_url: Where an archive of doocs/leetcode is.
    """
    path = options.dataset_path
    print(f"Downloading the dataset from {dataset_url}", flush=True)
    dataset = fetch_dataset(dataset_url, path)
    print(f"Saved {len(dataset.problems):,} problems to {path}.")
    try:
        _restore(load_dataset(path, restored=False), path, None, statements_url)
    except LcgenError as error:
        print(f"Warning: the dataset can be used, but its statements were not restored. {error}", file=sys.stderr)


@app.command
def restore(
    *,
    source: Annotated[Path | None, Parameter(name="--from")] = None,
    statements_url: str = STATEMENTS_URL,
    options: LibraryOptions = LibraryOptions(),
) -> None:
    """Bring back whole statements, examples and constraints from doocs/leetcode. The dataset's file is not changed.

    Args:
        source: A checkout of doocs/leetcode, or a zip or tar archive of it. Default: download one.
        statements_url: Where to download the archive.
    """
    path = options.dataset_path
    _restore(load_dataset(path, restored=False), path, source, statements_url)


@app.command
def add(*paths: Path, replace: bool = False, options: LibraryOptions = LibraryOptions()) -> None:
    """Add problems from files that you have. They are kept beside the dataset, and survive `fetch` and `restore`.

    Args:
        paths: Files, or folders of `.json` files, in lcgen's format or as LeetCode's question JSON.
        replace: Also take those whose id is there already. By default they are passed over.
    """
    if not paths:
        raise LcgenError("Name the files or folders that hold the problems: lcgen dataset add PATH...")
    result = add_problems(paths, options.dataset_path, LANGUAGES, replace=replace)
    for file, cause in result.unusable[:_MOST_LISTED]:
        print(without_controls(f"Passed over {file}: {cause}."), file=sys.stderr)
    if more := len(result.unusable[_MOST_LISTED:]):
        print(f"Passed over {more:,} more that cannot be used.", file=sys.stderr)
    if not result.added and not result.known:
        raise LcgenError(
            "Found no problem to add. Name JSON files, or folders of them, in the dataset's format or as LeetCode's "
            "question JSON, which has questionFrontendId, titleSlug, difficulty, content and codeSnippets."
        )
    if result.known:
        print(f"Passed over {counted(result.known, 'problem')} whose id is there already. To take them, add --replace.")
    if result.added:
        first, last = min(result.added), max(result.added)
        ids = f"{first}-{last}" if first < last else first
        print(f"Added {counted(len(result.added), 'problem')} ({ids}) to {added_path(options.dataset_path)}.")
    if damaged := sum(bool(damage_of(problem)) for problem in result.added.values()):
        print(f"Damaged or without cases: {damaged:,}. To see why, run: lcgen dataset check{options.as_arguments}")


@app.command
def check(*, options: LibraryOptions = LibraryOptions()) -> None:
    """List the entries that are skipped, and the problems whose statement or examples are still damaged."""
    dataset = load_dataset(options.dataset_path)
    for entry in dataset.skipped:
        name = f" {entry.frontend_id!r} {entry.slug!r}" if entry.frontend_id or entry.slug else ""
        print(f"Skipped{name}: {entry.error}")
    counts: Counter[Damage] = Counter()
    for problem in dataset.problems:
        for damage in damage_of(problem):
            counts[damage] += 1
            detail = f" ({'; '.join(example_faults(problem))})" if damage is Damage.BAD_EXAMPLE else ""
            print(f"{problem.name}: {damage}{detail}")
    restored = sum(problem.restored is not None for problem in dataset.problems)
    if counts or dataset.skipped:
        print()
    print(f"Problems: {len(dataset.problems):,}. Restored: {restored:,}. Skipped: {len(dataset.skipped):,}.")
    for damage, count in counts.most_common():
        print(f"{count:7,}  {damage}")
    if counts[Damage.NO_STATEMENT] or counts[Damage.LOST_LIST]:
        print("Not every lost list can be seen. To bring back whole statements, run: lcgen dataset restore")


def _restore(dataset: Dataset, path: Path, source: Path | None, url: str) -> None:
    if source:
        count = restore_from_path(source, dataset, path)
    else:
        print(f"Downloading whole statements from {url}", flush=True)
        count = restore_from_url(url, dataset, path)
    print(f"Whole statements for {count:,} of {len(dataset.problems):,} problems are in {STATEMENTS.path(path)}.")
    print(f"Write-ups for {len(WRITE_UPS.read(path)):,} are in {WRITE_UPS.path(path)}.")
    if pictures := len(list(pictures_folder(path).glob("*"))):
        print(f"The statements have {counted(pictures, 'picture')}, in {pictures_folder(path)}.")
    if count < len(dataset.problems):
        print("To see what is still damaged, run: lcgen dataset check")
