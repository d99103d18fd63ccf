faction: Empyreans

units:
  - name: Daemon
    is: [warjack]
    stats: {SPD: 6, STR: 4, MAT: 4, RAT: 4, DEF: 3, ARM: 4, DC: 2}
    base: 50
    health: 3
    rules: [Aegis Field, Disruption Engine]
    budget: {weapon points: 5}
    slots:
      Cortex:
        from: [Eidolon, Guardian, Hound, Specter, Wraith]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Left Arm: [Antiminator, Gravitonic Lash, Metaperceptor, Phase Trajectile Cannon, Plasma Blade,
        Protean Forge]
      Right Arm: [Antiminator, Gravitonic Lash, Metaperceptor, Phase Trajectile Cannon, Plasma Blade,
        Protean Forge]
      Back: [Force Shield Projector, Meteor Cannon, Nova Cannon, Starfire Array]

  - name: Sentinel
    is: [warjack]
    stats: {SPD: 6, STR: 5, MAT: 4, RAT: 4, DEF: 2, ARM: 5, DC: 4}
    base: 50
    health: 4
    rules: [Force Barrier, Quantum Anchor]
    budget: {weapon points: 8}
    slots:
      Cortex:
        from: [Avatar, Divinator, Hellion, Hurricane, Numen]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Left Arm: [Antiminator, Arcantrik Destabilizer, Gravitonic Lash, Heavy Plasma Blade, Metaperceptor,
        Phase Trajectile Cannon]
      Right Arm: [Antiminator, Arcantrik Destabilizer, Gravitonic Lash, Heavy Plasma Blade, Metaperceptor,
        Phase Trajectile Cannon]
      Back: [Force Shield Projector, Meteor Cannon, Nova Cannon, Starfire Array]
      Chest: [Chronomorphic Accelerator, Cyclotronic Razor, Dark Star, Eclipse Inducer]

  - name: Antecessors Eternal
    is: [squad]
    keywords: [Aeon, Harbingers of Cyriss]
    stats: {SPD: 7, MAT: 4, RAT: 4, DEF: 4, ARM: 3, DC: 3}
    base: 40
    squad: 3
    health: 2
    rules: [Flight, Weapon Expert, Arcanum Module, Impulse Reactor, Slip Displacer]
    weapons: [Darkhold, fusion-blade-empyrean, fusion-blade-empyrean]

  - name: Exalted Paragons
    is: [squad]
    keywords: [Aeon, Harbingers of Cyriss]
    stats: {SPD: 5, MAT: 4, RAT: 4, DEF: 2, ARM: 4, DC: 2}
    base: 40
    squad: 3
    health: 2
    rules: [Weapon Expert, Arcanum Module, Nemesis Engine]
    weapons: [Numinous Agitator, fusion-glaive-empyrean]

  - name: Saber Guardians
    is: [squad]
    stats: {SPD: 4, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Arcanum Module, Eclipse Drive, Havoc Engine]
    weapons: [Reticulum, Tentacle Strike]

  - name: Saber Strikeforce
    is: [squad]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Arcanum Module, Eclipse Drive, Havoc Engine]
    weapons: [Ion Cannon, fusion-blade-empyrean, Tentacle Strike]

  - name: Saber Vanguard
    is: [squad]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Arcanum Module, Eclipse Drive, Havoc Engine, Sidestep]
    weapons: [fusion-scythe-saber, fusion-scythe-saber, Tentacle Strike]

  - name: Eternal Metator
    is: [solo, champion]
    type: Champion solo
    keywords: [Aeon, Harbingers of Cyriss]
    stats: {SPD: 7, MAT: 4, RAT: 5, DEF: 4, ARM: 3, DC: 2}
    base: 50
    health: 3
    rules: [Flight, Weapon Expert, Phylacteric Vault (Aeon), Sacred Restoration, Slip Field]
    weapons: [Void Howler, Plasma Voulge]
    limits:
      - rule: champion
        count: Eternal Metator
        max: 1
        per: [Antecessors Eternal, Exalted Paragons, Paragon Commander]
        noun: [champion, champions]
        message: >-
          Each Eternal Metator needs a whole Harbingers of Cyriss cadre: Antecessors Eternal,
          Exalted Paragons and Paragon Commander. The force has {have} and its cadres allow {max}.

  - name: Factotum
    is: [solo]
    stats: {SPD: 6, MAT: 4, RAT: 3, DEF: 3, ARM: 4, DC: 1}
    base: 40
    health: 2
    rules: [Arcanum Module, Jump Start, Repair]
    weapons: [Tentacle Clamps]

  - name: Fulcrum
    is: [solo]
    stats: {SPD: 6, MAT: 3, RAT: 4, DEF: 3, ARM: 4, DC: 1}
    base: 30
    health: 2
    rules: [Arcanum Module, Slip Field, Void Phaser]
    weapons: [Void Cannon]

  - name: Heavy Saber
    is: [solo]
    stats: {SPD: 7, MAT: 4, RAT: 4, DEF: 3, ARM: 4, DC: 2}
    base: 50
    health: 3
    rules: [Weapon Expert, Arcanum Module, Dynamic Accelerator, Eclipse Drive]
    weapons: [Light Meteor Cannon, Protean Forge, Protean Forge]

  - name: Oculus
    is: [solo]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 3, FOC: 4, DC: 1}
    base: 40
    health: 2
    rules: [Arc Capacitor, Arc Relay (14), Phase Aligner, Psycho Reactor]
    weapons: [Consecrator]

  - name: Paragon Commander
    is: [solo]
    keywords: [Aeon, Harbingers of Cyriss]
    stats: {SPD: 5, MAT: 5, RAT: 4, DEF: 3, ARM: 4, FOC: 4, DC: 2}
    base: 40
    health: 3
    rules: [Weapon Expert, Arcanum Module, Arc Relay (10), Arcantrik Amplifier]
    weapons: [Numinous Agitator, Celestial Cleaver]

  - name: Execrator Nix
    is: [vehicle, hero-vehicle]
    type: Hero vehicle
    stats: {SPD: 8, MAT: 3, RAT: 5, DEF: 3, ARM: 4, DC: 3}
    base: 80
    health: 4
    rules: [Flight, Arcanum Module, Gate Launcher, Slip Displacer, Hero, Sequence Alpha, Sequence Epsilon,
      Sequence Gamma, Sequence Omega, Sequence Theta]
    weapons: [Ion Blasters]
    budget: {weapon points: 3}
    slots:
      Weapon: [Force Generator, Heavy Antiminator, Nova Cannon, Shadow Matrix]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Execrator Nix may still choose a weapon.

  - name: Zenith
    is: [vehicle]
    stats: {SPD: 8, MAT: 3, RAT: 4, DEF: 3, ARM: 4, DC: 3}
    base: 80
    health: 4
    rules: [Flight, Arcanum Module, Slip Displacer, Sequence Alpha, Sequence Gamma, Sequence Omega]
    weapons: [Ion Blasters]
    budget: {weapon points: 3}
    slots:
      Weapon: [Force Generator, Heavy Antiminator, Nova Cannon]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Zenith may still choose a weapon.

  - name: "Astreus, Aeon of the First Magnitude"
    aliases: [Astreus]
    is: [hero]
    type: Hero solo
    keywords: [Aeon]
    stats: {SPD: 6, MAT: 5, RAT: 5, DEF: 4, ARM: 4, DC: 1}
    base: 40
    health: 3
    rules: [Weapon Expert, Arcanum Module, Defense Matrix, Realignment Codex, Hero]
    weapons: [starfire-array-astreus, Plasma Spear]

  - name: "Aurelion, Aeon Weaver"
    aliases: [Aurelion]
    is: [hero]
    type: Hero solo
    keywords: [Aeon]
    stats: {SPD: 5, MAT: 3, RAT: 5, DEF: 3, ARM: 4, FOC: 5, DC: 1}
    base: 50
    health: 3
    rules: [Pathfinder, Revelator, Arc Capacitor, Annihilation Synthesizer, Arc Relay (16),
      Fury Reciprocator, Hero]
    weapons: [Abyssal Pulse]

  - name: Aerolith
    is: [attachment]
    stats: {SPD: "*", MAT: 3, RAT: 4, DEF: 3, ARM: 4, DC: "+1"}
    base: 30
    health: 2
    rules: [Attachment (Saber squads), Pathfinder, Intercept Driver, Spotlight]
    weapons: [Pulse Array]
    limits:
      - rule: attachment
        severity: warning
        count: [Saber Guardians, Saber Strikeforce, Saber Vanguard]
        min: 1
        noun: [squad, squads]
        message: >-
          No squad in the force can take the Aerolith: add Saber Guardians, Saber Strikeforce or
          Saber Vanguard.

  - name: Carapax
    is: [mantlet]
    stats: {DEF: 1, ARM: 4, DC: 1}
    health: 2
    rules: [Compound Armor, Blast Shielding, Wide Spectrum Scanners, Mantlet]

