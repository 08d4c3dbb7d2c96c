"""Drawing operations, input events, layout and widgets. Nothing here knows a platform."""
