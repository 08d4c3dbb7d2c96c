"""Classic mistakes: the list of them, a lesson on each, and which of them explain an answer."""
