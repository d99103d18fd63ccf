"""What a game allows: entries, limits, conditions, modifiers and profiles."""
