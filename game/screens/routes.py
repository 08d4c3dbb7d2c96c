"""Every way from one screen to another.

Screens lead to each other in circles, so they meet here. Each is imported when first visited,
which also lets the page show its menu before the rest of the game has been loaded.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from game import generators
from game.boards.level import Level, Pack
from game.core.kinds import KINDS
from game.core.message import say
from game.core.work import Work
from game.play.playlist import Origin, Playlist, alone, loose, of_pack
from game.rules.board import Board, Cell
from game.screens.shell import Shell

if TYPE_CHECKING:
    from game.play.game import Game
    from game.play.review import Leg


def preloading() -> Work[None]:
    """What a first game needs, a piece at a time, so that opening it causes no hitch."""
    modules = ["boards.reader", "play.game", "screens.board.view", "screens.stage.stage"]
    modules += [f"{layer}.{kind}" for layer in ("solvers", "puzzles", "screens") for kind in KINDS]
    for module in (*modules, "screens.play.screen", "screens.watch"):
        yield
        import_module(f"game.{module}")


def play(shell: Shell, playlist: Playlist, index: int = 0) -> Game:
    """Open a level: with the moves that it came with, or else where the player left it."""
    from game.play.game import Game
    from game.screens.play.screen import Play

    game, saved = Game(playlist, index, shell.progress, shell.worker), shell.progress.game
    level = game.entry.level
    if level.moves or not (saved and saved.level.moves and saved.level.board == level.board):
        saved = None
    # Moves that came in a share code are somebody else's play.
    game.attempt.helped = saved.helped if saved else bool(level.moves)
    if not game.attempt.replay((saved.level if saved else level).moves):
        shell.notices.warn(say("play.illegal_moves", count=game.attempt.position.depth))
    if saved:
        game.save()
    shell.push(Play(shell, game))
    return game


def resume(shell: Shell, level: Level, origin: str) -> None:
    campaign = shell.campaign(level.board.kind)
    if (index := campaign.index_of(level.board)) is not None:
        play(shell, campaign.playlist, index)
    else:
        play(shell, alone(loose(level._replace(moves=()), origin=Origin.read(origin))))


def back_to_game(shell: Shell) -> None:
    """Close whatever was opened over the game that is being played."""
    from game.screens.play.screen import Play

    while len(shell.stack) > 1 and not isinstance(shell.stack[-1], Play):
        shell.back()


def leaf(shell: Shell, game: Game, step: int) -> None:
    """Open a neighbour in the playlist in place of this level, or (0) the level afresh."""
    back_to_game(shell)
    shell.back()
    play(shell, game.playlist, game.index + step)


def carry_on(shell: Shell, game: Game, moves: tuple[Cell, ...]) -> None:
    """Return to the game, to play on after these moves."""
    back_to_game(shell)
    game.attempt.replay(moves)
    game.save()


def open_content(shell: Shell, content: bytes | str, name: str, watching: bool) -> None:
    from game.boards.reader import reading

    def show(pack: Pack) -> None:
        shell.home()
        shell.notices.warn(*pack.warnings)
        game = play(shell, of_pack(pack, name))
        if watching:
            watch(shell, game)

    shell.errands.run(say("open.reading"), reading(content), show)


def generate(shell: Shell, kind: str, difficulty: str) -> None:
    def show(board: Board) -> None:
        shell.back()  # in place of the screen that asked, so that puzzles do not pile up
        play(shell, alone(loose(Level(board), origin=Origin(difficulty=difficulty))))

    work = generators.generate(kind, shell.host.fresh_seed(), difficulty)
    shell.errands.run(say("levels.searching"), work, show)


def daily(shell: Shell, kind: str) -> None:
    def show(board: Board) -> None:
        play(shell, alone(loose(Level(board), origin=Origin(date=today))))

    today = shell.host.today()
    shell.errands.run(say("levels.searching"), generators.daily(kind, today), show)


def watch(shell: Shell, game: Game, leg: Leg | None = None) -> None:
    from game.screens.watch import Watch

    shell.push(Watch(shell, game, leg))


def review(shell: Shell, game: Game) -> None:
    from game.screens.review import ReviewScreen

    shell.push(ReviewScreen(shell, game))


def options(shell: Shell, game: Game) -> None:
    from game.screens.options import game_options

    shell.push(game_options(shell, game))


def levels(shell: Shell, kind: str) -> None:
    from game.screens.levels import Levels

    shell.push(Levels(shell, kind))


def edit(shell: Shell, kind: str, level: Level | None = None) -> None:
    """Open the editor of one puzzle where it was left, or on a level."""
    from game.screens.editor import Editor

    editor = shell.editors.get(kind)
    if not isinstance(editor, Editor):
        editor = shell.editors[kind] = Editor(shell, kind)
    if level:
        editor.load(level)
    shell.push(editor)


def mistakes(shell: Shell) -> None:
    from game.screens.mistakes.catalogue import MistakeList

    shell.push(MistakeList(shell))


def diagnose(shell: Shell, board: Board) -> None:
    from game.screens.mistakes.diagnosis import Diagnosis

    shell.push(Diagnosis(shell, board))


def how_to_play(shell: Shell) -> None:
    from game.screens.guide import HowToPlay

    shell.push(HowToPlay(shell))


def keys(shell: Shell) -> None:
    from game.screens.guide import Keys

    if not isinstance(shell.stack[-1], Keys):
        shell.push(Keys(shell))


def settings(shell: Shell) -> None:
    from game.screens.settings import SettingsScreen

    shell.push(SettingsScreen(shell))
