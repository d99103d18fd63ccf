"""The Library tab, and what keeps open lists saved."""
