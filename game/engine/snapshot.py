"""A Session as plain numbers, which is how it is saved."""

from typing import NamedTuple

from game.problems.position import Move


class Tried(NamedTuple):
    """A move of the tree. Positions are numbered as they were reached, and the start is 0."""

    parent: int
    move: Move
    help: int
    take_backs: int = 0  # that had been used when the player last made it


class Snapshot(NamedTuple):
    moves: tuple[Tried, ...] = ()  # the nth leads to position n, counting from 1
    place: int = 0
    tip: int = 0
    helped: bool = False
    take_backs: int = 0
    finished: bool = False  # it follows from the rest, but the menu cannot wait for a replay

    def including(self, other: "Snapshot") -> "Snapshot":
        """With any moves added that only the other has, as when two tabs play one board."""
        if self.moves[: len(other.moves)] == other.moves:
            return self
        moves, ours = list(self.moves), [0]  # the other's number for a position -> our number
        known = {tried[:2]: number for number, tried in enumerate(moves, start=1)}
        for theirs in other.moves:
            tried = theirs._replace(parent=ours[theirs.parent])
            number = known.setdefault(tried[:2], len(moves) + 1)
            if number > len(moves):
                moves.append(tried)
            elif tried.help < moves[number - 1].help:
                moves[number - 1] = tried
            ours.append(number)
        return self._replace(moves=tuple(moves))
