"""Keeps each table's events in SQLite or PostgreSQL. It knows nothing of what an event means."""

from dicehall.storage.backup import back_up
from dicehall.storage.connect import connect, default_url
from dicehall.storage.database import Batch, Conflict, Damaged, Database, Unavailable
from dicehall.storage.store import Store

__all__ = [
    "Batch",
    "Conflict",
    "Damaged",
    "Database",
    "Store",
    "Unavailable",
    "back_up",
    "connect",
    "default_url",
]
