"""Getting lists out to other people and in from them, and comparing them."""
