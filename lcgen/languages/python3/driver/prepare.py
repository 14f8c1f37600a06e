"""Makes, once, what lets the driver start quickly: the index of implicit names, and byte code. Runs no solution."""

import py_compile
import sys
import traceback  # noqa: F401

from . import __main__, hidden_apis, special_nodes  # noqa: F401
from .prelude import implicit_names, write_index

write_index()
implicit_names(compile("globals()", "", "exec"), True)
# Installing Python 2 rewrites this module, which outdates its byte code. A copy in this folder is found first.
if sys.version_info[0] == 2 and "_sysconfigdata" in sys.modules:
    py_compile.compile(sys.modules["_sysconfigdata"].__file__.rstrip("c"), "_sysconfigdata.pyc")
