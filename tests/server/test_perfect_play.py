import time

import pytest
from pytest import approx

from tests.races import SECONDS_TO_SOLVE
from tests.server.running import Server, eventually


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hall")) as server:
        yield server


def test_setting_up_a_coached_table_starts_its_solve(hall):
    table = hall.table(set={"target": 30}, coach=True)

    eventually(lambda: list(hall.home.glob("cache/tables/*.quick")), SECONDS_TO_SOLVE)

    advice = hall.get(table, "/questions/advice").json()
    assert (advice["exact"], advice["version"]) == (True, table["version"])
    assert advice["win"] == approx(0.567915, abs=1e-6)


def test_there_is_no_advice_with_the_coach_off_and_no_review_before_the_end(hall):
    table = hall.table(set={"target": 30})

    for question, cause in (("advice", "coach is off"), ("review", "once the game is over")):
        answer = hall.get(table, f"/questions/{question}", table["tokens"][0])
        assert (answer.status_code, cause in answer.text) == (422, True)


def test_a_finished_table_is_reviewed(hall):
    table = hall.table(set={"target": 30})
    hall.move(table, table, "resign").raise_for_status()

    players = hall.get(table, "/questions/review").json()["players"]

    assert [(player["name"], player["result"]) for player in players] == [("Ada", 0), ("Bo", 1)]


def test_a_review_is_pending_until_its_solve_ends(hall):
    def ask():
        record = "game: pig\nset: target=12\nroll 4"
        return hall.http.post("/api/questions/review", json={"record": record}).json()

    assert ask()["pending"]
    # The pause keeps within the server's limit on reviews.
    eventually(lambda: time.sleep(0.3) or not ask()["pending"], SECONDS_TO_SOLVE)
    assert ask()["exact"]


def test_a_record_is_reviewed_unless_it_is_too_long(hall):
    def ask(throws):
        record = "game: pig\nset: target=30\n" + "roll 1\n" * throws
        return hall.http.post("/api/questions/review", json={"record": record})

    assert len(ask(2).json()["graph"]) == 3
    assert "at most 3,000" in ask(3001).text
