"""The HTTP routes. docs/http.md is their manual."""

import json
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from dicehall.errors import BadInput, Refusal, Stale
from dicehall.questions import ask, ask_table
from dicehall.server import shapes
from dicehall.server.addresses import qr_code
from dicehall.server.limits import Rate, address_of
from dicehall.server.lobby import Lobby
from dicehall.server.reading import read_body
from dicehall.server.room import Room, read_table
from dicehall.server.tokens import MOST_TOKENS, key_of, keys_of, new_token
from dicehall.table import you
from dicehall.words import counted

LOG_TAIL = 50
# The questions that may set a solver or a simulation going.
SOLVES = {"forecast", "review"}
NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}]}

Since = Annotated[int | None, Query(ge=0, description="Send the log after this entry, not just its tail.")]
GameNumber = Annotated[int | None, Query(ge=1, le=10**9, description="Which game, counted from 1.")]

router = APIRouter()


@router.post("/api/tables", status_code=201, openapi_extra=shapes.body(shapes.SETUP))
async def set_up_a_table(request: Request) -> Response:
    lobby = _admit(request, "tables")
    founded = await lobby.found(await read_body(request, lobby.limits.body))
    view = _view(founded.room, keys_of([founded.host_token, *founded.seat_tokens.values()]), None)
    view["tokens"] = [founded.seat_tokens.get(seat) for seat in range(len(view["seats"]))]
    view["host_token"] = founded.host_token
    return _json(view, status=201)


@router.get("/api/tables/{table_id}")
async def look_at_a_table(request: Request, table_id: str, since: Since = None) -> Response:
    room = await _admit(request, "moves").room(table_id)
    await room.refresh()
    return _json(_view(room, _keys(request), since))


@router.post("/api/tables/{table_id}/moves", openapi_extra=shapes.body(shapes.MOVE) | NEEDS_TOKEN)
async def make_a_move(request: Request, table_id: str, since: Since = None) -> Response:
    lobby = _admit(request, "moves")
    move = await read_body(request, lobby.limits.body)
    return await _carry_out(await lobby.room(table_id), _keys(request), {**move, "do": "move"}, since)


@router.post("/api/tables/{table_id}/commands", openapi_extra=shapes.body(shapes.COMMAND) | NEEDS_TOKEN)
async def give_a_command(request: Request, table_id: str, since: Since = None) -> Response:
    lobby = _admit(request, "moves")
    command = await read_body(request, lobby.limits.body)
    return await _carry_out(await lobby.room(table_id), _keys(request), command, since)


@router.get("/api/tables/{table_id}/record", response_class=PlainTextResponse)
async def read_the_record(request: Request, table_id: str, game: GameNumber = None) -> Response:
    if game is None:
        return PlainTextResponse((await _ask_table(request, table_id, "record"))["text"])
    lobby = _admit(request, "solves")
    table, _ = await read_table(lobby.store, table_id, last_game=game)
    if table.game_number != game:
        raise BadInput(f"This table has had only {counted(table.game_number, 'game')}.")
    return PlainTextResponse(
        (await lobby.ponder(ask_table, table, frozenset(), "record", lobby.world))["text"]
    )


@router.get("/api/tables/{table_id}/questions/{question}", openapi_extra=NEEDS_TOKEN)
async def ask_about_a_table(request: Request, table_id: str, question: str) -> Response:
    return _answer(await _ask_table(request, table_id, question))


@router.post("/api/questions/{question}", openapi_extra=shapes.body(shapes.ABOUT))
async def ask_a_question(request: Request, question: str) -> Response:
    lobby = _admit(request, _rate_of(question))
    about = await read_body(request, lobby.limits.body)
    return _answer(await lobby.ponder(ask, question, about, lobby.world))


@router.get("/api/address")
async def find_the_address_for_friends(request: Request) -> Response:
    return _json({"lan": request.app.state.lan_url()})


@router.post("/api/qr", openapi_extra=shapes.body(shapes.QR))
async def draw_a_qr_code(request: Request) -> Response:
    lobby = _admit(request, "solves")
    about = await read_body(request, lobby.limits.body)
    return _json({"image": await lobby.ponder(qr_code, about.get("text"))})


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def check_health(request: Request) -> Response:
    lobby: Lobby = request.app.state.lobby
    await lobby.store.due_by(0)
    return _json({"ready": True, "tables_in_memory": len(lobby.rooms)})


def _admit(request: Request, rate: Rate) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    lobby.allowances.spend(address_of(request), rate)
    return lobby


def _rate_of(question: str) -> Rate:
    return "solves" if question in SOLVES else "questions"


def _keys(request: Request) -> frozenset[str]:
    scheme, _, tokens = request.headers.get("authorization", "").partition(" ")
    return keys_of(tokens.replace(",", " ").split()[:MOST_TOKENS] if scheme.lower() == "bearer" else [])


async def _carry_out(
    room: Room, keys: frozenset[str], command: dict[str, Any], since: int | None
) -> Response:
    token = new_token() if command.get("do") == "sit" else None
    try:
        await room.carry_out(keys, command, key_of(token) if token else None)
    except Stale as refusal:
        return _json({**_view(room, keys, since), "detail": str(refusal)}, status=409)
    if token:
        return _json({**_view(room, keys | {key_of(token)}, since), "token": token})
    return _json(_view(room, keys, since))


async def _ask_table(request: Request, table_id: str, question: str) -> dict[str, Any]:
    lobby, keys = _admit(request, _rate_of(question)), _keys(request)
    room = await lobby.room(table_id)
    await room.refresh()
    try:
        return await lobby.ponder(ask_table, room.table, keys, question, lobby.world)
    except Refusal as refusal:
        raise room.explain(refusal, keys) from None


def _view(room: Room, keys: frozenset[str], since: int | None) -> dict[str, Any]:
    if since is None:
        since = max(room.table.log.last - LOG_TAIL, 0)
    return {**room.view(since), "you": you(room.table, keys)}


def _json(value: dict[str, Any], status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, media_type="application/json")


def _answer(value: dict[str, Any]) -> Response:
    # An answer may quote a user's file, and orjson refuses some text that a file can hold.
    return Response(json.dumps(value), media_type="application/json")
