"""A position as plain data, for screens and scripts."""

from typing import Any

from dicehall.games.catalog import kind_of
from dicehall.games.game import Game


def game_view(game: Game) -> dict[str, Any]:
    return {
        "game": game.rules.game,
        "scores": list(game.scores),
        "turn": game.turn,
        "turn_total": game.turn_total,
        "legal": [str(move) for move in game.legal()],
        "winners": list(game.winners),
        "resigned": sorted(game.standings.resigned),
        "to_throw": game.to_throw,
        "rules": game.rules.values(),
        **kind_of(game.rules).board(game),
    }
