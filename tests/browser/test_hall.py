"""The front page and set-up, and what the device remembers."""

import json

import pytest
from playwright.sync_api import expect

NO_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } });
delete Navigator.prototype.wakeLock;
"""


def test_the_first_throw_is_two_taps_away_even_where_the_browser_stores_nothing(phone):
    phone.page.add_init_script(NO_STORAGE)
    phone.open()

    phone.tap("Play Crag")
    phone.tap("Roll")

    phone.sees("Tap dice to lock")
    assert [seat["npc"] for seat in phone.view()["seats"]] == [False, True]


def test_the_rules_and_set_up_are_each_one_tap_away_and_accessible(used_phone):
    phone = used_phone
    phone.open()
    phone.sees("Dice 10000")
    phone.check_accessible()

    phone.tap("Rules of Dice 10000")
    expect(phone.page.get_by_role("dialog").get_by_role("img").first).to_be_visible()
    phone.check_accessible()
    phone.page.keyboard.press("Escape")
    expect(phone.button("Rules of Dice 10000")).to_be_focused()

    phone.tap("Set up Dice 10000")
    phone.sees("Three pairs")
    phone.check_fits()
    phone.check_accessible()


def test_names_and_choices_are_remembered_and_an_unfinished_game_is_listed(phone):
    phone.open("setup/10000")
    phone.page.get_by_label("Name in seat 1").fill("Ada")
    phone.tap("Remove seat 2")
    phone.tap("Add a player")
    phone.page.keyboard.type("Bo")
    phone.page.get_by_role("switch", name="Four and a pair").check()
    phone.tap("Start the game")
    phone.sees("Ada’s turn")
    table_id = phone.table_id
    assert phone.view()["rules"]["four_and_pair"] == 1000

    phone.open("setup/10000")
    phone.page.reload()
    expect(phone.page.get_by_label("Name in seat 2")).to_have_value("Bo")
    expect(phone.page.get_by_role("switch", name="Four and a pair")).to_be_checked()

    phone.tap("Back to the hall")
    phone.sees("Ada 0 · Bo 0")
    phone.tap("Resume Dice 10000")
    phone.sees("Ada’s turn")
    assert phone.table_id == table_id


@pytest.mark.parametrize(
    ("saved", "fault"),
    [(json.dumps({"version": 99, "value": 0}), "from a newer"), ('{"version": 1, "va', "damaged")],
)
def test_a_save_that_cannot_be_read_is_reported_and_never_overwritten(phone, saved, fault):
    phone.page.add_init_script(f"localStorage['dicehall.choices'] ??= {json.dumps(saved)}")
    phone.open("setup/pig")
    phone.sees(fault)

    phone.tap("Start the game")

    phone.sees("Your turn")
    assert phone.page.evaluate("localStorage['dicehall.choices']") == saved


def test_a_table_that_does_not_exist_says_so_and_leads_back(used_phone):
    phone = used_phone
    phone.open("table/nosuchtable")
    expect(phone.page.get_by_role("status")).to_contain_text("table")

    phone.tap("Back to the hall")

    expect(phone.button("Play Pig")).to_be_visible()
