"""Rush: one board after another, each to be played at its best, with no undo and no help."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from game.boards.level import Level
from game.core.message import Message, say
from game.core.work import Work
from game.engine.deferred import board_of, key_of
from game.engine.generator import DIFFICULTIES
from game.engine.grade import MOST_STARS, Grade
from game.engine.jobs import Job
from game.engine.saves.games import NEW, Origin
from game.engine.saves.progress import Run
from game.engine.session import Session
from game.problems import GAMES
from game.puzzles import PUZZLES, puzzle_of
from game.rules.board import Board
from game.screens import addresses, level_info, opening
from game.screens.level_info import LevelInfo
from game.screens.options import Options
from game.screens.play import buttons, captions
from game.screens.play.result_card import ResultCard
from game.screens.play.screen import Play
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage.layout import StageLayout
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.steering import Turn
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import ROUND_ROW, Button, round_buttons

HARDER_AFTER = (3, 6, 12)  # boards cleared


def kind_after(cleared: int) -> str:
    return GAMES[cleared % len(GAMES)]


def difficulty_after(cleared: int) -> str:
    return DIFFICULTIES[sum(cleared >= count for count in HARDER_AFTER)]


@lru_cache(maxsize=2)
def board_after(seed: int, cleared: int) -> Job[Board]:
    generator = PUZZLES[kind_after(cleared)].generator
    return Job(generator.generate(seed << 16 | cleared, difficulty_after(cleared)))


def rush_screen(shell: Shell, rest: Sequence[str]) -> Work[Screen | None]:
    if rest:
        return Options(shell, []) if rest == [addresses.MORE] else None
    progress = shell.player.progress
    run = progress.run or Run(shell.host.fresh_seed())
    if not run.board:
        run = run._replace(board=key_of((yield from board_after(run.seed, run.cleared).wait())))
        progress.keep_run(run)
    board = board_of(kind_after(run.cleared), run.board)
    session = Session(puzzle_of(board.kind), board)
    for move in run.moves:
        session.play(move)
    return Rush(shell, run, session)


class Rush(Play):
    """Its game is saved with the run and nowhere else, so there is no other way to take back."""

    def __init__(self, shell: Shell, run: Run, session: Session) -> None:
        level = say(f"level.{difficulty_after(run.cleared)}")
        title = say("rush.board", number=run.cleared + 1)
        subtitle = say("rush.place", puzzle=say(f"{session.board.kind}.name"), level=level)
        goal = say(f"{session.board.kind}.goal")
        super().__init__(
            shell, LevelInfo(Level(session.board), addresses.RUSH, title, subtitle, goal), session
        )
        self._run = run
        session.on_change = lambda: self._keep(self._run._replace(moves=session.position.moves()))

    def _keep(self, run: Run) -> None:
        self._run = run
        self._shell.player.progress.keep_run(run)

    def update(self, seconds: float) -> None:
        run, grade = self._run, self._grade()
        if grade and grade.stars and run.best <= run.cleared:
            self._keep(run._replace(best=run.cleared + 1))
        if self._shell.player.progress.run != self._run:  # another tab has played on
            self._shell.navigation.top.screen = None
        super().update(seconds)
        self._shell.worker.run(board_after(run.seed, run.cleared + 1))

    @property
    def _failed(self) -> bool:
        """Whether the best is plainly out of reach, even if there are moves left."""
        session, puzzle, par = self._session, self._session.puzzle, self._session.coach.par.result
        if not par or self._controller.lost:
            return self._controller.lost
        behind = puzzle.shortfall(puzzle.result(session.position.state), par.result)
        return behind > 0 if session.over else behind >= 0 and not puzzle.answer_is_best

    def _grade(self) -> Grade | None:
        if self._failed:
            return Grade(gap=1, stars=0)
        return self._session.grade and Grade(gap=0, stars=MOST_STARS)

    def _card(self, grade: Grade) -> ResultCard:
        cleared = self._run.cleared + bool(grade.stars)
        cheer = say("rush.cleared" if grade.stars else "rush.over", count=cleared)
        return ResultCard(self._shell, self._session.board.kind, grade.stars, cheer)

    def _facts(self, grade: Grade) -> Iterable[Message]:
        return [say("rush.record", count=self._run.best)] * bool(self._run.best)

    def _outcome(self) -> list[Message]:
        return self._result.spoken if self._result else []

    @property
    def _has_map(self) -> bool:
        return False

    def _extras(self, layout: StageLayout) -> list[Button]:
        return [
            *self._stage.zoom(layout),
            *[buttons.courses(self._shell)] * self._steering.has_courses,
        ]

    def _turn(self, ui: Surface, grid: Grid) -> Turn[Board]:
        turn = super()._turn(ui, grid)
        return turn._replace(move=lambda _: None, lit=False) if self._grade() else turn

    def _caption(self, ui: Surface, turn: Turn[Board]) -> captions.Caption:
        if self._failed and not self._session.over:
            return say("rush.out_of_reach"), ""
        return super()._caption(ui, turn)

    def _draw_buttons(self, ui: Surface, rect: Rect, turn: Turn[Board]) -> None:
        shell, run, rect = self._shell, self._run, rect.cut_top(ROUND_ROW)[0]
        if planning := self._steering.plan_buttons(turn):
            round_buttons(ui, rect, planning)
            return
        if not self._graded:
            ui.paragraph(
                say("rush.rules"), rect, theme.SMALL, theme.MUTED, align="center", middle=True
            )
            ui.reading.append(say("rush.rules"))
            return
        onward = Button(say("play.following"), self._go_on, "next", ("enter", "n"), look="primary")
        onward = onward._replace(id="onward", guarded=True)
        if self._graded.stars:
            round_buttons(ui, rect, [onward])
            return
        info = level_info.of_level(
            shell, self._info.level, Origin(NEW, difficulty_after(run.cleared))
        )
        practise = Button(say("rush.practise"), partial(opening.play, shell, info), "restart")
        round_buttons(ui, rect, [practise, onward._replace(name=say("rush.again"), icon="rush")])

    def _go_on(self) -> None:
        run, won = self._run, self._graded and self._graded.stars
        following = Run(run.seed, run.cleared + 1) if won else Run(self._shell.host.fresh_seed())
        self._shell.player.progress.keep_run(following)
        self._shell.navigation.top.screen = None
