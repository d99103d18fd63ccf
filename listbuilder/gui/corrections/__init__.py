"""Correcting a card, and adding a unit of one's own."""
