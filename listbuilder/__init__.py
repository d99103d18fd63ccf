"""Build a legal wargame list, print its stat cards and share it."""
