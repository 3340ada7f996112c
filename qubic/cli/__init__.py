"""The `qubic` command."""
