"""Writing a record."""

from dicehall.games import kind_of
from dicehall.games.dice import spaced
from dicehall.games.options import Value
from dicehall.records.names import write_names
from dicehall.records.record import FORMAT, Record


def write_record(record: Record) -> str:
    start, proof = record.start, record.proof
    header = {
        "format": str(FORMAT),
        "game": start.rules.game,
        "rules": kind_of(start.rules).nearest_preset(start.rules),
        # Every option, so that the record means the same should a preset ever change.
        "set": ", ".join(setting(name, value) for name, value in start.rules.values().items()),
        "players": write_names(record.players),
        "scores": ", ".join(map(str, start.scores)) if any(start.scores) else "",
        "first": str(start.standings.first or ""),
        "commitment": proof.commitment,
        "seed": proof.seed,
        "stirs": ", ".join(f"{stir.throws} {stir.digits}" for stir in proof.stirs),
        "seals": ", ".join(proof.seals),
        "salts": ", ".join(proof.salts),
        "loads": ", ".join(map(spaced, proof.loads)),
        "abandoned": "true" if proof.abandoned else "",
    }
    lines = [f"{heading}: {text}" for heading, text in header.items() if text]
    return "\n".join([*lines, "", *map(str, record.moves)]) + "\n"


def setting(name: str, value: Value) -> str:
    return f"{name}={str(value).lower()}"
