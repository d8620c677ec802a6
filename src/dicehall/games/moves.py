"""The moves of all three games. `str(move)` is its notation."""

from dataclasses import dataclass
from operator import index

from dicehall.games.dice import Faces, in_order, spaced


@dataclass(frozen=True, slots=True)
class Roll:
    """A throw. Among the legal moves it has no faces; to be applied it needs them."""

    faces: Faces = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", tuple(map(index, self.faces)))

    def __str__(self) -> str:
        return f"roll {spaced(self.faces)}".rstrip()


@dataclass(frozen=True, slots=True)
class Keep:
    faces: Faces

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", in_order(map(index, self.faces)))

    def __str__(self) -> str:
        return f"keep {spaced(self.faces)}"


@dataclass(frozen=True, slots=True)
class Bank:
    def __str__(self) -> str:
        return "bank"


@dataclass(frozen=True, slots=True)
class Chase:
    def __str__(self) -> str:
        return "chase"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Box:
    name: str

    def __str__(self) -> str:
        return f"box {self.name}"


@dataclass(frozen=True, slots=True)
class Resign:
    """With no seat, the mover leaves."""

    seat: int | None = None

    def __str__(self) -> str:
        return "resign" if self.seat is None else f"resign {self.seat}"


Move = Roll | Keep | Bank | Chase | Pass | Box | Resign
