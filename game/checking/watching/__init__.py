"""Watches a copy of a program run, and finds where it parts from the rule."""
