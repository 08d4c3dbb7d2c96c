"""`python -m tests [PYTEST ARGUMENTS]`: sets up what is missing, then runs every check."""

# Any Python must be able to read this file, so that an old one can say that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Shark School needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".\n"
        "Get one from https://www.python.org/downloads/ or your package manager. Then, in a new\n"
        "terminal, start the command with `py` on Windows, or with `python3` on macOS and Linux.\n"
        "If that is still the old one, name the new one's version, as in `python3.13`."
    )

import bootstrap
from tests import runner

bootstrap.ensure_packages(["-m", "tests"] + sys.argv[1:], extras=["test"])  # noqa: RUF005
sys.exit(runner.main(sys.argv[1:]))
