faction: Marcher Worlds

units:
  - name: Dusk Wolf
    is: [warjack]
    stats: {SPD: 5, STR: 4, MAT: 4, RAT: 4, DEF: 3, ARM: 4, DC: 2}
    base: 50
    health: 3
    rules: [Arcantrik Turbine, Slip Displacer]
    budget: {weapon points: 5}
    slots:
      Cortex:
        from: [Fighter, Neural Net, Scout, Sniper, Void Gazer]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Left Arm: [Battle Rifle, Flamethrower, Impaler, Particle Accelerator, Ripper, Slug Gun]
      Right Arm: [Battle Rifle, Flamethrower, Impaler, Particle Accelerator, Ripper, Slug Gun]
      Shoulder: [Blazer, Rail Gun, Talon Rocket Pod, Wildflower Mine Layer]

  - name: Strike Raptor
    is: [warjack]
    stats: {SPD: 5, STR: 5, MAT: 4, RAT: 4, DEF: 2, ARM: 5, DC: 4}
    base: 50
    health: 4
    rules: [Jump Jets, Thrusters]
    budget: {weapon points: 8}
    slots:
      Cortex:
        from: [Ace, Bomber, Dog Fighter, Precision, Revelator]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Left Arm: [Battle Rifle, Flamethrower, Fusion Drill, Particle Accelerator, Rock Buster, Slug Gun]
      Right Arm: [Battle Rifle, Flamethrower, Fusion Drill, Particle Accelerator, Rock Buster, Slug Gun]
      Left Shoulder: [Blazer, Cyclone Cannon, Particle Cannon, Rail Gun, Talon Rocket Pod, Vortex Missile]
      Right Shoulder: [Blazer, Cyclone Cannon, Particle Cannon, Rail Gun, Talon Rocket Pod, Vortex Missile]

  - name: Dragoon Assault Team
    is: [squad]
    keywords: [Dragoon Air Cavalry]
    stats: {SPD: 7, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Flight, Reflex Accelerator, Sequence Dominator]
    weapons: [battle-rifle-dragoon, battle-rifle-dragoon]

  - name: Dragoon Strike Team
    is: [squad]
    keywords: [Dragoon Air Cavalry]
    stats: {SPD: 7, MAT: 4, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Flight, Reflex Accelerator, Sequence Dominator]
    weapons: [Compact Battle Rifle, Fusion Axe]

  - name: Ranger Fire Team
    is: [squad]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Slip Displacer]
    weapons: [Battle Rifle, Null Detonator, Fusion Blade]

  - name: Ranger Heavy Support
    is: [squad]
    stats: {SPD: 4, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Slip Displacer]
    weapons: [Talon Rocket Launcher, Fusion Blade]

  - name: Ranger Infiltrators
    is: [squad]
    stats: {SPD: 6, MAT: 4, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Dynamic Accelerator, Slip Displacer]
    weapons: [fusion-axe-infiltrators, Magnetic Charge]

  - name: Coalition Weaver
    is: [solo]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 4, ARM: 3, FOC: 4, DC: 1}
    base: 30
    health: 2
    rules: [Arcantrik Amplifier, Arc Relay (10), Fury Reciprocator]
    weapons: [Handgun, Battle Staff]

  - name: Combat Engineer
    is: [solo]
    stats: {SPD: 5, MAT: 3, RAT: 3, DEF: 2, ARM: 4, DC: 1}
    base: 40
    health: 2
    rules: [Weapon Expert, Jump Start, Repair, Spotlight, Tune Up]
    weapons: [Fusion Torch, Wrench]

  - name: Dragoon Strike Team Leader
    is: [solo]
    keywords: [Dragoon Air Cavalry]
    stats: {SPD: 7, MAT: 4, RAT: 4, DEF: 4, ARM: 3, DC: 1}
    base: 30
    health: 2
    rules: [Flight, Weapon Expert, Command Interface (Dragoon), Flight Commander, Heightened Reflexes]
    weapons: [Compact Battle Rifle, Energy Blade]

  - name: Hunter
    is: [solo]
    stats: {SPD: 7, MAT: 3, RAT: 6, DEF: 4, ARM: 2, DC: 1}
    base: 30
    health: 1
    rules: [Fire & Displace, Mimetic Cloak]
    weapons: [Sniper Rifle, Combat Blade]

  - name: Ranger Outrider
    is: [solo]
    stats: {SPD: 8, MAT: 4, RAT: 3, DEF: 3, ARM: 4, DC: 2}
    base: 50
    health: 4
    rules: [Pathfinder, Weapon Expert, Eclipse Drive, Sidestep]
    weapons: [Long Rifle, Headbutt]

  - name: Fiddler & Co
    is: [vehicle, hero-vehicle]
    type: Hero vehicle
    stats: {SPD: 8, MAT: 3, RAT: 5, DEF: 3, ARM: 5, DC: 3}
    base: 80
    health: 4
    rules: [Pathfinder, Defense Matrix, Maelstrom Activator, Smart Lock, Hero, Guns Ready, Hit the Jump,
      Playing Possum, Shoot & Scoot, Stand & Deliver]
    weapons: [cyclone-cannon-vehicle]
    budget: {weapon points: 3}
    slots:
      Weapon: [blazer-vehicle, Particle Blaster, Slug Cannon, Talon Mk II]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Fiddler & Co may still choose a weapon.

  - name: Razorbat
    is: [vehicle]
    stats: {SPD: 8, MAT: 3, RAT: 4, DEF: 3, ARM: 5, DC: 3}
    base: 80
    health: 4
    rules: [Pathfinder, Defense Matrix, Maelstrom Activator, Guns Ready, Hit the Jump, Stand & Deliver]
    weapons: [cyclone-cannon-vehicle]
    budget: {weapon points: 3}
    slots:
      Weapon: [blazer-vehicle, Slug Cannon, Talon Mk II]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Razorbat may still choose a weapon.

  - name: Storm Vulture
    is: [vehicle, champion]
    type: Champion vehicle
    keywords: [Dragoon Air Cavalry]
    stats: {SPD: 6, STR: 5, MAT: 4, RAT: 4, DEF: 2, ARM: 4, DC: 3}
    base: 50
    health: 3
    rules: [Flight, Arcantrik Turbine, Impulse Reciprocator, Sow the Field, Wide-Range Scan, With Both Feet]
    weapons: [Howitzer, Ripper]
    budget: {weapon points: 2}
    slots:
      Weapon: [Flamethrower, Heavy Machine Gun, Vortex Missile]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Storm Vulture may still choose a weapon.
      - rule: champion
        count: Storm Vulture
        max: 1
        per: [Dragoon Assault Team, Dragoon Strike Team, Dragoon Strike Team Leader]
        noun: [champion, champions]
        message: >-
          Each Storm Vulture needs a whole Dragoon Air Cavalry cadre: Dragoon Assault Team, Dragoon
          Strike Team and Dragoon Strike Team Leader. The force has {have} and its cadres allow
          {max}.

  - name: Artemis Fang
    is: [hero]
    type: Hero solo
    stats: {SPD: 7, MAT: 3, RAT: 6, DEF: 4, ARM: 3, DC: 1}
    base: 30
    health: 2
    rules: [Weapon Expert, Maelstrom Activator, Smart Lock, Hero]
    weapons: [Arclock Pistol, Arclock Pistol]

  - name: Warchief Malek Sezzar
    aliases: [Malek Sezzar]
    is: [hero]
    type: Hero solo
    stats: {SPD: 6, MAT: 4, RAT: 4, DEF: 3, ARM: 4, DC: 1}
    base: 30
    health: 3
    rules: [Pathfinder, Weapon Expert, Command Interface (Ranger), Fire & Displace, Mimetic Cloak, Spider,
      Hero]
    weapons: [Thumper Cannon, Light Flamethrower]

  - name: Dragoon Gunner
    is: [attachment]
    keywords: [Dragoon Air Cavalry]
    stats: {SPD: "*", MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: "+1"}
    base: 30
    health: 1
    rules: [Attachment (Dragoon squads), Flight, Reflex Accelerator]
    weapons: [particle-blaster-dragoon, Fusion Blade]
    limits:
      - rule: attachment
        severity: warning
        count: [Dragoon Assault Team, Dragoon Strike Team]
        min: 1
        noun: [squad, squads]
        message: >-
          No squad in the force can take the Dragoon Gunner: add Dragoon Assault Team or Dragoon
          Strike Team.

  - name: Warder
    is: [attachment]
    stats: {SPD: "*", MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: "+1"}
    base: 30
    health: 1
    rules: [Attachment (Ranger squads), Apotropaic Reactor, Arc Disruptor, Arc Exchange]
    weapons: [Handgun]
    limits:
      - rule: attachment
        severity: warning
        count: [Ranger Fire Team, Ranger Heavy Support, Ranger Infiltrators]
        min: 1
        noun: [squad, squads]
        message: >-
          No squad in the force can take the Warder: add Ranger Fire Team, Ranger Heavy Support or
          Ranger Infiltrators.

  - name: Blast Shield
    is: [mantlet]
    stats: {DEF: 1, ARM: 4, DC: 1}
    health: 2
    rules: [Compound Armor, Blast Shielding, Mantlet]

