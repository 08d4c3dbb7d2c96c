"""Draws a solution off screen: as a looping GIF, or as a PNG with a panel for each key moment."""

from io import BytesIO

import pygame
from PIL import Image

from game.core.catalogue import Catalogue
from game.core.message import Argument, Message, Words, say
from game.core.work import finish
from game.desktop import highlights
from game.desktop.painter import Painter
from game.engine.timeline import Moment
from game.files import DiskBundle
from game.problems import GAMES, problem_of
from game.puzzles import tell_solution, view_of
from game.rules.board import Board
from game.screens import poster
from game.ui import theme
from game.ui.board.view import Figure
from game.ui.controls import Controls
from game.ui.surface import Surface
from game.ui.typesetter import Typesetter

FRAME_MILLISECONDS = 70
MOST_FRAMES = 260  # a longer solution plays faster
FIRST_FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS = 700, 2500
GIF_BYTES = 2_000_000  # about the most
COLOURS = 96
MOST_PANELS = 12
PANELS_ACROSS = 3


class Exporter:
    def __init__(self, board: Board) -> None:
        self._beats = finish(tell_solution(board))
        self._answer = Figure(
            say("editor.answer"), problem_of(board.kind).answer(board), theme.GOLD
        )
        name, self._key_progress = view_of(board.kind).key_moment
        self._kind = board.kind if board.kind in GAMES else "steps"
        self.key_moments = [index for index, it in enumerate(self._beats) if name in ("", it.name)]

        self._painter = Painter()
        self._canvas = pygame.Surface((poster.WIDTH, poster.HEIGHT))
        typesetter = Typesetter(self._painter.typefaces.measure)
        self._ui = Surface(Catalogue(DiskBundle()), typesetter, Controls(lambda: None))

    def count(self) -> Message:
        return self._say("export.moments", count=len(self.key_moments))

    def _say(self, key: str, **arguments: Argument) -> Message:
        """A key moment is a meal, unless its kind has other words for it."""
        return say(f"{self._kind}.{key}", default=say(key, **arguments), **arguments)

    def gif(self) -> bytes:
        moments = highlights.frames(self._beats, FRAME_MILLISECONDS / 1000, MOST_FRAMES)
        # One palette for all frames, so that what stands still costs nothing.
        sample = [self._shoot(it, it.says) for it in moments[:: len(moments) // MOST_PANELS + 1]]
        palette = sheet(sample).quantize(COLOURS, Image.Quantize.FASTOCTREE)
        shots = (self._shoot(moment, moment.says) for moment in moments)
        frames = [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]
        whole = animation(frames, FRAME_MILLISECONDS)
        # So long a game that every frame is new is only a flicker. Fewer are easier to follow.
        if (step := len(whole) // GIF_BYTES + 1) > 1:
            return animation([*frames[:-1:step], frames[-1]], FRAME_MILLISECONDS * step)
        return whole

    def png(self) -> bytes:
        panels = []
        for index in highlights.stills(self._beats, self.key_moments, MOST_PANELS - 1):
            moment = Moment(self._beats[index], self._key_progress)
            number = self.key_moments.index(index) + 1
            caption = self._say("export.still", number=number, says=moment.says)
            panels.append(self._shoot(moment, caption))
        end = Moment(self._beats[-1])
        file = BytesIO()
        picture = sheet([*panels, self._shoot(end, end.says)])
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
        return file.getvalue()

    def _shoot(self, moment: Moment[Board], caption: Words) -> Image.Image:
        self._ui.clear()
        poster.draw_poster(self._ui, moment, caption, self._answer)
        self._painter.paint(self._canvas, self._ui.hand_over(), 1)
        return Image.frombytes("RGB", self._canvas.size, pygame.image.tobytes(self._canvas, "RGB"))


def animation(frames: list[Image.Image], milliseconds: int) -> bytes:
    (first, *rest), file = frames, BytesIO()
    durations = [FIRST_FRAME_MILLISECONDS, *[milliseconds] * (len(rest) - 1)]
    durations.append(LAST_FRAME_MILLISECONDS)
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True
    )
    return file.getvalue()


def sheet(panels: list[Image.Image]) -> Image.Image:
    across = min(len(panels), PANELS_ACROSS)
    size = across * poster.WIDTH, -(-len(panels) // across) * poster.HEIGHT
    whole = Image.new("RGB", size, theme.PAGE[:7])
    for index, panel in enumerate(panels):
        whole.paste(panel, (index % across * poster.WIDTH, index // across * poster.HEIGHT))
    return whole
