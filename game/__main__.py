"""`python -m game` is the `sharks` command."""

import sys

from game.cli import main

sys.exit(main())
