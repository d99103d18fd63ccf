"""Fixes and completion in the window."""
