import pytest

PIG = ("simulate", "pig", "--set", "target=20", "--seed", 3)


def test_json_counts_the_wins_and_repeats_with_a_seed(dicehall):
    ran = dicehall(*PIG, "--seats", "best, Simple", "--games", "1,000", "--json")

    assert sum(ran.json()["wins"]) == 1000
    assert ran == dicehall(*PIG, "--seats", "best, Simple", "--games", 1000, "--json")


def test_the_report_gives_an_interval_and_the_length_of_a_game(dicehall):
    data = dicehall(*PIG, "--games", 100, "--json").json()

    out = dicehall(*PIG, "--games", 100).out

    assert "{:.1%} to {:.1%}".format(*data["intervals"][0]) in out
    assert f"took {data['mean_turns']:.1f} turns" in out


def test_play_on_estimates_says_so(dicehall):
    ran = dicehall(*PIG, "--seats", "best,best,best", "--games", 2, "--json")

    assert ("estimates" in ran.err, ran.json()["exact"]) == (True, False)


def test_a_seat_may_be_an_npc_file(dicehall, tmp_path):
    (tmp_path / "mab.toml").write_text('name = "Mab"\nsloppiness = 1\n')

    wins = dicehall(*PIG, "--seats", f"best,{tmp_path / 'mab.toml'}", "--games", 300, "--json").json()["wins"]

    assert wins[0] > wins[1] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--seats", "bets,best"), "Did you mean 'best'"),
        (("--seats", ","), "who plays"),
        (("--seats", "best,missing.toml"), "Cannot read missing.toml"),
        (("--seats", "best," * 9), "1 to 8 seats"),
        (("--games", 0), "from 1 to"),
        (("--games", "many"), "not a whole number"),
        (("--cores", 0), "at least one core"),
        (("--set", "wipeout=true", "--set", "target=1000"), "too long"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(dicehall, arguments, cause):
    ran = dicehall(*PIG, *arguments)

    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert cause in ran.err
