"""Every feature, by real input, in the window and in the page."""

from datetime import date, timedelta

import pytest
from PIL import ImageChops, ImageFilter, ImageStat

from game.boards.writer import write
from game.core.work import finish
from game.puzzles import PUZZLES
from tests.game.boards import (
    BEST_JUMPS,
    REEF,
    SEA,
    STUCK_SEA,
    TANK,
    TRAP_REEF,
    WALLED_TANK,
    crowded_tank,
)
from tests.shared import long

FASTEST = "+" * 4


@pytest.mark.page_in_ci
def test_a_whole_teen_game_with_undo_and_a_review(desk):
    desk.load(SEA)
    desk.hears("3 fish are in line", "Score: 11.", "Best possible: 74.")
    assert "Still in reach" not in desk.status()
    desk.click("Jump 1")
    desk.press("1")  # while the fish still swim
    desk.hears("30 points: 44 points off the best possible.", "No fish is left in the shark’s line")
    desk.click("Undo")
    desk.hears("Score: 20.")
    desk.click("Redo")
    desk.hears("Score: 30.")

    desk.click("Review")
    desk.hears("One move cost you 44 points.", "Move 1: Ate fish 9. (cost 44 points)")
    desk.click("Show the best route (costs a star)")
    desk.click("Watch the best route")
    desk.press(*FASTEST)
    desk.hears("This line ends at 74 points.")
    desk.click("Back")
    desk.click("Retry from here")
    desk.hears("Score: 11.")
    desk.press(*BEST_JUMPS)
    desk.hears("74 points: the best possible!", "2 stars.")
    desk.click("Try for three")
    desk.hears("Score: 11.")


@pytest.mark.page_in_ci
def test_a_whole_baby_hunt_and_its_transport(desk):
    desk.load(WALLED_TANK)
    desk.click("Auto-play")
    desk.hears("the last food is behind bigger fish", "The rule took 3 seconds.", "Time: 3.")
    desk.press("home")
    desk.click("Step")
    desk.click("Step")
    desk.hears("2 fish are tied at 1 step away. The topmost share a row, so the leftmost wins.")
    desk.press("right", "right", "right")
    desk.hears("The search reaches the cells 1 step away.", "Time: 1.")
    desk.click("Step back")
    desk.hears("The shark eats a fish of size 1.")
    desk.click("Play")
    desk.hears("Auto-play: The rule: nearest first, by BFS.")
    desk.click("Pause")
    desk.click_at(desk.centre("Position"))
    desk.hears("Time: 1.")
    desk.click("Take over")
    desk.hears("Your move", "Time: 1.")
    desk.press("d", "right")
    desk.hears("3 seconds: the best possible!")


@pytest.mark.page_in_ci
def test_foresight_hints_the_map_and_the_search(desk):
    desk.load(SEA)
    desk.hears("Your move")
    desk.hover("Jump 1")
    desk.hears("Eat 9. Then 10 is in line.", "Score: 11.")
    desk.click("Jump 1")
    desk.hears("Score: 20.")

    desk.click("Hint")
    desk.hears("There is only one jump", "Still in reach: 30.")
    desk.click("Hint")
    desk.hears("Best move: eat fish 10.")
    desk.click_at(desk.centre("Go to move 0, at 11 points"))
    desk.hears("Score: 11.")

    desk.click("Auto-play")
    desk.click("The search")
    desk.press(*FASTEST)
    desk.hears("Every line has been tried. The best scores 74.", "Best so far: 74.")
    desk.click("Best line")
    desk.hears("This line ends at 74 points.", "Score: 74.")
    desk.click("Back")
    desk.click("More")
    desk.click("Settings")
    desk.press(*["tab"] * 10, "enter", "escape")  # Coaching: On
    desk.hears("Your move", "Still in reach: 74.")


