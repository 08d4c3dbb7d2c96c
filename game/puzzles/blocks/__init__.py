"""Blocks, which is watched and not played."""
