"""`lcgen init`: says which files it added, and what to do next. The files are in `lcgen.publish.repository`."""

import shlex
import sys
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.git import git_answer
from lcgen.library import paths
from lcgen.publish.repository.files import REQUIREMENTS, add_files
from lcgen.publish.repository.source import requirement_for
from lcgen.settings import LibraryOptions


def init(*, install_from: str | None = None, where: LibraryOptions = LibraryOptions()) -> None:
    """Make a new folder or a library ready for git, GitHub and Prefect. No file that is there is changed.

    It adds ignore files, a README, the deployments in prefect.yaml, and two workflows, which check a pull request and
    publish the site.

    Parameters
    ----------
    install_from
        Where the workflows get lcgen, as pip takes it: git+https://HOST/PATH@COMMIT. Default: where this one is from.
    """
    root = where.root
    if root.exists() and not root.is_dir():
        raise LcgenError(f"{root} is a file. Name a folder with --root.")
    for name, is_new in add_files(root, install_from or requirement_for(root)).items():
        print(f"Wrote {root / name}" if is_new else f"Kept your {root / name}")
    for warning in _warnings(where):
        print(f"Warning: {warning}", file=sys.stderr)
    has_solutions = any(next(root.glob(f"{name}/*/*.md"), None) for name in paths.DIFFICULTY_FOLDERS)
    arguments, git = where.as_arguments, "git" if root == Path() else f"git -C {shlex.quote(str(root))}"
    steps = [
        *[f"lcgen dataset fetch{arguments}"] * (not where.dataset_path.exists()),
        f"lcgen {'verify' if has_solutions else 'generate'}{arguments}",
        f"lcgen site --readme{arguments}",
        *[f"{git} init"] * (not git_answer(root, "rev-parse", "--git-dir")),
        f"{git} add --all",
    ]
    print("\nNext:", *steps, sep="\n  ")
    print("Then commit and push. On GitHub, under Settings and Pages, set the source to GitHub Actions.")


def _warnings(where: LibraryOptions) -> list[str]:
    root, warnings = where.root, []
    if not (root / REQUIREMENTS).exists():
        warnings.append(
            "The workflows cannot install lcgen yet, as this one has no public source. Name its repository: "
            f"lcgen init --install-from git+https://HOST/PATH@COMMIT{where.as_arguments}"
        )
    if git_answer(root, "rev-parse", "--show-prefix"):
        warnings.append(
            f"{root.resolve()} is inside another repository, and GitHub runs only the workflows at the top of one. "
            "To make it its own, run `git init` there."
        )
    if git_answer(root, "check-ignore", f"{paths.RECORDS}/0001-two-sum.json"):
        warnings.append(
            f"git ignores {root / paths.RECORDS}, so the site would show no verdicts. Mend your .gitignore."
        )
    dataset = where.dataset_path.resolve()
    is_inside = dataset.is_relative_to(root.resolve())
    is_exposed = is_inside and not dataset.is_relative_to((root / "dataset").resolve())
    if is_inside and (is_exposed or git_answer(root, "ls-files", "--", str(dataset))):
        warnings.append(
            f"git would publish {where.dataset_path}, whose statements are LeetCode's. Keep it in dataset/, and take "
            "it out of git with: git rm --cached FILE"
        )
    return warnings