@pytest.mark.page_in_ci
def test_the_teen_shark_by_touch(phone):
    phone.load(SEA)
    phone.click("Jump 1")
    phone.hears("Eat 9. Then 10 is in line. Tap again to jump", "Score: 11.")
    phone.click("Jump 1, 1")
    phone.hears("Eat 9, 10. Then nothing is in line", "Score: 11.")
    phone.click("Step back")
    phone.click("Jump 1")
    phone.hears("Score: 20.")
    phone.click("Jump 1")
    phone.click("Jump")
    phone.hears("Score: 30.")
    phone.click("Try again")
    phone.click("Your moves")
    phone.click("30 points in 2 moves")
    phone.hears("Score: 30.")


@pytest.mark.page_in_ci
def test_the_baby_shark_by_touch(phone):
    phone.load(TANK)
    phone.hears("Time: 0.", "Autopilot: 12.", "Best possible: 10.")
    phone.click("More")
    phone.click("Race the autopilot")
    far_left, (x, y) = phone.centre("Food 2"), phone.centre("Swim down")
    phone.click_at(far_left)
    phone.hears("2 seconds to swim there, eating one fish. Tap again to go.", "Time: 0.")
    phone.click_at(far_left)
    phone.hears("Time: 2.")
    for seconds in 3, 4, 5:
        phone.drag((x, y), (x + 40, y))
        phone.hears(f"Time: {seconds}.")
    phone.hears("Size: 3.")
    phone.click("Hint")
    phone.hears("Still in reach: 10.")
    phone.press("1")
    phone.hears("10 seconds: the best possible!", "none of the 2 fish left is smaller")

    phone.load(crowded_tank(20))
    before = phone.centre("Swim right")[0] - phone.centre("Swim down")[0]
    phone.click("Zoom")
    phone.click_at(phone.centre("Swim right"))
    phone.click_at(phone.centre("Swim right"))
    phone.hears("Time: 1.")
    assert before < 20 and phone.centre("Swim right")[0] - phone.centre("Swim left")[0] >= 88


@pytest.mark.page_in_ci
def test_the_adult_shark_by_touch(phone):
    phone.load(REEF)
    phone.hears("You can meet shark 3", "Autopilot: 7.", "Best possible: 4.", "Rivals: 3.")
    x, y = phone.centre("Swim right")
    phone.drag((x, y), (x + 40, y))
    phone.hears("Swam right. Out elsewhere: shark 4.", "Time: 1.")
    phone.click_at(phone.centre("Swim up"))
    phone.hears("Shark 3’s scent blocks that way", "Time: 1.")
    phone.click_at(phone.centre("Swim right"))
    phone.hears("Next you could meet shark 3. Tap again to go.", "Time: 1.")
    phone.click_at(phone.centre("Swim right"))
    phone.hears("Time: 2.")
    phone.click("Hint")
    phone.hears("A catch now still lets you meet shark 2", "Still in reach: 4.")
    phone.press("up", "w")
    phone.hears("4 seconds: the best possible!", "You beat the autopilot by 3 seconds.")

    phone.load(TRAP_REEF)
    phone.press("down")
    phone.hears("This game can no longer be won.")
    phone.click("Auto-play")
    phone.press("end")
    phone.hears("Your moves, then the rule’s: no win in time.", "Time: 1000.")


@pytest.mark.page_in_ci
def test_the_campaign_and_what_is_kept(phone):
    phone.click("Play")
    phone.hears("Best possible")
    phone.press("1", "1")
    phone.hears("the best possible!", "3 stars.")
    phone.click("Next level")
    phone.hears("Your move")
    phone.press("escape")  # or the page's Back would return to this level
    phone.load(TANK)
    phone.press("left")
    phone.hears("Time: 1.")

    phone.reopen()
    phone.hears("Time: 1.", "Autopilot: 12.")
    phone.click("Back")
    phone.click("Teen shark")
    phone.click("Level 1: First Bite")
    phone.hears("3 stars.")  # as it was left
    phone.press("r")
    phone.hears("Your move")
    phone.press("1")
    phone.hears("Score: 3.")
    phone.press("1", "escape", "escape")
    phone.press("enter")
    phone.hears("Time: 1.")


