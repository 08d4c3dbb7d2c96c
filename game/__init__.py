"""Shark School: two shark puzzles, their solvers, and a game around them."""
