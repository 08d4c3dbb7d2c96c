"""Adult shark as a game."""
