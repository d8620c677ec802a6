"""The options of Dice 10000, its presets, and when a turn may be banked."""

from dataclasses import dataclass, replace

from dicehall.games.options import Preset, Rules, choice, number, switch
from dicehall.games.standings import LARGEST_SCORE, ending_option

BUSTS_IN_A_ROW = 3


def _points(default: int, label: str, help: str, *, usual: int | None = None) -> int:
    return number(default, label, help, most=100_000, step=50, usual=usual, common=usual is not None)


@dataclass(frozen=True)
class TenThousandRules(Rules):
    game = "10000"

    target: int = number(
        10_000,
        "Target",
        "The score that wins. Lower it for a shorter game.",
        least=1,
        most=LARGEST_SCORE,
        step=500,
        common=True,
    )
    dice: int = number(6, "Dice", "How many dice the game is played with.", least=5, most=6)
    one: int = _points(100, "A single 1", "Points for a 1 on its own; 0 turns it off.")
    five: int = _points(50, "A single 5", "Points for a 5 on its own; 0 turns it off.")
    three_ones: int = _points(
        1000, "Three 1s", "Points for three 1s. Other triples are 100 times their face."
    )
    many_alike: str = choice(
        "double",
        "Four, five or six alike",
        "What more than three of one face score.",
        {
            "double": "2, 4 and 8 times the triple",
            "add": "2, 3 and 4 times the triple",
            "flat": "1,000, 2,000 and 3,000",
            "none": "Only as triples and singles",
        },
    )
    straight: int = _points(1500, "Straight", "Points for 1 to 6; 0 turns it off.")
    low_run: int = _points(0, "Low run", "Points for 1 to 5; 0 turns it off.")
    high_run: int = _points(0, "High run", "Points for 2 to 6; 0 turns it off.")
    three_pairs: int = _points(
        1000, "Three pairs", "Points for pairs of three different faces; 0 turns it off."
    )
    four_and_pair: int = _points(
        0,
        "Four and a pair",
        "Four of one face and two of another score, usually as three pairs do.",
        usual=1000,
    )
    two_triples: int = _points(0, "Two triples", "Points for triples of two different faces; 0 turns it off.")
    full_house: int = _points(
        1500, "Full house", "Points for three of one face and two of another; 0 turns it off."
    )
    nothing: int = _points(0, "Nothing", "Points for six dice of which none scores; with 0 they are a bust.")
    chase: bool = switch(
        True,
        "The chase",
        "After throwing six dice, a player may try once for the straight, if it is worth points.",
    )
    opening: int = _points(0, "Opening", "The least that may be banked while your score is 0 or less.")
    min_bank: int = _points(0, "Least bank", "The least that any bank may be.")
    hot_dice: str = choice(
        "optional",
        "Hot dice",
        "What a player may do once every die has scored.",
        {"optional": "Throw them all again, or bank", "forced": "They must be thrown again"},
    )
    three_busts: int = _points(0, "Three busts", "Taken off the score on a third bust in a row.")
    ending: str = ending_option()

    def least_bank(self, score: int) -> int:
        """The smallest turn total that a player on `score` may bank."""
        return max(self.min_bank, self.opening if score <= 0 else 0, 1)

    def may_bank(self, score: int, turn_total: int, *, hot_dice: bool) -> bool:
        return turn_total >= self.least_bank(score) and not (hot_dice and self.hot_dice == "forced")


_PLAIN = TenThousandRules(full_house=0, three_pairs=0, chase=False)
_SHOP = replace(_PLAIN, three_pairs=1500, four_and_pair=1500, ending="last_turn")

PRESETS = {
    "tavern": Preset("Tavern", "Full houses, doubling, and the chase for a straight.", TenThousandRules()),
    "basic": Preset(
        "Basic", "Only 1s, 5s and triples score.", replace(_PLAIN, many_alike="none", straight=0)
    ),
    "farkle": Preset(
        "Farkle",
        "500 to open, two triples for 2,500, and a last turn for all.",
        replace(_SHOP, three_ones=300, many_alike="flat", two_triples=2500, opening=500),
    ),
    "zilch": Preset(
        "Zilch",
        "Bank 300 or more; a third bust in a row costs 500.",
        replace(_SHOP, nothing=500, min_bank=300, three_busts=500),
    ),
    "kingdom": Preset(
        "Kingdom",
        "A short game to 4,000, in which runs of five score.",
        replace(_PLAIN, target=4000, low_run=500, high_run=750),
    ),
}
