"""Rain, which is watched and not played."""
