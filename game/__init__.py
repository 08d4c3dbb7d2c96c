"""Shark School: three shark puzzles, their solvers, and a game around them."""
