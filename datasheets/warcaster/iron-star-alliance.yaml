faction: Iron Star Alliance

units:
  - name: Firebrand
    is: [warjack]
    stats: {SPD: 6, STR: 4, MAT: 4, RAT: 4, DEF: 3, ARM: 3, DC: 2}
    base: 50
    health: 3
    rules: [Force Projector, Refractor Field]
    budget: {weapon points: 5}
    slots:
      Cortex:
        from: ["'Jack Hunter", Neural Web, Recon, Reflex, Vanquisher]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Left Arm: [Assault Rifle & Bayonet, Force Hammer, Fusion Glaive, Grenade Launcher, Repulsor Shield,
        Sun Piercer]
      Right Arm: [Assault Rifle & Bayonet, Force Hammer, Fusion Glaive, Grenade Launcher, Repulsor Shield,
        Sun Piercer]
      Shoulder: [Harbinger Cannon, Immolator, Maelstrom, Null Cannon]

  - name: Headsman
    is: [warjack, champion]
    type: Champion warjack
    keywords: [Alliance Regulators]
    stats: {SPD: 5, STR: 5, MAT: 4, RAT: 4, DEF: 3, ARM: 4, DC: 4}
    base: 50
    health: 4
    rules: [Revelator, Dominion Converter, Thrusters]
    weapons: [Eye of Sorrows, Tractor Cannon, Heavy Fusion Blade]
    limits:
      - rule: champion
        count: Headsman
        max: 1
        per: [Regulators, Regulator Reeve, Tracers]
        noun: [champion, champions]
        message: >-
          Each Headsman needs a whole Alliance Regulators cadre: Regulators, Regulator Reeve and
          Tracers. The force has {have} and its cadres allow {max}.

  - name: Morningstar
    is: [warjack]
    stats: {SPD: 6, STR: 5, MAT: 4, RAT: 4, DEF: 3, ARM: 5, DC: 4}
    base: 50
    health: 4
    rules: [Impulse Reciprocator, Range Amplifier]
    budget: {weapon points: 8}
    slots:
      Cortex:
        from: [Dauntless, Deadeye, Defender, Demolisher, Exchanger]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Left Arm: [Assault Shield, Force Hammer, Grenade Launcher, Heavy Fusion Glaive, Seeker, Sun Piercer]
      Right Arm: [Assault Shield, Force Hammer, Grenade Launcher, Heavy Fusion Glaive, Seeker, Sun Piercer]
      Left Shoulder: [Gate Crasher, Harbinger Cannon, Immolator, Maelstrom, Null Cannon, Starburst Missiles]
      Right Shoulder: [Gate Crasher, Harbinger Cannon, Immolator, Maelstrom, Null Cannon, Starburst Missiles]

  - name: Paladin Annihilators
    is: [squad]
    stats: {SPD: 4, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Compound Armor, Hunter-Killer Salvo, Smart Lock]
    weapons: [harbinger-cannon-paladin]

  - name: Paladin Defenders
    is: [squad]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 4, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Compound Armor, Force Projector, Intercept Driver]
    weapons: [Fusion Spear]

  - name: Paladin Enforcers
    is: [squad]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Compound Armor, Divination Lock, Reflex Accelerator]
    weapons: [Assault Rifle, Bayonet]

  - name: Regulators
    is: [squad]
    keywords: [Alliance Regulators]
    stats: {SPD: 5, MAT: 4, RAT: 3, DEF: 2, ARM: 4, DC: 3}
    base: 40
    squad: 3
    health: 2
    rules: [Compound Armor, Thrusters]
    weapons: [Void Hammer]

  - name: Tracers
    is: [squad]
    keywords: [Alliance Regulators]
    stats: {SPD: 8, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Flight, Entropic Field, Power Harvester, Smart Lock]
    weapons: [Force Driver]

  - name: Automech
    is: [solo]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 2, ARM: 4, DC: 1}
    base: 40
    health: 3
    rules: [Pathfinder, Jump Start, Reflex Accelerator, Repair]
    weapons: [Torch, Repair Tool]

  - name: Paladin Commander
    is: [solo]
    stats: {SPD: 6, MAT: 4, RAT: 4, DEF: 3, ARM: 3, DC: 1}
    base: 30
    health: 2
    rules: [Compound Armor, Command Interface (Paladin), Reflex Accelerator]
    weapons: [Fusion Sword, Pulse Cannon]

  - name: Paladin Siegebreaker
    is: [solo]
    stats: {SPD: 4, MAT: 4, RAT: 3, DEF: 2, ARM: 4, DC: 1}
    base: 40
    health: 3
    rules: [Compound Armor, Weapon Expert, Arcantrik Turbine, Dominion Converter, Power Focus]
    weapons: [Castigator Missiles, Radliffe V9, Fusion Sword]

  - name: Paladin Weaver
    is: [solo]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 3, FOC: 4, DC: 1}
    base: 30
    health: 2
    rules: [Compound Armor, Arcantrik Amplifier, Arc Relay (12), Realignment Codex]
    weapons: [Handgun, Null Hammer]

  - name: Regulator Reeve
    is: [solo]
    keywords: [Alliance Regulators]
    stats: {SPD: 5, MAT: 5, RAT: 3, DEF: 2, ARM: 4, FOC: 4, DC: 1}
    base: 40
    health: 3
    rules: [Compound Armor, Weapon Expert, Arc Relay (12), Thrusters, Void Disruptor]
    weapons: [Purifier, Plasma Sword]

  - name: Duchess
    is: [vehicle, hero-vehicle]
    type: Hero vehicle
    stats: {SPD: 9, MAT: 3, RAT: 5, DEF: 5, ARM: 4, DC: 3}
    base: 80
    health: 3
    rules: [Flight, Evasion Drive, High Performance, Hero, Evasive Action, Full Burn, Pursuit Intercept,
      Sky Hunter, Strafing Run]
    weapons: [Fixed Guns]
    budget: {weapon points: 3}
    slots:
      Weapon: [Force Cannon, Immolator, Null Torpedo, Tempest Cannon]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Duchess may still choose a weapon.

  - name: Interceptor
    is: [vehicle]
    stats: {SPD: 9, MAT: 3, RAT: 4, DEF: 4, ARM: 4, DC: 3}
    base: 80
    health: 3
    rules: [Flight, Evasion Drive, High Performance, Evasive Action, Full Burn, Sky Hunter]
    weapons: [Fixed Guns]
    budget: {weapon points: 3}
    slots:
      Weapon: [Force Cannon, Immolator, Tempest Cannon]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Interceptor may still choose a weapon.

  - name: Justicar Voss
    is: [hero]
    type: Hero solo
    stats: {SPD: 7, MAT: 5, RAT: 3, DEF: 4, ARM: 3, DC: 1}
    base: 30
    health: 3
    rules: [Compound Armor, Weapon Expert, Relentless, Void Jumper, Void Shifter, Hero]
    weapons: [Arc Blade, Arc Blade]

  - name: Major Aysa Drace
    aliases: [Aysa Drace]
    is: [hero]
    type: Hero solo
    stats: {SPD: 6, MAT: 4, RAT: 4, DEF: 3, ARM: 3, DC: 1}
    base: 30
    health: 3
    rules: [Compound Armor, Aegis Field, Arc Exchange, Field Reinforcement, Neural Command Web, Hero]
    weapons: [Submachine Gun]

  - name: Paladin Aegis
    is: [attachment]
    stats: {SPD: "*", MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: "+1"}
    base: 30
    health: 1
    rules: [Attachment (Paladin squads), Compound Armor, Force Field]
    weapons: [force-generator-aegis]
    limits:
      - rule: attachment
        severity: warning
        count: [Paladin Annihilators, Paladin Defenders, Paladin Enforcers]
        min: 1
        noun: [squad, squads]
        message: >-
          No squad in the force can take the Paladin Aegis: add Paladin Annihilators, Paladin
          Defenders or Paladin Enforcers.

  - name: Witch Hounds
    is: [attachment]
    keywords: [Alliance Regulators]
    stats: {SPD: "*", MAT: 3, RAT: 3, DEF: 2, ARM: 3, DC: "+1"}
    base: 30
    squad: 3
    health: 1
    rules: [Attachment (Regulators), Arc Exchange, Psycho Disruptor, Spotlight]
    weapons: [Force Strike]
    limits:
      - rule: attachment
        severity: warning
        count: [Regulators]
        min: 1
        noun: [squad, squads]
        message: >-
          No squad in the force can take the Witch Hounds: add Regulators.

  - name: Force Barrier
    id: force-barrier-mantlet
    is: [mantlet]
    stats: {DEF: 1, ARM: 4, DC: 1}
    health: 2
    rules: [Compound Armor, Field Reinforcement, Mantlet]

