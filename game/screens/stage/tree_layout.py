"""Which nodes of a tree of moves are shown, and how they are spread across it.

While all that has been visited fits, all of it is shown. After that, each branch off the present
path folds into one node that carries its best result, so any tree stays a few nodes wide.
"""

from collections.abc import Iterator
from functools import cmp_to_key
from typing import NamedTuple

from game.engine.puzzle import Puzzle
from game.problems.position import Position
from game.rules.board import Board

FANNED = (0, -1, 1, -2, 2)  # places from the middle, for the most branches that are shown


class TreeNode(NamedTuple):
    position: Position[Board]
    parent: int | None  # its index
    row: float  # 0 to 1, across the tree
    visited: bool
    outcome: int | None  # the best result at or beneath it, once that has been seen


class TreeLayout:
    """`reached` is the `order` of the last position visited, in a search. A player's is None."""

    def __init__(
        self, puzzle: Puzzle[Board], path: list[Position[Board]], reached: int | None, capacity: int
    ) -> None:
        self._puzzle, self._path, self._here, self._reached = puzzle, set(path), path[-1], reached
        self.nodes = self._unfolded(path[0], capacity) or self._folded(path[0], capacity)
        self.best = self._best([node.outcome for node in self.nodes if node.outcome is not None])

    def _visited(self, position: Position[Board]) -> Iterator[Position[Board]]:
        return (
            child
            for child in position.children.values()
            if self._reached is None or child.order <= self._reached
        )

    def _branches(self, position: Position[Board]) -> list[tuple[Position[Board], bool]]:
        """The children that were visited and, where they are still to try, those that could be."""
        to_try = position is self._here or (self._reached is not None and position in self._path)
        known = {child.move: child for child in self._visited(position)}
        known |= {step.move: step for step in self._path if step.parent is position}
        branches = []
        for move in self._puzzle.choices(position.state):
            if move in known:
                branches.append((known[move], True))
            elif to_try and (untried := self._puzzle.after(position, move)):
                branches.append((untried, False))
        return branches

    def _best_beneath(self, position: Position[Board]) -> int:
        best = self._best(list(map(self._best_beneath, self._visited(position))))
        return self._puzzle.result(position.state) if best is None else best

    def _best(self, results: list[int]) -> int | None:
        return min(results, key=cmp_to_key(self._puzzle.shortfall), default=None)

    def _unfolded(self, root: Position[Board], capacity: int) -> list[TreeNode]:
        """A row for each leaf, and each parent level with the middle of its children."""
        nodes: list[TreeNode] = []
        leaves = 0

        def add(position: Position[Board], parent: int | None, visited: bool) -> float:
            nonlocal leaves
            index = len(nodes)
            left = self._reached is None and not position.children and position is not self._here
            ended = visited and (left or self._puzzle.is_over(position.state))
            outcome = self._puzzle.result(position.state) if ended else None
            nodes.append(TreeNode(position, parent, 0, visited, outcome))
            branches = self._branches(position) if visited and leaves <= capacity else []
            rows = [add(child, index, seen) for child, seen in branches] or [leaves]
            leaves += not branches
            nodes[index] = nodes[index]._replace(row=(rows[0] + rows[-1]) / 2)
            return nodes[index].row

        add(root, None, True)
        if leaves > capacity:
            return []
        return [node._replace(row=spread(node.row, leaves, capacity)) for node in nodes]

    def _folded(self, root: Position[Board], capacity: int) -> list[TreeNode]:
        """The present path runs straight, with its siblings above and below it by turns."""
        nodes, trunk = [TreeNode(root, None, 0.5, True, None)], 0
        for _ in self._path:
            branches = self._branches(nodes[trunk].position)
            branches.sort(key=lambda branch: branch[0] not in self._path)
            parent, trunk = trunk, len(nodes)
            for row, (child, visited) in zip(FANNED, branches, strict=False):
                open_ended = child in self._path and not self._puzzle.is_over(child.state)
                outcome = self._best_beneath(child) if visited and not open_ended else None
                rows = 3 if len(branches) <= 3 else len(FANNED)
                share = spread(row + (rows - 1) / 2, rows, capacity)
                nodes.append(TreeNode(child, parent, share, visited, outcome))
        return nodes


def spread(row: float, count: int, capacity: int) -> float:
    """Rows as shares of the height, around the middle and no more than two places apart."""
    return 0.5 + (row - (count - 1) / 2) / max(count - 1, (capacity - 1) / 2, 1)