@pytest.mark.page_in_ci
def test_files_packs_and_refusals(desk):
    desk.load(f"{TANK}answer: 13\n\n{STUCK_SEA}")
    desk.click("Level 1: Baby shark")
    desk.hears("states 13", "Autopilot: 12.")
    desk.click("Dismiss")
    desk.press("left")
    desk.paste("3\n9 0 0\n0 7 0\n0 0 0")
    desk.hears("line 3: 7 is not a fish size", "Time: 1.")
    desk.click("Dismiss")
    desk.click("Next board")
    desk.hears("This board has no move to make. The shark faces the edge")
    desk.press("pageup")
    desk.hears("Time: 1.")


@pytest.mark.page_in_ci
def test_making_sharing_and_diagnosing_a_board(desk):
    desk.click("More")
    desk.click("Editor")
    desk.click("Baby shark")
    desk.click("More")
    desk.click("Clear the board")
    desk.hears("There is no shark")
    desk.press(*["pagedown"] * 3, "9", "right", "6", "right")
    desk.click("Size 1")
    desk.click_at(desk.centre("Use the tool here"))
    desk.hears("Answer: 4.", "Best possible: 4.")
    desk.click("Undo")
    desk.hears("Answer: 0.")
    desk.click("Redo")
    desk.click("More")
    desk.click("Copy as a program’s input")
    desk.hears("The board is copied")
    assert desk.clipboard() == "3\n9 6 1\n0 0 0\n0 0 0\n"
    desk.click("Dismiss")

    desk.click("Play")
    desk.press("down")
    desk.click("More")
    desk.click("Share")
    desk.click("Copy a code with my moves")
    desk.hears("The code is copied")
    code = desk.clipboard()
    desk.click("Dismiss")
    desk.press("z")
    desk.hears("Time: 0.")
    desk.paste(code[:-3])
    desk.hears("damaged", "Time: 0.")
    desk.paste(code)
    desk.hears("Time: 1.", "Autopilot: 4.")

    desk.click("More")
    desk.click("Code and editor")
    desk.click("Why is my answer wrong?")
    desk.paste(" −1\n")
    desk.hears("-1", "None of the classic mistakes")
    desk.press("backspace", "backspace")
    desk.click("2")
    desk.hears("The right answer is 4.", "would give yours")
    desk.click("Straight-line distance")
    desk.hears("A bigger fish is a wall")


@pytest.mark.parametrize("kind", PUZZLES)
@pytest.mark.page_in_ci
def test_the_daily_puzzle_is_the_same_board_everywhere(desk, kind):
    desk.click(f"{kind.title()} shark")
    desk.click("Daily puzzle")
    desk.hears("Best possible")
    desk.click("More")
    desk.click("Code and editor")
    desk.click("Copy as a program’s input")
    desk.hears("The board is copied")
    yesterday = date.today() - timedelta(days=1)  # in case midnight has just passed
    boards = (
        write(finish(PUZZLES[kind].generator.daily(str(day)))) for day in (date.today(), yesterday)
    )
    assert desk.clipboard() in boards


@pytest.mark.browser
@pytest.mark.parametrize(
    ("size", "board"),
    [((1280, 720), SEA), *(pytest.param((390, 844), it, marks=long) for it in (TANK, REEF))],
    ids=["teen", "baby", "adult"],
)
def test_the_front_ends_look_alike(hands_on, size, board):
    pictures = []
    for front_end in "window", "page":
        hands = hands_on(front_end, size)
        hands.click("More")
        hands.click("Settings")
        hands.click("Reduced")
        hands.load(board)
        hands.hears("Best possible")
        before = hands.screenshot()
        hands.press("1")
        hands.hears("No clean water" if board == REEF else "Your move")
        pictures.append(hands.screenshot())

    def unlike(one, other):
        """The share of pixels that differ plainly, once edges are softened."""
        one, other = (it.filter(ImageFilter.GaussianBlur(2)) for it in (one, other))
        marked = ImageChops.difference(one, other).convert("L").point(lambda it: it > 32)
        return ImageStat.Stat(marked).mean[0]

    assert unlike(*pictures) < 0.002 < unlike(before, pictures[1])
