# What each ability does to the dice. docs/odds.md explains the keys.
# Weapon keywords, invulnerable saves, Feel No Pain and Stealth need no line here.
dice: hit-wound-save

rules:
  Battle Protocols: {attack: {omits: true}, defence: {omits: true}}
  Doctrina Imperatives: {attack: {omits: true}, defence: {if: [melee], omits: true}}
  Leader: {defence: {omits: true}}
  Repulsor Grid: {defence: {if: [ranged], omits: true}}
  Robotic Bodyguard: {defence: {omits: true}}
