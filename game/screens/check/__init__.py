"""Checking the player's own program."""
