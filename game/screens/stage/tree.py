"""A tree of moves, from its root: down a tall panel, or along a wide one."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate, pairwise

from game.core.message import say
from game.engine.puzzle import Puzzle
from game.problems.position import Position
from game.rules.board import Board
from game.screens.stage.tree_layout import TreeLayout, TreeNode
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


def level_pitches(length: float, levels: int, here: int) -> list[float]:
    """The distance from each level to the next. Those around the present are squeezed last."""
    near = range(max(0, here - 1), min(levels, here + 2))
    even = min(DEEPER, length / max(1, levels))
    wide = max(even, min(ACROSS + 4, length / 6))
    rest = min(even, (length - wide * len(near)) / max(1, levels - len(near)))
    return [wide if level in near else rest for level in range(levels)] or [DEEPER]


class TreeView:
    def __init__(self, puzzle: Puzzle[Board]) -> None:
        self._puzzle = puzzle
        self._layout = lru_cache(maxsize=1)(self._lay_out)

    def _lay_out(
        self, path: tuple[Position[Board], ...], reached: int | None, size: int, capacity: int
    ) -> TreeLayout:
        """`size` is there for the cache, which must miss once the tree has grown."""
        return TreeLayout(self._puzzle, list(path), reached, capacity)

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
        content = tuple(path), reached, size, int(breadth / ACROSS) + 1
        layout = self._layout(*content)

        depths = [node.position.depth - path[0].depth for node in layout.nodes]
        pitches = level_pitches(length, max(depths), len(path) - 1)
        offsets = [0, *accumulate(pitches)]
        siblings = (pair for pair in pairwise(layout.nodes) if pair[0].parent == pair[1].parent)
        apart = min((abs(a.row - b.row) * breadth + 4 for a, b in siblings), default=DEEPER)
        rooms = [min(ACROSS + 4, apart, *pitches[max(0, it - 1) : it + 1]) for it in depths]
        radii = [clamp(room / 2 - 1, 3, RADIUS if down else 12) for room in rooms]
        places = [
            (mix(inner.x, inner.right, node.row), inner.y + offsets[depth])
            if down
            else (inner.x + offsets[depth], mix(inner.y, inner.bottom, node.row))
            for node, depth in zip(layout.nodes, depths, strict=True)
        ]
        local = [(x - rect.x, y - rect.y) for x, y in places]
        paint = partial(self._paint, ui, layout, local, path, radii, down)
        ui.layer(("tree", content), rect, paint)
        if visit:
            for node, place, radius in zip(layout.nodes, places, radii, strict=True):
                if node.visited and node.position is not path[-1]:
                    self._offer_visit(ui, node.position, around(place, 2 * radius + 6), visit)

    def _offer_visit(
        self, ui: Surface, position: Position[Board], rect: Rect, visit: Visit
    ) -> None:
        amount = self._puzzle.amount(self._puzzle.result(position.state))
        name = say("stage.node", depth=position.depth, amount=amount)
        ui.controls.add(Control(f"node-{position.order}", name, rect, partial(visit, position)))

    def _paint(
        self,
        ui: Surface,
        layout: TreeLayout,
        places: list[Point],
        path: list[Position[Board]],
        radii: list[float],
        down: bool,
        room: Rect,
    ) -> None:
        for node, place in zip(layout.nodes, places, strict=True):
            if node.parent is not None:
                ends = [places[node.parent], place]
                if node.position in path:
                    ui.line(ends, 3, theme.MINT)
                else:
                    ui.line(ends, 1.5, theme.FAINT, dash=0 if node.visited else 6)
        nodes = list(zip(layout.nodes, places, radii, strict=True))
        for node, place, radius in nodes:
            self._paint_node(ui, node, place, path, radius)
        taken = [around(place, 2 * radius) for _, place, radius in nodes]
        for node, (x, y), radius in sorted(nodes, key=lambda it: it[0].outcome != layout.best):
            if node.outcome is None:
                continue
            width = ui.width_of(node.outcome, theme.SMALL, "display") + 2
            beside, below, above = (
                (x + radius + 4 + width / 2, y),
                (x, y + radius + 9),
                (x, y - radius - 9),
            )
            spots = (
                around(at, width, 12)
                for at in ((below, beside) if down else (beside, above, below))
            )
            inside = (it for it in spots if it.y >= 0 and it.bottom <= room.bottom)
            # A result with no room is left out: half of a number would be another number.
            if free := next((it for it in inside if not any(map(it.overlaps, taken))), None):
                ink = theme.GOLD if node.outcome == layout.best else theme.CORAL
                ui.text(str(node.outcome), free.centre, theme.SMALL, ink, "display")
                taken.append(free)

    def _paint_node(
        self, ui: Surface, node: TreeNode, at: Point, path: list[Position[Board]], radius: float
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
