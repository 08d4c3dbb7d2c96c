"""Judges a program, shrinks the board that it fails and names its mistake. It starts no process."""
