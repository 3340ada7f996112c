"""A game as an SVG picture, in the site's colours, with the standard library alone."""
