"""Colours and sizes."""

from game.ui.ops import Colour

INK = "#f0f8fcff"
MUTED = "#bcd5e4ff"
DARK = "#06202fff"  # text on the bright colours below
GOLD = "#ffd166ff"  # what can be chosen, and the best possible
MINT = "#6fe3c1ff"  # the search, and what went well
CORAL = "#ffa08cff"  # the rule's shark, and what cost something
LILAC = "#c9b8ffff"  # what a move would bring: not real yet

PANEL = "#06223aeb"
RIM = "#8fd8ff1a"
SOLID_PANEL = "#0a2c49ff"
BASIN = "#05243eff"
CODE = "#041729ff"  # behind source code
CELL = "#4db8f024"
FORESEEN = "#32356bff"  # the water of a future board
CURTAIN = "#041a2df0"  # behind a result
BADGE = "#0a2238f0"
FAINT = "#3d6d8fff"
PAGE = "#083757ff"  # flat water
VISITED, WALL = "#1c7a69ff", "#020d17ff"  # cells of a search

BUTTON = "#19547fff"
BUTTON_HOVERED = "#236898ff"
BUTTON_PRESSED = "#113f61ff"
BUTTON_DISABLED = "#12385580"
INK_DISABLED = "#6f93abff"

# For a bright room. A colour that is not here stays as it is, and so does its opacity.
LIGHT = {
    old[:7]: new
    for old, new in {
        INK: "#0b1f2c", MUTED: "#35505f", DARK: "#ffffff", INK_DISABLED: "#6b8494",
        GOLD: "#a35a00", MINT: "#056b50", CORAL: "#c22f14", LILAC: "#5531c7",
        PAGE: "#ffffff", BASIN: "#e9f1f6", CODE: "#f3f6f9", SOLID_PANEL: "#f8fbfd",
        BADGE: "#ffffff", CELL: "#005a9c", FAINT: "#a9c0cf", VISITED: "#8fe0c4", WALL: "#3b4a55",
        BUTTON: "#d3e4ef", BUTTON_HOVERED: "#bed7e8", BUTTON_PRESSED: "#a9c9df",
        BUTTON_DISABLED: "#dfe7ec",
    }.items()
}  # fmt: skip

# All type is one of these sizes, or has shrunk to fit. Only what is on a board scales with it.
SMALL, BODY, LEAD, TITLE, FIGURE, HERO = 13, 16, 20, 26, 52, 104

GAP = 8
SPACE, MARGIN = 2 * GAP, 3 * GAP
TOUCH = 44  # the smallest target for a finger
RADIUS = 12


def fade(colour: Colour, opacity: float) -> Colour:
    """The colour, more transparent. It moves in 16 steps, so that painters can cache shapes."""
    share = round(min(max(opacity, 0), 1) * 16) / 16
    return f"{colour[:7]}{round(int(colour[7:], 16) * share):02x}"
