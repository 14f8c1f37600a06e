"""Puts solution.sql to a server of its own, case by case. What differs between servers is a Dialect's to say."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from decimal import Decimal
from typing import Any, NoReturn, Protocol

DOES_NOT_COMPILE = 86
# With a message that begins "cannot start", the judge takes the blame.
CANNOT_START = 127


class Dialect(Protocol):
    """One kind of server, with its DB-API client."""

    error: type[Exception]
    types: dict[str, str]
    """Its name for each type of column that the judge sends."""
    fresh_start: str
    """Statements that leave an empty database."""
    function_call: str
    """A query for the value of `{call}`."""
    stop_signal: int

    def initialise(self, data: str) -> None:
        """Make a data directory."""

    def command(self, data: str) -> list[str]:
        """Return the server's command. Its socket goes into `data`."""

    def connect(self, data: str) -> Any:
        """Return a cursor, or raise `error`."""

    def quoted(self, name: str) -> str:
        """Return an identifier that means what the name would without quotes."""

    def execute(self, cursor: Any, statements: str) -> tuple[Any, Any]:
        """Return the description and rows of the last statement that gave any, or two Nones."""

    def explain(self, error: Exception) -> tuple[str, bool]:
        """Return an error's message, and whether it is one of syntax."""


def main(dialect: Dialect) -> None:
    """Arguments: `prepare` or `run`, the prepared data directory, and the starter's function, if it has one."""
    action, prepared, *functions = sys.argv[1:]
    if action == "prepare":
        dialect.initialise(prepared)
        return
    # Made with its mode, since not every sandbox lets one be changed.
    data = os.path.join(tempfile.gettempdir(), "data")
    os.mkdir(data, 0o700)
    shutil.copytree(prepared, data, dirs_exist_ok=True)
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(dialect.command(data), stdout=log, stderr=log) as server,
    ):
        try:
            while not (cursor := _connect(dialect, data)):
                if server.poll() is not None:
                    log.seek(0)
                    _stop(f"cannot start the server: {log.read()}", CANNOT_START)
                time.sleep(0.02)
            _serve(dialect, cursor, functions)
        finally:
            server.send_signal(dialect.stop_signal)


def _connect(dialect: Dialect, data: str) -> Any:
    try:
        return dialect.connect(data)
    except dialect.error:
        return None


def _serve(dialect: Dialect, cursor: Any, functions: list[str]) -> None:
    with open("solution.sql") as source, open(os.environ["LCGEN_CASES"], "rb") as lines:
        code, cases = source.read(), [json.loads(line) for line in lines]
    with open(os.environ["LCGEN_RESULTS"], "a") as results:
        # With no case, the server still finds errors of syntax.
        for case in cases or [None]:
            _load(dialect, cursor, case["tables"] if case else [])
            try:
                answer = _answer(dialect, cursor, code, case, functions)
            except dialect.error as error:
                message, is_syntax = dialect.explain(error)
                _stop(f"solution.sql: {message}", DOES_NOT_COMPILE if is_syntax else 1 if case else 0)
            if case:
                print(json.dumps([answer], default=_jsonable), file=results, flush=True)


def _load(dialect: Dialect, cursor: Any, tables: list[dict[str, Any]]) -> None:
    try:
        dialect.execute(cursor, dialect.fresh_start)
        for table in tables:
            name = dialect.quoted(table["name"])
            columns = [f"{dialect.quoted(column)} {dialect.types[kind]}" for column, kind in table["columns"]]
            cursor.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
            places = ", ".join(["%s"] * len(columns))
            cursor.executemany(f"INSERT INTO {name.replace('%', '%%')} VALUES ({places})", table["rows"])
    except dialect.error as error:
        _stop(f"cannot start the case, whose tables do not load: {dialect.explain(error)[0]}", CANNOT_START)


def _answer(dialect: Dialect, cursor: Any, code: str, case: dict[str, Any] | None, functions: list[str]) -> Any:
    description, rows = dialect.execute(cursor, code)
    if case and functions:
        call = f"{functions[0]}({', '.join(['%s'] * len(case['values']))})"
        cursor.execute(dialect.function_call.format(call=call), case["values"])
        return {"columns": None, "rows": cursor.fetchall()}
    if case and case["changes"]:
        description, rows = dialect.execute(cursor, f"SELECT * FROM {dialect.quoted(case['tables'][0]['name'])}")
    return description and {"columns": [column[0] for column in description], "rows": rows}


def _jsonable(cell: Any) -> Any:
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return float(cell) if isinstance(cell, Decimal) else str(cell)


def _stop(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)
