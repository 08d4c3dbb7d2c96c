"""Finds the board that an address starts with, or says why it cannot be had."""

import re
from typing import NamedTuple

from game.boards import share
from game.core.message import GameError, say
from game.core.work import Work
from game.engine.saves.games import PACK, Origin
from game.engine.saves.progress import Ghost
from game.puzzles import PUZZLES, puzzle_of
from game.rules.board import Board
from game.screens import addresses, level_info, opening
from game.screens.level_info import LevelInfo
from game.screens.shell import Shell

LEVEL = re.compile(r"([a-z]+)/([0-9]{1,9})(?=/|$)")
# These two are not held to the end, since a chat may add a full stop to a link.
CODE = re.compile(rf"{share.PREFIX}[0-9A-Z]*", re.IGNORECASE | re.ASCII)
IN_PACK = re.compile(rf"(?:\w+-)?{addresses.PACK}-([0-9a-f]+)-([1-9][0-9]{{0,5}})")


class Link(NamedTuple):
    written: str  # the part of the address that names the board
    info: LevelInfo
    moves: tuple[int, ...] = ()  # to play at once
    ghost: tuple[int, ...] | None = None  # a friend's, to keep out of sight


def link_at(shell: Shell, address: str) -> Link | None:
    """None if the address is not about a board."""
    if (level := LEVEL.match(address)) and level[1] in PUZZLES:
        return Link(level[0], campaign_level(shell, level[1], int(level[2])))
    written = address.partition("/")[0]
    in_pack = IN_PACK.match(written)
    if in_pack and (info := pack_board(shell, in_pack[1], int(in_pack[2]) - 1)):
        return Link(written, info)
    shared = written.removeprefix(f"{addresses.GHOST}-")
    if code := CODE.match(shared):
        linked = share.decode(code[0])
        link = Link(written, opening.as_saved(shell, linked))
        return (
            link._replace(moves=linked.moves)
            if shared == written
            else link._replace(ghost=linked.moves)
        )
    if in_pack:
        raise GameError(say("open.no_pack"))
    return None


def campaign_level(shell: Shell, kind: str, number: int) -> LevelInfo:
    campaign = shell.campaigns[kind]
    if not 1 <= number <= campaign.length:
        puzzle = say(f"{kind}.name")
        raise GameError(say("open.no_level", puzzle=puzzle, number=number, last=campaign.length))
    saved = shell.player.games.get(campaign.levels[number - 1].board)
    return level_info.of_campaign(shell, kind, number - 1, saved.stated if saved else None)


def pack_board(shell: Shell, id: str, index: int) -> LevelInfo | None:
    if info := level_info.of_pack(shell, id, index):
        return info
    # The pack was too big to keep, but a board of it that was opened has a save of its own.
    origin = Origin(PACK, addresses.in_pack(id, index)).as_text()
    games = (it for it in shell.player.games.newest_first() if it[1].origin == origin)
    return next((level_info.of_level(shell, saved.level(key)) for key, saved in games), None)


def keep_ghost(shell: Shell, board: Board, moves: tuple[int, ...]) -> Work[None]:
    """Its result comes from playing its moves, so a link cannot claim a better one."""
    puzzle = puzzle_of(board.kind)
    state: Board | None = puzzle.opening(board)
    for move in moves:
        state = state and puzzle.play(state, move)
        yield
    if not (moves and state and puzzle.is_over(state)):
        raise GameError(say("ghost.unfinished"))
    shell.player.progress.keep_ghost(board, Ghost(puzzle.result(state), moves))
