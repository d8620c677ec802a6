"""The worker and its table, apart from Foundry."""

import pytest

PLAY = """async () => {
    const { Python } = await import("./modules/dicehall/web/hosts/python.js");
    const { PythonTable } = await import("./modules/dicehall/web/hosts/python-table.js");
    const python = new Python(new URL("modules/dicehall/python/", location));
    const setup = { game: "pig", dice: "host", seats: [{ name: "Ada" }] };
    const batch = await python.call("found", { setup, host_key: "ada", seat_keys: ["ada"], faces: [] });

    let isFull = false;
    const table = new PythonTable(python, "t", batch.map(({ event }) => event), {
        async store() {
            if (isFull) throw new Error("No room");
        },
        async changed() {},
        failed: reportError,
        throwDice: async () => [5],
    });
    const seen = [];
    const note = ({ message }) => seen.push(message);
    async function roll() {
        const { version } = await table.view(["ada"]);
        await table.send(["ada"], { do: "move", version, move: "roll" }).catch(note);
        seen.push((await table.view(["ada"])).turn_total);
    }

    await roll();
    isFull = true;
    await roll();
    isFull = false;
    await python.call("no such call", {}).catch(note);
    await roll();
    return seen;
}"""


@pytest.mark.slow
def test_a_move_that_is_not_stored_is_not_made_and_a_table_outlives_its_worker(new_campaign):
    seen = new_campaign().join("gm").page.evaluate(PLAY)

    assert seen == [5, "No room", 5, "Dicehall’s engine stopped. KeyError: 'no such call'", 10]
