"""A game on its way out: as a link, as text, as a file or as a picture."""
