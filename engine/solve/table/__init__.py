"""Connect Four's opening values. docs/maintainers/proofs.md gives their source and format."""
