"""What toolchains must know of macOS. Its sandbox is in `lcgen.judge`."""

import sys
from pathlib import Path

IS_HERE = sys.platform == "darwin"
STACK_KB = 65_520
"""The most that macOS grants a program's first thread."""
DEVELOPER_TOOLS = Path("/Library/Developer/CommandLineTools")
HOW_TO_GET_THEM = "Run: xcode-select --install"


def with_developer_tools(path: str) -> str:
    """Return a PATH that has them before /usr/bin, whose compilers only ask Xcode for them, which no sandbox allows."""
    tools = f"{DEVELOPER_TOOLS}/usr/bin:" if IS_HERE else ""
    return ":".join(tools + folder if folder == "/usr/bin" else folder for folder in path.split(":"))


def variables() -> dict[str, str]:
    """Return what a compiler needs in its environment to find the system's headers and libraries."""
    return {"SDKROOT": str(DEVELOPER_TOOLS / "SDKs" / "MacOSX.sdk")} if IS_HERE else {}
