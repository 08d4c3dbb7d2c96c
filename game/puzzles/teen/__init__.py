"""Teen shark as a game."""
