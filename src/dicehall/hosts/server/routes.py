"""The HTTP routes. docs/http.md is their manual."""

from functools import partial
from itertools import chain
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from dicehall.hosts.server import jobs, qr_codes, shapes
from dicehall.hosts.server.languages import language_of
from dicehall.hosts.server.limits import Rate
from dicehall.hosts.server.lobby import Lobby
from dicehall.hosts.server.paging import AT_ONCE, page_in_pieces, page_of
from dicehall.hosts.server.refusals import NoSuchTable
from dicehall.hosts.server.requests import NEEDS_TOKEN, admit, answer, ask_a_worker, body_of, tokens_of
from dicehall.hosts.server.room import Room
from dicehall.hosts.server.tokens import key_of, keys_of, new_token
from dicehall.language.refusals import BadInput, Refusal, Stale
from dicehall.language.text import tn
from dicehall.table import you
from dicehall.table.questions import ask, ask_table

LOG_TAIL = 50
# The questions that may set a solver or a simulation going.
SOLVES = {"chances", "days_result", "forecast", "position", "puzzle", "review"}
# Other questions take as long as what they are about, and are dear when that is larger than this.
CHEAP_BYTES = 20_000
CHEAP_THROWS = 1_500
# What reading an event from the database costs, in a thread where it cannot be timed.
READ_SECONDS = 0.00001

Since = Annotated[int | None, Query(ge=0, description="Send the log after this entry, not just its tail.")]
GameNumber = Annotated[int | None, Query(ge=1, le=10**9, description="Which game, counted from 1.")]

router = APIRouter()


@router.post("/api/tables", status_code=201, openapi_extra=shapes.route(shapes.SETUP, shapes.NEW_TABLE, 201))
async def set_up_a_table(request: Request) -> Response:
    lobby, visitor = admit(request, "tables")
    founded = await lobby.found(await body_of(request), visitor, tokens_of(request))
    tokens = [founded.seat_tokens.get(seat) for seat in range(len(founded.room.table.seats))]
    keys = keys_of([founded.host_token, *tokens])
    return await _view(request, founded.room, keys, None, 201, tokens=tokens, host_token=founded.host_token)


@router.get("/api/tables/{table_id}", openapi_extra=shapes.route(gives=shapes.VIEW))
async def look_at_a_table(request: Request, table_id: str, since: Since = None) -> Response:
    lobby, visitor = admit(request, "moves")
    room = await lobby.room(table_id, visitor)
    await room.refresh()
    return await _view(request, room, frozenset(tokens_of(request)), since)


@router.delete("/api/tables/{table_id}", status_code=204, openapi_extra=shapes.route() | NEEDS_TOKEN)
async def delete_a_table(request: Request, table_id: str) -> Response:
    lobby, visitor = admit(request, "moves")
    room = await lobby.room(table_id, visitor)
    await room.delete(frozenset(tokens_of(request)))
    return Response(status_code=204)


@router.post(
    "/api/tables/{table_id}/moves", openapi_extra=shapes.route(shapes.MOVE, shapes.VIEW) | NEEDS_TOKEN
)
async def make_a_move(request: Request, table_id: str, since: Since = None) -> Response:
    return await _carry_out(request, table_id, since, do="move")


@router.post(
    "/api/tables/{table_id}/commands",
    openapi_extra=shapes.route(shapes.COMMAND, shapes.AFTER_A_COMMAND) | NEEDS_TOKEN,
)
async def give_a_command(request: Request, table_id: str, since: Since = None) -> Response:
    return await _carry_out(request, table_id, since)


@router.get("/api/tables/{table_id}/record", response_class=PlainTextResponse, openapi_extra=shapes.route())
async def read_the_record(request: Request, table_id: str, game: GameNumber = None) -> Response:
    if game is None:
        return PlainTextResponse((await _ask_table(request, table_id, "record"))["text"])
    lobby, visitor = admit(request, "solves")
    room = await lobby.room(table_id, visitor)
    await room.refresh()
    if room.table.game_number < game:
        raise BadInput(
            tn(
                "This table has had only {count} game.",
                "This table has had only {count} games.",
                room.table.game_number,
            )
        )
    # One at a time from reading to answering, or every request that waits would hold a whole table.
    async with visitor.archives.turn():
        events = list(chain(*await lobby.store.read(table_id)))
        visitor.server.spend(len(events) * READ_SECONDS)
        if not events:
            raise NoSuchTable
        record = await ask_a_worker(request, partial(jobs.record_of_game, events, game), dear=True)
    return PlainTextResponse(record["text"])


