"""The pygame front end: the window, and a painter that also works off screen."""

import os

# Standard output is for results, and pygame greets there when it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
