"""How C is installed, built and run, and what C++ shares of that. Calling the solution is the job of `driver/`."""

import re
import shlex
from pathlib import Path
from typing import ClassVar

from lcgen.conda import Environment
from lcgen.languages import macos
from lcgen.languages.c.cures import C_CURES
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools, render

# LeetCode's flags. It stops at undefined behaviour, and refuses a function that can end without returning its value.
FLAGS = (
    *("-O2", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-Werror=return-type"),
    *("-g1", "-fPIC", "-fvisibility=hidden"),
)
if macos.IS_HERE:
    _HOST_LIBRARIES: tuple[str, ...] = ("-fsanitize=undefined",)
    _SOLUTION_LIBRARIES: tuple[str, ...] = ("-fsanitize=address,undefined", "-Wl,-undefined,dynamic_lookup")
else:
    _HOST_LIBRARIES = ("-Wl,--no-as-needed", "-lubsan", "-lm", "-ldl", "-pthread", "-shared-libgcc")
    # The host brings the libraries. Only what exists in none of them is linked: helpers for wide integers, `atexit`.
    _SOLUTION_LIBRARIES = ("-nodefaultlibs", "-lgcc", "-l:libc_nonshared.a")
OUT_OF_MEMORY = r"AddressSanitizer: (allocator is out of memory|out.of.memory)|std::bad_alloc"
DEEP_RECURSION = r"The recursion (overflowed the stack|deepens as the memory fills)\.\n?"

SYSTEM = Path("/usr")
_INCLUDES_GLIB = re.compile(r"""#\s*include\s*[<"]glib\b""")


class C(Toolchain):
    """GCC with its sanitizers, at LeetCode's version."""

    environment: ClassVar[Environment | None] = Environment("gcc", ("gcc=14", "glib"))
    earlier_environments: ClassVar[tuple[Environment, ...]] = (Environment("gcc", ("gcc=14",)),)
    revision = 2
    programs = ("gcc",)
    # The problems of the others have no starter in C.
    adapters = ALL_ADAPTERS - {"quad_tree", "quad_tree_union", "multilevel_list", "employees", "cloned_tree"}
    out_of_memory = OUT_OF_MEMORY
    deep_recursion = DEEP_RECURSION
    missing_library = r"unknown type name .UT_hash_handle|error: (ut(hash|array|list|string|stack)|glib\S*)\.h: No such"
    cures = C_CURES

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        return (build_host(tools),)

    def absent_libraries(self, tools: Tools) -> tuple[str, ...]:
        absent = []
        if not any((prefix / "include" / "uthash.h").exists() for prefix in (tools.prefix, SYSTEM)):
            absent.append("Code that uses uthash stays unchecked. On Debian, run: sudo apt install uthash-dev")
        if not _glib_flags(tools):
            absent.append("Code that uses GLib stays unchecked. Run: lcgen toolchains install c")
        return tuple(absent)

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        files = {"solution.c": job.code, "main.c": render("c", "main.c.j2", job=job)}
        # Our GCC has headers of its own, and does not look among the system's, where uthash is.
        headers = ("-I", tools.driver(), "-idirafter", SYSTEM / "include")
        gcc = (_linker(tools), "-std=gnu11", *FLAGS, "-pipe", "-fmax-errors=5", *headers, "main.c")
        if _INCLUDES_GLIB.search(job.code) and (glib := _glib_flags(tools)):
            return build_plan(tools, job, files, (*gcc, *glib[:-1]), glib[-1])
        return build_plan(tools, job, files, gcc)


class AppleC(C):
    """Apple's Clang, since GCC has no sanitizers for its processors."""

    environment = None
    earlier_environments = ()
    programs = ("clang",)
    how_to_get = macos.HOW_TO_GET_THEM
    # The last is a nested function, which only GCC has.
    missing_library = r"UT_hash_handle|'(ut\w+|glib\S*)\.h' file not found|function definition is not allowed here"

    def absent_libraries(self, tools: Tools) -> tuple[str, ...]:
        return ("Code that uses uthash, GLib or nested functions stays unchecked on macOS.",)


def build_host(tools: Tools, *more: str | Path) -> Command:
    """Return the command that makes the program which loads solutions, with `more` objects and libraries."""
    sources = [tools.driver("c") / name for name in ("host.c", "crashes.c", "json.c", "shapes.c")]
    flags = ("-O2", "-fsanitize=address", "-rdynamic", "-o", "host")
    return Command((_linker(tools), *flags, "-x", "c", *sources, "-x", "none", *_HOST_LIBRARIES, *more))


def build_plan(
    tools: Tools, job: Job, files: dict[str, str], compiler: tuple[str | Path, ...], *libraries: str | Path
) -> BuildPlan:
    """Return the plan that compiles `files` into a library for the host, or only checks them if there is no call."""
    compiling = ("/bin/sh", tools.driver("c") / "errors_only.sh", *compiler)
    if not job.signature:
        return BuildPlan(files, (Command((*compiling, "-fsyntax-only")),))
    linker = (_linker(tools), "main.o", *libraries, "-shared", *_SOLUTION_LIBRARIES, "-o", "solution.so")
    # If Clang links too, it starts itself a second time to compile, which adds a quarter to its time.
    step = Command((*compiling, "-c"), {"AND_THEN": shlex.join(map(str, linker))})
    return BuildPlan(files, (step,), Command((tools.support / "host",)))


def _linker(tools: Tools) -> Path:
    """The last of a toolchain's programs links, and compiles C."""
    return [*tools.programs.values()][-1]


def _glib_flags(tools: Tools) -> tuple[str | Path, ...]:
    """Return GLib's flags and then its library, from the compiler's installation or the system; nothing without it."""
    for prefix in (tools.prefix, SYSTEM):
        for folder in (prefix / "lib", prefix / "lib64", *prefix.glob("lib/*-linux-gnu")):
            if (configuration := folder / "glib-2.0" / "include").is_dir():
                return ("-isystem", prefix / "include/glib-2.0", "-isystem", configuration, folder / "libglib-2.0.so")
    return ()


TOOLCHAIN = AppleC() if macos.IS_HERE else C()
