"""A module for each form of a game, imported when signs.py first sees that form.

Each has `read(lines, given)`, which takes at least one line and yields a `Draft` for each game.
A form that can be written has `write(game)` too, there or in a module of its own.
"""
