"""The sample is as a released module left it. Never regenerate it: add a newer one beside it."""

import json
from pathlib import Path

from tests.foundry.tab import until

SAMPLE = Path(__file__).parents[1] / "formats" / "foundry-1.json"


def test_a_world_saved_in_format_1_plays_on_with_its_secrets_and_pays_once(new_campaign):
    saved, campaign = json.loads(SAMPLE.read_text()), new_campaign()
    world, gm = campaign.world, campaign.join("gm")
    gm.page.evaluate("(saves) => Object.assign(localStorage, saves)", saved["gm_browser"])
    world.settings |= saved["settings"]
    for id, actor in saved["actors"].items():
        world.actors[id] |= actor
    gm.load()
    ann = campaign.join("ann")

    assert gm.view()["you"]["loads"]["now"] == [None, [1, 1, 1, 1, 1, 100]]
    gm.will_throw(4)
    ann.move("roll")
    ann.move("bank")

    assert until(lambda: world.table["result"])["winners"] == [0]
    assert (world.coins("ada"), world.coins("innkeeper")) == ({"gp": 22}, {"gp": 48})
