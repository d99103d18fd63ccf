"""Starting a list, and changing its faction, format and forces."""
