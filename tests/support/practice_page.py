"""Starts `lcgen practice --web`, and does in its page what a user does. For tests and benchmarks; holds no tests."""

import contextlib
import subprocess
import sys

from playwright.sync_api import expect

PATIENCE_MILLISECONDS = 60_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


@contextlib.contextmanager
def serving(*arguments, port=0, env=None):
    """Yield the command's process and the address that it prints."""
    command = [sys.executable, "-m", "lcgen", "practice", "--web", f"--port={port}", *map(str, arguments)]
    with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def write(page, code):
    """Put code in the editor, in place of all that it holds."""
    page.locator("#editor .cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def run(page, code, words):
    """Write code and run it, and wait until its outcome has these words."""
    write(page, code)
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator("#outcome")).to_contain_text(words)
    expect(page.locator("#running")).to_be_empty()


def ask(page, kind, words):
    """Ask for a kind of help on the Help tab, and wait until it has these words."""
    page.click("#help-tab")
    page.click(f"[data-help={kind}]")
    expect(page.locator(f"#{kind}")).to_contain_text(words)
