"""Which tab runs the table, and what the GM is told when none can."""

import pytest

from tests.foundry.tab import table_of, until

ALWAYS_SIX = [1, 1, 1, 1, 1, 100]


def engines_started(world):
    return sum(path.endswith("pyodide.asm.wasm") for path in world.fetched)


# Stores a table with a secret, passes the claim to each keeper in turn, and reads the table back each time.
PASS_THE_CLAIM = """async (keepers) => {
    const { TableStore } = await import("./modules/dicehall/foundry/gm/table-store.js");
    const { TAB } = await import("./modules/dicehall/foundry/vtt/socket.js");
    const get = game.settings.get;
    const claim = { user: "gm", tab: TAB, keeper: "ours" };
    game.settings.get = (module, key) => (key === "claim" ? claim : get(module, key));
    const store = new TableStore({ id: "t", events: [], seats: [], invited: [], result: {} });
    await store.append(["first", "secret", "last"].map((event) => ({ event, secret: event === "secret" })));
    return keepers.map((keeper) => {
        claim.keeper = keeper;
        return new TableStore(get("dicehall", "table")).events();
    });
}"""


def test_secrets_stay_out_of_the_world_and_lapse_when_the_table_changes_hands(new_campaign):
    campaign = new_campaign()

    kept, lapsed = campaign.join("gm").page.evaluate(PASS_THE_CLAIM, ["ours", "theirs"])

    assert kept == ["first", "secret", "last"]
    assert lapsed == campaign.world.table["events"] == ["first", "last"]


@pytest.mark.slow
def test_one_tab_runs_the_table_and_loaded_dice_end_when_another_gm_takes_over(new_campaign):
    campaign = new_campaign(generation=14)
    world = campaign.world
    gm = campaign.join("gm")
    other_tab, gm2, ann = campaign.join("gm", beside=gm), campaign.join("gm2"), campaign.join("ann")
    gm2.start("pig", "Ada", {"name": "Innkeeper", "load": ALWAYS_SIX}, cheating={}, stakes={"ante": 1})
    gm2.send(do="agree", seat=1)

    # The tab that runs the table is lost just as it has taken Ada's ante.
    world.stall = lambda change: "after" if change["type"] == "actor" else None
    ann.table.evaluate("(table) => void table.send({ do: 'agree', seat: 0 })")
    until(world.stalled.is_set)
    (runner,) = [tab for tab in (gm, other_tab) if tab.page.workers]
    assert engines_started(world) == 1
    runner.leave()
    heir = other_tab if runner is gm else gm

    until(lambda: world.coins("innkeeper") == {"gp": 49})
    assert world.coins("ada") == {"gp": 19}
    heir.will_throw(3)
    ann.move("roll")
    assert gm2.view()["you"]["loads"]["now"] == [None, ALWAYS_SIX]
    assert [message["blind"] for message in world.messages if message.get("rolls")] == [False]

    heir.leave()
    gm2.sees("all its dice are fair from now on")
    gm.load()
    assert gm.view()["you"]["loads"] == {"now": [None, None], "next": [None, None]}
    assert not gm.page.workers

    gm2.leave()
    gm.sees("all its dice are fair from now on")
    gm.will_throw(2)
    ann.move("bank")
    gm.move("roll")
    assert gm.view()["you"]["loads"] == {"now": [None, None], "next": [None, None]}
    assert (table_of(world).game.scores[0], table_of(world).game.turn_total) == (3, 2)
    assert (world.coins("ada"), world.coins("innkeeper")) == ({"gp": 19}, {"gp": 49})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(None, "answered 404 for pyodide.asm.wasm"), (b"\0", "pyodide.asm.wasm is incomplete")],
)
def test_the_gm_is_told_why_python_did_not_load(new_campaign, damage, cause):
    campaign = new_campaign(generation=14)
    campaign.world.module["python/pyodide.asm.wasm"] = damage
    gm = campaign.join("gm")

    gm.type_in_chat("/dicehall")

    gm.sees("Try again")
    assert cause in gm.page.locator("#notifications").inner_text()
    gm.errors.clear()


def test_a_load_that_hangs_is_given_up(new_campaign):
    campaign = new_campaign()
    campaign.world.unreachable.add("python/contents.json")
    failure = campaign.join("gm").page.evaluate(
        """async () => {
            const { Python } = await import("./modules/dicehall/web/hosts/python.js");
            const python = new Python(new URL("modules/dicehall/python/", location), { patience: 500 });
            return python.call("ask", { question: "catalog", about: {} }).catch((fault) => fault.message);
        }"""
    )
    assert failure == "Dicehall’s engine could not start. It gave no sign of life for 0.5 seconds."


@pytest.mark.parametrize(
    ("saved", "cause"), [({"format": 2}, "newer Dicehall"), ({"format": 1}, "is damaged")]
)
def test_a_newer_or_damaged_save_is_reported_and_left_alone(new_campaign, saved, cause):
    campaign = new_campaign()
    campaign.world.settings["dicehall.table"] = dict(saved)
    gm = campaign.join("gm")

    gm.type_in_chat("/dicehall")

    gm.sees(cause)
    assert campaign.world.table == saved


def test_with_no_table_a_player_is_told_so_and_other_commands_pass(new_campaign):
    campaign = new_campaign()
    ann = campaign.join("ann")

    ann.type_in_chat("/dicehallway")
    ann.type_in_chat("/DiceHall ")

    ann.sees("No table is open")
    assert ann.page.locator("#notifications li").first.inner_text() == "Not a command: /dicehallway"
