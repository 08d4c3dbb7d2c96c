"""A finished game move by move, with what each cost."""

from functools import partial

from game.core.message import Message, say
from game.engine.jobs import Job
from game.engine.review import Cost, Review
from game.engine.session import Session
from game.problems.position import Position
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.screens import addresses
from game.screens.chrome import draw_header, header_height, safe_area
from game.screens.level_info import LevelInfo
from game.screens.routes import BEST, YOURS, Routes, draw_key, draw_route, route_of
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
from game.ui.widgets import Button, button_face, button_row, thinking

ROUTE_MOVES = 24  # of a longer route, only the start is drawn
ROW = theme.TOUCH + 4
NEAR = 8  # the legs on each side of the chosen one are solved before the rest


class ReviewScreen(Screen):
    """It says for free what each move cost. Only seeing the best route is help."""

    def __init__(self, shell: Shell, info: LevelInfo, session: Session) -> None:
        self._shell, self._info, self._session = shell, info, session
        self._view, self.scenery = PUZZLES[session.board.kind].view, info.scenery
        self._review = review = Review(session.coach, session.position)
        self._mistake, self._whole = Job(review.first_mistake()), Job(review.solve(review.legs))
        self._nearby: Job[None] | None = None
        self._costs: dict[int, Cost] = {}
        self._scroll, self._camera = Scroll(), Camera()
        self._picked: int | None = None  # by the player

    def update(self, seconds: float) -> None:
        urgent = next((it for it in (self._nearby, self._mistake) if it and not it.done), None)
        self._shell.worker.run(urgent or self._whole)
        self._costs = self._review.costs()

    @property
    def _chosen(self) -> int:
        return (self._mistake.result or 0) if self._picked is None else self._picked

    def draw(self, ui: Surface) -> None:
        header, board, sidebar = self._arrange(ui)
        zoom = self._camera.tools(fitted(board, self._session.board.side))
        draw_header(ui, header, self._shell, say("play.review"), self._info.title, zoom)
        key, sidebar = sidebar.cut_top(22)
        caption, sidebar = sidebar.cut_top(80 if ui.roomy else 56, theme.GAP)
        row, listing = sidebar.cut_bottom(56 if ui.roomy else theme.TOUCH, theme.GAP)
        chosen, at_stake = self._chosen, self._shell.star_at_stake(self._session)
        cost, before = self._costs.get(chosen), self._review.stops[chosen]
        better = cost.plan.moves if cost and cost.amount else ()
        routes = {YOURS: self._session.position.moves()[before.depth :]}
        routes |= {BEST: better} if better and not at_stake else {}
        self._draw_board(ui, board, before.state, routes)
        draw_key(ui, key, routes)
        total, reach = self._total(), self._reach(cost) if cost else ""
        draw_caption(ui, caption, total, reach)
        ui.status += [total, self._describe(chosen), reach]
        ui.reading += self._view.describe(before.state)
        self._draw_list(ui, listing)

        line = addresses.under(self._info.address, addresses.WATCH, before.depth)
        show = self._shell.link(say("review.better"), line, "", "b")
        if at_stake:
            reveal = partial(self._shell.take_help, self._session)
            show = show._replace(
                name=say("review.reveal"), action=reveal, about=say("play.help_costs")
            )
        retry = Button(
            say("review.retry"), partial(self._retry, before), keys=("r", "enter"), look="primary"
        )
        choices = [show._replace(id="review.better", enabled=bool(better)), retry]
        button_row(ui, row, [it._replace(guarded=True, repeats=False) for it in choices])

    def _arrange(self, ui: Surface) -> tuple[Rect, Rect, Rect]:
        area = safe_area(ui)
        if ui.wide:
            area = area.centred(area.height + 520, area.height)
        header, area = area.cut_top(header_height(ui), theme.GAP)
        if ui.wide:
            side = min(area.height, area.width - 300)
            board, sidebar = area.cut_left(side, 24 if ui.roomy else 8)
        else:
            side = min(area.width, area.height - 300)
            board, sidebar = area.cut_top(side, theme.GAP)
        return header, board.centred(side, side), sidebar

    def _draw_board(self, ui: Surface, rect: Rect, state: Board, routes: Routes) -> None:
        camera, whole = self._camera, in_basin(ui, rect, state.side)
        grid = camera.look(ui, whole, whole.in_cells().centre(state.shark))
        ui.controls.area(Area(rect, drag=camera.pan, pinch=camera.pinch))
        with ui.clip(rect.inset(0 if camera.zoomed else -theme.SPACE)):
            self._view.draw_floor(ui, grid)
            self._view.draw_still(ui, grid, state)
            ui.box(rect, 18, theme.fade(theme.BASIN, 0.4))
            for colour, moves in routes.items():
                route = route_of(self._session.puzzle, state, moves[:ROUTE_MOVES])
                draw_route(ui, grid, route, colour)

    def _draw_list(self, ui: Surface, window: Rect) -> None:
        legs, chosen = self._review.legs, self._chosen
        with self._scroll.column(ui, window, arrows=False) as column:
            column.to_reveal[chosen] = Rect(window.x, column.y + chosen * ROW, window.width, ROW)
            for index, rect in column.take_rows(len(legs), ROW):
                self._draw_leg(ui, rect._replace(height=theme.TOUCH), index)
        ui.controls.key("up", partial(self._choose, max(0, chosen - 1)))
        ui.controls.key("down", partial(self._choose, min(legs[-1], chosen + 1)))

    def _draw_leg(self, ui: Surface, rect: Rect, index: int) -> None:
        control = Control(f"leg-{index}", self._describe(index), rect, partial(self._choose, index))
        (rect, ink), cost = button_face(ui, control), self._costs.get(index)
        if index == self._chosen:
            ui.box(rect, theme.RADIUS, theme.GOLD, stroke=2)
        number, rest = rect.inset(12, 2).cut_left(36, 4)
        end, words = rest.cut_right(rest.width * 0.42, 4)
        ui.label(index + 1, number, theme.BODY, ink)
        ui.paragraph(self._summary(index), words, theme.BODY, ink, middle=True)
        if cost:
            colour = theme.GOLD if cost.amount else ink
            ui.label(self._verdict(cost), end, theme.BODY, colour, "bold", "right")
        else:
            thinking(ui, (end.right - 16, end.centre[1]), theme.TITLE)

    def _retry(self, position: Position[Board]) -> None:
        self._session.go_to(position)
        self._shell.navigation.open(self._info.address)

    def _choose(self, index: int) -> None:
        self._picked, self._camera.following = index, True
        near = self._review.legs[max(0, index - NEAR) : index + NEAR]
        self._nearby = Job(self._review.solve([index, *near]))

    def _amount(self, count: int) -> Message:
        return self._session.puzzle.amount(count)

    def _summary(self, index: int) -> Message:
        before, after = self._review.stops[index : index + 2]
        return self._session.puzzle.summary(before.state, after.state)

    def _verdict(self, cost: Cost) -> Message:
        if cost.loses:
            return say("review.loses" if cost.exact else "review.may_lose")
        if cost.reach == self._session.puzzle.loss:
            return say("play.no_win")
        if not cost.amount:
            return say("review.best" if cost.exact else "review.no_loss_found")
        key = "review.cost" if cost.exact else "review.estimate"
        return say(key, amount=self._amount(cost.amount))

    def _describe(self, index: int) -> Message:
        verdict = self._verdict(cost) if (cost := self._costs.get(index)) else say("review.unknown")
        return say("review.leg", number=index + 1, summary=self._summary(index), cost=verdict)

    def _reach(self, cost: Cost) -> Message:
        if cost.reach == self._session.puzzle.loss:
            return say("review.out_of_reach" if cost.exact else "review.none_found")
        key = "review.reach" if cost.exact else "review.reach_found"
        return say(key, amount=self._amount(cost.reach))

    def _total(self) -> Message:
        costs, first = self._costs.values(), self._mistake.result
        if first is not None and (cost := self._costs.get(first)) and cost.loses:
            key = "review.total_loses" if cost.exact else "review.total_may_lose"
            return say(key, number=first + 1)
        if self._session.coach.never_winnable:
            return say("play.never_winnable")
        if len(costs) < len(self._review.legs):
            return say("review.progress", done=len(costs), count=len(self._review.legs))
        if self._costs[0].reach == self._session.puzzle.loss:
            return say("play.none_found")
        lost = self._amount(sum(cost.amount for cost in costs))
        if not all(cost.exact for cost in costs):
            return say("review.total_estimate", amount=lost)
        if costly := sum(cost.amount > 0 for cost in costs):
            return say("review.total", count=costly, amount=lost)
        return say("review.flawless")
