"""N-in-a-row games: rules, notation and players."""
