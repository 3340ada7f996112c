"""Five in a row on a flat board: the shapes at every cell, and wins by threes and fours."""
