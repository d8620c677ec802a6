"""A whole game of each, by clicks, with the server's own dice."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicehall.records import read_record
from tests.browser.device import LAPTOP


@pytest.fixture
def phone(new_device, fair_server):
    return new_device(fair_server)


def start(device, game, target=None):
    device.open()
    device.tap(f"Set up {game}")
    device.page.get_by_label("Name in seat 1").fill("Ada")
    if target:
        device.page.get_by_label("Target", exact=True).fill(target)
    device.tap("Start the game")
    device.tap("Opponents’ speed: steady")
    device.tap("Opponents’ speed: brisk")
    expect(device.button("Opponents’ speed: instant")).to_be_visible()


def turns(device):
    """Yields the view whenever the player is to move, until the game is over."""
    while True:
        view = device.view()
        device.wait_for_version(view["version"])
        if view["phase"] == "over":
            return
        if view["turn"] == 0:
            yield view
        else:
            device.wait_for_version(view["version"] + 1)


def check_result(device):
    view = device.view()
    result = device.page.get_by_role("region", name="Result")
    expect(result).to_be_visible()
    for winner in view["winners"]:
        expect(result.get_by_role("heading").first).to_contain_text(view["seats"][winner]["name"])
    expect(result.locator(".standings b")).to_have_text(
        [f"{score:,}" for score in sorted(view["scores"])[::-1]]
    )

    with device.page.expect_download() as download:
        device.tap("Download the record")
    assert list(read_record(Path(download.value.path()).read_bytes()).end.scores) == view["scores"]


def test_a_whole_game_of_pig_and_a_rematch(phone):
    start(phone, "Pig", target="20")
    for view in turns(phone):
        phone.move("Hold" if view["turn_total"] >= 8 else "Roll")
    check_result(phone)

    phone.move("Rematch")

    expect(phone.page.get_by_role("region", name="Result")).to_be_hidden()
    assert phone.view()["game_number"] == 2


def test_a_whole_game_of_dice_10000(new_device, fair_server):
    laptop = new_device(fair_server, size=LAPTOP)
    start(laptop, "Dice 10000", target="1,000")
    for view in turns(laptop):
        if view["offers"]:
            best = max(view["offers"], key=lambda offer: offer["points"])
            laptop.pick(*best["dice"])
            laptop.move("Roll" if best["to_throw"] >= 4 else "Bank")
        else:
            laptop.move("Roll" if "roll" in view["legal"] else "Chase")
    check_result(laptop)


def test_a_whole_game_of_crag(phone):
    start(phone, "Crag")
    for view in turns(phone):
        if not view["offers"]:
            phone.move("Roll")
        elif view["throws_left"] and view["round"] % 4 == 0:
            phone.pick(max(view["dice"]))
            phone.move("Roll")
        else:
            box = max(view["boxes"], key=lambda box: view["offers"].get(box["box"], -1))
            phone.tap(f"{box['name']}: write {view['offers'][box['box']]}")
            if view["offers"][box["box"]] == 0:
                phone.tap("Write 0")
            phone.wait_for_version(view["version"] + 1)
    assert [len(card) for card in phone.view()["cards"]] == [13, 13]
    check_result(phone)
