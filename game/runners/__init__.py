"""Runs the programs that `game.checking` judges."""
