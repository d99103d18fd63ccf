# Heroes who serve more than one faction.

units:
  - name: Axel for Hire
    is: [hero, wild-card]
    type: Hero solo
    factions: [Marcher Worlds, Iron Star Alliance, Aeternus Continuum, Empyreans]
    stats: {SPD: 7, MAT: 3, RAT: 5, DEF: 4, ARM: 4, DC: 1}
    base: 30
    health: 3
    rules: [Dynamic Accelerator, Eclipse Drive, Fire & Displace, Heightened Reflexes, Hero]
    weapons: [Energy Sniper Rifle]

  - name: Baron Cassius Mooregrave
    aliases: [Baron Mooregrave, Cassius Mooregrave]
    is: [hero, wild-card]
    type: Hero solo
    factions: [Iron Star Alliance, Aeternus Continuum]
    stats: {SPD: 6, MAT: 5, RAT: 4, DEF: 3, ARM: 4, DC: 1}
    base: 30
    health: 3
    rules: [Weapon Expert, Living Terror, Phase Stalker, Hero]
    weapons: [Oblivion, Magnum]

  - name: Captain Jax Redblade
    aliases: [Jax Redblade]
    is: [hero, wild-card]
    type: Hero solo
    factions: [Marcher Worlds, Aeternus Continuum]
    stats: {SPD: 6, MAT: 5, RAT: 4, DEF: 5, ARM: 3, DC: 1}
    base: 30
    health: 3
    rules: [Weapon Expert, Flight Pack, Refractor Field, Riposte, Hero]
    weapons: [Fusion Sword, Magnum]

  - name: Corebus
    is: [hero, wild-card]
    type: Hero solo
    factions: [Marcher Worlds, Empyreans]
    stats: {SPD: 6, MAT: 4, RAT: 4, DEF: 2, ARM: 4, DC: 1}
    base: 40
    health: 3
    rules: [Weapon Expert, Dynamic Accelerator, Gladiator, Guardian, Hero]
    weapons: [Teleforce Blaster, Fist, Fist]

  - name: Doctor Myra Hurst
    aliases: [Myra Hurst, Doctor Mira Hurst]
    is: [hero, wild-card]
    type: Hero solo
    factions: [Iron Star Alliance, Empyreans]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 4, ARM: 3, DC: 1}
    base: 30
    health: 2
    rules: [Revelator, Aegis Field, Arc Amplifier, Arc Exchange, Psycho Relay, Void Disruptor, Hero]
    weapons: [Assault Rifle]

  - name: "Fenrik Leech, Free Agent"
    aliases: [Fenrik Leech]
    is: [hero, wild-card]
    type: Hero solo
    factions: [Marcher Worlds, Iron Star Alliance, Aeternus Continuum, Empyreans]
    stats: {SPD: 6, MAT: 4, RAT: 3, DEF: 3, ARM: 4, FOC: 5, DC: 1}
    base: 30
    health: 3
    rules: [Arc Relay (12), Arcantrik Amplifier, Mimetic Cloak, Power Vacuum, Transabyssal Gate, Hero]
    weapons: [Nexus Forge]

  - name: "Harlan Sek, the Curator"
    aliases: [Harlan Sek]
    is: [hero, wild-card]
    type: Hero solo
    factions: [Aeternus Continuum, Empyreans]
    stats: {SPD: 5, MAT: 4, RAT: 4, DEF: 2, ARM: 4, DC: 1}
    base: 40
    health: 3
    rules: [Weapon Expert, Alien Artifacts, Dynamic Accelerator, Environment Suit, Hero]
    weapons: [Flux Disruptor, fusion-blade-empyrean]

  - name: Master Tulcan
    is: [hero, wild-card]
    type: Hero solo
    factions: [Marcher Worlds, Iron Star Alliance, Aeternus Continuum, Empyreans]
    stats: {SPD: 6, MAT: 4, RAT: 4, DEF: 4, ARM: 4, FOC: 5, DC: 1}
    base: 40
    health: 3
    rules: [Pathfinder, Revelator, Arcane Adept, Awakened Spirit, Hero]
    weapons: [force-strike-tulcan]

  - name: "Voitek Sudal, Bounty Hunter"
    aliases: [Voitek Sudal]
    is: [hero, wild-card]
    type: Hero solo
    factions: [Marcher Worlds, Iron Star Alliance]
    stats: {SPD: 6, MAT: 4, RAT: 5, DEF: 3, ARM: 3, DC: 1}
    base: 30
    health: 3
    rules: [Pathfinder, Stealth, Weapon Expert, Gate Jammer, Hero]
    weapons: [Combat Blade, Force Constrictor, Null Detonator]

  - name: The Quartermaster
    aliases: [Quartermaster]
    is: [attachment, hero-attachment, wild-card]
    type: Hero attachment
    factions: [Marcher Worlds, Iron Star Alliance, Aeternus Continuum, Empyreans]
    stats: {SPD: "*", MAT: 4, RAT: 5, DEF: 4, ARM: 3, DC: "+1"}
    base: 30
    health: 3
    rules: [Attachment (any squad), Aegis Field, Walking Arsenal, Hero]
    weapons: [assault-rifle-quartermaster, Spiker, Null Detonator]
    limits:
      - rule: attachment
        severity: warning
        count: squad
        min: 1
        noun: [squad, squads]
        message: The force has no squad for the Quartermaster to join.

parts:
  - name: Energy Sniper Rifle
    attacks:
      - {is: ranged, stats: {RNG: 14, POW: 5}, traits: [Energy], rules: [High Intensity, Singularity Collapse]}
  - name: Fist
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic]}]
  - name: Flux Disruptor
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Energy], rules: [Stun Module]}]
  - name: Force Constrictor
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Force], rules: [Stun Module]}]
  - name: Force Strike
    id: force-strike-tulcan
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Force], rules: [Cleave, Null Strike]}]
  - name: Magnum
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Ballistic]}]
  - name: Nexus Forge
    attacks:
      - {is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic], rules: [Dislocator, Thaumaturgic Initiator]}
  - name: Oblivion
    attacks:
      - {is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic], rules: [High Intensity, Gorge, Siphon Power]}
  - name: Teleforce Blaster
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Force], rules: [Force Ram]}]
