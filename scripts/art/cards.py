"""Card faces: the corner indices and the pip layouts."""

from .aces import ace
from .courts import court
from .lettering import lettering
from .palette import BLUE_INK, GREEN_INK, INK, RED_INK
from .paths import Point
from .stock import both_ways, card
from .suits import pip
from .svg import Files, place

TWO_COLOURS = {"C": INK, "D": RED_INK, "H": RED_INK, "S": INK}
FOUR_COLOURS = {"C": GREEN_INK, "D": BLUE_INK}

COLUMN = 41
ROW = 108


def _pairs(*rows: float) -> list[Point]:
    return [(x, row * ROW) for row in rows for x in (-COLUMN, COLUMN)]


def _singles(*rows: float) -> list[Point]:
    return [(0, row * ROW) for row in rows]


LAYOUTS = {
    "2": _singles(-1, 1),
    "3": _singles(-1, 0, 1),
    "4": _pairs(-1, 1),
    "5": _pairs(-1, 1) + _singles(0),
    "6": _pairs(-1, 0, 1),
    "7": _pairs(-1, 0, 1) + _singles(-1 / 2),
    "8": _pairs(-1, 0, 1) + _singles(-1 / 2, 1 / 2),
    "9": _pairs(-1, -1 / 3, 1 / 3, 1) + _singles(0),
    "T": _pairs(-1, -1 / 3, 1 / 3, 1) + _singles(-2 / 3, 2 / 3),
}


def _index(rank: str, suit: str, colour: str) -> str:
    label = lettering("10", colour, 44, 37) if rank == "T" else lettering(rank, colour, 44, 30)
    return place(label, -94, -136) + pip(suit, colour, -94, -83, 37)


def _picture(rank: str, suit: str, colour: str) -> str:
    if rank == "A":
        return ace(suit, colour)
    if rank in LAYOUTS:
        height = 64 if rank in "23" else 49 if rank in "9T" else 55
        return "".join(pip(suit, colour, x, y, height, 180 if y > 0 else 0) for x, y in LAYOUTS[rank])
    return court(rank, suit, colour)


def _jumbo(rank: str, suit: str, colour: str) -> str:
    """For a card too small for the usual index to be read."""
    label = lettering("10", colour, 100, 82) if rank == "T" else lettering(rank, colour, 100, 64)
    return place(label, -69, -103) + pip(suit, colour, -69, 5, 82) + pip(suit, colour, 58, 110, 100)


def files() -> Files:
    for folder, colours in (("faces", TWO_COLOURS), ("four-colour", FOUR_COLOURS)):
        for suit, colour in colours.items():
            for rank in "A23456789TJQK":
                face = card(_picture(rank, suit, colour), both_ways(_index(rank, suit, colour)))
                yield f"cards/{folder}/{rank}{suit}.svg", face
                yield f"cards/{folder}/jumbo/{rank}{suit}.svg", card(_jumbo(rank, suit, colour))
