"""What toolchains must know of macOS. Its sandbox is in `lcgen.judge`."""

import sys
from pathlib import Path

IS_HERE = sys.platform == "darwin"
STACK_KB = 65_520
"""The most that macOS grants a program's first thread."""
DEVELOPER_TOOLS = Path("/Library/Developer/CommandLineTools")


def developer_programs() -> list[str]:
    """Return what to search before /usr/bin, whose compilers only ask Xcode for these, which no sandbox allows."""
    return [str(DEVELOPER_TOOLS / "usr" / "bin")] if IS_HERE else []


def variables() -> dict[str, str]:
    """Return what a compiler needs in its environment to find the system's headers and libraries."""
    return {"SDKROOT": str(DEVELOPER_TOOLS / "SDKs" / "MacOSX.sdk")} if IS_HERE else {}
