"""Fish and sharks, seen from above. Angles are degrees anticlockwise from up."""

from math import sin

from game.ui import theme
from game.ui.motion import ahead, ease_out, scatter
from game.ui.ops import Colour, Point
from game.ui.surface import Surface

COLOURS = (
    "#ffc94dff", "#4fd6ecff", "#f573b8ff", "#8fdc62ff", "#b48cffff", "#ff7a66ff",
    "#62a8ffff", "#ffa04dff",
)  # fmt: skip
PATTERNS = ("striped", "spotted", "scaled")
SHARK_COLOUR = "#f2f8fcff"


def colour_of(look: int) -> Colour:
    return COLOURS[(look - 1) % len(COLOURS)]


def wag(ui: Surface, phase: float, effort: float) -> int:
    """A tail's angle, in steps of 4° so that a painter soon has every one cached."""
    return 4 * round(sin(ui.time * (4 + 12 * bool(effort)) + phase) * (2 + 3 * effort))


def draw_fish(
    ui: Surface,
    at: Point,
    size: float,
    look: int,
    angle: float,
    effort: float | None = 0,
    zoom: float = 1,
    colour: Colour = "",  # a fish that is given one has the given pattern, whatever its look
    pattern: str = "plain",
) -> None:
    """`effort` is how hard it swims, from 0 to 1. With None it is still, and fit for a layer."""
    pattern = pattern if colour else PATTERNS[look % len(PATTERNS)]
    colour, swing = colour or colour_of(look), 0 if effort is None else wag(ui, look * 1.7, effort)
    root = ahead(at, angle, -0.245 * size * zoom)
    ui.sprite("fish-tail", root, size * 0.56, colour, angle + swing, zoom)
    ui.sprite(f"fish-{pattern}", at, size, colour, angle, zoom)


def draw_shark(
    ui: Surface,
    kind: str,
    at: Point,
    size: float,
    angle: float,
    effort: float = 0,
    zoom: float = 1,
    biting: bool = False,
    colour: Colour = SHARK_COLOUR,
    alpha: float = 1,
) -> None:
    root = ahead(at, angle, -0.3 * size * zoom)
    ui.sprite(
        f"shark-{kind}-tail", root, size * 0.48, colour, angle + wag(ui, 0, effort), zoom, alpha
    )
    body = f"shark-{kind}-biting" if biting else f"shark-{kind}"
    ui.sprite(body, at, size, colour, angle, zoom, alpha)


def draw_badge(
    ui: Surface,
    at: Point,
    radius: float,
    text: str,
    fill: Colour = theme.BADGE,
    ink: Colour = theme.INK,
) -> None:
    ui.circle(at, radius, fill)
    ui.text(text, at, radius * (1.45 if len(text) == 1 else 1.2), ink, "display")


def draw_splash(ui: Surface, at: Point, cell: float, progress: float) -> None:
    """A ring and bubbles, bursting from a bite."""
    if 0 < progress < 1:
        # In a few sizes only, since a painter has to draw each one anew.
        wave = round(min(1, 2 * progress) * 6) / 6
        ui.circle(at, round(cell * (0.3 + 0.35 * wave)), theme.fade(theme.INK, 1 - wave), 3)
        for index in range(8):
            distance = cell * (0.2 + (0.25 + 0.2 * scatter(index)) * ease_out(progress))
            size = cell * (0.1 + 0.03 * (index % 2))
            ui.sprite("bubble", ahead(at, index * 45 + 20, distance), size, alpha=1 - progress**2)
