"""The rules of each puzzle: immutable states, and functions that give the next state."""
