"""A round robin. `play.Tournament` runs one and prints nothing; `output` keeps it on disk."""
