"""A player in a process of its own. `seat` is the referee's end, and `occupant` the player's."""
