"""The user's changes to a game's data, kept apart from it and laid over it."""
