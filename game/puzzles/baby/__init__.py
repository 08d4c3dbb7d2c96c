"""Baby shark as a game."""
