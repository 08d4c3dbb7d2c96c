"""From each released version of a save to the next. Add to these lists, and never edit them.

They work on plain JSON, so that a later change to the game's own types cannot break them.
"""

from contextlib import suppress

from game.core.message import GameError
from game.engine.deferred import board_of
from game.engine.saves.file import Json, Migration, checked


def progress_1_to_2(save: Json) -> Json:
    return save | {"ungraded": {}, "days": {}, "learned": {}}


def progress_2_to_3(save: Json) -> Json:
    """Version 2 could open only the day's own puzzle, so all its results count for the streak."""
    days = save["days"] if isinstance(save.get("days"), dict) else {}
    marked = {key: it | {"marks": ""} if isinstance(it, dict) else it for key, it in days.items()}
    played = {key.partition(" ")[0]: True for key in days}
    return save | {"days": marked, "played": played, "ghosts": {}, "rush": {}}


def game_1_to_2(save: Json) -> Json:
    """The one game in progress becomes the first of many, and its moves a tree of one line."""
    if save["game"] is None:
        return {"games": {}}
    old = checked(save["game"], dict)
    board, moves = checked(old["board"], str), checked(old["moves"], list)
    game = {name: old[name] for name in ("title", "note", "stated", "origin", "helped")} | {
        "puzzle": kind_of(board, among=("teen", "baby")),
        "moves": [[parent, move, int(old["helped"]), 0] for parent, move in enumerate(moves)],
        "place": len(moves),
        "tip": len(moves),
        "take_backs": 0,
        "finished": False,  # version 1 dropped a finished game as soon as it had its stars
    }
    return {"games": {board: game}}


def programs_1_to_2(save: Json) -> Json:
    """Each program's last failing board joins a list that all programs share."""
    programs = checked(save["programs"], dict).values()
    failed = [it for it in programs if isinstance(it, dict) and it.get("board")]
    boards = {
        it["board"]: {"puzzle": it.get("puzzle"), "number": number, "passed": False}
        for number, it in enumerate(failed, start=1)
    }
    return save | {"boards": boards, "inputs": {}}


def kind_of(board: str, among: tuple[str, ...]) -> str:

    for kind in among:
        with suppress(GameError):
            return board_of(kind, board).kind
    raise ValueError("not a board")


PROGRESS: list[Migration] = [progress_1_to_2, progress_2_to_3]
GAME: list[Migration] = [game_1_to_2]
PROGRAMS: list[Migration] = [programs_1_to_2]
