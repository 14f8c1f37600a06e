"""Loads solution.py and puts the cases to it, as job.json describes. Does not compare answers."""

import gc
import json
import os
import sys
import time

from .adapter import ADAPTERS, Solution
from .nodes import decode, encode, evaluated
from .prelude import implicit_names

DOES_NOT_COMPILE = 86
SOURCE = "solution.py"
# LeetCode's limit, which solutions count on. In Python 2 every call takes room on the C stack, and fewer fit.
RECURSION_LIMIT = 550000 if sys.version_info[0] > 2 else 300000
SCALARS = frozenset(("void", "bool", "int", "long", "double", "char", "string"))
CPU_CLOCK = getattr(time, "process_time", None) or time.clock  # Python 2 has the latter.


def _arguments(method, values):
    if not method["takes_nodes"]:
        return values
    return [decode(value, kind) for value, kind in zip(values, method["parameters"])]


def _timed(function, *arguments):
    """The collector runs only in here. It first takes in the input in one pass, off the solution's clock."""
    gc.collect(1)
    gc.enable()
    started = CPU_CLOCK()
    result, seconds = function(*arguments), CPU_CLOCK() - started
    gc.disable()
    return result, seconds


def _run_function(job, solution, case):
    method = job["methods"][0]
    arguments = _arguments(method, case)
    result, seconds = _timed(solution, *arguments)
    line = [encode(result, method["returns"])]
    if job["reports_argument"]:
        changed, more_seconds = _timed(evaluated, arguments[0], method["parameters"][0])
        line.append(encode(changed, method["parameters"][0]))
        seconds += more_seconds
    return line, seconds


def _run_design(job, solution, case):
    constructor, methods = job["constructor"], job["methods"]
    given = _arguments(constructor, case[0])
    calls = [(methods[at]["name"], _arguments(methods[at], values), methods[at]["returns"]) for at, values in case[1]]
    results, seconds = _timed(_make_calls, solution.names[constructor["name"]], given, calls)
    return [encode(each, kind) if kind in SCALARS else each for each, (_, _, kind) in zip(results, calls)], seconds


def _make_calls(design, given, calls):
    instance, results = design(*given), []
    for name, arguments, kind in calls:
        result = getattr(instance, name)(*arguments)
        # A later call may change a list or a node, so those cannot wait until the clock has stopped.
        results.append(result if kind in SCALARS else encode(result, kind))
    return results


def _run_adapter(job, solution, case):
    answer, seconds = _timed(ADAPTERS[job["adapter"]][0], solution, *case)
    return [answer], seconds


def _jsonable(value):
    return list(value) if hasattr(value, "__iter__") else repr(value)


def _explain():
    """Print the error in hand with the solution's last frames, and none of ours."""
    import traceback

    kind, error, trace = sys.exc_info()
    # After an endless recursion, reading the source of every frame would take longer than the solution may run.
    links = []
    while trace is not None:
        links.append(trace)
        trace = trace.tb_next
    frames = [frame for frame in traceback.extract_tb(links[-50:][0]) if frame[0] == SOURCE]
    sys.stderr.writelines(traceback.format_list(frames[-6:]) + traceback.format_exception_only(kind, error))


def _serve(job, program, names):
    if job["adapter"]:
        from . import hidden_apis, special_nodes  # noqa: F401 (they register their adapters)

        names.update(ADAPTERS[job["adapter"]][1])
    for method in filter(None, job["methods"] + [job["constructor"]]):
        method["takes_nodes"] = any("_node" in kind for kind in method["parameters"])
    exec(program, names)
    solution = Solution(names, job["methods"][0])
    run = _run_adapter if job["adapter"] else _run_design if job["constructor"] else _run_function
    as_json = json.JSONEncoder(separators=(",", ":"), default=_jsonable).encode
    with open(os.environ["LCGEN_CASES"], "rb") as cases, open(os.environ["LCGEN_RESULTS"], "a") as results:
        for line in cases:
            answer, seconds = run(job, solution, json.loads(line))
            results.write("{} {}\n".format(as_json(answer), int(seconds * 1e9)))
            results.flush()


def _print_by_line():
    if sys.version_info[0] > 2:
        sys.stdout.reconfigure(line_buffering=True)
    else:  # A new file would lack the encoding of this one.
        import ctypes

        ctypes.pythonapi.PyFile_SetBufSize(ctypes.py_object(sys.stdout), 1)


def main():
    """Return the exit status."""
    with open("job.json") as description, open(SOURCE) as source:
        job, code = json.load(description), source.read()
    try:
        program = compile(code, SOURCE, "exec")
    except (SyntaxError, TypeError, ValueError):
        _explain()
        return DOES_NOT_COMPILE
    sys.setrecursionlimit(RECURSION_LIMIT)
    if "LCGEN_TIMED" not in os.environ:
        _print_by_line()
    try:
        if job["methods"]:
            _serve(job, program, implicit_names(program, "Sorted" in code))
    except Exception:
        _explain()
        return 1
    return 0


def _main_in_thread():
    """On macOS, the first thread of Python has 16 MB of stack, whatever the limit."""
    import threading

    statuses = [1]  # If the solution exits.
    threading.stack_size(256 << 20)
    thread = threading.Thread(target=lambda: statuses.append(main()))
    thread.start()
    thread.join()
    return statuses[-1]


if __name__ == "__main__":
    status = _main_in_thread() if sys.platform == "darwin" else main()
    sys.stdout.flush()
    # Tearing down a large heap can take longer than the solution did, and a leftover thread could hold us for ever.
    os._exit(status)
