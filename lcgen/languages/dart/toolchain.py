"""How Dart is installed, built and run. Calling the solution is the job of `driver/`."""

import sys
from pathlib import Path

from lcgen.conda import Environment
from lcgen.languages.job import Job
from lcgen.languages.toolchain import BuildPlan, Command, Toolchain, Tools, render
from lcgen.problems.signature import Kind

# All on the solution's first line. The package configuration holds its syntax to LeetCode's Dart 3.2.
_PRELUDE = "import 'dart:collection'; import 'dart:math'; import 'dart:typed_data'; import 'package:lcgen/nodes.dart'; "
_NESTED = "import 'package:lcgen/nested.dart' show NestedInteger; "
_NODE_CLASSES = {Kind.LIST_NODE: ("ListNode", "nodes.dart"), Kind.TREE_NODE: ("TreeNode", "nodes.dart")}
# Of package:collection, which LeetCode has, the names that solutions use. It may import them by itself.
_COLLECTION_CLASSES = "(Heap)?PriorityQueue|QueueList|(List|Set|Map|Iterable|DeepCollection)Equality"
_COLLECTION_MEMBERS = "sum|average|m(in|ax)(OrNull)?|sorted(By)?|mapIndexed|firstWhereOrNull|binarySearch|lowerBound"
# The compiler's status for an error in the code is one that would pass for a signal's.
_PLAIN_STATUS = ("sh", "-c", '"$@"; exit $(($? == 254 ? 1 : $?))', "sh")
# The VM gives each thread a stack of 1 MB, some 20,000 calls, and no flag changes that. In our copy, the C function
# that it imports for this is swapped for a harmless one with a name as long. Linux then sizes the stacks by the judge's
# limit, and the VM, which asks each thread for its bounds, still reports an overflow.
_COPY_WITH_DEEP_STACKS = 'sed s/pthread_attr_setstacksize/pthread_attr_setguardsize/g "$1" > "$2" && chmod +x "$2"'


class Dart(Toolchain):
    """The Dart VM, on Linux with as deep a stack as the other languages have."""

    environment = Environment("dart", ("dart-sdk=3",))
    programs = ("dart", "dartaotruntime")
    revision = 3
    # The only such problem that has a starter in this language.
    adapters = frozenset({"nested_parser"})
    keeps_process = True
    slowness = 4
    noise_seconds = 0.15
    out_of_memory = r"Out of Memory|Exhausted heap space"
    deep_recursion = r"(?s)Stack overflow\n  Native SP.*"
    missing_library = (
        rf"package:collection|'({_COLLECTION_CLASSES})' (not found|isn't)|not found: '({_COLLECTION_CLASSES})'"
        rf"|'({_COLLECTION_MEMBERS})' isn't defined for the (type|class) '(List|Iterable|Set)<"
    )

    def prepare(self, tools: Tools) -> tuple[Command, ...]:
        installed, used = _installed_vm(tools), _vm(tools)
        copy = Command(("sh", "-c", _COPY_WITH_DEEP_STACKS, "sh", installed, used), {"LC_ALL": "C"})
        return () if used == installed else (copy,)

    def plan(self, tools: Tools, job: Job) -> BuildPlan:
        lent = [("NestedInteger", "nested.dart")] if job.adapter else [_NODE_CLASSES[kind] for kind in job.nodes]
        files = {
            "solution.dart": _PRELUDE + (_NESTED if job.adapter else "") + job.code,
            "main.dart": render("dart", "main.dart.j2", job=job, lent=lent),
        }
        # The compiler itself is native code and starts at once. The `dart` command around it is slow, and reports use.
        compiler = (tools.programs["dartaotruntime"], tools.prefix / "bin/snapshots/gen_kernel_aot.dart.snapshot")
        platform = ("--platform", tools.prefix / "lib/_internal/vm_platform_strong.dill", "--no-link-platform")
        options = ("--packages", tools.driver() / "package_config.json", "--verbosity=error", "--output", "main.dill")
        # To throw on an overflow, the VM takes 1.5 KB for each call, and so passes the memory limit with no word of the
        # cause. With this flag it names the cause first, and lists the calls until the limit on output ends it.
        run = Command((_vm(tools), "--verbose_stack_overflow", "main.dill"))
        build = Command((*_PLAIN_STATUS, *compiler, *platform, *options, "main.dart"))
        return BuildPlan(files, (build,), run if job.signature else None)


def _installed_vm(tools: Tools) -> Path:
    # Newer releases keep the VM apart from the `dart` command.
    machine = tools.prefix / "bin" / "dartvm"
    return machine if machine.exists() else tools.programs["dart"]


def _vm(tools: Tools) -> Path:
    # On macOS, a changed program loses its signature, and a thread's default stack is smaller still.
    return tools.support / "dartvm" if sys.platform == "linux" else _installed_vm(tools)


TOOLCHAIN = Dart()
