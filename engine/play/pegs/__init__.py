"""The search for Score Four, and its evaluation."""
