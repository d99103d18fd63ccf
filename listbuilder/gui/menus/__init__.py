"""The menu bar, and the commands that it loads on first use."""
