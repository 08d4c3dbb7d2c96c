import os
import subprocess
import sys


def run(*command, cwd, expect=0, stdin="", **environment):
    # Nothing here may reach a registry, or find the checkout by accident.
    environment = os.environ | {"PIP_NO_INDEX": "1", "PYTHONPATH": ""} | environment
    options = {"capture_output": True, "encoding": "utf-8", "errors": "replace", "timeout": 300}
    arguments = list(map(str, command))
    done = subprocess.run(arguments, cwd=cwd, env=environment, input=stdin, check=False, **options)
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def program(venv, name):
    return venv / f"Scripts/{name}.exe" if sys.platform == "win32" else venv / "bin" / name
