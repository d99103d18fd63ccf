"""The reader for BattleScribe and New Recruit data."""
