"""The searches. Each serves both the answer and the animation of it."""
