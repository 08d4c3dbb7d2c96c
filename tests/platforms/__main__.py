"""`python -m tests.platforms [PYTEST ARGUMENTS]`: the runs in WebKit, in Firefox and under Wine."""

import sys

import bootstrap
from tests import runner

bootstrap.ensure_packages(["-m", "tests.platforms", *sys.argv[1:]], extras=["test", "platforms"])
sys.exit(runner.run_all({"platforms": [*runner.PYTEST, "tests/platforms", *sys.argv[1:]]}))
