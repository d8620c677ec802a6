"""Making a move at a table: where its dice come from, and the moves that the table makes for others."""

from dicehall.errors import IllegalMove
from dicehall.games import Move, Roll
from dicehall.games.dice import Faces
from dicehall.table import fair_dice
from dicehall.table.dealing import follow_up
from dicehall.table.events import Event, applied
from dicehall.table.npcs import SIMPLE, choose
from dicehall.table.table import Table
from dicehall.table.talk import remarks
from dicehall.table.world import World


def tick(table: Table, world: World) -> list[Event]:
    """One move for an NPC, or for a player who is out of time, if one is due."""
    if table.due is None or world.now() < table.due:
        return []
    seat = table.mover
    late = not (seat.plays_itself or table.timing.out_of_time)
    move = choose(seat.npc or SIMPLE, table.game, world.shelf, world.random)
    events: list[Event] = [{"type": "timed_out"}] if late else []
    return concluded(table, [*events, moving(table, move, world, by="table")], world)[0]


def moving(table: Table, move: Move, world: World, *, by: str) -> Event:
    """The event of a move, with its dice thrown."""
    event: Event = {"type": "moved", "by": by, "at": world.now()}
    if isinstance(move, Roll):
        by_hand = table.dice_source == "real" and by == "person" and bool(move.faces or not table.mover.npc)
        if by_hand:
            event["by_hand"] = True
        elif move.faces:
            raise IllegalMove("The table throws the dice here, so say just 'roll'.")
        else:
            move = Roll(_throw(table, world))
    return {**event, "move": str(move)}


def concluded(table: Table, events: list[Event], world: World) -> tuple[list[Event], Table]:
    """Those events, all that follows from them, and the table then. Applying them refuses an illegal move."""
    if not events:
        return [], table
    after = applied(table, events)
    following = follow_up(after, world)
    following += remarks(table, events + following, after, world.random)
    return events + following, applied(after, following)


def _throw(table: Table, world: World) -> Faces:
    game, secrets = table.game, table.secrets
    load = secrets.loads.get(game.standings.mover)
    if table.dice_source == "host" and world.throw and not load:
        return world.throw(game.to_throw)
    seed = secrets.seed or world.random.randbytes(32).hex()
    return fair_dice.throw(seed, table.proof.stirs, table.play.throws, game.to_throw, load or fair_dice.FAIR)
