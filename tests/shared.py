"""Outside cases and a reference solver, used where a `shared` folder sits beside the checkout."""

import json
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CASES = SHARED / "cases"

needs_shared = pytest.mark.skipif(not CASES.is_dir(), reason="no ../shared folder of outside cases")
long = pytest.mark.skipif(not os.environ.get("CI"), reason="slow, so left to CI")


def cases(name):
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
