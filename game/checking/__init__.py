"""Runs someone's own program, judges its answers and shrinks the board that it fails."""
