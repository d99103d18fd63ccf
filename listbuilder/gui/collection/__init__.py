"""The user's collection in the window."""
