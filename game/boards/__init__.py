"""Boards as text: reading, writing and share codes."""