@router.get(
    "/api/tables/{table_id}/questions/{question}",
    openapi_extra=shapes.route(gives=shapes.TABLE_ANSWER) | NEEDS_TOKEN,
)
async def ask_about_a_table(request: Request, table_id: str, question: str) -> Response:
    return answer(request, await _ask_table(request, table_id, question))


@router.post("/api/questions/{question}", openapi_extra=shapes.route(shapes.ABOUT, shapes.ANSWER))
async def ask_a_question(request: Request, question: str) -> Response:
    lobby, visitor = admit(request, _rate_of(question))
    about = await body_of(request)
    # The front page waits for this one, and its cost is small and fixed.
    if question == "catalog":
        with visitor.server.timing():
            catalog = ask(question, about, lobby.world)
        return answer(request, catalog)
    dear = question in SOLVES or len(orjson.dumps(about)) > CHEAP_BYTES
    return answer(request, await ask_a_worker(request, partial(ask, question, about), dear=dear))


@router.get("/api/address", openapi_extra=shapes.route(gives=shapes.Address))
async def find_the_address_for_friends(request: Request) -> Response:
    return _json({"lan": request.app.state.lan_url()})


@router.post("/api/qr", openapi_extra=shapes.route(shapes.QrText, shapes.QrCode))
async def draw_a_qr_code(request: Request) -> Response:
    admit(request, "solves")
    about = await body_of(request)
    return _json({"image": await ask_a_worker(request, partial(qr_codes.draw_a_qr_code, about.get("text")))})


@router.get("/healthz", openapi_extra=shapes.route(gives=shapes.Health))
@router.head("/healthz", include_in_schema=False)
async def check_health(request: Request) -> Response:
    lobby: Lobby = request.app.state.lobby
    await lobby.store.due_by(0)
    return _json({"ready": True, "tables_in_memory": len(lobby.rooms)})


def _rate_of(question: str) -> Rate:
    return "solves" if question in SOLVES else "questions"


async def _carry_out(request: Request, table_id: str, since: int | None, **fixed: str) -> Response:
    lobby, visitor = admit(request, "moves")
    command, keys = await body_of(request) | fixed, frozenset(tokens_of(request))
    room = await lobby.room(table_id, visitor)
    token = new_token() if command.get("do") == "sit" else None
    try:
        await room.carry_out(visitor, keys, command, key_of(token) if token else None)
    except Stale as refusal:
        return await _view(request, room, keys, since, 409, detail=str(refusal))
    if token:
        return await _view(request, room, keys | {key_of(token)}, since, token=token)
    return await _view(request, room, keys, since)


async def _ask_table(request: Request, table_id: str, question: str) -> dict[str, Any]:
    lobby, visitor = admit(request, _rate_of(question))
    room, keys = await lobby.room(table_id, visitor), frozenset(tokens_of(request))
    await room.refresh()
    job = partial(ask_table, jobs.packed(room.table), keys, question)
    try:
        return await ask_a_worker(
            request, job, dear=question in SOLVES or room.table.play.throws > CHEAP_THROWS
        )
    except Refusal as refusal:
        raise room.explain(refusal, keys) from None


async def _view(
    request: Request, room: Room, keys: frozenset[str], since: int | None, status: int = 200, **more: object
) -> Response:
    # The table as it is now, even if this address must wait to be shown it.
    table, visitor, language = room.table, request.state.visitor, language_of(request)
    await visitor.give_way()
    since = max(table.log.last - LOG_TAIL, 0) if since is None else since
    is_long = table.log.last - since > AT_ONCE
    page = await page_in_pieces(table.log, since, language, visitor.server) if is_long else None
    with visitor.server.timing():
        view = room.view(table, page or page_of(table.log, since, language), language)
        return _json(view | language.worded({"you": you(table, keys), **more}), status)


def _json(value: dict[str, Any], status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, media_type="application/json")
