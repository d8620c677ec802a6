"""All the tables of one server: it sets them up, brings them into memory, and lets the idle ones go."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from dicehall.games.standings import MOST_SEATS
from dicehall.questions.perfect_play import order_tables
from dicehall.server.limits import Allowances, Limits
from dicehall.server.presence import Presence
from dicehall.server.refusals import NoSuchTable, TooFast
from dicehall.server.room import COURTESY_SECONDS, House, Room, read_table
from dicehall.server.tokens import TABLE_ID, key_of, new_table_id, new_token
from dicehall.storage import Batch, Damaged, Store, Unavailable
from dicehall.table import World, found, restore

log = logging.getLogger(__name__)
T = TypeVar("T")

ROUND_SECONDS = 1.0
# Questions and NPCs have threads of their own, so that neither can keep the other waiting.
THREADS = 4
MOST_WAITING_QUESTIONS = 100


@dataclass(frozen=True)
class Founded:
    room: Room
    host_token: str
    seat_tokens: dict[int, str]


class Lobby:
    def __init__(self, store: Store, world: World, limits: Limits) -> None:
        self.store = store
        self.world = world
        self.limits = limits
        self.allowances = Allowances(limits)
        self.sockets: Counter[str] = Counter()
        self.rooms: dict[str, Room] = {}
        self._presence = Presence(store, self._show)
        self._house = House(store, world, self._presence, ThreadPoolExecutor(THREADS, "npc"), self._spawn)
        self._answerers = ThreadPoolExecutor(THREADS, "question")
        self._questions = 0
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._unreadable: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def open(self) -> None:
        self.store.listen(self._hear)
        self._spawn(self._make_rounds())

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for threads in (self._house.thinkers, self._answerers):
            threads.shutdown(wait=False, cancel_futures=True)
        await self.store.close()

    async def found(self, setup: Mapping[str, Any]) -> Founded:
        host_token, *tokens = (new_token() for _ in range(1 + MOST_SEATS))
        keys = [key_of(token) for token in tokens]
        events = await asyncio.to_thread(found, setup, self.world, key_of(host_token), keys)
        table_id = new_table_id()
        table = restore(table_id, events)
        await self.store.append(Batch(table_id, 1, events, table.due))
        room = self.rooms.get(table_id) or Room(self._house, table_id, table, revision=1)
        self.rooms[table_id] = room
        self._spawn(asyncio.to_thread(order_tables, table, self.world))
        held = {
            seat: token for token, key in zip(tokens, keys, strict=True) for seat in table.keys.get(key, ())
        }
        return Founded(room, host_token, held)

    async def room(self, table_id: str) -> Room:
        """Return a table's room, from the database if it is not in memory."""
        if room := self.rooms.get(table_id):
            room.used = monotonic()
            return room
        if not TABLE_ID.fullmatch(table_id):
            raise NoSuchTable
        # Everyone who comes while it is being read must end up in the same room.
        if table_id not in self._opening:
            self._opening[table_id] = asyncio.create_task(self._open_room(table_id))
        return await asyncio.shield(self._opening[table_id])

    async def ponder(self, question: Callable[..., T], *arguments: Any) -> T:
        """Answer something slow without holding up any move."""
        if self._questions >= MOST_WAITING_QUESTIONS:
            raise TooFast("The server has too many questions waiting. Try again soon.", retry_after=5)
        self._questions += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._answerers, question, *arguments)
        finally:
            self._questions -= 1

    async def _open_room(self, table_id: str) -> Room:
        try:
            room = Room(self._house, table_id, *await read_table(self.store, table_id))
            self.rooms[table_id] = room
        finally:
            del self._opening[table_id]
        # Another server's move may have been announced while there was no room to hear it.
        await room.refresh()
        return room

    def _hear(self, note: dict[str, Any]) -> None:
        if "server" in note:
            self._presence.hear(note)
        elif (room := self.rooms.get(note["table"])) and note["revision"] > room.revision:
            self._spawn(_refresh_quietly(room, note["revision"]))

    def _show(self, table_id: str) -> None:
        if room := self.rooms.get(table_id):
            room.show()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _make_rounds(self) -> None:
        while True:
            self._presence.beat()
            self.allowances.forget_the_full()
            self._let_idle_rooms_go()
            with suppress(Unavailable):
                await self._wake_due_tables()
                for room in self.rooms.values():
                    if room.guests and room.may_be_behind:
                        self._spawn(_refresh_quietly(room))
            await asyncio.sleep(ROUND_SECONDS)

    def _let_idle_rooms_go(self) -> None:
        for room in [room for room in self.rooms.values() if room.is_idle(self.limits.idle)]:
            room.stop_alarm()
            del self.rooms[room.id]

    async def _wake_due_tables(self) -> None:
        """Carry on NPCs' turns and clocks that a restart, an idle spell or another server's death left."""
        for table_id in await self.store.due_by(self.world.now() - COURTESY_SECONDS):
            if table_id not in self.rooms and table_id not in self._unreadable:
                try:
                    await self.room(table_id)
                except (Damaged, NoSuchTable) as refusal:
                    self._unreadable.add(table_id)
                    log.error("%s", refusal)


async def _refresh_quietly(room: Room, revision: int | None = None) -> None:
    # Nobody is waiting for an answer. Whoever next gives a command is told what is wrong.
    with suppress(Damaged, NoSuchTable):
        await room.refresh(revision)
