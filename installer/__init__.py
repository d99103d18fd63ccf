"""Running from a checkout, and building what players download."""
