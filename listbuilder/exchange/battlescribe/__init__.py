"""Lists from BattleScribe, New Recruit and the Warhammer app: roster files and pasted text."""
