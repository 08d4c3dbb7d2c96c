"""The fixtures of both front ends, which the tests of the whole game use too."""

pytest_plugins = ["tests.desktop.fixtures", "tests.page.fixtures"]
