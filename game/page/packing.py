"""Orders and news, as text that can pass between the game and the judge's Worker.

They are pickled, since both ends are this one Python. A program's runs come only as JSON.
"""

import pickle
from typing import Any

from game.checking.order import Checked, Order, Progress


def packed(content: Order | Progress | Checked) -> str:
    return pickle.dumps(content).hex()


def unpacked(text: str) -> Any:
    return pickle.loads(bytes.fromhex(text))
