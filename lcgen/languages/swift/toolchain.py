"""How Swift is built and run. Calling the solution is the job of `driver/`."""

import re
from pathlib import Path

from lcgen.languages import macos
from lcgen.languages.declarations import top_level_types
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.swift import LANGUAGE
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools, render

# An optimised program only traps. The runtime's backtracer says why and where, and costs nothing until then.
_BACKTRACE = "enable=yes,interactive=no,color=no,threads=crashed,registers=none,images=none,limit=24,top=0"
_LEETCODE_TYPES = {
    *("ListNode", "TreeNode", "Node", "Employee", "NestedInteger"),
    *("VersionControl", "GuessGame", "SolBase", "Master", "MountainArray", "CustomFunction"),
}
# What swift-algorithms, swift-collections and swift-numerics bring. On LeetCode, it may need no import.
_PACKAGE_MODULES = "Algorithms|Numerics|(Bit|HashTree|Ordered)?Collections|(Complex|Deque|Heap|Real)Module"
_PACKAGE_NAMES = "BitArray|BitSet|Complex|Deque|Heap|(Ordered|Tree)(Set|Dictionary)"
_PACKAGE_METHODS = (
    "adjacentPairs|chunked|chunks|combinations|compacted|cycled|evenlyChunked|firstNonNil|grouped|indexed|interspersed"
    "|keyed|minAndMax|partitioned|partitioningIndex|permutations|randomSample|reductions|rotate|stablePartition"
    "|striding|trimming|uniquePermutations|uniqued|windows"
)


class Swift(Toolchain):
    """The swiftc on PATH."""

    environment = None
    programs = ("swiftc",)
    how_to_get = "Install Swift 6 from https://www.swift.org/install/, and put its folder usr/bin on PATH."
    revision = 2
    # LeetCode has no Swift starter for it.
    adapters = ALL_ADAPTERS - {"cloned_tree"}
    slowness = 5
    out_of_memory = r"[Ff]ailed to allocate"
    missing_library = (
        rf"no such module '({_PACKAGE_MODULES})'|cannot find (type )?'({_PACKAGE_NAMES})' in scope"
        rf"|has no member '({_PACKAGE_METHODS})'"
        # These two are common names of variables too, so the quoted line must call them.
        r"|cannot find '(chain|product)' in scope\n.*\b(chain|product)\("
    )

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        sources = [tools.driver() / name for name in ("Adapters.swift", "Calls.swift", "JSON.swift", "Nodes.swift")]
        library = ("-module-name", "LeetCode", "-emit-module", "-emit-library")
        # macOS looks along a program's paths only for a library that asks for it.
        name = ("-Xlinker", "-install_name", "-Xlinker", "@rpath/libLeetCode.dylib") if macos.IS_HERE else ()
        # Solutions cannot write to the module cache, so it must hold Foundation, as their flags would build it.
        foundation = ("-typecheck", "-Xfrontend", "-import-module", "-Xfrontend", "Foundation")
        return (
            Command((*_swiftc(tools), *library, *name, *sources)),
            Command((*_swiftc(tools), *foundation, tools.driver() / "self_test.swift")),
        )

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        parameters = LANGUAGE.bare(job.starter).partition("(")[2].partition(")")[0].split(",")
        borrowed = [place for place, parameter in enumerate(parameters) if "inout" in parameter]
        calls = render("swift", "main.swift.j2", job=job, borrowed=borrowed, redefined=_redefined(job))
        files = {"solution.swift": job.code + calls}
        swiftc = (*_swiftc(tools), "-I", tools.support, "solution.swift")
        if job.signature is None:
            return BuildPlan(files, (Command((*swiftc, "-emit-sil", "-o", "solution.sil")),))
        linking = ("-L", tools.support, "-lLeetCode", "-Xlinker", "-rpath", "-Xlinker", tools.support)
        run = Command(("/bin/sh", tools.driver() / "run.sh"), {"SWIFT_BACKTRACE": _BACKTRACE})
        return BuildPlan(files, (Command((*swiftc, *linking)),), run)


def _swiftc(tools: Tools) -> tuple[str | Path, ...]:
    # With the checks of a debug build, the library names what went wrong, such as an index out of range.
    checks = ("-O", "-wmo", "-assert-config", "Debug", "-gline-tables-only")
    messages = ("-suppress-warnings", "-diagnostic-style", "llvm")
    # Its own sandbox for macros cannot start within ours.
    nested = ("-disable-sandbox",) if macos.IS_HERE else ()
    return (tools.programs["swiftc"], *checks, *messages, *nested, "-module-cache-path", tools.support / "modules")


def _redefined(job: Job) -> dict[str, int]:
    """The line of each type that hides one which LeetCode's driver passes to this solution, or takes from it."""
    # https://github.com/LeetCode-Feedback/LeetCode-Feedback/issues/32424
    given = _LEETCODE_TYPES.intersection(re.findall(r"\w+", LANGUAGE.bare(job.starter)))
    given -= top_level_types(LANGUAGE.bare(job.starter)).keys()
    return {name: line for name, line in top_level_types(LANGUAGE.bare(job.code)).items() if name in given}


TOOLCHAIN = Swift()
