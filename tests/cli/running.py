import io
import json
import subprocess
import sys
from unittest import mock

import pytest

from qubic.cli.main import main

QUBIC = [sys.executable, "-P", "-m", "qubic"]


def qubic(*arguments, stdin=b"", folder=None):
    """Run the command, and give its exit status, its output and its errors."""
    done = subprocess.run(
        [*QUBIC, *map(str, arguments)], input=stdin, capture_output=True, cwd=folder, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def qubic_here(*arguments, stdin=b""):
    """The same in this process, which is far quicker."""
    buffers = io.BufferedReader(io.BytesIO(stdin)), io.BytesIO(), io.BytesIO()
    streams = [io.TextIOWrapper(buffer, "utf-8") for buffer in buffers]
    with (
        mock.patch.multiple(sys, **dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))),
        pytest.raises(SystemExit) as ending,
    ):
        main(list(map(str, arguments)))
    for stream in streams:
        stream.seek(0)
    return ending.value.code, streams[1].read(), streams[2].read()
