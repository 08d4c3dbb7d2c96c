from tests.game.monkey import Monkey

SCREENS = {
    "Diagnosis", "Editor", "HowToPlay", "Keys", "LessonScreen", "Levels", "Menu", "MistakeList",
    "Play", "ReviewScreen", "SettingsScreen", "Sheet", "Watch",
}  # fmt: skip


def test_random_input_breaks_nothing():
    monkey = Monkey(seed=1)
    monkey.run(12_000)
    assert set(monkey.screens) == SCREENS
