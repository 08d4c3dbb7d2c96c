"""Makes the screens whose address starts with `mistakes` or `BOARD/answer`."""

import re
from collections.abc import Sequence

from game.boards.level import Level
from game.core.work import Work
from game.mistakes.lesson import lesson_on
from game.mistakes.program import Mistake
from game.rules.board import Board
from game.screens import addresses
from game.screens.level_info import LevelInfo
from game.screens.mistakes.catalogue import MistakeList, all_mistakes
from game.screens.mistakes.diagnosis import NUMBER, Diagnosis, diagnose
from game.screens.mistakes.lesson import LessonScreen
from game.screens.options import Options, exports
from game.screens.screen import Screen
from game.screens.shell import Shell


def mistake_screen(shell: Shell, rest: Sequence[str]) -> Work[Screen | None]:
    if not rest:
        return MistakeList(shell)
    return (yield from lesson_screen(shell, addresses.MISTAKES, all_mistakes(), rest))


def answer_screen(shell: Shell, info: LevelInfo, parts: Sequence[str]) -> Work[Screen | None]:
    (_, _, typed), rest, board = parts[0].partition("-"), parts[1:], info.level.board
    if (typed or rest) and not re.fullmatch(NUMBER, typed):
        return None
    if not rest:
        return Diagnosis(shell, info, typed)
    suspects = yield from diagnose(board, int(typed))
    return (yield from lesson_screen(shell, f"{info.address}/{parts[0]}", suspects, rest))


def lesson_screen(
    shell: Shell, under: str, course: Sequence[Mistake[Board]], rest: Sequence[str]
) -> Work[Screen | None]:
    """One of a course of lessons, whose list is at the address `under`."""
    places = [addresses.under(under, it.board.kind, it.key) for it in course]
    if (place := f"{under}/{rest[0]}") not in places:
        return None
    index = places.index(place)
    mistake, following = course[index], "".join(places[index + 1 : index + 2])
    match rest[1:]:
        case []:
            lesson = yield from lesson_on(mistake)
            return LessonScreen(shell, mistake, lesson, following)
        case [addresses.MORE]:
            return Options(shell, exports(shell, Level(mistake.board)))
    return None
