import os

import pytest

from tests.game.monkey import Monkey

SCREENS = {
    "Diagnosis", "Editor", "HowToPlay", "Keys", "LessonScreen", "Levels", "Lines", "Menu",
    "MistakeList", "Play", "Recent", "ReviewScreen", "SettingsScreen", "ButtonList", "Watch",
    "WordsScreen",
}  # fmt: skip


@pytest.mark.parametrize("seed", range(2 if os.environ.get("CI") else 1))
def test_random_input_and_reloads_break_nothing_and_lose_nothing(seed):
    """Any seed will do: the monkey follows a link to each screen in turn."""
    monkey = Monkey(seed)
    monkey.run(2400)
    assert monkey.screens.keys() >= SCREENS
    assert monkey.ledger.lines and monkey.reloads > 1
