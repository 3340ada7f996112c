"""A new game from the settings."""

from qubic.game.context import Context


def start_game(context: Context) -> str:
    """Its link."""
    context.end_tutorial_offer()
    return context.begin(context.settings.new_game())
