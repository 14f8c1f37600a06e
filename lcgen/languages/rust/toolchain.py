"""How Rust is installed, built and run. Calling the solution is the job of `driver/`."""

from pathlib import Path

from lcgen.conda import Environment
from lcgen.languages.job import Job
from lcgen.languages.rust import LANGUAGE
from lcgen.languages.toolchain import BuildPlan, Command, Cure, Toolchain, Tools, render

# rustc moves an archive, or a file of metadata, out of a folder of its own. Before Linux 5.19, Landlock forbids that.
_ARCHIVE_OR_SHARED = ("sh", "-c", '"$@" --crate-type=rlib || "$@" --crate-type=dylib', "sh")


class Rust(Toolchain):
    """rustc without Cargo, at LeetCode's version and edition."""

    environment = Environment("rust", ("rust=1.88",))
    revision = 3
    programs = ("rustc",)
    # The problems of the others have no starter in Rust.
    adapters = frozenset(
        {
            *("common_ancestor", "distance_k", "bad_version", "guess_number", "rand7", "secret_word"),
            *("mountain_array", "custom_function", "nested_iterator", "nested_parser", "tree_codec", "url_codec"),
        }
    )
    out_of_memory = r"memory allocation of \d+ bytes failed"
    deep_recursion = r"thread .{1,80} has overflowed its stack\n.*\n?|The recursion deepens as the memory fills\.\n?"
    # Code that does not parse is wrong with any crate.
    missing_library = r"(?ms)\A(?!.*^error: expected).*(crate|crate for|module|import) `(rand|regex|itertools)\b"
    cures = (
        Cure(
            r"`(ListNode|TreeNode|NestedInteger|Master|MountainArray|CustomFunction)` is defined multiple times",
            "LeetCode defines the types that the starter shows in a comment. Delete your definition and its `impl`.",
        ),
        Cure(r"`main` is defined multiple times", "LeetCode has its own `main`. Delete yours."),
    )

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        library = ("--edition=2021", f"--remap-path-prefix={tools.driver()}=driver", *_linking(tools))
        return (Command((*_ARCHIVE_OR_SHARED, *_rustc(tools), *library, tools.driver() / "driver.rs")),)

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        parameters = LANGUAGE.bare(job.starter).partition("(")[2].partition(")")[0].split(",")
        borrowed = [place for place, parameter in enumerate(parameters) if "&mut" in parameter]
        # Starters end in a doc comment, which is an error unless an item follows it.
        solution = f"{job.code}\nconst _: () = ();\n"
        files = {"solution.rs": solution, "main.rs": render("rust", "main.rs.j2", job=job, borrowed=borrowed)}
        rustc = (*_rustc(tools), "--edition=2024", "--extern=driver", "-L", tools.support, "main.rs")
        if job.signature is None:
            return BuildPlan(files, (Command((*rustc, "--emit=metadata=-")),))
        return BuildPlan(files, (Command((*rustc, *_linking(tools))),), Command(("./main",)))


def _linking(tools: Tools) -> tuple[str, ...]:
    # Our environment brings a linker, but not under the name that rustc looks for.
    linker = next(tools.prefix.glob("bin/*-conda-linux-gnu-cc"), "cc")
    return (f"-Clinker={linker}", "-Cprefer-dynamic", "-Crpath")


def _rustc(tools: Tools) -> tuple[str | Path, ...]:
    # Integers wrap, as in LeetCode's release build. One unit of code costs less CPU than several.
    return (tools.programs["rustc"], "-Copt-level=2", "-Ccodegen-units=1", "-Awarnings")


TOOLCHAIN = Rust()