parts:
  # Cortexes
  - {name: Dauntless, aliases: [Dauntless Cortex], is: [cortex], rules: [Relentless]}
  - {name: Deadeye, aliases: [Deadeye Cortex], is: [cortex], rules: [Revelator]}
  - {name: Defender, aliases: [Defender Cortex], is: [cortex], rules: [Intercept Driver]}
  - {name: Demolisher, aliases: [Demolisher Cortex], is: [cortex],
     rules: [Dynamic Accelerator, Structural Analyzer]}
  - {name: Exchanger, aliases: [Exchanger Cortex], is: [cortex], rules: [Arc Exchange]}
  - {name: "'Jack Hunter", aliases: ["'Jack Hunter Cortex"], is: [cortex], rules: ["'Jack Hunter"]}
  - {name: Neural Web, aliases: [Neural Web Cortex], is: [cortex], rules: [Neural Web]}
  - {name: Recon, aliases: [Recon Cortex], is: [cortex], rules: [Pathfinder, Revelator]}
  - {name: Reflex, aliases: [Reflex Cortex], is: [cortex], rules: [Heightened Reflexes]}
  - {name: Vanquisher, aliases: [Vanquisher Cortex], is: [cortex], rules: [Sidestep]}

  # Weapons to choose
  - name: Assault Rifle & Bayonet
    costs: {weapon points: 1}
    attacks:
      - {name: Assault Rifle, is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic]}
      - {name: Bayonet, is: melee, stats: {RNG: 2, POW: 3}, traits: [Kinetic]}
  - name: Assault Shield
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 4}, traits: [Kinetic], rules: [Shield]}]
  - name: Force Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Force], rules: [Repulsor]}]
  - name: Force Hammer
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 1, POW: 3}, traits: [Kinetic], rules: [Repulsor]}]
  - name: Fusion Glaive
    costs: {weapon points: 2}
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Power Attack]}]
  - name: Gate Crasher
    costs: {weapon points: 3}
    rules: [Gate Launcher]
  - name: Grenade Launcher
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Ballistic, Explosion], rules: [Blast]}]
  - name: Harbinger Cannon
    costs: {weapon points: 2}
    attacks:
      - {is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Strafe, Hunter-Killer Rounds]}
  - name: Heavy Fusion Glaive
    costs: {weapon points: 2}
    attacks: [{is: melee, stats: {RNG: 2, POW: 6}, traits: [Kinetic], rules: [Power Attack]}]
  - name: Immolator
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 16, POW: 5}, traits: [Energy], rules: [Fire]}]
  - name: Maelstrom
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Beam], rules: [Spray, Defense Matrix]}]
  - name: Null Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 5}, traits: [Energy], rules: [Null Strike]}]
  - name: Null Torpedo
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 5}, traits: [Energy], rules: [System Failure, Null Strike]}]
  - name: Repulsor Shield
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 2}, traits: [Force], rules: [Repulsor Ram, Shield]}]
  - name: Seeker
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 3}, traits: [Ballistic], rules: [Targeter]}]
  - name: Starburst Missiles
    costs: {weapon points: 3}
    attacks:
      - {is: ranged, stats: {RNG: 14, POW: 4}, traits: [Ballistic, Explosion], rules: [Blast, Targeter]}
  - name: Sun Piercer
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 8, POW: 1}, traits: [Beam], rules: [High Intensity]}]
  - name: Tempest Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Beam], rules: [Spray, High Intensity]}]

  # Fixed weapons. One that shares its name with another has an id, and units name it by that.
  - name: Arc Blade
    attacks: [{is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic], rules: [attack-mode-arc-blade]}]
  - name: Bayonet
    attacks: [{is: melee, stats: {RNG: 1, POW: 3}, traits: [Kinetic]}]
  - name: Castigator Missiles
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic, Explosion], rules: [Blast]}]
  - name: Eye of Sorrows
    attacks: [{is: ranged, stats: {RNG: 12, POW: 6}, traits: [Energy], rules: [Spray, Strafe, Arc Booster]}]
  - name: Fixed Guns
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic]}]
  - name: Force Driver
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Force], rules: [Shockwave]}]
  - name: Force Generator
    id: force-generator-aegis
    attacks: [{is: ranged, stats: {RNG: 12, POW: 3}, traits: [Force], rules: [Lock Down, force-ram-aegis]}]
  - name: Force Strike
    attacks: [{is: ranged, stats: {RNG: 6, POW: 3}, traits: [Force]}]
  - name: Fusion Spear
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic]}]
  - name: Harbinger Cannon
    id: harbinger-cannon-paladin
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Strafe]}]
  - name: Null Hammer
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [Null Strike]}]
  - name: Plasma Sword
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Fire]}]
  - name: Pulse Cannon
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Force, Explosion], rules: [Blast]}]
  - name: Purifier
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Energy], rules: [Fire]}]
  - name: Radliffe V9
    aliases: [Radliffe X9]
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Ballistic], rules: [Strafe]}]
  - name: Repair Tool
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic]}]
  - name: Submachine Gun
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Ballistic], rules: [Strafe]}]
  - name: Torch
    attacks: [{is: ranged, stats: {RNG: 4, POW: 4}, traits: [Fire], rules: [Fire, Spray]}]
  - name: Tractor Cannon
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Force], rules: [Lock Down, Winch]}]
  - name: Void Hammer
    attacks:
      - {is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Disruption Engine, Null Strike]}
