"""A finished game move by move, with what each cost."""

from functools import partial

from game.core.message import Message, Words, say
from game.engine.jobs import Job
from game.engine.review import Leg, Review
from game.engine.session import Session
from game.problems.position import Position
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.screens import addresses
from game.screens.chrome import draw_header, header_height, safe_area
from game.screens.level_info import LevelInfo
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage.text import draw_caption
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.grid import fitted, in_basin
from game.ui.controls import Area, Control
from game.ui.geometry import Rect
from game.ui.scroll import Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, button_face, button_row

BEST, COSTLY = (theme.MINT, "check"), (theme.CORAL, "close")
REFRESH_SECONDS = 1  # a review that takes longer shows the moves that it has so far


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, info: LevelInfo, session: Session) -> None:
        self._shell, self._info, self._session = shell, info, session
        self._view = PUZZLES[session.board.kind].view
        self._review = Review(session.coach, session.position)
        self._reviewing = Job(self._review.legs())
        self._legs: list[Leg] = []
        self._waited = 0.0
        self._scroll, self._camera = Scroll(), Camera()
        self._chosen: int | None = None  # by the player

        session.take_help()

    def update(self, seconds: float) -> None:
        self._shell.worker.run(self._reviewing)
        self._waited += seconds
        if self._reviewing.result:
            self._legs = self._reviewing.result
        elif self._waited >= REFRESH_SECONDS:
            self._legs, self._waited = self._review.legs_so_far(), 0

    def draw(self, ui: Surface) -> None:
        header, board, sidebar = self._arrange(ui)
        zoom = self._camera.tools(fitted(board, self._session.board.side))
        draw_header(ui, header, self._shell, say("play.review"), self._info.title, zoom)
        caption, sidebar = sidebar.cut_top(88 if ui.roomy else 58, theme.GAP)
        row, listing = sidebar.cut_bottom(56 if ui.roomy else theme.TOUCH, theme.GAP)
        legs, done, stops = self._legs, len(self._review.plans), self._review.stops
        progress = say("review.progress", done=done, count=len(stops))
        if thinking := not self._reviewing.done:
            ui.moving = True
        if not legs:
            self._view.draw_board(ui, board, stops[min(done, len(stops) - 1)].state)
            draw_caption(ui, caption, say("stage.thinking"), progress)
            ui.status.append(say("stage.thinking"))
            return

        chosen = worst_leg(legs) if self._chosen is None else self._chosen
        leg = legs[chosen]
        total, reach = say("stage.thinking") if thinking else self._total(legs), self._reach(leg)
        self._draw_board(ui, board, leg)
        draw_caption(ui, caption, progress if thinking else total, reach)
        ui.status += [total, self._describe(chosen, leg), reach]
        ui.reading += self._view.describe(leg.before.state)
        self._draw_list(ui, listing, legs, chosen)

        retry = partial(self._retry, leg)
        line = addresses.under(self._info.address, addresses.WATCH, leg.before.depth)
        better = partial(self._shell.navigation.open, line)
        choices = [
            Button(say("review.better"), better, keys=("b",), enabled=leg.cost > 0, guarded=True),
            Button(say("review.retry"), retry, keys=("r", "enter"), look="primary", guarded=True),
        ]
        button_row(ui, row, choices)

    def _arrange(self, ui: Surface) -> tuple[Rect, Rect, Rect]:
        area = safe_area(ui)
        if ui.wide:
            area = area.centred(area.height + 520, area.height)
        header, area = area.cut_top(header_height(ui), theme.GAP)
        if ui.wide:
            side = min(area.height, area.width - 300)
            board, sidebar = area.cut_left(side, 24 if ui.roomy else 8)
        else:
            side = min(area.width, area.height - 290)
            board, sidebar = area.cut_top(side, theme.GAP)
        return header, board.centred(side, side), sidebar

    def _draw_board(self, ui: Surface, rect: Rect, leg: Leg) -> None:
        state, camera = leg.before.state, self._camera
        whole = in_basin(ui, rect, state.side)
        grid = camera.look(ui, whole, whole.in_cells().centre(state.shark))
        ui.controls.area(Area(rect, drag=camera.pan, pinch=camera.pinch))
        marks = {leg.plan.moves[0]: BEST} if leg.cost else {}
        hopeless = leg.reach == self._session.puzzle.loss
        marks[leg.after.state.shark] = COSTLY if leg.cost or hopeless else BEST
        with ui.clip(rect.inset(0 if camera.zoomed else -theme.SPACE)):
            self._view.draw_floor(ui, grid)
            self._view.draw_still(ui, grid, state)
            for cell, (colour, icon) in marks.items():
                grid.outline(ui, cell, colour, 2)
                square, size = grid.rect(cell), min(26, max(14, grid.cell * 0.25))
                at = square.x + size * 0.45, square.y + size * 0.45
                ui.circle(at, size * 0.6, colour)
                ui.sprite(f"icon-{icon}", at, size * 0.9, theme.DARK)

    def _draw_list(self, ui: Surface, window: Rect, legs: list[Leg], chosen: int) -> None:
        with self._scroll.column(ui, window, arrows=False) as column:
            for index, leg in enumerate(legs):
                rect = column.take(theme.TOUCH, 4)
                if index == chosen:
                    column.to_reveal[chosen] = rect
                if column.shows(rect.inset(0, -2 * theme.TOUCH)):
                    self._draw_leg(ui, rect, index, leg, index == chosen)
        ui.controls.key("up", partial(self._choose, max(0, chosen - 1)))
        ui.controls.key("down", partial(self._choose, min(len(legs) - 1, chosen + 1)))

    def _draw_leg(self, ui: Surface, rect: Rect, index: int, leg: Leg, chosen: bool) -> None:
        name = self._describe(index, leg)
        rect, ink = button_face(
            ui, Control(f"leg-{index}", name, rect, partial(self._choose, index))
        )
        if chosen:
            ui.box(rect, theme.RADIUS, theme.GOLD, stroke=2)
        number, rest = rect.inset(12, 2).cut_left(30, 4)
        cost, words = rest.cut_right(rest.width * 0.42, 4)
        ui.label(index + 1, number, theme.BODY, ink)
        ui.paragraph(self._summary(leg.before, leg.after), words, theme.BODY, ink, middle=True)
        ui.label(
            self._cost(leg), cost, theme.BODY, theme.GOLD if leg.cost else ink, "bold", "right"
        )

    def _retry(self, leg: Leg) -> None:
        self._session.go_to(leg.before)
        self._shell.navigation.open(self._info.address)

    def _choose(self, index: int) -> None:
        self._chosen, self._camera.following = index, True

    def _amount(self, count: int) -> Message:
        return self._session.puzzle.amount(count)

    def _summary(self, before: Position[Board], after: Position[Board]) -> Message:
        return self._session.puzzle.summary(before.state, after.state)

    def _cost(self, leg: Leg) -> Message:
        if leg.loses:
            return say("review.loses" if leg.exact else "review.may_lose")
        if leg.reach == self._session.puzzle.loss:
            return say("play.no_win")
        if not leg.cost:
            return say("review.best" if leg.exact else "review.no_loss_found")
        return say("review.cost" if leg.exact else "review.estimate", amount=self._amount(leg.cost))

    def _describe(self, index: int, leg: Leg) -> Message:
        summary = self._summary(leg.before, leg.after)
        return say("review.leg", number=index + 1, summary=summary, cost=self._cost(leg))

    def _reach(self, leg: Leg) -> Words:
        if leg.reach == self._session.puzzle.loss:
            return say("review.out_of_reach" if leg.exact else "review.none_found")
        return say(
            "review.reach" if leg.exact else "review.reach_found", amount=self._amount(leg.reach)
        )

    def _total(self, legs: list[Leg]) -> Message:
        lost, exact = sum(leg.cost for leg in legs), all(leg.exact for leg in legs)
        if fatal := next((number for number, leg in enumerate(legs, start=1) if leg.loses), 0):
            key = "review.total_loses" if legs[fatal - 1].exact else "review.total_may_lose"
            return say(key, number=fatal)
        if legs[0].reach == self._session.puzzle.loss:
            return say("play.never_winnable" if exact else "play.none_found")
        if not exact:
            return say("review.total_estimate", amount=self._amount(lost))
        if not lost:
            return say("review.flawless")
        return say(
            "review.total", count=sum(leg.cost > 0 for leg in legs), amount=self._amount(lost)
        )


def worst_leg(legs: list[Leg]) -> int:
    """The index of the leg that lost the game, or else of the first that cost anything."""
    costly = (index for index, leg in enumerate(legs) if leg.cost)
    return next((index for index, leg in enumerate(legs) if leg.loses), next(costly, 0))
