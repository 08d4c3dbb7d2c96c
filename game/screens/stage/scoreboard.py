"""The one big figure, and a meter from the start to the best."""

from typing import NamedTuple

from game.core.message import Message, say
from game.engine.grade import DECENT_PERCENT
from game.ui import theme
from game.ui.board.view import Figure
from game.ui.geometry import Rect, around
from game.ui.motion import clamp
from game.ui.ops import Colour, Point
from game.ui.surface import Surface
from game.ui.widgets import thinking

BAR = 10
OFF_THE_END = 2  # the meter is this many times too long, if it has to end in a loss


class Scores(NamedTuple):
    now: Figure
    unit: Message
    start: int  # the result before any move
    best: int | None
    proven: bool
    to_reach: bool  # the best is the answer: a total to reach, rather than a mark to stay within
    stars: int  # the most that this game can earn
    rule: int | None = None  # if it is any different
    reach: int | None = None  # what a hint says is still possible
    record: int | None = None  # the player's own best
    loss: int | None = None  # the value that means no win. It lies off the end of the meter.
    longest: int = 0  # how far a game goes before it is lost


class MeterMark(NamedTuple):
    value: int
    colour: Colour
    label: Message | None = None


def draw_scoreboard(ui: Surface, rect: Rect, scores: Scores) -> Point:
    """Its shape follows the room. Gives the place of the figure."""
    if rect.height < 200:
        return _draw_small(ui, rect, scores)
    figure, rest = rect.cut_top(theme.HERO + theme.GAP)
    _draw_figure(ui, figure, scores.now, theme.HERO, centred=True)
    unit, rest = rest.cut_top(32, 4)
    _draw_unit(ui, unit.centred(_unit_width(ui, scores), unit.height), scores)
    meter, rest = rest.cut_top(44)
    _draw_meter(ui, meter.inset(theme.GAP, 0), scores)
    if scores.record is not None:
        words = say("stage.record", result=scores.record)
        ui.label(words, rest.cut_top(32)[0], theme.SMALL, theme.MUTED, align="center")
    return figure.centre


def _draw_small(ui: Surface, rect: Rect, scores: Scores) -> Point:
    tall = rect.height >= 90
    size = theme.FIGURE if tall else 1.5 * theme.TITLE
    row, meter = rect.cut_top(56 if tall else rect.height)
    width = ui.width_of(scores.now.value or 0, size, "display") + theme.GAP + 2
    figure, rest = row.cut_left(max(width, 0 if tall else 1.4 * size))
    _draw_figure(ui, figure, scores.now, size, centred=False)
    if tall:
        _draw_unit(ui, rest.moved(4, 9), scores)
        _draw_meter(ui, meter, scores)
    elif scores.to_reach:
        unit, bar = rest.rows([3, 2])
        _draw_unit(ui, unit, scores)
        _draw_meter(ui, bar.cut_top(BAR + 4)[0], scores)
    else:
        _draw_meter(ui, rest.centred(rest.width, 40), scores)
    return figure.x + size / 3, figure.centre[1]


def _draw_figure(ui: Surface, rect: Rect, figure: Figure, size: float, centred: bool) -> None:
    swelling = round(2 * figure.pop) / 2  # in few sizes, since a painter draws each anew
    colour = theme.GOLD if swelling else figure.colour
    room = (
        rect.inset(-size * swelling / 2, 0)
        if centred
        else rect._replace(width=rect.width * (1 + swelling))
    )
    ui.label(
        figure.value or 0,
        room,
        size * (1 + 0.16 * swelling),
        colour,
        "display",
        "center" if centred else "left",
    )


def _unit(scores: Scores) -> Message:
    if not scores.to_reach:
        return scores.unit
    return say("stage.of_possible" if scores.proven or scores.best is None else "stage.of_found")


def _unit_width(ui: Surface, scores: Scores) -> float:
    best = ui.width_of(scores.best or "00", theme.TITLE, "display") + theme.GAP
    return ui.width_of(_unit(scores), theme.BODY) + best * scores.to_reach + 2


