"""Asks language servers and compilers about a practice folder, and runs its debug program. Holds no tests.

The servers come from conda-forge: python -m tests.support.language_tools
"""

import contextlib
import json
import os
import subprocess

from lcgen import conda
from lcgen.languages import LANGUAGES
from lcgen.languages.golang.imports import IMPLICIT
from lcgen.practice.folders.layout import layout_of
from lcgen.practice.folders.writing import own_programs

SERVERS = conda.Environment("language-servers", ("pyright", "gopls"))
_SERVED = {"python3": ("python", "pyright-langserver", "--stdio"), "cpp": ("cpp", "clangd", "--background-index=0")}
_CHECK = {
    "golang": "gopls check -severity=warning solution.go",
    "java": "javac -J-XX:TieredStopAtLevel=1 -d classes *.java 2>&1 | grep -v ^Note:",
    "typescript": "tsc",
    "rust": "cargo check --quiet --offline",
}
# What each debug program's opening comment says, less the debugger.
_RUN = {
    "python3": "python debug.py",
    "cpp": "g++ -std=c++2b -g debug.cpp -o debug && ./debug",
    "golang": "go run .",
    "java": "javac -J-XX:TieredStopAtLevel=1 -g -d classes *.java && java -cp classes Debug",
    "typescript": "node debug.cjs",
    "rust": "cargo run --quiet --offline",
}


def environment(language, home):
    """Return the variables under which the judge's toolchain and the servers run, offline and with no telemetry."""
    (mode := home / "config" / "go" / "telemetry" / "mode").parent.mkdir(parents=True, exist_ok=True)
    mode.write_text("off")
    programs = own_programs(language)
    path = os.pathsep.join(map(str, filter(None, (programs, SERVERS.prefix / "bin", os.environ["PATH"]))))
    quiet = {"GOTOOLCHAIN": "local", "GOPROXY": "off", "CGO_ENABLED": "0", "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
    return os.environ | quiet | {"PATH": path, "XDG_CONFIG_HOME": str(home / "config"), "PYTHONPATH": ""}


def run(command, folder, env):
    """Return all that a shell command prints."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, shell=True, cwd=folder, env=env, text=True, timeout=600, **pipes).stdout


def save(code, language, folder, env):
    """Write a solution as an editor would have it. Those for Go add its imports."""
    (folder / f"solution.{LANGUAGES[language].extension}").write_text(layout_of(language).with_header(code))
    if language == "golang" and any(f"{path.rpartition('/')[2]}." in code for path in IMPLICIT):
        run("gopls imports -w solution.go", folder, env)


def run_debug_program(language, folder, env):
    """Return all that building and running it prints."""
    return run(_RUN[language], folder, env)


@contextlib.contextmanager
def checking(language, folder, env):
    """Lend a function that gives the errors and warnings for the folder's solution as it is then."""
    if language in _CHECK:
        yield lambda: run(_CHECK[language], folder, env).splitlines()
        return
    name, *command = _SERVED[language]
    with LanguageServer(command, folder, env) as server:
        yield lambda: server.complaints(folder / f"solution.{LANGUAGES[language].extension}", name)


class LanguageServer:
    """A real server, with one folder open as an editor would have it."""

    def __init__(self, command, folder, env):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._process, self._versions = subprocess.Popen(command, cwd=folder, env=env, **pipes), {}
        root = {"uri": folder.as_uri(), "name": "solution"}
        able = {"textDocument": {"publishDiagnostics": {"versionSupport": True}}}
        self._send(
            id=0,
            method="initialize",
            params={"processId": None, "rootUri": root["uri"], "workspaceFolders": [root], "capabilities": able},
        )
        self._receive(lambda message: message.get("id") == 0 and "method" not in message)
        self._send(method="initialized", params={})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def complaints(self, path, language):
        """Return the errors and warnings for what the file holds now."""
        version = self._versions[path] = self._versions.get(path, 0) + 1
        document, text = {"uri": path.as_uri(), "version": version}, path.read_text()
        if version == 1:
            opened = document | {"languageId": language, "text": text}
            self._send(method="textDocument/didOpen", params={"textDocument": opened})
        else:
            self._send(
                method="textDocument/didChange", params={"textDocument": document, "contentChanges": [{"text": text}]}
            )
        found = self._receive(lambda message: document.items() <= (message.get("params") or {}).items())
        return [each["message"] for each in found["params"]["diagnostics"] if each["severity"] <= 2]

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._process.stdin.flush()

    def _receive(self, is_wanted):
        while True:
            headers = dict(line.split(b":", 1) for line in iter(lambda: self._process.stdout.readline().strip(), b""))
            message = json.loads(self._process.stdout.read(int(headers[b"Content-Length"])))
            if is_wanted(message):
                return message


if __name__ == "__main__" and not SERVERS.installed:
    conda.install(conda.resolve(SERVERS))
