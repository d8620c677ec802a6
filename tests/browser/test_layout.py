"""Crowded tables, on each size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import LAPTOP, PHONE, SIDEWAYS, TALL_PHONE
from tests.browser.tavern import press

NAMES = ["Bartholomew Featherstone", "Bo", "W" * 24, "Zoë", "Cy", "Di", "Wilhelmina", "Ed"]
SPEECH = (
    "I play the way my father did. He lost, mostly, but he lost with style, and he stood everyone a drink."
)


def sit_in_a_crowd(device, game, seats, **setup):
    """With everything that takes room: the coach, a clock, stakes and cheating."""
    device.sit_down(game, *NAMES[:seats], coach=True, clock=600, stakes={"ante": 5}, cheating={}, **setup)
    press(device, "We agree")
    expect(device.table).to_have_attribute("data-phase", "playing")


@pytest.mark.parametrize(("game", "seats"), [("crag", 2), ("crag", 8), ("10000", 5)])
def test_all_that_a_turn_needs_is_in_view_while_somebody_talks(used_phone, game, seats):
    device = used_phone
    sit_in_a_crowd(device, game, seats, set={"opening": 500} if game == "10000" else {})
    device.will_throw("123446" if game == "10000" else "346")
    device.move("Roll")

    for size in (PHONE, TALL_PHONE, SIDEWAYS, LAPTOP):
        device.page.set_viewport_size(size)
        device.table.evaluate("(table, text) => table.send({ do: 'say', text })", SPEECH)
        expect(device.page.locator(".bubble")).to_be_visible()
        device.check_fits()
        expect(device.page.get_by_role("heading", name=f"{NAMES[0]}’s turn")).to_be_visible()
        assert min(device.dice.evaluate_all("(dice) => dice.map((die) => die.offsetWidth)")) >= 36


def test_a_short_card_folds_into_tall_rows_and_a_tap_on_a_boxs_name_writes_it(used_phone):
    phone = used_phone
    phone.sit_down("crag", "Ada", "Bo")
    phone.will_throw("346")
    phone.move("Roll")
    phone.check_accessible()
    row = phone.page.get_by_role("row", name="Sixes").bounding_box()
    assert row["height"] >= 44

    phone.page.mouse.click(row["x"] + 5, row["y"] + 5)

    phone.sees("Bo’s turn")
    assert phone.view()["cards"] == [{"sixes": 6}, {}]


def test_banked_dice_lose_their_padlocks(used_phone):
    phone = used_phone
    phone.sit_down("10000", "Ada", "Bo")
    phone.will_throw("111346")
    phone.move("Roll")
    phone.pick(1, 1, 1)
    phone.move("Bank")

    phone.sees("Bo’s turn")
    expect(phone.page.get_by_role("button", name="shows", pressed=True)).to_have_count(0)
