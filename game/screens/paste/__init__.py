"""Pasted text: where it leads, and the page that asks about it."""
