"""A table: seats, dice, stakes and talk around one game after another.

A table is its list of events. `found`, `decide` and `tick` work out new events and change nothing; the host
stores them, and only then calls `Table.after` and tells anyone.
"""

from dicehall.table.commands import decide, decide_and_apply
from dicehall.table.events import Event, is_secret
from dicehall.table.founding import found
from dicehall.table.table import Table
from dicehall.table.turns import tick
from dicehall.table.view import public_view, you
from dicehall.table.world import World

__all__ = [
    "Event",
    "Table",
    "World",
    "decide",
    "decide_and_apply",
    "found",
    "is_secret",
    "public_view",
    "tick",
    "you",
]
