"""Every way from one screen to another.

Screens lead to each other in circles, so they meet here. Each is imported when first visited,
which also lets the page show its menu before the rest of the game has been loaded.
"""

from game.boards.level import Level, Pack
from game.boards.reader import reading
from game.core.message import say
from game.play.game import Game
from game.play.playlist import Playlist, alone, loose, of_pack
from game.play.progress import SavedGame
from game.play.review import Leg
from game.rules.board import Board, Cell
from game.screens.shell import Shell


def play(shell: Shell, playlist: Playlist, index: int = 0, saved: SavedGame | None = None) -> Game:
    from game.screens.play.screen import Play

    game = Game(playlist, index, shell.progress, shell.worker)
    moves = saved.level.moves if saved else game.entry.level.moves
    # Moves that came in a share code are somebody else's play.
    game.attempt.helped = saved.helped if saved else bool(moves)
    if not game.attempt.replay(moves):
        shell.notices.warn(say("play.illegal_moves", count=game.attempt.position.depth))
    if saved:
        game.save()
    shell.push(Play(shell, game))
    return game


def play_or_resume(shell: Shell, playlist: Playlist, index: int = 0) -> None:
    saved = shell.progress.game
    same = saved and saved.level.moves and saved.level.board == playlist.entry(index).level.board
    play(shell, playlist, index, saved if same else None)


def resume(shell: Shell, saved: SavedGame) -> None:
    campaign = shell.campaign(saved.level.board.kind)
    if (index := campaign.index_of(saved.level.board)) is not None:
        play(shell, campaign.playlist, index, saved)
    else:
        play(shell, alone(loose(saved.level, origin=saved.origin)), saved=saved)


def leaf(shell: Shell, game: Game, step: int) -> None:
    """Go to a neighbour in the playlist, in place of this level."""
    shell.back()
    play(shell, game.playlist, game.index + step)


def open_content(shell: Shell, content: bytes | str, name: str, watching: bool) -> None:
    def show(pack: Pack) -> None:
        shell.home()
        shell.notices.warn(*pack.warnings)
        game = play(shell, of_pack(pack, name))
        if watching:
            watch(shell, game)

    shell.run(say("open.reading"), reading(content), show)


def generate(shell: Shell, kind: str, difficulty: str) -> None:
    from game.generators import generate

    work, origin = generate(kind, shell.host.fresh_seed(), difficulty), f"new {difficulty}"

    def show(board: Board) -> None:
        shell.back()  # in place of the screen that asked, so that puzzles do not pile up
        play(shell, alone(loose(Level(board), origin=origin)))

    shell.run(say("levels.searching"), work, show)


def daily(shell: Shell, kind: str) -> None:
    from game.generators import daily

    today = shell.host.today()

    def show(board: Board) -> None:
        play_or_resume(shell, alone(loose(Level(board), origin=f"daily {today}")))

    shell.run(say("levels.searching"), daily(kind, today), show)


def watch(shell: Shell, game: Game, leg: Leg | None = None) -> None:
    from game.screens.watch import Watch

    shell.push(Watch(shell, game, leg))


def carry_on(shell: Shell, game: Game, moves: tuple[Cell, ...]) -> None:
    """Return to the game that lies under the screens on top, to play on after these moves."""
    from game.screens.play.screen import Play

    while len(shell.stack) > 1 and not isinstance(shell.stack[-1], Play):
        shell.back()
    game.attempt.replay(moves)
    game.accept_help()
    game.save()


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
