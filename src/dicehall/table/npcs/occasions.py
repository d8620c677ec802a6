"""What an NPC may speak about."""

from typing import NamedTuple


class Occasion(NamedTuple):
    help: str
    chance: float = 1.0
    """How likely a remark is. Below 1, it also waits for a lull."""


RIVAL = "{rival}"
"""In a line, this stands for whoever is being spoken of, or else the strongest opponent."""

OCCASIONS = {
    "greeting": Occasion("The first game begins."),
    "rematch": Occasion("Another game begins."),
    "bust": Occasion("They go bust.", 0.3),
    "rival_bust": Occasion("A rival goes bust, or writes a zero.", 0.25),
    "big_bank": Occasion("They score well in one turn.", 0.5),
    "rival_big_bank": Occasion("A rival scores well in one turn.", 0.4),
    "hot_dice": Occasion("All their dice score, in Dice 10000.", 0.5),
    "crag": Occasion("They write a crag."),
    "zero": Occasion("They write a zero, in Crag.", 0.5),
    "ahead": Occasion("They end a turn far ahead.", 0.2),
    "behind": Occasion("They end a turn far behind.", 0.2),
    "last_turn": Occasion("Their last turn begins."),
    "win": Occasion("They win."),
    "loss": Occasion("They lose."),
    "accused": Occasion("They are called a cheat."),
    "caught": Occasion("They are caught cheating."),
    "cleared": Occasion("Nothing is found against them."),
}
