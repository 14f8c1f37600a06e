"""How a PostgreSQL server is made, started and spoken to. The course of a run is in `queries.py`."""

import os
import shutil
import signal
import subprocess
from typing import Any

import psycopg2  # type: ignore[import-untyped]

from .queries import main

_SYNTAX_ERROR = "42601"
_SETTINGS = (
    *("listen_addresses=", "fsync=off", "autovacuum=off", "jit=off", "shared_buffers=8MB", "max_connections=4"),
    *("max_worker_processes=0", "max_wal_senders=0", "wal_level=minimal", "timezone=UTC"),
    # A runaway query must meet a limit of its own before it fills the temporary folder.
    "temp_file_limit=128MB",
    # Not every sandbox has /dev/shm.
    "dynamic_shared_memory_type=mmap",
)
# A superuser could start programs, and those could use the sockets that the sandbox leaves to a database.
_SOLVER = "CREATE ROLE solver LOGIN; ALTER DATABASE template1 OWNER TO solver\n"


class PostgreSQL:
    """The Dialect of `queries.py`."""

    def __init__(self) -> None:
        self.error: type[Exception] = psycopg2.Error
        self.types = {name: name for name in ("int", "bigint", "decimal", "float", "date")}
        self.types |= {"text": "varchar", "datetime": "timestamp"}
        self.fresh_start = "DISCARD TEMP; DROP SCHEMA IF EXISTS public CASCADE; CREATE SCHEMA public"
        # A function that returns no row has the value null.
        self.function_call = "SELECT (SELECT * FROM {call})"
        self.stop_signal: int = signal.SIGQUIT

    def initialise(self, data: str) -> None:
        # The one locale that every machine has. conda-forge's build lacks ICU's.
        language = ("--encoding=UTF8", "--locale=C")
        subprocess.run(["initdb", "--no-sync", "--wal-segsize=1", "--username=admin", *language, data], check=True)
        alone = ["postgres", "--single", "-D", data, *(f"--{setting}" for setting in _SETTINGS), "template1"]
        subprocess.run(alone, input=_SOLVER, text=True, check=True)
        # Only template1 is used, and the other databases are two thirds of what every run would copy.
        for database in set(os.listdir(f"{data}/base")) - {"1"}:
            shutil.rmtree(f"{data}/base/{database}")

    def command(self, data: str) -> list[str]:
        return ["postgres", "-D", data, "-k", data, *(f"--{setting}" for setting in _SETTINGS)]

    def connect(self, data: str) -> Any:
        connection = psycopg2.connect(host=data, user="solver", dbname="template1")
        connection.autocommit = True
        return connection.cursor()

    def quoted(self, name: str) -> str:
        return '"' + name.lower().replace('"', '""') + '"'

    def execute(self, cursor: Any, statements: str) -> tuple[Any, Any]:
        cursor.execute(statements)
        return cursor.description, cursor.description and cursor.fetchall()

    def explain(self, error: Exception) -> tuple[str, bool]:
        return str(error), getattr(error, "pgcode", None) == _SYNTAX_ERROR


if __name__ == "__main__":
    main(PostgreSQL())
