# Fixed weapons that more than one faction carries.

parts:
  - name: Assault Rifle
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic]}]
  - name: Assault Rifle
    id: assault-rifle-quartermaster
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Targeter]}]
  - name: Combat Blade
    attacks: [{is: melee, stats: {RNG: 1, POW: 3}, traits: [Kinetic]}]
  - name: Fusion Blade
    attacks: [{is: melee, stats: {RNG: 1, POW: 3}, traits: [Kinetic]}]
  - name: Fusion Blade
    id: fusion-blade-empyrean
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic]}]
  - name: Fusion Sword
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic]}]
  - name: Handgun
    attacks: [{is: ranged, stats: {RNG: 8, POW: 3}, traits: [Ballistic]}]
  - name: Heavy Fusion Blade
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic]}]
  - name: Null Detonator
    attacks: [{is: ranged, stats: {RNG: 6}, traits: [Energy], rules: [Nullifier]}]
  - name: Spiker
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Ballistic], rules: [Carrion Ablator]}]
