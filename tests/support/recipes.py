"""Follows the recipes of the bundled sets, to see that each still leads to its input.

Following all takes minutes, so `checked_sources.json` notes the generators' code as it was when they last all did.
After changing a generator, and building its problems' sets again if need be, run: python -m tests.support.recipes
"""

import ast
import json
import sys
from pathlib import Path

from lcgen.cases import bundle, by_id
from lcgen.cases.candidates import follow
from lcgen.cases.identity import case_id
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.suites import suite_for
from lcgen.files import digest
from lcgen.problems.dataset import load_dataset
from tests.support.needs import real_data

NOTED = Path(__file__).with_name("checked_sources.json")
_CHECKS = ("validate", "solve")
_CASES = Path(bundle.__file__).parent
_DRAW_NOTHING = ("comparisons", "promised", "shell", "brute_force", "measures")


def real_problems():
    """Return the real problems, unrestored: a set must not depend on the statements."""
    return load_dataset(real_data() / "merged_problems.json.gz", restored=False).problems


def sources():
    """Return a hash of the code of each file of entries, and under `kit` and `reader` that of all which those share."""
    seeded = _CASES / "seeded.py"
    groups = {file: [_CASES / "by_id" / f"{file}.py"] for file in by_id.files()}
    kit = (path for path in (_CASES / "kit").glob("*.py") if not path.stem.startswith(_DRAW_NOTHING))
    groups["kit"] = [seeded, *sorted(kit)]
    groups["reader"] = [seeded, *sorted((_CASES / "reader").glob("*.py"))]
    groups["edits"] = [_CASES / "search" / "edits.py"]
    return {name: digest(*map(_code, paths)) for name, paths in sorted(groups.items())}


def changed_sources():
    noted = json.loads(NOTED.read_text("utf-8"))
    now = sources()
    return {name for name in noted.keys() | now.keys() if noted.get(name) != now.get(name)}


def orphans(problems, wanted):
    """Return the large cases whose recipes lead elsewhere, among those for which `wanted(problem, sources)` holds."""
    found = []
    for problem in problems:
        suite = suite_for(problem)
        agreement = bundle.bundled(problem, suite)
        for case in agreement.large if agreement else ():
            drawn = case.recipe.get("base", case.recipe)
            used = {"kit", by_id.file_of(problem.frontend_id)} if "problem" in drawn else {"reader"}
            used |= case.recipe.keys() & {"edits"}
            try:
                is_orphan = wanted(problem, used) and case_id(follow(case.recipe, suite.signature)) != case.input_hash
            except NotUnderstood:
                is_orphan = True
            found += [f"{problem.name} {case.input_hash}"] if is_orphan else []
    return found


def _code(path):
    """Without comments and layout, and without what an entry says beside its generator."""
    tree = ast.parse(path.read_text("utf-8"))
    for entry in (node for node in tree.body if isinstance(node, ast.ClassDef) and path.parent.name == "by_id"):
        entry.body = [each for each in entry.body if isinstance(each, ast.FunctionDef) and each.name not in _CHECKS]
    return ast.unparse(tree)


if __name__ == "__main__":
    changed = changed_sources()
    if lost := orphans(real_problems(), lambda _, used: used & changed):
        sys.exit("\n".join(["Build these sets again, with: lcgen cases bundle --force --frontend-ids ...", *lost]))
    NOTED.write_text(json.dumps(sources(), indent=1) + "\n", "utf-8")
