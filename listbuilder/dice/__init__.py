"""Exact odds: dice models, opening hands and the best loadouts."""
