"""What the user keeps: lists, their history, the collection and settings."""
