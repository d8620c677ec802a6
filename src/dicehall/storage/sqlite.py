"""SQLite: one file, for one server."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from dicehall.folders import typed_path
from dicehall.storage.database import Database, Row, Unavailable

# Older builds of SQLite take at most 999 parameters.
_ROWS_A_STATEMENT = 300


class SQLite(Database):
    def __init__(self, path: Path, *, create: bool) -> None:
        self.path = typed_path(path).absolute()
        try:
            if create and not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # It holds the seeds of games in play.
                self.path.touch(mode=0o600)
            self._inode = self.path.stat().st_ino
        except OSError as error:
            raise Unavailable(f"Cannot open the database {self.path}: {error.strerror}.") from None
        engine = create_engine(URL.create("sqlite", database=str(self.path)), hide_parameters=True)
        event.listen(engine, "connect", _sync_every_commit)
        super().__init__(engine, f"the database {self.path}")

    def migrate(self) -> None:
        super().migrate()
        # Only now, because it changes the file, and a newer version's file must be left alone.
        with self.transaction() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        # SQLite would go on writing to a deleted file, and every move after that would be lost.
        if not self._is_in_place():
            raise Unavailable(
                f"Cannot use {self.name}: the file has been moved, replaced or deleted. "
                "Put it back, or restart the server."
            )
        with super().transaction() as connection:
            yield connection

    def add_batches(self, connection: Connection, rows: Sequence[Row]) -> None:
        # One statement for many rows: a row at a time, this thread would queue for the GIL after each.
        for first in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[first : first + _ROWS_A_STATEMENT]
            values = ", ".join(["(?, ?, ?)"] * len(some))
            statement = f"INSERT INTO batches (table_id, revision, events) VALUES {values}"
            connection.exec_driver_sql(statement, tuple(chain(*some)))

    def lock_schema(self, connection: Connection) -> None:
        # Python's driver begins a transaction by itself only for a change of rows.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def hold_still(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def _is_in_place(self) -> bool:
        with suppress(OSError):
            return self.path.stat().st_ino == self._inode
        return False


def _sync_every_commit(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
