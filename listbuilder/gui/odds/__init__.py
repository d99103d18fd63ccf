"""The odds beside the card, their popup, and the best loadouts."""
