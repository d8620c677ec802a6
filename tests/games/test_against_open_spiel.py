from random import Random

import pyspiel
import pytest

from dicehall.games import Bank, Roll
from tests.playing import start

ROLL, STOP = 0, 1


@pytest.mark.parametrize(("seats", "target"), [(2, 100), (3, 30)])
def test_our_pig_matches_open_spiels_step_by_step_on_the_same_dice(seats, target):
    random = Random(seats)
    their_game = pyspiel.load_game("pig", {"players": seats, "winscore": target, "horizon": 100_000})
    for _ in range(50):
        ours, theirs = start("pig", scores=(0,) * seats, target=target), their_game.new_initial_state()
        while not ours.over:
            assert theirs.current_player() == ours.turn
            # OpenSpiel also allows holding nothing, and forbids rolling once holding would win.
            if Bank() in ours.legal() and (theirs.legal_actions() == [STOP] or random.random() < 0.25):
                ours = ours.apply(Bank())
                theirs.apply_action(STOP)
            else:
                face = random.randint(1, 6)
                ours = ours.apply(Roll((face,)))
                theirs.apply_action(ROLL)
                theirs.apply_action(face - 1)
            position = f"Scores: {' '.join(map(str, ours.scores))}, Turn total: {ours.turn_total}\n"
            assert str(theirs).startswith(position)
        assert theirs.is_terminal()
        assert ours.winners == tuple(seat for seat, prize in enumerate(theirs.returns()) if prize > 0)
