"""Each chapter's water and scenery, and the medal for its stars."""

from collections.abc import Sequence

from game.screens.chrome import Scenery
from game.ui import theme
from game.ui.ops import Colour

# By the fewest stars on any of a chapter's levels.
MEDALS: Sequence[tuple[str, Colour]] = (
    ("none", theme.fade(theme.DARK, 0.5)),
    ("bronze", "#e0955aff"),
    ("silver", "#d5e0e8ff"),
    ("gold", theme.GOLD),
)

SCENERY = {
    "teen": (
        Scenery("#0b6a68", "#ff9d7a", ("starfish", "shell", "kelp", "starfish")),
        Scenery("#0a5f45", "#7fe0a0", ("kelp", "coral", "kelp", "kelp")),
        Scenery("#0a4f9a", "#8fd0ff", ("kelp", "kelp", "spires", "kelp"), "fish-shadow"),
        Scenery("#1c2f8f", "#9fb4ff", (), "whale"),
        Scenery("#45207a", "#c9a0ff", ("spires", "wreck", "spires"), "whirl"),
    ),
    "baby": (
        Scenery("#136a80", "#ffe2a0", ("shell", "kelp", "shell", "starfish")),
        Scenery("#5c2f68", "#ff8fb0", ("coral", "starfish", "coral", "coral")),
        Scenery("#35492a", "#c8c080", ("wreck", "kelp", "shell")),
        Scenery("#0c1660", "#8fa8ff", ("spires",), "jellyfish"),
        Scenery("#2a0a1c", "#ff7a66", ("spires", "spires", "spires", "spires"), "jellyfish"),
    ),
    "adult": (
        Scenery("#0b5c5a", "#a0f0d8", ("coral", "kelp", "shell", "kelp")),
        Scenery("#54283a", "#ffb08f", ("spires", "coral", "wreck"), "fish-shadow"),
        Scenery("#12386e", "#bfe4ff", ("kelp",), "whale"),
    ),
}


def scenery_of(kind: str, chapter: str) -> Scenery | None:
    """Chapters are named by their number, from 1."""
    return SCENERY[kind][int(chapter) - 1] if kind in SCENERY else None
