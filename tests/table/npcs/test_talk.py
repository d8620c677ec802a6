from collections import Counter
from itertools import pairwise

import pytest

from dicehall.table import restore
from dicehall.table.npcs import REGULARS
from dicehall.table.npcs.occasions import OCCASIONS
from tests.tables import HOST, Room

ADA = {"name": "Ada"}
# Each line names its occasion. With no temperament, it plays quickly.
PARROT = {"name": "Polly", "talk": {each: [f"{each} {n} {{rival}}" for n in range(12)] for each in OCCASIONS}}


def said(events):
    return [event["text"] for event in events if event["type"] == "said"]


def occasions(events):
    return [text.split()[0] for text in said(events)]


def evening(room, games):
    for _ in range(games - 1):
        room.finish()
        room.send(HOST, "rematch")
    room.finish()
    return room.events


@pytest.mark.parametrize("regular", REGULARS.values(), ids=REGULARS)
def test_each_regular_has_several_lines_of_their_own_for_every_occasion(regular):
    uses = Counter(line for each in REGULARS.values() for lines in each.talk.values() for line in lines)

    assert list(regular.talk) == list(OCCASIONS)
    assert all(len(lines) >= 3 for lines in regular.talk.values())
    assert [line for lines in regular.talk.values() for line in lines if uses[line] > 1] == []


def test_an_npc_greets_its_rival_by_name_once_the_game_starts():
    room = Room("pig", [{"npc": PARROT}, {"open": True}])
    assert said(room.events) == []

    [greeting] = said(room.send("new", "sit", new_key="new", seat=1, name="{rival} Bo"))

    assert greeting.startswith("greeting")
    assert greeting.endswith(" {rival} Bo")


@pytest.mark.parametrize(
    ("game", "only_here"),
    [("crag", {"crag", "zero", "last_turn"}), ("pig", {"bust"}), ("10000", {"bust", "hot_dice"})],
)
def test_remarks_fit_the_game(game, only_here):
    anywhere = {"greeting", "rematch", "rival_bust", "big_bank", "rival_big_bank", "ahead", "behind"}

    heard = set(occasions(evening(Room(game, [ADA, {"npc": PARROT}]), games=10)))

    assert only_here | {"win", "loss", "rival_bust", "big_bank"} <= heard
    assert heard <= anywhere | only_here | {"win", "loss"}


def test_a_remark_follows_the_thing_that_it_is_about():
    room = Room("10000", [ADA, {"npc": PARROT}])
    room.finish()
    log = room.table.log.since(0)

    followed = {
        (entry["text"].split()[0], before["kind"], before["seat"])
        for before, entry in pairwise(log)
        if entry["kind"] == "say" and "bust" in entry["text"]
    }

    assert followed
    assert followed <= {("bust", "bust", 1), ("rival_bust", "bust", 0)}


def test_npcs_talk_now_and_then_however_many_there_are():
    room = Room("pig", [{"npc": PARROT}] * 6)
    room.finish()

    turns = sum(bool(entry.get("ends_turn")) for entry in room.table.log.since(0))
    assert 3 < len(said(room.events)) < turns / 2


def test_no_line_is_heard_twice_in_three_games_even_after_a_restart():
    room = Room("pig", [ADA, {"npc": "simple"}])
    room.finish()
    room.table = restore("id", room.events)
    room.send(HOST, "rematch")

    lines = said(evening(room, games=2))

    assert len(lines) == len(set(lines)) > 12


@pytest.mark.parametrize(("caught", "verdict"), [(True, "caught"), (False, "cleared")])
def test_the_accused_answers_the_call_and_the_verdict(caught, verdict):
    room = Room("pig", [ADA, {"npc": PARROT}], cheating={})

    assert occasions(room.send(0, "accuse", seat=1, by=0)) == ["accused"]
    assert occasions(room.send(HOST, "rule", caught=caught)) == [verdict]


def test_talk_is_the_same_whether_or_not_the_dice_are_loaded():
    def heard(load):
        room = Room("pig", [ADA, {"npc": "wick", "load": load}], cheating={})
        room.send(HOST, "load", seat=1, load=load)
        room.send(0, "accuse", seat=1, by=0)
        room.send(HOST, "rule", caught=False)
        return said(room.events)

    assert heard([1, 2, 2, 2, 3, 3]) == heard(None)
    assert len(heard(None)) == 3


def test_an_npc_leaves_the_talking_to_a_host_who_plays_it():
    room = Room("pig", [ADA, {"npc": PARROT}], cheating={})
    room.send(HOST, "by_hand", seat=1, on=True)

    assert said(room.send(0, "accuse", seat=1, by=0)) == []


def test_an_npc_with_no_lines_is_silent():
    mute = {"name": "Mab", "talk": {occasion: [] for occasion in OCCASIONS}}

    assert said(evening(Room("pig", [ADA, {"npc": mute}]), games=2)) == []
