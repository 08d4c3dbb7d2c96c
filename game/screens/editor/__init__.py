"""Making a board."""
