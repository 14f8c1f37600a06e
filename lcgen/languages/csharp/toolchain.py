"""How C# is installed, built and run. Calling the solution is the job of `driver/`, by reflection."""

import re
from functools import cache
from pathlib import Path

from lcgen.conda import Environment
from lcgen.languages.csharp import LANGUAGE
from lcgen.languages.declarations import top_level_types
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.prototypes import STARTER_CURES, prototypes
from lcgen.languages.toolchain import MIB, BuildPlan, Command, Toolchain, Tools, WarmCompiler, render

_SETTINGS = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_EnableDiagnostics": "0",
    "DOTNET_gcServer": "0",
    "DOTNET_gcConcurrent": "0",
    "DOTNET_TieredPGO": "0",
    # It maps its code through a file far larger than the limit on file size.
    "DOTNET_EnableWriteXorExecute": "0",
}
# The compiler starts sooner without ICU. Solutions get it, for named cultures.
_COMPILING = _SETTINGS | {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
_STATIC_METHOD = re.compile(r"\bstatic\s[^(){};=]{1,200}?\s(\w{1,200}+)\s{0,200}+\(")
_ROSLYN = ("Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll")


class CSharp(Toolchain):
    """.NET 10 with C# 14, as on LeetCode. MSBuild never runs: it is slow, and would look for packages."""

    environment = Environment("dotnet", ("dotnet-sdk=10",))
    earlier_environments = (Environment("dotnet", ("dotnet-sdk=9",)),)
    revision = 3
    programs = ("dotnet",)
    program_folder = "lib/dotnet"
    adapters = ALL_ADAPTERS
    keeps_process = True
    slowness = 3
    noise_seconds = 0.4
    out_of_memory = r"OutOfMemoryException|Out of memory"
    cures = STARTER_CURES

    def version(self, tools: Tools) -> Command:
        # `dotnet --version` would start the whole command line, with its first-run set-up.
        return Command(("basename", _roslyn(tools).parents[1]))

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        roslyn, driver = _roslyn(tools), tools.driver()
        references = [f"-r:{library}" for library in sorted(_references(tools).glob("*.dll"))]
        csc: tuple[str | Path, ...] = (
            tools.programs["dotnet"],
            roslyn / "csc.dll",
            "-nologo",
            "-optimize",
            *references,
        )
        sources = [driver / name for name in ("Driver.cs", "Nodes.cs", "Values.cs")]
        return (
            Command((*csc, "-out:Driver.dll", *sources), _COMPILING),
            # A program finds its libraries beside itself.
            Command(("ln", "-s", *(roslyn / name for name in _ROSLYN), ".")),
            Command(
                (*csc, "-out:Compiler.dll", *(f"-r:{name}" for name in _ROSLYN), driver / "Compiler.cs"), _COMPILING
            ),
        )

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        compiler = Command((*_start(tools, "Compiler.dll"), _references(tools)), _COMPILING)
        # The heap and the driver's stack of 256 MB stay within the memory limit together.
        run = Command(_start(tools, "Driver.dll"), _SETTINGS | {"DOTNET_GCHeapHardLimit": f"{700 * MIB:x}"})
        files = {"solution.cs": job.code, "job.json": job.as_json()}
        bare = LANGUAGE.bare(job.code)
        if job.adapter and job.signature:
            solve = f"new Solution().{job.spelling(job.signature.methods[0])}"
            declared = top_level_types(bare)
            files["leetcode.cs"] = render(
                "csharp", "leetcode.cs.j2", adapter=job.adapter, solve=solve, declared=declared
            )
        else:
            # A static method cannot be called on an object, and we do not know that LeetCode refuses one.
            static = set(_STATIC_METHOD.findall(bare))
            methods = [each for each in prototypes(job, LANGUAGE.bare(job.starter)) if each.name not in static]
            files["starter.cs"] = render("csharp", "starter.cs.j2", methods=methods)
        return BuildPlan(files, (WarmCompiler(compiler),), run if job.signature else None)


def _start(tools: Tools, program: str) -> tuple[str | Path, ...]:
    runtime = _roslyn(tools) / "csc.runtimeconfig.json"
    return (tools.programs["dotnet"], "exec", "--runtimeconfig", runtime, tools.support / program)


def _roslyn(tools: Tools) -> Path:
    return _newest(tools.programs["dotnet"].parent / "sdk") / "Roslyn" / "bincore"


def _references(tools: Tools) -> Path:
    return _newest(_newest(tools.programs["dotnet"].parent / "packs" / "Microsoft.NETCore.App.Ref") / "ref")


@cache
def _newest(folder: Path) -> Path:
    """Of its subfolders, which are named by version. With none, the self-test fails on this path."""
    return max(folder.glob("*.*"), key=lambda path: [part.zfill(9) for part in path.name.split(".")], default=folder)


TOOLCHAIN = CSharp()
