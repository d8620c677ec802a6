"""The browser's side of the connection, without the screens."""

import pytest

from tests.server.running import Server, eventually

VISIT = """async (id) => {
    const { ServerHall } = await import("/hosts/server-hall.js");
    window.hall ??= new ServerHall();
    window.id = id ?? await hall.create({ game: "crag", seats: [{ name: "Ada" }, {}] });
    Object.assign(window, { log: [], troubles: [], view: null });
    window.visit = hall.visit(window.id, {
        view: (view) => log.push(...(window.view = view).log),
        trouble: (sentence) => troubles.push(sentence),
    });
    window.send = (command) => visit.send(command).then(() => "done", (error) => error.message);
    return window.id;
}"""
SIT = "send({ do: 'sit', seat: 1, name: 'Bo' })"
ROLL = "send({ do: 'move', version: view.version, move: 'roll' })"


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hall")) as server:
        yield server


@pytest.fixture
def new_page(browser, hall):
    contexts = []

    def make(fragment=""):
        contexts.append(browser.new_context())
        page = contexts[-1].new_page()
        page.goto(f"{hall.url}/healthz{fragment}")
        return page

    yield make
    for context in contexts:
        context.close()


def visit(page, table_id=None):
    table_id = page.evaluate(VISIT, table_id)
    wait_for(page, "view || troubles.length")
    return table_id


def wait_for(page, expression):
    eventually(lambda: page.evaluate(expression))


def test_devices_find_their_seats_again_after_the_server_restarts(hall, new_page):
    ada, bo = new_page(), new_page()
    table_id = visit(ada)
    visit(bo, table_id)
    assert bo.evaluate(SIT) == "done"
    wait_for(ada, "view.you.to_move")

    hall.kill()
    wait_for(ada, "troubles.length")
    hall.start()
    assert ada.evaluate(ROLL) == "done"

    wait_for(bo, "view.dice.length")
    assert ada.evaluate("troubles") == ["The connection is lost. Reconnecting…", None]
    assert ada.evaluate("log") == bo.evaluate("log") == hall.view({"id": table_id})["log"]
    assert bo.evaluate("view.you.seats") == [1]


def test_a_seat_is_kept_when_the_connection_drops_before_the_answer(hall, new_page):
    table, bo = hall.table(seats=[{"name": "Ada"}, {}]), new_page()
    visit(bo, table["id"])
    bo.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function (text) {
                send.call(this, text);
                if (text.includes('"sit"')) this.onmessage = () => this.close();
            };
        }"""
    )

    assert "connection dropped" in bo.evaluate(SIT)

    wait_for(bo, "view.you.seats.includes(1)")


def test_a_refusal_rejects_with_its_sentence(hall, new_page):
    watcher = new_page()
    visit(watcher, hall.table()["id"])

    assert watcher.evaluate(SIT) == "Bo already has that seat."
    assert "only watch" in watcher.evaluate(ROLL)


def test_a_handover_moves_the_seat_and_leaves_no_token_in_the_address_bar(new_page):
    phone = new_page()
    table_id = visit(phone)
    link = phone.evaluate("hall.handover(id)")["link"]

    laptop = new_page(link[link.index("#") :])
    visit(laptop, table_id)

    assert laptop.evaluate("[view.you.seats, view.you.host]") == [[0], True]
    assert laptop.evaluate("location.hash") == f"#/table/{table_id}"


def test_a_handover_opened_while_watching_gives_the_seat_at_once(new_page):
    phone, laptop = new_page(), new_page()
    visit(laptop, visit(phone))

    laptop.goto(phone.evaluate("hall.handover(id)")["link"])

    wait_for(laptop, "view.you.host")
    assert "tokens" not in laptop.evaluate("location.hash")


def test_an_invitation_holds_no_token_and_warns_of_loopback(new_page):
    host = new_page()
    table_id = visit(host)

    invitation = host.evaluate("hall.invitation(id)")
    width = host.evaluate(
        "async (src) => { const qr = new Image(); qr.src = src; await qr.decode(); return qr.width }",
        invitation["qr"],
    )

    assert invitation["link"].endswith(f"#/table/{table_id}")
    assert invitation["loopback"]
    assert width > 200


def test_a_link_to_no_table_says_so(new_page):
    lost = new_page()
    visit(lost, "nowhere")

    assert lost.evaluate("troubles") == ["There is no such table here. Check the link."]
