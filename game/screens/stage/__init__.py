"""The parts that playing, watching and editing share: a board with panels around it."""
