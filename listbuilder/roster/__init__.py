"""What a player picked: an immutable tree, and edits as pure functions."""