parts:
  # Cortexes
  - {name: Avatar, aliases: [Avatar Cortex], is: [cortex], rules: [Eclipse Drive]}
  - {name: Divinator, aliases: [Divinator Cortex], is: [cortex], rules: [Smart Lock]}
  - {name: Eidolon, aliases: [Eidolon Cortex], is: [cortex], rules: [Arcanum Module]}
  - {name: Guardian, aliases: [Guardian Cortex], is: [cortex], rules: [Intercept Driver]}
  - {name: Hellion, aliases: [Hellion Cortex], is: [cortex], rules: [Relentless]}
  - {name: Hound, aliases: [Hound Cortex], is: [cortex], rules: [Pathfinder, Mimetic Cloak]}
  - {name: Hurricane, aliases: [Hurricane Cortex], is: [cortex], rules: [Arcantrik Turbine]}
  - {name: Numen, aliases: [Numen Cortex], is: [cortex], rules: [Arc Exchange]}
  - {name: Specter, aliases: [Specter Cortex], is: [cortex], rules: [Vortex Capacitor]}
  - {name: Wraith, aliases: [Wraith Cortex], is: [cortex], rules: [Void Spiral]}

  # Weapons to choose
  - name: Antiminator
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Energy], rules: [Malefactor]}]
  - name: Arcantrik Destabilizer
    costs: {weapon points: 2}
    attacks: [{is: melee, stats: {RNG: 2, POW: 4}, traits: [Kinetic], rules: [Null Strike, Stun Module]}]
  - name: Chronomorphic Accelerator
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Energy], rules: [Corrosion, Lock Down]}]
  - name: Cyclotronic Razor
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 1}, traits: [Beam], rules: [High Intensity, Shockwave]}]
  - name: Dark Star
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Energy], rules: [Singularity Collapse]}]
  - name: Eclipse Inducer
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Energy], rules: [Siphon Power]}]
  - name: Force Generator
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Force], rules: [Repulsor Ram, Shield]}]
  - name: Force Shield Projector
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Force], rules: [Shield]}]
  - name: Gravitonic Lash
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 6, POW: 3}, traits: [Force], rules: [Winch]}]
  - name: Heavy Antiminator
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Energy], rules: [Strafe, Malefactor]}]
  - name: Heavy Plasma Blade
    costs: {weapon points: 2}
    attacks: [{is: melee, stats: {RNG: 2, POW: 6}, traits: [Kinetic], rules: [Fire]}]
  - name: Metaperceptor
    costs: {weapon points: 1}
    rules: [Revelator, Advanced Optics]
  - name: Meteor Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 5}, traits: [Force], rules: [Force Ram]}]
  - name: Nova Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 5}, traits: [Energy], rules: [Fire, Spray]}]
  - name: Phase Trajectile Cannon
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Ballistic], rules: [Phase Trajectile]}]
  - name: Plasma Blade
    costs: {weapon points: 2}
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Fire]}]
  - name: Protean Forge
    costs: {weapon points: 2}
    attacks: [{is: melee, stats: {RNG: 2, POW: 3}, traits: [Kinetic], rules: [attack-mode-protean-forge]}]
  - name: Shadow Matrix
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 5}, traits: [Energy], rules: [Dislocator, Soul Seeker]}]
  - name: Starfire Array
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Beam], rules: [Strafe, Defense Matrix]}]

  # Fixed weapons. One that shares its name with another has an id, and units name it by that.
  - name: Abyssal Pulse
    attacks: [{is: ranged, stats: {RNG: 12, POW: 5}, traits: [Energy], rules: [Negative Energy, Soul Seeker]}]
  - name: Celestial Cleaver
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Thaumaturgic Initiator]}]
  - name: Consecrator
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Energy], rules: [Null Strike]}]
  - name: Darkhold
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Energy], rules: [Soul Seeker]}]
  - name: Fusion Glaive
    id: fusion-glaive-empyrean
    attacks: [{is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic], rules: [Power Attack]}]
  - name: Fusion Scythe
    id: fusion-scythe-saber
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [High Intensity]}]
  - name: Ion Blasters
    attacks: [{is: ranged, stats: {RNG: 12, POW: 3}, traits: [Beam], rules: [Strafe, High Intensity]}]
  - name: Ion Cannon
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Energy], rules: [High Intensity]}]
  - name: Light Meteor Cannon
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Force], rules: [Force Ram]}]
  - name: Numinous Agitator
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Energy], rules: [Malefactor]}]
  - name: Plasma Spear
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Fire]}]
  - name: Plasma Voulge
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Fire]}]
  - name: Pulse Array
    attacks:
      - {is: ranged, stats: {RNG: 10, POW: 3}, traits: [Force, Explosion], rules: [Blast, High Intensity]}
  - name: Reticulum
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Beam], rules: [Lock Down, High Intensity]}]
  - name: Starfire Array
    id: starfire-array-astreus
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Beam], rules: [Strafe]}]
  - name: Tentacle Clamps
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [Cortex Shock]}]
  - name: Tentacle Strike
    attacks: [{is: melee, stats: {RNG: 1, POW: 2}, traits: [Kinetic]}]
  - name: Void Cannon
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Energy], rules: [Dislocator]}]
  - name: Void Howler
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Energy], rules: [Spray, Null Strike]}]
