"""A test that takes `driver` or `visitor` runs once in WebKit and once in Firefox.

`served` has the built site at `served.url`. To serve another, override the `site` fixture.
"""

import pytest

from tests.page.browsers import serving
from tests.platforms.browsers import BROWSERS, launch
from tests.platforms.programs import virtual_display
from tests.platforms.visitor import Visitor


@pytest.fixture(scope="session")
def display():
    with virtual_display() as display:
        yield display


@pytest.fixture(params=BROWSERS)
def driver(request, display, tmp_path_factory):
    with launch(request.param, display, tmp_path_factory.mktemp("home")) as driver:
        yield driver


@pytest.fixture
def served(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def visitor(driver, served):
    """At the game's menu."""
    visitor = Visitor(driver)
    visitor.open(served.url)
    return visitor
