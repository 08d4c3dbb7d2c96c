"""Learn: the lessons, and any board beside the code of its algorithm."""
