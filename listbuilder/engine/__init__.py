"""Roster and game in; verdict, choices and fixes out. No Qt, no I/O."""
