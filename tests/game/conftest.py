"""`desk` and `phone` run a test twice: in the pygame window, and in the page.

The page plays in real time, so outside CI a test marked `page_in_ci` runs only in the window.
"""

import pytest

from tests.game.hands import PageHands, WindowHands
from tests.shared import long

FRONT_ENDS = ["window", pytest.param("page", marks=pytest.mark.browser)]


def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("page_in_ci") and item.get_closest_marker("browser"):
            item.add_marker(long)


@pytest.fixture
def hands_on(request, tmp_path):
    def hands_on(front_end, size, touch=False):
        if front_end == "page":
            return PageHands(request.getfixturevalue("open_game"), size, touch)
        return WindowHands(request.getfixturevalue("start"), size, touch, tmp_path)

    return hands_on


@pytest.fixture(params=FRONT_ENDS)
def desk(request, hands_on):
    return hands_on(request.param, (1280, 720))


@pytest.fixture(params=FRONT_ENDS)
def phone(request, hands_on):
    return hands_on(request.param, (390, 844), touch=True)
