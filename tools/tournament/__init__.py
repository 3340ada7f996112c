"""A round robin. `play.Tournament` runs one and prints nothing; `folder` keeps it on disk."""
