"""Fixes and completion, found by trying edits on the engine."""
