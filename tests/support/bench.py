"""Runs `lcgen bench` in this process. Holds no tests."""

import contextlib
import io

from lcgen.cli import build_app


def run_bench(root, out, *arguments):
    """Run it on the library at `root`, and return what it printed to stdout."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        arguments = ["bench", "--root", root, "--out", out, *arguments]
        build_app()(list(map(str, arguments)), exit_on_error=False, print_error=False)
    return output.getvalue()
