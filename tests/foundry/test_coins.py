"""Paying actors, without Python: the ledger is handed straight to the part that settles it."""

import pytest

from tests.foundry.tab import until

SETTLE = """async ([coins, coin]) => {
    const { settle } = await import("./modules/dicehall/foundry/gm/stakes.js");
    const { TAB } = await import("./modules/dicehall/foundry/vtt/socket.js");
    const claim = { user: "gm", tab: TAB };
    const get = game.settings.get;
    game.settings.get = (module, key) => (key === "claim" ? claim : get(module, key));
    const lines = coins.map((each) => ({ [each < 0 ? "from" : "to"]: 0, coins: Math.abs(each) }));
    const unpaid = await settle({ id: "table", stakes: { coin } }, [{ actor: "bo", pays: true }], lines);
    return unpaid.get("bo");
}"""
COPPERS = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}


def coppers(world):
    if world.about["system"] == "pf2e":
        return world.actors["bo"]["coppers"]
    return sum(COPPERS[coin] * count for coin, count in world.coins("bo").items())


@pytest.mark.parametrize(
    ("system", "generation", "updates"), [("dnd5e", 13, 1), ("pf2e", 13, 3), ("pf2e", 14, 0)]
)
def test_a_payment_is_made_exactly_once_wherever_a_reload_cuts_it(new_campaign, system, generation, updates):
    campaign = new_campaign(system=system, generation=generation)
    world, gm = campaign.world, campaign.join("gm")
    ledger = []
    for update in range(updates):
        for when in ("before", "after"):
            ledger.append(-1)
            stalls = iter([None] * update + [when])
            world.stall = lambda change, stalls=stalls: next(stalls)
            world.stalled.clear()
            gm.page.evaluate(f"(given) => void ({SETTLE})(given)", [ledger, "gold"])
            until(world.stalled.is_set)
            gm.load()

            assert gm.page.evaluate(SETTLE, [ledger, "gold"]) == 0
            assert coppers(world) == 1050 + 100 * sum(ledger)

    ledger += [-1, 10]
    for _ in range(2):
        assert gm.page.evaluate(SETTLE, [ledger, "gold"]) == 0
        assert coppers(world) == 1050 + 100 * sum(ledger)


@pytest.mark.parametrize(
    ("system", "coins", "coin"), [("dnd5e", -11, "gp"), ("pf2e", -11, "gp"), ("core", 1, "gp")]
)
def test_what_cannot_be_paid_is_left_owing(new_campaign, system, coins, coin):
    campaign = new_campaign(system=system)

    assert campaign.join("gm").page.evaluate(SETTLE, [[coins], coin]) == coins
    assert coppers(campaign.world) == 1050


def test_coins_are_known_by_any_usual_name_and_change_is_exact(new_campaign):
    names, payments = (
        new_campaign()
        .join("gm")
        .page.evaluate(
            """async () => {
                const { afterPaying, coinCalled } = await import("./modules/dicehall/foundry/coinage.js");
                const purse = { cp: 3, sp: 2, ep: 1, gp: 1, pp: 2 };
                const prices = [[1, "gp"], [4, "cp"], [2, "gp"], [2173, "cp"]];
                return [
                    ["gp", " Gold ", "silver pieces", "Copper coin", "PP.", "crowns"].map(coinCalled),
                    prices.map((price) => afterPaying(purse, ...price)),
                ];
            }"""
        )
    )
    assert names == ["gp", "gp", "sp", "cp", "pp", None]
    assert [list(purse.values()) for purse in payments] == [
        [3, 2, 1, 0, 2],
        [9, 1, 1, 1, 2],
        [3, 7, 0, 9, 1],
        [0, 0, 0, 0, 0],
    ]
