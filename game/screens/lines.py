"""Every line of moves that has been tried on a board, to go back to."""

from functools import cache, partial

from game.core.message import Message, say
from game.engine.grade import Help
from game.engine.session import Session
from game.problems.position import Position
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.screens import addresses
from game.screens.level_info import LevelInfo
from game.screens.scrolling_page import ScrollingPage, prose
from game.screens.shell import Shell
from game.screens.stage.tree import TreeView
from game.ui import theme
from game.ui.controls import Control
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button_face, list_row


class Lines(ScrollingPage):
    def __init__(self, shell: Shell, info: LevelInfo, session: Session) -> None:
        super().__init__(shell)
        self.title, self.subtitle = say("lines.title"), info.title
        self._info, self._session = info, session
        self._tree = TreeView(session.puzzle)
        self._ends = [it for it in reversed(session.positions[1:]) if not it.children]
        self._name = cache(self._name_of)

    def draw_content(self, ui: Surface, column: Column) -> None:
        session, view = self._session, PUZZLES[self._session.board.kind].view
        if session.position.state != session.board:
            address = addresses.under(self._info.address, addresses.REPLAY)
            replay = partial(self._shell.navigation.replace, address)
            list_row(ui, column.take(52, theme.SPACE), Button(say("play.replay"), replay, "step"))
        prose(ui, column, say("lines.about"), theme.MUTED)
        if view.has_tree:
            depth = max(position.depth for position in session.positions) + 1
            rect = column.take(min(max(0.72 * column.width, 70 + 52 * depth), 520), theme.GAP)
            self._tree.draw(ui, rect, session.position.history(), visit=self._go)
        for end in self._ends:
            rect = column.take(64, theme.GAP)
            if column.shows(rect.inset(0, -2 * rect.height)):
                control = Control(
                    f"line-{end.order}", self._name(end), rect, partial(self._go, end)
                )
                rect, ink = button_face(ui, control)
                picture, words = rect.inset(6).cut_left(rect.height - 12, theme.SPACE)
                view.draw_card(ui, picture, end.state)
                ui.paragraph(control.name, words, theme.BODY, ink, "bold", middle=True)

    def _name_of(self, end: Position[Board]) -> Message:
        puzzle = self._session.puzzle
        key = "lines.finished" if puzzle.is_over(end.state) else "lines.unfinished"
        moves = say("lines.moves", count=end.depth)
        name = say(key, amount=puzzle.amount(puzzle.result(end.state)), moves=moves)
        return say("lines.given", line=name) if self._session.help_at(end) is Help.GIVEN else name

    def _go(self, end: Position[Board]) -> None:
        self._session.go_to(end)
        self._shell.navigation.open(self._info.address)
