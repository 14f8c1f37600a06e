"""What Java, Kotlin and Scala share: one driver that works by reflection, and the way their compilers stay warm."""

import os
import re
from pathlib import Path
from typing import ClassVar

from lcgen.languages import LANGUAGES
from lcgen.languages.declarations import top_level_types
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools, WarmCompiler, render

_LEAN = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow")
# The optimising JIT would spend more on a compiler than it saves in hundreds of solutions.
_QUICK = (*_LEAN, "-XX:TieredStopAtLevel=1")
# The same holds for the driver. With so few nodes that JIT gives up at once, and the quick one's code stays.
_QUICK_DRIVER = ("-XX:CompileCommand=quiet", "-XX:CompileCommand=MaxNodeLimit,lcgen.*::*,1")
# Moving an archive of classes to a random address would touch every page of it.
_IN_PLACE = ("-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0")


class JvmToolchain(Toolchain):
    """A language that compiles to class files. Its `driver/` holds `compiler` and `leetcode.<extension>.j2`."""

    compiler: ClassVar[str]
    """Its subclass of `lcgen.Compiler`."""
    run_options: ClassVar[tuple[str, ...]] = ()
    """What the JVM needs to run its class files."""
    revision = 3
    system_files = ("/etc/java*",)
    adapters = ALL_ADAPTERS
    keeps_process = True
    slowness = 3
    noise_seconds = 0.4
    out_of_memory = r"java\.lang\.OutOfMemoryError"

    def runtime_jars(self, tools: Tools) -> tuple[Path, ...]:
        """Return the language's standard library."""
        return ()

    def compiler_jars(self, tools: Tools) -> tuple[Path, ...]:
        """Return the libraries that its compiler consists of, besides the JDK."""
        return ()

    def starter_calls(self, job: Job) -> str:
        """Return code that compiles only if the solution fits the starter's types, where LeetCode asks for that."""
        return ""

    def stays_warm(self, code: str) -> bool:
        """Return whether compiling this code is sure to run none of it."""
        return True

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        java, javac, jar = (tools.programs[name] for name in ("java", "javac", "jar"))
        extension = LANGUAGES[tools.language].extension
        quick = [f"-J{option}" for option in _QUICK]
        sources = [*sorted(tools.driver("java").glob("*/**/*.java")), tools.driver() / f"{self.compiler}.java"]
        # Joining strings the modern way costs every run the start-up of method handles.
        options = ("--source", "21", "-proc:none", "-XDstringConcat=inline", "-d", "classes")
        libraries = class_path(self._libraries(tools))
        # Mapping an archive of classes is several times quicker than loading them from their jars.
        archive = ("-Xshare:dump", "-XX:SharedClassListFile=classes.txt", "-XX:SharedArchiveFile=classes.jsa")
        return (
            Command((javac, *quick, *options, "-cp", class_path(self.compiler_jars(tools)) or ".", *sources)),
            Command((jar, *quick, "--create", "--file", "driver.jar", "-C", "classes", ".")),
            Command((java, *_QUICK, "-cp", libraries, "lcgen.ClassList", "classes.txt")),
            Command((java, "-XX:+UseG1GC", "-Xmx512m", *archive, "-cp", libraries)),
            # The compiler's own archive holds the classes that it loads for the self-test.
            Command(("mkdir", "sample")),
            Command(("cp", tools.driver() / f"self_test.{extension}", f"sample/solution.{extension}")),
            Command((*self._compiler(tools, "-XX:ArchiveClassesAtExit=compiler.jsa"), "sample")),
        )

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        language = LANGUAGES[tools.language]
        files = {f"solution.{language.extension}": job.code, "job.json": job.as_json()}
        types = f"leetcode.{language.extension}"
        if calls := self.starter_calls(job):
            files[f"starter.{language.extension}"] = calls
        bare = language.bare(job.code)
        # Where the solution declares a type at the top level, its own definition holds.
        needed = set(re.findall(r"\w+", f"{bare} {calls}")) - top_level_types(bare).keys()
        if text := render(tools.language, f"{types}.j2", needed=needed, adapter=job.adapter).strip():
            files[types] = text
        compiler = self._compiler(tools, f"-XX:SharedArchiveFile={tools.support / 'compiler.jsa'}")
        step = WarmCompiler(Command(compiler)) if self.stays_warm(job.code) else Command((*compiler, "."))
        return BuildPlan(files, (step,), self._run(tools) if job.signature else None)

    def _libraries(self, tools: Tools) -> tuple[Path, ...]:
        return (tools.support / "driver.jar", *self.runtime_jars(tools))

    def _compiler(self, tools: Tools, archive: str) -> tuple[str | Path, ...]:
        memory = ("-Xms256m", "-Xmx1536m", "-Xss64m", "-XX:ReservedCodeCacheSize=240m")
        # A compiler's classes are trusted, and checking them is a fifth of its start-up.
        trusting = ("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
        classes = class_path((tools.support / "driver.jar", *self.compiler_jars(tools)))
        libraries = f"-Dlcgen.libraries={class_path(self._libraries(tools))}"
        # An archive that cannot be made or used is no error, and a warning of it would pass for an answer.
        options = (*_QUICK, *memory, *trusting, archive, *_IN_PLACE, "-Xlog:cds*=off")
        return (tools.programs["java"], *options, libraries, "-cp", classes, self.compiler)

    def _run(self, tools: Tools) -> Command:
        # The heap and the driver's stack of 256 MB stay within the memory limit together.
        # With reserved pages, the JVM would pass that limit while it searches an overflowed stack for their user.
        memory = ("-Xms64m", "-Xmx640m", "-XX:StackReservedPages=0")
        archive = (f"-XX:SharedArchiveFile={tools.support / 'classes.jsa'}", "-Xshare:auto")
        classes = class_path((*self._libraries(tools), Path("classes")))
        options = (*_LEAN, *_QUICK_DRIVER, *self.run_options, *memory, *archive, *_IN_PLACE)
        return Command((tools.programs["java"], *options, "-cp", classes, "lcgen.Main"))


def class_path(entries: tuple[Path, ...]) -> str:
    """Return jars and folders as the JVM takes them."""
    return os.pathsep.join(map(str, entries))
