"""The colours that more than one drawing shares."""

INK = "#1b1a24"
RED_INK = "#c4172b"
GREEN_INK = "#12753b"
BLUE_INK = "#1656b8"
IVORY = "#fbf6e9"
PARCHMENT = "#f3e8cc"
WHITE = "#ffffff"
BLACK = "#000000"

GOLD = "#d9b96a"
PALE_GOLD = "#f3e0a6"
RICH_GOLD = "#e2b04a"
OLD_GOLD = "#a8802f"
STEEL = "#d5dde4"

CRIMSON = "#b01e2e"
NAVY = "#213a6e"


def mix(colour: str, other: str, share: float) -> str:
    """The colour moved `share` of the way towards the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()
