"""A tree of moves, from its root: down a tall panel, or along a wide one."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.core.message import say
from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.rules.board import Board
from game.screens.stage.tree_layout import Node, TreeLayout
from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import Rect, around
from game.ui.motion import clamp, mix
from game.ui.ops import Point
from game.ui.surface import Surface

ACROSS = 28  # the least room for a node, side by side, before the tree is folded
DEEPER = 64  # the most from a node to the next; a deep tree is squeezed, and never loses its root
RADIUS = 15

Visit = Callable[[Position[Board]], object]


class Tree:
    def __init__(self, puzzle: Puzzle[Board]) -> None:
        self._puzzle = puzzle
        self._laid_out: tuple[object, TreeLayout] | None = None

    def draw(
        self,
        ui: Surface,
        rect: Rect,
        path: list[Position[Board]],
        reached: int | None = None,
        visit: Visit | None = None,
        size: int = 0,
    ) -> None:
        """`path` runs from the root to the present. `size` counts a tree that can still grow."""
        down = rect.height > 0.7 * rect.width
        inner = rect.inset(RADIUS + 4)
        inner = inner.cut_bottom(18)[1] if down else inner.cut_right(24)[1]
        length, breadth = (inner.height, inner.width) if down else (inner.width, inner.height)
        content = path[0], path[-1], reached, size, int(breadth / ACROSS) + 1
        if not self._laid_out or self._laid_out[0] != content:
            self._laid_out = content, TreeLayout(self._puzzle, path, reached, content[-1])
        layout = self._laid_out[1]

        depths = [node.position.depth - path[0].depth for node in layout.nodes]
        pitch = min(DEEPER, length / max(1, *depths))
        siblings = (pair for pair in pairwise(layout.nodes) if pair[0].parent == pair[1].parent)
        apart = [abs(one.row - other.row) * breadth + 4 for one, other in siblings]
        radius = clamp(min(pitch, ACROSS + 4, *apart) / 2 - 2, 3, RADIUS if down else 12)
        places = [
            (mix(inner.x, inner.right, node.row), inner.y + depth * pitch)
            if down
            else (inner.x + depth * pitch, mix(inner.y, inner.bottom, node.row))
            for node, depth in zip(layout.nodes, depths, strict=True)
        ]
        local = [(x - rect.x, y - rect.y) for x, y in places]
        paint = partial(self._paint, ui, layout, local, path, radius, down)
        ui.layer(("tree", content), rect, lambda _: paint())
        if visit:
            nodes = zip(layout.nodes, places, strict=True)
            targets = [(node.position, place) for node, place in nodes if node.visited]
            self._offer_visits(
                ui, min(theme.TOUCH, max(pitch, 2 * radius)), targets, path[-1], visit
            )

    def _offer_visits(
        self,
        ui: Surface,
        reach: float,
        targets: list[tuple[Position[Board], Point]],
        here: Position[Board],
        visit: Visit,
    ) -> None:
        for position, place in targets:
            if position is not here:
                amount = self._puzzle.amount(self._puzzle.result(position.state))
                name = say("stage.node", depth=position.depth, amount=amount)
                go = partial(visit, position)
                ui.controls.add(Control(f"node-{position.order}", name, around(place, reach), go))

    def _paint(
        self,
        ui: Surface,
        layout: TreeLayout,
        places: list[Point],
        path: list[Position[Board]],
        radius: float,
        down: bool,
    ) -> None:
        for node, place in zip(layout.nodes, places, strict=True):
            if node.parent is not None:
                ends = [places[node.parent], place]
                if node.position in path:
                    ui.line(ends, 3, theme.MINT)
                else:
                    ui.line(ends, 1.5, theme.FAINT, dash=0 if node.visited else 6)
        for node, (x, y) in zip(layout.nodes, places, strict=True):
            self._paint_node(ui, node, (x, y), path, radius)
            if node.outcome is not None:
                ink = theme.GOLD if node.outcome == layout.best else theme.CORAL
                at = (x, y + radius + 11) if down else (x + radius + 5, y)
                ui.text(
                    str(node.outcome), at, theme.SMALL, ink, "display", "center" if down else "left"
                )

    def _paint_node(
        self, ui: Surface, node: Node, at: Point, path: list[Position[Board]], radius: float
    ) -> None:
        position, on_path = node.position, node.position in path
        visited = theme.BUTTON_HOVERED if node.visited else theme.SOLID_PANEL
        ui.circle(at, radius, theme.MINT if on_path else visited)
        if position is path[-1]:
            ui.circle(at, radius + 4, theme.INK, 2)
        elif not node.visited:
            ui.circle(at, radius, theme.GOLD if position.parent is path[-1] else theme.FAINT, 1.5)
        if radius >= 8:
            before = self._puzzle.result(position.parent.state) if position.parent else 0
            gain = str(self._puzzle.result(position.state) - before)
            ui.text(
                gain,
                at,
                min(theme.SMALL + 2, radius * 1.2),
                theme.DARK if on_path else theme.INK,
                "display",
            )
