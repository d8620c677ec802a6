"""A GM and two players finish each game, with a reload in mid-turn and a forged move."""

import pytest
from playwright.sync_api import expect

from dicehall.records import read_record
from tests.foundry.tab import table_of, until


def play_on(evening, choose):
    world, players = evening.world, [evening.ann, evening.ben]
    while (table := table_of(world)).phase != "over":
        if table.mover.npc:
            until(lambda: table_of(world).version > table.version)
        else:
            tab = players[table.game.turn]
            tab.move(choose(tab.view()))


def forge_a_move(evening):
    """Bo sends Ada's move, in a message that claims to be the GM's."""
    before = list(evening.world.table["events"])
    command = {"do": "move", "version": table_of(evening.world).version, "move": "roll"}

    reply = evening.ben.request(do="send", table=evening.world.table["id"], command=command)

    assert reply["refusal"] == "It is Ada's turn."
    assert evening.world.table["events"] == before


def reload_in_mid_turn(tab):
    before = tab.view()
    tab.load()
    after = tab.view()
    assert after["you"]["to_move"]
    for part in ("version", "dice", "turn_total", "legal"):
        assert after.get(part) == before.get(part)


def check_ending(evening, first_message):
    world = evening.world
    result = until(lambda: world.table["result"])
    table = table_of(world)
    assert [seat["score"] for seat in result["seats"]] == list(table.game.scores)
    for tab in (evening.gm, evening.ann, evening.ben):
        expect(tab.window.get_by_role("region", name="Result")).to_be_visible()
        assert [each for each in tab.results() if each["table"] == result["table"]] == [result]

    record = evening.ben.table.evaluate("(table) => table.visit.ask('record')")["text"]
    thrown = [list(move.faces) for move in read_record(record).moves if str(move).startswith("roll")]
    rolls = [message for message in world.messages[first_message:] if message.get("rolls")]
    assert [[die["result"] for die in roll["rolls"][0]["dice"][0]["results"]] for roll in rolls] == thrown
    assert not any(roll["blind"] for roll in rolls)


@pytest.fixture
def first_message(evening):
    return len(evening.world.messages)


def test_pig_is_set_up_from_the_scene_control_and_survives_the_gms_reload(evening, first_message):
    gm, ann, world = evening.gm, evening.ann, evening.world
    gm.page.get_by_role("button", name="Dicehall", exact=True).click()
    gm.page.locator("dh-app").evaluate("(app) => app.go('')")
    gm.tap("Set up Pig")
    gm.sees("Played by Ann.")
    gm.tap("Remove seat 3")
    gm.window.get_by_label("Seat a character or an NPC").select_option("Innkeeper")
    gm.window.get_by_label("Target", exact=True).fill("20")
    gm.tap("Start the game")
    expect(gm.table).to_be_visible()
    seats = ann.view()["seats"]
    assert [(seat["name"], seat["portrait"], seat["npc"]) for seat in seats] == [
        ("Ada", "art/Ada.svg", False),
        ("Bo", "art/Bo.svg", False),
        ("Innkeeper", "art/Innkeeper.svg", True),
    ]
    gm.send(do="pace", pace="instant")
    gm.will_throw(4)
    ann.tap_to_move("Roll")
    forge_a_move(evening)

    gm.leave()
    ann.sees("No GM is connected")
    assert "No GM is connected" in ann.send(do="move", version=table_of(world).version, move="roll")
    ann.load()
    ann.sees("No GM is connected")
    gm.load()

    assert ann.view()["turn_total"] == 4
    expect(ann.window.get_by_text("No GM is connected")).to_be_hidden()
    ann.tap_to_move("Hold")
    play_on(evening, lambda view: "bank" if view["turn_total"] >= 8 else "roll")
    check_ending(evening, first_message)


def test_dice_10000(evening, first_message):
    gm, ann = evening.gm, evening.ann
    gm.start("10000", "Ada", "Bo", set={"target": 1000})
    gm.will_throw(1, 1, 1, 2, 3, 3)
    ann.tap_to_move("Roll")
    gm.will_throw()
    forge_a_move(evening)
    reload_in_mid_turn(ann)
    assert ann.view()["dice"] == [1, 1, 1, 2, 3, 3]

    ann.tap_to_move("Bank")
    play_on(evening, lambda view: "bank" if "bank" in view["legal"] else view["legal"][0])
    check_ending(evening, first_message)


def test_crag(evening, first_message):
    evening.gm.start("crag", "Ada", "Bo")
    evening.ann.tap_to_move("Roll")
    forge_a_move(evening)
    reload_in_mid_turn(evening.ann)

    def choose(view):
        offers = view["offers"]
        return f"box {max(offers, key=offers.get)}" if offers else "roll"

    play_on(evening, choose)
    assert [len(card) for card in evening.ben.view()["cards"]] == [13, 13]
    check_ending(evening, first_message)
