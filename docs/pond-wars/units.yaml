# yaml-language-server: $schema=../schema/sheet.json
units:
  - name: Bullfrog King
    is: [chief]
    factions: [Frogs]
    points: 20
    stats: {HOP: 4, BITE: 5, HIDE: 3}
    health: 6
    rules: [Leap (2)]
    weapons: [Tongue]
    slots:
      Hand: {from: [Reed Spear, Pebble Sling], default: Reed Spear}
    extras:
      - {name: Snail Shell, points: 4, changes: {HIDE: "+1"}}

  - name: Crested Duke
    is: [chief]
    factions: [Newts]
    points: 22
    stats: {HOP: 3, BITE: 4, HIDE: 5}
    health: 5
    weapons: [Reed Spear]

  - name: Tadpole Swarm
    is: [band]
    points: {3: 10, 6: 18}
    models:
      - {name: Tadpole, min: 3, max: 6, stats: {HOP: 5, BITE: 1, HIDE: 1}, health: 1, rules: [Slippery]}

  - {name: Mud Cloud, is: [trick], text: Nobody may shoot this turn.}

parts:
  - name: Tongue
    attacks: [{is: ranged, stats: {RNG: 2, POW: 1}}]
  - name: Reed Spear
    attacks: [{is: melee, stats: {RNG: 1, POW: 3}}]
  - name: Pebble Sling
    points: 3
    attacks: [{is: ranged, stats: {RNG: 6, POW: 2}}]
