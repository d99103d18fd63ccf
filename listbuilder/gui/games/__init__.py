"""Installing, updating, rolling back and removing games."""
