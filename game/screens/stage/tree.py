"""The tree of games, from the left: a node is a move, and a column is one move deeper.

While all that has been visited fits, all of it is drawn. After that, each branch off the present
path folds into one node that carries its best result, so any tree stays a few nodes high.
"""

from collections.abc import Callable, Iterator
from functools import cmp_to_key, partial
from math import dist
from typing import NamedTuple

from game.core.message import say
from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.rules.board import Board
from game.ui import theme
from game.ui.controls import Area, Control
from game.ui.geometry import Rect, around
from game.ui.motion import ease, mix
from game.ui.ops import Font, Point
from game.ui.surface import Surface
from game.ui.widgets import panel

ROW = 25
COLUMN = 60
FANNED = (0, -1, 1, -2, 2)  # rows from the middle, for the most branches that are shown


class Node(NamedTuple):
    position: Position[Board]
    parent: int | None  # its index
    row: float  # 0 to 1, from the top
    visited: bool
    outcome: int | None  # the best result at or beneath it, once that has been seen


class Tree:
    def __init__(self, puzzle: Puzzle[Board]) -> None:
        self._puzzle = puzzle
        self._laid_out: tuple[object, list[Node]] = None, []
        self._path: set[Position[Board]] = set()
        self._reached = 0

    def draw(
        self,
        ui: Surface,
        rect: Rect,
        here: Position[Board],
        reached: int,
        root: int = 0,
        visit: Callable[[Position[Board]], object] | None = None,
    ) -> None:
        """It starts at depth `root`. Positions whose `order` is past `reached` are unvisited."""
        panel(ui, rect)
        inner = rect.inset(26, 16).cut_right(14)[1]
        capacity = int(inner.height / ROW) + 1
        if self._laid_out[0] != (content := (here, reached, capacity)):
            self._path, self._reached = set(here.history()[root:]), reached
            self._laid_out = content, self._lay_out(here.history()[root], capacity)
        nodes = self._laid_out[1]

        deepest = max(node.position.depth for node in nodes)
        columns = max(2, min(deepest - root, int(inner.width / COLUMN)))
        first = max(root, min(deepest, here.depth + 1) - columns)
        pitch = min(inner.width / columns, 110)
        places = [
            (inner.x + (node.position.depth - first) * pitch, mix(inner.y, inner.bottom, node.row))
            for node in nodes
        ]
        shown = [n for n, node in enumerate(nodes) if 0 <= node.position.depth - first <= columns]

        def paint(_: Rect) -> None:
            local = [(x - rect.x, y - rect.y) for x, y in places]
            self._paint(ui, nodes, local, shown, here)

        ui.layer(("tree", content, tuple(shown), len(nodes), ui.catalogue), rect, paint)
        if visit:
            targets = [(nodes[n].position, places[n]) for n in shown if nodes[n].visited]
            self._offer_visits(ui, rect, targets, visit)

    def _offer_visits(
        self,
        ui: Surface,
        rect: Rect,
        targets: list[tuple[Position[Board], Point]],
        visit: Callable[[Position[Board]], object],
    ) -> None:
        def tap(point: Point, touch: bool) -> None:
            position, place = min(targets, key=lambda target: dist(target[1], point))
            if dist(place, point) <= theme.TOUCH * 0.7:
                visit(position)

        ui.controls.area(Area(rect, tap))
        for position, place in targets:
            id = "node-" + "-".join(map(str, position.moves()))
            name = say(
                "stage.node",
                depth=position.depth,
                amount=self._puzzle.amount(self._puzzle.result(position.state)),
            )
            ui.controls.add(
                Control(id, name, around(place, ROW), partial(visit, position), pointable=False)
            )

    def _paint(
        self,
        ui: Surface,
        nodes: list[Node],
        places: list[Point],
        shown: list[int],
        here: Position[Board],
    ) -> None:
        for index in shown:
            if (parent := nodes[index].parent) is not None:
                (x0, y0), (x1, y1) = places[parent], places[index]
                curve = [(mix(x0, x1, t / 8), mix(y0, y1, ease(t / 8))) for t in range(9)]
                if nodes[index].position in self._path:
                    ui.line(curve, 3, theme.MINT)
                else:
                    ui.line(curve, 1.5, theme.FAINT, dash=0 if nodes[index].visited else 6)
        best = self._best([node.outcome for node in nodes if node.outcome is not None])
        for index in shown:
            node, at = nodes[index], places[index]
            on_path = node.position in self._path
            ui.circle(
                at,
                12,
                theme.MINT
                if on_path
                else theme.BUTTON_HOVERED
                if node.visited
                else theme.SOLID_PANEL,
            )
            if node.position is here:
                ui.circle(at, 16, theme.INK, 2)
            elif not node.visited:
                ui.circle(at, 12, theme.GOLD if node.position.parent is here else theme.FAINT, 1.5)
            ui.text(str(self._gain(node.position)), at, 13, theme.DARK if on_path else theme.INK)
            if node.outcome is not None:
                ink = theme.GOLD if node.outcome == best else theme.MUTED
                font: Font = "bold" if node.outcome == best else "regular"
                ui.text(str(node.outcome), (at[0] + 18, at[1]), 12, ink, font, "left")

    def _gain(self, position: Position[Board]) -> int:
        before = self._puzzle.result(position.parent.state) if position.parent else 0
        return self._puzzle.result(position.state) - before

    def _visited(self, position: Position[Board]) -> Iterator[Position[Board]]:
        return (child for child in position.children.values() if child.order <= self._reached)

    def _branches(self, position: Position[Board]) -> list[tuple[Position[Board], bool]]:
        """The children that were visited and, along the present path, those that could be."""
        known = {child.move: child for child in self._visited(position)}
        known |= {step.move: step for step in self._path if step.parent is position}
        branches = []
        for move in self._puzzle.choices(position.state):
            if move in known:
                branches.append((known[move], True))
            elif position in self._path and (untried := self._puzzle.after(position, move)):
                branches.append((untried, False))
        return branches

    def _best_beneath(self, position: Position[Board]) -> int:
        best = self._best(list(map(self._best_beneath, self._visited(position))))
        return self._puzzle.result(position.state) if best is None else best

    def _best(self, results: list[int]) -> int | None:
        return min(results, key=cmp_to_key(self._puzzle.shortfall), default=None)

    def _lay_out(self, root: Position[Board], capacity: int) -> list[Node]:
        return self._unfolded(root, capacity) or self._folded(root, capacity)

    def _unfolded(self, root: Position[Board], capacity: int) -> list[Node]:
        """A row for each leaf, and each parent level with the middle of its children."""
        nodes: list[Node] = []
        leaves = 0

        def add(position: Position[Board], parent: int | None, visited: bool) -> float:
            nonlocal leaves
            index = len(nodes)
            ended = visited and self._puzzle.is_over(position.state)
            outcome = self._puzzle.result(position.state) if ended else None
            nodes.append(Node(position, parent, 0, visited, outcome))
            branches = self._branches(position) if visited and leaves <= capacity else []
            rows = [add(child, index, seen) for child, seen in branches] or [leaves]
            leaves += not branches
            nodes[index] = nodes[index]._replace(row=(rows[0] + rows[-1]) / 2)
            return nodes[index].row

        add(root, None, True)
        if leaves > capacity:
            return []
        return [node._replace(row=spread(node.row, leaves, capacity)) for node in nodes]

    def _folded(self, root: Position[Board], capacity: int) -> list[Node]:
        """The present path runs straight, with its siblings above and below it by turns."""
        nodes, trunk = [Node(root, None, 0.5, True, None)], 0
        for _ in self._path:
            branches = self._branches(nodes[trunk].position)
            branches.sort(key=lambda branch: branch[0] not in self._path)
            parent, trunk = trunk, len(nodes)
            for row, (child, visited) in zip(FANNED, branches, strict=False):
                open_ended = child in self._path and not self._puzzle.is_over(child.state)
                outcome = self._best_beneath(child) if visited and not open_ended else None
                rows = 3 if len(branches) <= 3 else len(FANNED)
                share = spread(row + (rows - 1) / 2, rows, capacity)
                nodes.append(Node(child, parent, share, visited, outcome))
        return nodes


def spread(row: float, count: int, capacity: int) -> float:
    """Rows as shares of the height, around the middle and no more than two places apart."""
    return 0.5 + (row - (count - 1) / 2) / max(count - 1, (capacity - 1) / 2, 1)
