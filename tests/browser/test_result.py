"""The result screen."""

from playwright.sync_api import expect

from tests.browser.device import PHONE, SIDEWAYS

RESIGN_ALL_BUT_ONE = """async (table) => {
    for (let seat = 1; seat < table.view.seats.length; seat++) {
        await table.visit.send({ do: "move", version: table.newest.view.version, move: `resign ${seat}` });
    }
}"""


def test_leave_and_rematch_are_in_view_at_a_full_table(used_phone):
    used_phone.sit_down("crag", "Bartholomew Featherstonehaugh", *"BCDEFGH")

    used_phone.table.evaluate(RESIGN_ALL_BUT_ONE)

    for size in (PHONE, SIDEWAYS):
        used_phone.page.set_viewport_size(size)
        for name in ("Leave", "Rematch"):
            expect(used_phone.button(name)).to_be_in_viewport(ratio=0.99)
    review, record = (used_phone.button(name).bounding_box() for name in ("Luck or skill?", "Download"))
    assert review["y"] < record["y"]
