"""How far does "hold at 20" fall short of perfect Pig?

Usage: python examples/shortfall.py [GAMES]

Counting wins would take tens of thousands of games to show a gap of a few points. But each move's cost in
winning chance is known, so adding those up measures the gap with far less luck in it.
"""

import sys
from math import sqrt
from statistics import mean, stdev

import dicehall
from dicehall.envs import env

TARGET = 100


def hold_at_20(game: dicehall.Game) -> dicehall.Move:
    enough = game.turn_total >= 20 or game.score + game.turn_total >= TARGET
    return dicehall.Bank() if enough else dicehall.Roll()


def given_away(seed: int) -> float:
    """The winning chance that the agent loses by its choices in one game against perfect play."""
    table = env("pig", target=TARGET)
    table.reset(seed=seed)
    learner, lost = f"player_{seed % 2}", 0.0
    for agent in table.agent_iter():
        _, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            break
        choices = dicehall.advise(table.game).choices
        move = hold_at_20(table.game) if agent == learner else choices[0].move
        lost += choices[0].value - next(choice.value for choice in choices if choice.move == move)
        table.step(table.moves.index(move))
    return lost


if __name__ == "__main__":
    losses = [given_away(seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 400)]
    margin = 1.96 * stdev(losses) / sqrt(len(losses))
    print(
        f"Hold at 20 wins {0.5 - mean(losses):.1%} ± {margin:.1%} against perfect play, which would win 50%."
    )
