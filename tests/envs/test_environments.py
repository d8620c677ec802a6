import runpy
from pathlib import Path
from statistics import mean

import pytest
from pettingzoo.test import api_test, seed_test

import dicehall
from dicehall.envs import env

TABLES = [
    {"game": "crag"},
    {"game": "pig", "target": 30},
    {"game": "10000", "target": 2000},
    {"game": "10000", "rules": "zilch", "target": 1500, "seats": 3},
]


# PettingZoo excuses only its own games, by name, from its warnings about masks in a dictionary.
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask")
@pytest.mark.parametrize("setup", TABLES, ids=str)
def test_each_game_passes_pettingzoos_api_and_seed_tests(setup):
    api_test(env(**setup), num_cycles=300)
    seed_test(lambda: env(**setup), num_cycles=100)


@pytest.mark.parametrize("setup", TABLES, ids=str)
def test_the_mask_is_the_legal_moves_and_the_reward_is_the_win(setup):
    table = env(**setup)
    table.reset(seed=1)
    rewards = {}
    for agent in table.agent_iter():
        observation, rewards[agent], terminated, _, _ = table.last()
        mask = observation["action_mask"]
        assert {table.moves[action] for action in mask.nonzero()[0]} == set(table.game.legal())
        table.action_space(agent).seed(sum(table.game.scores) % 1000 + table.game.turn_total)
        table.step(None if terminated else table.action_space(agent).sample(mask))
    assert sum(rewards[f"player_{seat}"] for seat in table.game.winners) == sum(rewards.values()) == 1


def test_an_agent_that_never_banks_is_cut_off():
    table = env("pig", max_moves=5)
    table.reset(seed=0)
    for _ in range(5):
        table.step(table.moves.index(dicehall.Roll()))
    assert all(table.truncations.values())


def test_the_example_finds_hold_at_20_a_few_points_short():
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "shortfall.py"))
    assert 0.02 < mean(map(example["given_away"], range(30))) < 0.08
