"""How C++ is installed and built. It runs in the host of C; calling the solution is the job of `driver/`."""

import re
from pathlib import Path
from typing import ClassVar

from lcgen.conda import Environment
from lcgen.languages import macos
from lcgen.languages.c.cures import SHARED_CURES
from lcgen.languages.c.toolchain import DEEP_RECURSION, FLAGS, OUT_OF_MEMORY, build_host, build_plan
from lcgen.languages.cpp import LANGUAGE
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools, render

# The precompiled header holds it already, and it has no guard against being read again.
_EVERY_HEADER = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>")
# The host has GCC's runtime, which these checks of Clang's do not fit.
_LEFT_OUT = "-fno-sanitize=function,vptr"


class Cpp(Toolchain):
    """Clang with GCC's library, at LeetCode's versions. GCC itself crashes on lambdas that LeetCode takes."""

    environment: ClassVar[Environment | None] = Environment("clang", ("clangxx=19", "gcc=14", "gxx=14"))
    revision = 2
    # GCC links the host: its sanitizer finds a crash's line by itself, where Clang's needs one more package.
    programs: ClassVar[tuple[str, ...]] = ("clang++", "gcc")
    borrows = ("c",)
    adapters = ALL_ADAPTERS
    out_of_memory = OUT_OF_MEMORY
    deep_recursion = DEEP_RECURSION
    cures = SHARED_CURES

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        header = ("-fpch-instantiate-templates", "-x", "c++-header", tools.driver() / "prelude.hpp")
        return (
            Command((*_clang(tools), *header, "-o", "prelude.pch")),
            Command((*_clang(tools), "-c", tools.driver() / "values.cpp")),
            build_host(tools, "values.o", *(() if macos.IS_HERE else ("-lstdc++",))),
        )

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        subject = (LANGUAGE.wrapper_names(job.starter) or ("Solution",))[-1]
        main = render("cpp", "main.cpp.j2", job=job, subject=subject)
        files = {"solution.cpp": _EVERY_HEADER.sub("", job.code), "main.cpp": main}
        clang = (*_clang(tools), "-include-pch", tools.support / "prelude.pch", "main.cpp")
        return build_plan(tools, job, files, clang)


class AppleCpp(Cpp):
    """Apple's Clang with its own library, which lacks GCC's extensions."""

    environment = None
    programs = ("clang++",)
    how_to_get = macos.HOW_TO_GET_THEM
    missing_library = r"'(bits|ext|tr\d)/\S+' file not found|\b(__gcd|__lg|__gnu_\w+|_Find_first|_Find_next)\b"


def _clang(tools: Tools) -> tuple[str | Path, ...]:
    stand_ins: tuple[str | Path, ...] = ("-I", tools.driver() / "macos") if macos.IS_HERE else ()
    headers = ("-I", tools.driver(), "-I", tools.driver("c"), *stand_ins)
    return (tools.programs["clang++"], "-std=c++23", *FLAGS, _LEFT_OUT, "-ferror-limit=5", *headers)


TOOLCHAIN = AppleCpp() if macos.IS_HERE else Cpp()
