"""Finds the boards that `check` tries first. See docs/mistakes.md."""