def _draw_unit(ui: Surface, rect: Rect, scores: Scores) -> None:
    used = ui.label(_unit(scores), rect, theme.BODY, theme.MUTED)
    rest = rect.cut_left(used, theme.GAP)[1].moved(0, -2)
    if scores.to_reach and scores.best is not None:
        ui.label(scores.best, rest, theme.TITLE, theme.GOLD, "display")
    elif scores.to_reach:
        thinking(ui, (rest.x + 14, rest.centre[1]), theme.TITLE, theme.GOLD)


def _ticks(scores: Scores) -> list[MeterMark]:
    ticks = []
    if scores.best is not None and not scores.to_reach:
        key = "stage.tick_best" if scores.proven else "stage.tick_found"
        if scores.best == scores.loss:
            key = "stage.tick_no_win" if scores.proven else "stage.tick_none_found"
        ticks.append(MeterMark(scores.best, theme.GOLD, say(key, value=scores.best)))
    if scores.rule is not None:
        key = "stage.tick_rule_lost" if scores.rule == scores.loss else "stage.tick_rule"
        ticks.append(MeterMark(scores.rule, theme.CORAL, say(key, value=scores.rule)))
    return ticks + ([] if scores.reach is None else [MeterMark(scores.reach, theme.INK)])


def _draw_meter(ui: Surface, rect: Rect, scores: Scores) -> None:
    """Labelled ticks go over the bar, and the stars to be had under it."""
    ticks, now = _ticks(scores), scores.now.value or 0
    values = [now, *(tick.value for tick in ticks), now if scores.best is None else scores.best]
    margin = 1 if scores.to_reach else OFF_THE_END if scores.loss in values else 1.08
    span = margin * max((it - scores.start for it in values if it != scores.loss), key=abs)
    if scores.longest:
        span = scores.longest if scores.best == scores.loss else min(span, scores.longest)
    bar = (rect.cut_top(BAR + 4) if scores.to_reach else rect.cut_bottom(BAR + 8))[0].centred(
        rect.width, BAR
    )

    def place(value: float) -> float:
        share = 1 if value == scores.loss else (value - scores.start) / (span or 1)
        return bar.x + bar.width * clamp(share)

    ui.box(bar, BAR / 2, theme.DARK)
    ui.box(bar._replace(width=max(BAR, round(place(now) - bar.x))), BAR / 2, theme.MINT)
    for index, tick in enumerate(ticks):  # each is shorter, so that two in one place both show
        ui.box(
            around((place(tick.value), bar.centre[1]), 3, BAR + 10 - 5 * index), 1.5, tick.colour
        )
    labelled = sorted((it for it in ticks if it.label), key=lambda tick: place(tick.value))
    _draw_labels(
        ui, rect._replace(y=bar.y - 22, height=16), [(place(it.value), it) for it in labelled]
    )
    if scores.to_reach and scores.best is not None and rect.height >= 36:
        decent, y = place(scores.best * (1 - DECENT_PERCENT / 100)), bar.bottom + 14
        for star, x in enumerate((decent, bar.right - 22, bar.right - 6)):
            won = star < scores.stars and place(now) >= (bar.right if star else decent)
            ui.sprite("icon-star", (x, y), 16, theme.GOLD if won else theme.FAINT)


def _draw_labels(ui: Surface, row: Rect, ticks: list[tuple[float, MeterMark]]) -> None:
    """Each as near its tick as it can be without touching the next."""
    widths = [ui.width_of(tick.label or "", theme.SMALL, "bold") + 1 for _, tick in ticks]
    limit = row.right
    for index in reversed(range(len(ticks))):
        (x, tick), width = ticks[index], widths[index]
        needed = sum(widths[:index]) + theme.SPACE * index
        left = min(max(x - width / 2, row.x + needed), limit - width)
        ui.label(
            tick.label or "", row._replace(x=left, width=width), theme.SMALL, tick.colour, "bold"
        )
        limit = left - theme.SPACE
