"""These files are as released versions wrote them. Never regenerate one: add a newer one beside it."""

import json
from pathlib import Path

from dicehall.games import KINDS
from dicehall.records import read_record, read_rule_file
from dicehall.table import restore
from dicehall.table.fair_dice import verify
from dicehall.table.npcs.files import read_regular_file

HERE = Path(__file__).parent


def test_a_table_in_format_1_opens_whole():
    table = restore("id", [json.loads(line) for line in (HERE / "table-1.jsonl").read_bytes().splitlines()])
    assert (table.game_number, table.version, table.phase) == (2, 15, "over")
    assert table.stakes.purses == (45, 45, 45, 65)
    assert table.previous == read_record((HERE / "record-1.txt").read_bytes())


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
