"""`desk` and `phone` run a test twice: in the pygame window, and in the page."""

import pytest

from tests.game.hands import PageHands, WindowHands

FRONT_ENDS = ["window", pytest.param("page", marks=pytest.mark.browser)]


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
