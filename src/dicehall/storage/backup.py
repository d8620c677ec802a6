"""Copies a database as it stands at one moment, while servers go on using it."""

import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, insert, select

from dicehall.errors import BadInput
from dicehall.folders import typed_path
from dicehall.storage.connect import SQLITE, connect
from dicehall.storage.database import Database, Unavailable
from dicehall.storage.schema import metadata, tables

ROWS_AT_A_TIME = 5000


def back_up(url: str, destination: str) -> int:
    """Copy to a new SQLite file, or to the empty database at a URL. Return the number of tables."""
    if destination == "-":
        raise BadInput("A backup is a database, so it cannot go to standard output. Name a file.")
    with closing(connect(url, create=False)) as source:
        if "://" in destination:
            return _copy(source, destination)
        return _copy_to_file(source, typed_path(destination))


def _copy_to_file(source: Database, path: Path) -> int:
    try:
        if path.exists():
            raise BadInput(f"{path} already exists. Name a new file for the backup.")
        # Half a backup must never stand under the name of a whole one.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".dicehall-") as folder:
            draft = Path(folder) / "backup.db"
            count = _copy(source, f"{SQLITE}{draft}")
            draft.rename(path)
    except OSError as error:
        raise Unavailable(f"Cannot write {path}: {error.strerror}.") from None
    return count


def _copy(source: Database, url: str) -> int:
    with source.transaction() as reading:
        source.hold_still(reading)
        if not source.is_current(reading):
            raise BadInput(f"Cannot back up {source.name}: this version of dicehall has never served it.")
        count = select(func.count()).select_from(tables)
        with closing(connect(url)) as target, target.transaction() as writing:
            if writing.execute(count).scalar_one():
                raise BadInput(f"There are already games in {target.name}. Name an empty one.")
            for table in metadata.sorted_tables:
                rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME))
                for some in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in some])
            return writing.execute(count).scalar_one()
