#!/usr/bin/env python3
"""Set Qubic up in .venv, and run it. This file needs nothing but Python 3.11 or later.

python3 run.py                 open the game
python3 run.py ARGUMENTS       the same as `qubic ARGUMENTS`; try --help
python3 run.py test [OPTIONS]  run every check and test; OPTIONS go to pytest
"""

# The syntax stays within Python 3.7's, so that an old Python gets as far as the version check.
from __future__ import annotations

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "qubic-installed.json"


class SetupError(Exception):
    """The environment can't be made. The message is one line: the cause, then the cure."""


def say(text: str) -> None:
    print(f"run.py: {text}", file=sys.stderr, flush=True)


def extras_for(command: str) -> set[str]:
    """The extra that is named after `command`, if there is one, and Node.js if it is missing."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = {command} & set(project["optional-dependencies"])
    return extras if shutil.which("npm") else extras | {"node"}


def fingerprint() -> str:
    """Changes with anything that calls for a new install. Edits to the code don't."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def installed_extras() -> set[str] | None:
    """The extras in .venv, or None if it is missing, unfinished or out of date."""
    try:
        stamp = json.loads(STAMP.read_bytes())
        if PYTHON.exists() and stamp["fingerprint"] == fingerprint():
            return set(stamp["extras"])
    except (OSError, ValueError, KeyError, TypeError):
        pass
    return None


def succeeds(*command: str | Path) -> bool:
    """Run a set-up step. Standard input and output are kept for the user's own command."""
    step = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return step.returncode == 0


def venv_works() -> bool:
    probe = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    say(f"making {VENV}")
    # Only a folder that is known to be a virtual environment is emptied.
    clear = ["--clear"] if (VENV / "pyvenv.cfg").exists() else []
    if not succeeds(sys.executable, "-m", "venv", *clear, VENV):
        raise SetupError(f"could not make {VENV}. On Debian or Ubuntu, install python3-venv.")


def install(extras: set[str]) -> None:
    """Make sure that .venv has the project and `extras`, at their pinned versions."""
    present = installed_extras()
    if present is not None and extras <= present:
        return
    if not venv_works():
        make_venv()
        present = None
    names = sorted(extras | (present or set()))
    target = f".[{','.join(names)}]" if names else "."
    say("installing the packages that Qubic needs (only once)")
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    STAMP.unlink(missing_ok=True)
    if not succeeds(PYTHON, "-m", "pip", "install", *options, "--editable", target):
        raise SetupError("pip could not install the packages. Its reason is above.")
    STAMP.write_text(json.dumps({"fingerprint": fingerprint(), "extras": names}), encoding="utf-8")


def hand_over(arguments: list[str]) -> int:
    """Run .venv's Python in the caller's folder, which -P keeps off the import path."""
    command = [str(PYTHON), "-P", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows can't replace a process. Ctrl+C reaches the child too, which deals with it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        say(f"Qubic needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
        return 2
    command = arguments[0] if arguments else ""
    try:
        install(extras_for(command))
        if command == "test":
            return hand_over([str(ROOT / "tests" / "checks.py"), *arguments[1:]])
        return hand_over(["-m", "qubic", *arguments])
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
