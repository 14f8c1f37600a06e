"""How a MySQL server is made, started and spoken to. The course of a run is in PostgreSQL's `queries.py`."""

import os
import signal
import subprocess
from typing import Any

import pymysql  # type: ignore[import-untyped]
from postgresql_driver.queries import main  # type: ignore[import-not-found]

_PARSE_ERROR = 1064
_AS_ON_LEETCODE = (
    *("lower-case-table-names=1", "character-set-server=utf8mb4", "collation-server=utf8mb4_0900_ai_ci"),
    # The default, less ONLY_FULL_GROUP_BY.
    "sql-mode=STRICT_TRANS_TABLES,NO_ZERO_IN_DATE,NO_ZERO_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_ENGINE_SUBSTITUTION",
)
# As root, it wants to be told that this is meant.
_AS_IT_IS = ("user=root",) if os.geteuid() == 0 else ()
_CLOSED = ("skip-networking", "loose-mysqlx=OFF", "secure-file-priv=NULL", "tls-version=")
# The server lives for a second and its data is thrown away, so it needs no keys, logs, statistics or safety.
_QUICK = (
    *("auto-generate-certs=OFF", "sha256-password-auto-generate-rsa-keys=OFF", "skip-log-bin"),
    *("caching-sha2-password-auto-generate-rsa-keys=OFF", "performance-schema=OFF", "event-scheduler=DISABLED"),
    *("innodb-buffer-pool-size=16M", "innodb-redo-log-capacity=8M", "innodb-log-buffer-size=1M"),
    *("innodb-doublewrite=OFF", "innodb-flush-method=nosync", "innodb-use-native-aio=OFF", "innodb-purge-threads=1"),
    *("innodb-read-io-threads=1", "innodb-write-io-threads=1", "innodb-log-writer-threads=OFF"),
    *("innodb-buffer-pool-load-at-startup=OFF", "innodb-buffer-pool-dump-at-shutdown=OFF"),
    *("innodb-stats-persistent=OFF", "innodb-rollback-segments=1", "innodb-file-per-table=OFF"),
)
# A runaway query must meet a limit of its own before it fills the temporary folder.
_BOUNDED = ("innodb-temp-data-file-path=ibtmp1:12M:autoextend:max:64M",)


class MySQL:
    """The Dialect of `queries.py`."""

    def __init__(self) -> None:
        self.error = pymysql.Error
        self.types = {name: name for name in ("int", "bigint", "date", "datetime")}
        self.types |= {"decimal": "decimal(30, 6)", "float": "double", "text": "varchar(1000)"}
        self.fresh_start = "DROP DATABASE IF EXISTS test; CREATE DATABASE test; USE test"
        self.function_call = "SELECT {call}"
        self.stop_signal = signal.SIGKILL

    def initialise(self, data: str) -> None:
        subprocess.run([*self.command(data), "--initialize-insecure"], check=True)

    def command(self, data: str) -> list[str]:
        options = (*_AS_ON_LEETCODE, *_AS_IT_IS, *_CLOSED, *_QUICK, *_BOUNDED, f"datadir={data}", "socket=socket")
        return ["mysqld", "--no-defaults", *(f"--{option}" for option in options)]

    def connect(self, data: str) -> Any:
        several = pymysql.constants.CLIENT.MULTI_STATEMENTS
        # The client would load the system's certificates on every try.
        place = {"unix_socket": f"{data}/socket", "user": "root", "ssl_disabled": True}
        return pymysql.connect(**place, autocommit=True, client_flag=several).cursor()

    def quoted(self, name: str) -> str:
        return "`" + name.replace("`", "``") + "`"

    def execute(self, cursor: Any, statements: str) -> tuple[Any, Any]:
        cursor.execute(statements)
        last = None, None
        while True:
            if cursor.description:
                last = cursor.description, cursor.fetchall()
            if not cursor.nextset():
                return last

    def explain(self, error: Exception) -> tuple[str, bool]:
        return str(error.args[-1]), error.args[0] == _PARSE_ERROR


if __name__ == "__main__":
    main(MySQL())