parts:
  # Cortexes
  - {name: Ace, aliases: [Ace Cortex], is: [cortex], rules: [Advanced Optics]}
  - {name: Bomber, aliases: [Bomber Cortex], is: [cortex], rules: [Bomber]}
  - {name: Dog Fighter, aliases: [Dog Fighter Cortex], is: [cortex], rules: [Slip Field]}
  - {name: Fighter, aliases: [Fighter Cortex], is: [cortex], rules: [Rapid Strike]}
  - {name: Neural Net, aliases: [Neural Net Cortex], is: [cortex], rules: [Neural Net]}
  - {name: Precision, aliases: [Precision Cortex], is: [cortex], rules: [Structural Analyzer]}
  - {name: Revelator, aliases: [Revelator Cortex], is: [cortex], rules: [Revelator, Wide Spectrum Scanners]}
  - {name: Scout, aliases: [Scout Cortex], is: [cortex], rules: [Pathfinder, Smart Lock]}
  - {name: Sniper, aliases: [Sniper Cortex], is: [cortex], rules: [Advanced Optics]}
  - {name: Void Gazer, aliases: [Void Gazer Cortex], is: [cortex], rules: [Void Gazer]}

  # Weapons to choose
  - name: Battle Rifle
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Mechanikal Optics]}]
  - name: Blazer
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Beam], rules: [Fire, Strafe]}]
  - name: Blazer
    id: blazer-vehicle
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Beam], rules: [Fire, Strafe, Turret]}]
  - name: Cyclone Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Strafe, Defense Matrix]}]
  - name: Flamethrower
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Fire], rules: [Fire, Spray]}]
  - name: Fusion Drill
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic]}]
  - name: Heavy Machine Gun
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Ballistic], rules: [Strafe]}]
  - name: Impaler
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 2}, traits: [Kinetic], rules: [Armor-Piercing]}]
  - name: Particle Accelerator
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 8, POW: 1}, traits: [Beam], rules: [High Intensity]}]
  - name: Particle Blaster
    costs: {weapon points: 3}
    attacks:
      - {is: ranged, stats: {RNG: 14, POW: 5}, traits: [Beam],
         rules: [High Intensity, Singularity Collapse, Turret]}
  - name: Particle Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 6}, traits: [Energy], rules: [Singularity Collapse]}]
  - name: Rail Gun
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 18, POW: 5}, traits: [Ballistic], rules: [Arc Booster]}]
  - name: Ripper
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 4}, traits: [Kinetic], rules: [Cleave]}]
  - name: Rock Buster
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 3}, traits: [Kinetic], rules: [Armor-Piercing]}]
  - name: Slug Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 5}, traits: [Ballistic], rules: [Repulsor, Turret]}]
  - name: Slug Gun
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 8, POW: 3}, traits: [Ballistic], rules: [Repulsor]}]
  - name: Talon Mk II
    costs: {weapon points: 3}
    attacks:
      - {is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic, Explosion],
         rules: [Blast, Anti-Air, Mechanikal Optics, Turret]}
  - name: Talon Rocket Pod
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic, Explosion], rules: [Blast]}]
  - name: Vortex Missile
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic, Explosion], rules: [Null Blast]}]
  - name: Wildflower Mine Layer
    aliases: [Wildflower]
    costs: {weapon points: 2}
    rules: [Eruption]

  # Fixed weapons. One that shares its name with another has an id, and units name it by that.
  - name: Arclock Pistol
    attacks:
      - {is: ranged, stats: {RNG: 10, POW: 3}, traits: [Ballistic], rules: [attack-mode-arclock-pistol]}
  - name: Battle Rifle
    id: battle-rifle-dragoon
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic]}]
  - name: Battle Staff
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [Repulsor]}]
  - name: Compact Battle Rifle
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Ballistic]}]
  - name: Cyclone Cannon
    id: cyclone-cannon-vehicle
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Strafe]}]
  - name: Energy Blade
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [High Intensity]}]
  - name: Fusion Axe
    attacks: [{is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic]}]
  - name: Fusion Axe
    id: fusion-axe-infiltrators
    attacks: [{is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic], rules: [Cleave]}]
  - name: Fusion Torch
    attacks: [{is: ranged, stats: {RNG: 8, POW: 3}, traits: [Beam], rules: [High Intensity]}]
  - name: Headbutt
    attacks: [{is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic], rules: [Repulsor]}]
  - name: Howitzer
    attacks: [{is: ranged, stats: {RNG: 15, POW: 5}, traits: [Ballistic, Explosion], rules: [Blast]}]
  - name: Light Flamethrower
    attacks: [{is: ranged, stats: {RNG: 6, POW: 3}, traits: [Fire], rules: [Fire, Spray]}]
  - name: Long Rifle
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Ballistic], rules: [Mechanikal Optics]}]
  - name: Magnetic Charge
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Explosion], rules: [Blast, Delayed Blast]}]
  - name: Particle Blaster
    id: particle-blaster-dragoon
    attacks:
      - {is: ranged, stats: {RNG: 8, POW: 5}, traits: [Energy],
         rules: [Reserve Power Cells, Singularity Collapse]}
  - name: Sniper Rifle
    attacks: [{is: ranged, stats: {RNG: 15, POW: 4}, traits: [Ballistic], rules: [Arc Booster]}]
  - name: Talon Rocket Launcher
    attacks:
      - {is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic, Explosion], rules: [Blast, Targeter]}
  - name: Thumper Cannon
    attacks:
      - {is: ranged, stats: {RNG: 10, POW: 4}, traits: [Ballistic], rules: [Armor-Piercing, Mechanikal Optics]}
  - name: Wrench
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic]}]
