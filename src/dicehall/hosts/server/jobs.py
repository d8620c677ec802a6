"""What the server has a worker do. A job is pickled, and is then called with the worker's own `world`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol, TypeVar

from dicehall.campaign import Campaign, found_in
from dicehall.games import Game, Move
from dicehall.language.fields import Json
from dicehall.table import Event, Table, World, restore
from dicehall.table.log import Log
from dicehall.table.npcs import choose
from dicehall.table.npcs.regular import Regular
from dicehall.table.questions import ask_table

T_co = TypeVar("T_co", covariant=True)


class Job(Protocol[T_co]):
    def __call__(self, *, world: World) -> T_co: ...


def packed(table: Table) -> Table:
    """Return a table without the bulk that no question reads: its log, and what undo would go back to."""
    return table.changed(log=Log(), play=replace(table.play, slip=None))


def found_a_table_in(
    campaign: Campaign,
    table_id: str,
    setup: Mapping[str, object],
    host_key: str,
    seat_keys: Sequence[str],
    world: World,
) -> tuple[list[Event], Campaign]:
    """A worker changes its own copy of the campaign, so it must send that back."""
    return found_in(campaign, table_id, setup, world, host_key, seat_keys), campaign


def choose_a_move(npc: Regular, game: Game, world: World) -> Move:
    return choose(npc, game, world.solutions, world.random)


def record_of_game(events: Sequence[Event], number: int, world: World) -> Json:
    return ask_table(restore("", events, number), frozenset(), "record", world)
