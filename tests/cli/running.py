import json
import subprocess
import sys

QUBIC = [sys.executable, "-P", "-m", "qubic"]


def qubic(*arguments, stdin=b"", folder=None):
    """Run the command, and give its exit status, its output and its errors."""
    done = subprocess.run(
        [*QUBIC, *map(str, arguments)], input=stdin, capture_output=True, cwd=folder, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
