"""The functions that `import qubic` loads on first use. They never go to the browser."""

from qubic.notebook.contests import Results, match, tournament
from qubic.notebook.lab import experiment, search

__all__ = ["Results", "experiment", "match", "search", "tournament"]
