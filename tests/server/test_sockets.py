import json
import secrets

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.running import PATIENCE, Device


def roll(view):
    return {"do": "move", "version": view["version"], "move": "roll"}


def test_a_move_reaches_every_device_with_only_the_new_log(hall):
    table = hall.table()
    with hall.device(table, table["tokens"][0]) as ada, hall.device(table) as watcher:
        reply = ada.send(command=roll(table))
        seen = watcher.until(lambda view: view["version"] > table["version"])

    assert reply == {"id": 1}
    assert ada.view["version"] == seen["version"], "the view comes no later than the reply"
    assert seen["log"][0]["kind"] == "throw"
    assert watcher.log == hall.view(table)["log"]
    assert (ada.view["you"]["seats"], seen["you"]["seats"]) == ([0], [])


def test_a_refused_command_is_answered_and_the_socket_stays_open(hall):
    table = hall.table()
    with hall.device(table, table["tokens"][1]) as bo:
        assert bo.send(command=roll(table))["refused"] == {"status": 403, "detail": "It is Ada's turn."}
        assert bo.send(command="roll")["refused"]["status"] == 422
        assert bo.send() == {"id": 1}


def test_a_device_that_returns_gets_exactly_what_it_missed(hall):
    table = hall.table("crag")
    before = hall.play(table, table, 3)["log"]
    after = hall.play(table, hall.view(table), 4)["log"]

    with hall.device(table, table["tokens"][1], since=before[-1]["n"]) as bo:
        assert bo.log == after[len(before) :] != []


def test_everyone_sees_who_is_connected(hall):
    table = hall.table()
    with hall.device(table, table["tokens"][0]) as ada:
        with hall.device(table, table["tokens"][1]), hall.device(table):
            ada.until(lambda view: view["presence"] == {"seats": [0, 1], "watchers": 1})
        ada.until(lambda view: view["presence"] == {"seats": [0], "watchers": 0})


def test_a_seat_is_kept_though_the_answer_to_sitting_is_never_read(hall):
    table, token = hall.table(seats=[{"name": "Ada"}, {}]), secrets.token_urlsafe(24)
    with hall.device(table, table["tokens"][0]) as ada:
        with hall.device(table) as bo:
            bo.socket.send(json.dumps({"command": {"do": "sit", "seat": 1, "name": "Bo"}, "token": token}))
            ada.until(lambda view: view["presence"] == {"seats": [0, 1], "watchers": 0})

        with hall.device(table, token) as again:
            assert again.view["you"]["seats"] == [1]


def test_a_short_token_cannot_take_a_seat(hall):
    table = hall.table(seats=[{"name": "Ada"}, {}])
    with hall.device(table) as bo:
        reply = bo.send(command={"do": "sit", "seat": 1, "name": "Bo"}, token="1234")

    assert reply["refused"]["status"] == 422
    assert hall.view(table)["seats"][1]["open"]


def test_an_npc_stands_in_only_until_the_player_returns(hall):
    table = hall.table()
    assert hall.command(table, table["host_token"], "stand_in", seat=1, on=True).json()["seats"][1][
        "stand_in"
    ]

    with hall.device(table, table["tokens"][1]) as bo:
        bo.until(lambda view: not view["seats"][1]["stand_in"])


def test_only_the_host_hears_anything_when_dice_are_loaded(hall):
    table = hall.table(cheating={})
    with hall.device(table, table["host_token"]) as host, hall.device(table, table["tokens"][1]) as bo:
        before = hall.view(table)
        host.send(command={"do": "load", "seat": 0, "load": [1, 1, 1, 1, 1, 9]})
        bo.send()

        assert host.view["you"]["loads"]["next"][0] == [1, 1, 1, 1, 1, 9]
        assert bo.heard[1:] == [{"replies": [{"id": 1}]}]
        assert hall.view(table) == before


@pytest.mark.parametrize("hello", ["hello", "[]", '{"tokens": 3}', '{"since": "x"}', b"\xff"])
def test_a_bad_greeting_is_refused_with_a_reason(hall, hello):
    with hall.socket(hall.table()) as socket:
        socket.send(hello)

        assert Device(socket).heard[0]["refused"]["status"] == 422


def test_a_socket_to_an_unknown_table_is_told_so(hall):
    with hall.device({"id": "abcdefghjkmn"}) as lost:
        assert lost.heard[0]["refused"]["status"] == 404


def test_a_message_past_the_limit_closes_the_socket(hall):
    with hall.device(hall.table()) as device, pytest.raises(ConnectionClosed) as closed:
        device.socket.send("x" * 16_001)
        device.socket.recv(PATIENCE)

    assert closed.value.rcvd.code == 1009
