"""Installed games: their readers, and the SQLite cache they compile into."""
