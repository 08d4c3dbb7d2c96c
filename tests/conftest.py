"""The fixtures of both front ends, which the tests of the whole game use too."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

pytest_plugins = ["tests.desktop.fixtures", "tests.page.fixtures"]
