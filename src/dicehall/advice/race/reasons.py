"""The facts behind a move, in a line."""

from dicehall.advice.race.graph import odds_of
from dicehall.advice.race.outlook import Race
from dicehall.advice.race.tables import solvable
from dicehall.games import Bank
from dicehall.games.ten_thousand.game import TenThousand
from dicehall.words import counted


def why_roll(game: Race) -> str:
    if isinstance(game, TenThousand) and game.chasing:
        return why_chase(game)
    wipe = odds_of(solvable(game.rules)).wipe
    danger = f", {_percent(wipe)} to lose your score" if wipe and game.score > 0 else ""
    return f"{_bust(game)}{danger}; {_standing(game, game.score, 'are')}"


def why_bank(game: Race) -> str:
    after, mover = game.apply(Bank()), game.standings.mover
    bank = f"bank {after.scores[mover] - game.score:,}"
    if not after.over:
        return f"{bank}; {_standing(game, after.scores[mover], 'would be')}"
    if mover not in after.winners:
        return f"{bank} and lose"
    return f"{bank} and {'win' if len(after.winners) == 1 else 'share the win'}"


def why_keep(kept: TenThousand, *, then_bank: bool) -> str:
    if then_bank:
        return f"then {why_bank(kept)}"
    dice = "hot dice" if kept.hot_dice else counted(kept.to_throw, "die", "dice")
    return f"{kept.turn_total:,} in hand; then throw {dice}, {_bust(kept)}"


def why_chase(game: TenThousand) -> str:
    chase = game.chasing or game.open_chase
    assert chase is not None
    return f"{_percent(chase.chance)} to make the straight, for {game.rules.straight:,} and hot dice"


def why_pass(game: TenThousand) -> str:
    lost = f" and its {game.turn_total:,}" if game.turn_total else ""
    return f"gives up the turn{lost}, though the chase risks nothing more"


def _bust(game: Race) -> str:
    chance = odds_of(solvable(game.rules)).busts[game.rules.dice - game.to_throw]
    return f"{_percent(chance)} to bust" if chance else "no risk of a bust"


def _standing(game: Race, score: int, verb: str) -> str:
    rivals = [game.scores[seat] for seat in game.standings.playing if seat != game.turn]
    if not rivals:
        return f"you {verb} {game.rules.target - score:,} from the target"
    if game.standings.last_turns is not None and verb == "are":
        short = max(rivals) - score - game.turn_total
        if short > 0:
            return f"last turn, and you need {short:,} more to draw level"
        return f"last turn, and a bank would put you {f'{-short:,} ahead' if short else 'level'}"
    lead = score - max(rivals)
    return f"you {verb} {abs(lead):,} {'ahead' if lead > 0 else 'behind'}" if lead else f"you {verb} level"


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else f"{chance:.2%}"
