"""A student's own code, as the command, a notebook and the page all meet it."""
