"""The Library tab, and what opens lists and keeps them saved."""
