"""All of a game that needs no screen and names no puzzle: playing, coaching, grading, saving."""
