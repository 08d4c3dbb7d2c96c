"""Seats, which is watched and not played."""
