"""These files are as released versions wrote them. Never regenerate one: add a newer one beside it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from dicehall.games import KINDS
from dicehall.records import read_record, read_rule_file
from dicehall.table import restore
from dicehall.table.fair_dice import verify
from dicehall.table.npcs.files import read_regular_file
from tests.server.running import Server

HERE = Path(__file__).parent


def test_a_table_in_format_1_opens_whole():
    table = restore("id", [json.loads(line) for line in (HERE / "table-1.jsonl").read_bytes().splitlines()])
    assert (table.game_number, table.version, table.phase) == (2, 15, "over")
    assert table.stakes.purses == (45, 45, 45, 65)
    assert table.previous == read_record((HERE / "record-1.txt").read_bytes())


def test_a_database_in_revision_1_plays_on_with_its_tokens_and_its_seed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((HERE / "database-1.sql").read_text(encoding="utf-8"))
    table = {"id": "dnz3s7u3uwwh", "tokens": ["vaEMZSaom03pKhpD7kE_mrIjf1w7P5Np"]}

    with Server(tmp_path, "--database", f"sqlite:///{tmp_path / 'old.db'}") as server:
        view = server.move(table, server.view(table), "roll").json()

    thrown = [entry for entry in view["log"] if entry["kind"] == "throw"][-1]
    assert (view["scores"], thrown["text"], thrown["dice"]) == ([100, 100], "Zoë throws", [4, 3, 4, 6, 3])


def test_a_record_in_format_1_replays_and_verifies():
    record = read_record((HERE / "record-1.txt").read_bytes())
    assert (record.players[0], record.end.scores) == ("Zoë, #1", (0, 0, 750, 1550))
    assert verify(record) > 0


def test_a_rule_file_in_format_1_opens_whole():
    file = read_rule_file((HERE / "rules-1.toml").read_bytes())
    assert (file.name, file.rules) == ("Friday", KINDS["10000"].rules("zilch", {"target": 5000}))


def test_an_npc_file_in_format_1_opens_whole():
    npc = read_regular_file((HERE / "npc-1.toml").read_bytes())
    assert (npc.name, npc.temperament.daring, bool(npc.talk["greeting"])) == ("Wick", -0.85, True)
