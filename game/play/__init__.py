"""A person's side of a puzzle: attempts, coaching, playback and saved progress."""
