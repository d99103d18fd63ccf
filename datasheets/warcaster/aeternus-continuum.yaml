faction: Aeternus Continuum

units:
  - name: Nemesis
    is: [warjack]
    stats: {SPD: 6, STR: 4, MAT: 4, RAT: 4, DEF: 3, ARM: 3, DC: 4}
    base: 50
    health: 5
    rules: [Flight, Afterburner, Arc Field]
    budget: {weapon points: 8}
    slots:
      Cortex:
        from: [Battle Cruiser, Beholder, Ghost, Impulse Reciprocator, Oracle]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Left Arm: [Displacer, Fusion Saw, Fusion Scythe, Hellstormer, Stinger Cannon, Void Splitter]
      Right Arm: [Displacer, Fusion Saw, Fusion Scythe, Hellstormer, Stinger Cannon, Void Splitter]
      Left Shoulder: [Entrophier, Hex Cannon, Hollowphage Cannon, Obliterator, Rocket Pod, Starfall Cannon]
      Right Shoulder: [Entrophier, Hex Cannon, Hollowphage Cannon, Obliterator, Rocket Pod, Starfall Cannon]

  - name: Scourge
    is: [warjack]
    stats: {SPD: 6, STR: 4, MAT: 4, RAT: 3, DEF: 3, ARM: 4, DC: 2}
    base: 50
    health: 3
    rules: [Servo Booster]
    weapons: [Wrecking Claw]
    budget: {weapon points: 5}
    slots:
      Cortex:
        from: [Dragon, Killer, Misanthrope, Revenger, Spider]
        required: true
        rule: cortex
        noun: [cortex, cortexes]
      Arm: [Force Rod, Reaper, Stinger Cannon, Void Splitter]
      Left Shoulder: [Cloaking Device, Entrophier, Hex Cannon, Hollowphage Cannon, Nailer, Rocket Pod]
      Right Shoulder: [Cloaking Device, Entrophier, Hex Cannon, Hollowphage Cannon, Nailer, Rocket Pod]

  - name: Synturions
    is: [squad]
    keywords: [Terminus Cabal]
    stats: {SPD: 5, MAT: 5, RAT: 3, DEF: 2, ARM: 4, DC: 2}
    base: 40
    squad: 2
    health: 3
    rules: [Rites of Vengeance, Self Sacrifice (Terminus Cabal)]
    weapons: [Fusion Halberd]

  - name: Talons
    is: [squad]
    keywords: [Terminus Cabal]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 4, ARM: 3, FOC: 3, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Arc Relay (8), Rites of Shadow]
    weapons: [Fusion Athame]

  - name: Vassal Raiders
    is: [squad]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 2, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Mimetic Cloak, Phase Sequencer]
    weapons: [Spiker, Fusion Blade]

  - name: Vassal Reavers
    is: [squad]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 2, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Mimetic Cloak, Phase Sequencer]
    weapons: [Nailer, fusion-saw-vassal]

  - name: Vassal Witch Hunters
    is: [squad]
    stats: {SPD: 4, MAT: 3, RAT: 3, DEF: 3, ARM: 2, DC: 2}
    base: 30
    squad: 3
    health: 1
    rules: [Mimetic Cloak, Phase Sequencer]
    weapons: [Hex Cannon]

  - name: Divine Tempest
    is: [solo, champion]
    type: Champion solo
    keywords: [Terminus Cabal]
    stats: {SPD: 6, MAT: 5, RAT: 4, DEF: 3, ARM: 5, FOC: 5, DC: 2}
    base: 50
    health: 4
    rules: [Pathfinder, Revelator, Weapon Expert, Arc Relay (12), Living Terror, Rites of Sorrow]
    weapons: [Whispers of Annihilation, Keys of Hell & Death, Keys of Hell & Death]
    limits:
      - rule: champion
        count: Divine Tempest
        max: 1
        per: [Nekosphynx, Synturions, Talons]
        noun: [champion, champions]
        message: >-
          Each Divine Tempest needs a whole Terminus Cabal cadre: Nekosphynx, Synturions and Talons.
          The force has {have} and its cadres allow {max}.

  - name: Grafter
    is: [solo]
    stats: {SPD: 5, MAT: 3, RAT: 3, DEF: 3, ARM: 3, DC: 1}
    base: 40
    health: 2
    rules: [Adrenalizer, Repair, Resurrection Protocol]
    weapons: [Bone Saw]

  - name: Immortal Weaver
    is: [solo]
    stats: {SPD: 6, MAT: 3, RAT: 3, DEF: 3, ARM: 3, FOC: 4, DC: 1}
    base: 30
    health: 2
    rules: [Arcantrik Amplifier, Arc Relay (13), Slip Displacer]
    weapons: [Psychokinetic Hood]

  - name: Marauder
    is: [solo]
    stats: {SPD: 5, MAT: 4, RAT: 4, DEF: 2, ARM: 4, DC: 1}
    base: 40
    health: 3
    rules: [Weapon Expert, Impulse Reactor]
    weapons: [Shredder, Mangler]

  - name: Nekosphynx
    is: [solo]
    keywords: [Terminus Cabal]
    stats: {SPD: 7, MAT: 4, RAT: 3, DEF: 4, ARM: 3, DC: 1}
    base: 50
    health: 3
    rules: [Pathfinder, Stealth, Weapon Expert, Shadow Phaser, Void Spiral]
    weapons: [Phase Pounce, Claws]

  - name: Vassal Boss
    is: [solo]
    stats: {SPD: 6, MAT: 3, RAT: 4, DEF: 3, ARM: 3, DC: 1}
    base: 30
    health: 2
    rules: [Stealth, Weapon Expert, Battle Commander (Sidestep), Command Interface (Vassal),
      Phase Sequencer, Sidestep]
    weapons: [Heavy Submachine Gun, Heavy Submachine Gun]

  - name: Aenigma
    is: [vehicle, hero-vehicle]
    type: Hero vehicle
    stats: {SPD: 8, MAT: 4, RAT: 4, DEF: 3, ARM: 4, FOC: 4, DC: 3}
    base: 80
    health: 4
    rules: [Flight, Arc Relay (10), Phase Stalker, Scything Run, Hero, Evasive Action, Force the Engine,
      Low Flying, Meditations of Annihilation, Wing Roll]
    weapons: [Heavy Fusion Blade]
    budget: {weapon points: 3}
    slots:
      Weapon: [Heavy Displacer, Heavy Stinger, Hellfire Cannon, Hollowphage Cannon]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Aenigma may still choose a weapon.

  - name: Scythe
    is: [vehicle]
    stats: {SPD: 8, MAT: 4, RAT: 3, DEF: 3, ARM: 4, DC: 3}
    base: 80
    health: 4
    rules: [Flight, Phase Stalker, Scything Run, Force the Engine, Low Flying, Wing Roll]
    weapons: [Heavy Fusion Blade]
    budget: {weapon points: 3}
    slots:
      Weapon: [Heavy Displacer, Heavy Stinger, Hollowphage Cannon]
    limits:
      - rule: no-weapon
        severity: hint
        sum: weapon points
        within: unit
        min: 1
        noun: [weapon, weapons]
        message: Scythe may still choose a weapon.

  - name: Hierotheos Raxis
    aliases: [Heirotheos Raxis]
    is: [hero]
    type: Hero solo
    stats: {SPD: 5, MAT: 3, RAT: 4, DEF: 2, ARM: 4, FOC: 4, DC: 1}
    base: 40
    health: 3
    rules: [Pathfinder, Arc Relay (13), Kinetic Field, Psycho Relay, Thanotech Reclaimer, Hero]
    weapons: [Soul Grinder]

  - name: "Phaetheon, the Whisper of Death"
    aliases: [Phaetheon, "Phaetheon, the Whisper of Death (Living)"]
    is: [hero]
    type: Hero solo
    stats: {SPD: 6, MAT: 5, RAT: 4, DEF: 3, ARM: 3, DC: 1}
    base: 30
    health: 3
    rules: [Weapon Expert, Inhabiting Spirit, Mimetic Cloak, Phase Stalker, Hero]
    weapons: [Heavy Pistol, Witherbane]
    extras: [{use: Wraith Phaetheon, min: 1, max: 1, own-card: true}]

  - name: Raker
    is: [attachment]
    stats: {SPD: "*", MAT: 4, RAT: 2, DEF: 4, ARM: 4, DC: "+1"}
    base: 50
    health: 2
    rules: [Attachment (Vassal squads), Mimetic Cloak, Phase Stalker, Spotlight]
    weapons: [Mandibles]
    limits:
      - rule: attachment
        severity: warning
        count: [Vassal Raiders, Vassal Reavers, Vassal Witch Hunters]
        min: 1
        noun: [squad, squads]
        message: >-
          No squad in the force can take the Raker: add Vassal Raiders, Vassal Reavers or Vassal
          Witch Hunters.

  - name: Relikon
    is: [attachment]
    keywords: [Terminus Cabal]
    stats: {SPD: "*", MAT: 3, RAT: 3, DEF: 3, ARM: 4, DC: "+1"}
    base: 40
    health: 2
    rules: [Attachment (Talons), Anathema Drive, Arc Amplifier, Slip Displacer]
    weapons: [Mortifier]
    limits:
      - rule: attachment
        severity: warning
        count: [Talons]
        min: 1
        noun: [squad, squads]
        message: >-
          No squad in the force can take the Relikon: add Talons.

  - name: Defense Pylon
    is: [mantlet]
    stats: {DEF: 1, ARM: 4, DC: 1}
    health: 2
    rules: [Compound Armor, Arcane Parasite, Blast Shielding, Mantlet]

parts:
  # Cortexes
  - {name: Battle Cruiser, aliases: [Battle Cruiser Cortex], is: [cortex], rules: [Battle Cruiser]}
  - {name: Beholder, aliases: [Beholder Cortex], is: [cortex], rules: [Advanced Optics]}
  - {name: Dragon, aliases: [Dragon Cortex], is: [cortex], rules: [Dominion Converter]}
  - {name: Ghost, aliases: [Ghost Cortex], is: [cortex], rules: [Mimetic Cloak]}
  - {name: Impulse Reciprocator, aliases: [Impulse Reciprocator Cortex], is: [cortex],
     rules: [Impulse Reciprocator]}
  - {name: Killer, aliases: [Killer Cortex], is: [cortex], rules: [Relentless]}
  - {name: Misanthrope, aliases: [Misanthrope Cortex], is: [cortex], rules: [Arc Exchange, Entropic Field]}
  - {name: Oracle, aliases: [Oracle Cortex], is: [cortex], rules: [Oracle Targeting Array]}
  - {name: Revenger, aliases: [Revenger Cortex], is: [cortex], rules: [Smart Lock]}
  - {name: Spider, aliases: [Spider Cortex], is: [cortex], rules: [Pathfinder, Spider]}

  # Weapons to choose
  - name: Cloaking Device
    costs: {weapon points: 1}
    rules: [Mimetic Cloak]
  - name: Displacer
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 13, POW: 4}, traits: [Beam], rules: [Dislocator]}]
  - name: Entrophier
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Cold], rules: [Lock Down, Stun Module]}]
  - name: Force Rod
    costs: {weapon points: 2}
    attacks: [{is: melee, stats: {RNG: 2, POW: 3}, traits: [Force], rules: [Repulsor]}]
  - name: Fusion Saw
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 1}, traits: [Kinetic], rules: [High Intensity]}]
  - name: Fusion Scythe
    costs: {weapon points: 1}
    attacks: [{is: melee, stats: {RNG: 2, POW: 4}, traits: [Kinetic]}]
  - name: Heavy Displacer
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 15, POW: 4}, traits: [Beam], rules: [Dislocator]}]
  - name: Heavy Stinger
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Strafe, Targeter]}]
  - name: Hellfire Cannon
    costs: {weapon points: 3}
    attacks:
      - {is: ranged, stats: {RNG: 12, POW: 5}, traits: [Fire], rules: [Arcantrik Amplifier, Fire, Spray]}
  - name: Hellstormer
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Beam], rules: [Strafe]}]
  - name: Hex Cannon
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Energy], rules: [Malefactor]}]
  - name: Hollowphage Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 14, POW: 4}, traits: [Corrosion], rules: [Corrosion]}]
  - name: Nailer
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Ballistic]}]
  - name: Obliterator
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 5}, traits: [Ballistic], rules: [Repulsor]}]
  - name: Reaper
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Ballistic], rules: [Winch]}]
  - name: Rocket Pod
    costs: {weapon points: 2}
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic, Explosion], rules: [Blast]}]
  - name: Starfall Cannon
    costs: {weapon points: 3}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 1}, traits: [Beam], rules: [High Intensity]}]
  - name: Stinger Cannon
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 10, POW: 3}, traits: [Ballistic], rules: [Targeter]}]
  - name: Void Splitter
    costs: {weapon points: 1}
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Energy], rules: [Shockwave]}]

  # Fixed weapons. One that shares its name with another has an id, and units name it by that.
  - name: Bone Saw
    attacks: [{is: melee, stats: {RNG: 1, POW: 3}, traits: [Kinetic]}]
  - name: Claws
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [Gorge]}]
  - name: Death Touch
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Corrosion], rules: [Corrosion, Gorge]}]
  - name: Fusion Athame
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [Dislocator, Cleave]}]
  - name: Fusion Halberd
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Cleave]}]
  - name: Fusion Saw
    id: fusion-saw-vassal
    attacks: [{is: melee, stats: {RNG: 1, POW: 5}, traits: [Kinetic]}]
  - name: Heavy Pistol
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Ballistic]}]
  - name: Heavy Submachine Gun
    attacks:
      - {is: ranged, stats: {RNG: 10, POW: 3}, traits: [Ballistic], rules: [Armor-Piercing, Phase Trajectile]}
  - name: Keys of Hell & Death
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [High Intensity, Siphon Power]}]
  - name: Mandibles
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [Lock Down]}]
  - name: Mangler
    aliases: [Claw]
    attacks: [{is: melee, stats: {RNG: 1, POW: 4}, traits: [Kinetic], rules: [Power Attack]}]
  - name: Mortifier
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Energy], rules: [Spray, Corrosion]}]
  - name: Phase Pounce
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Kinetic], rules: [Gorge, Phase Strike]}]
  - name: Psychokinetic Hood
    attacks: [{is: ranged, stats: {RNG: 8, POW: 4}, traits: [Force], rules: [Spray]}]
  - name: Shredder
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Ballistic], rules: [Strafe]}]
  - name: Soul Grinder
    attacks: [{is: ranged, stats: {RNG: 10, POW: 4}, traits: [Energy], rules: [Spray]}]
  - name: Whispers of Annihilation
    attacks: [{is: ranged, stats: {RNG: 12, POW: 4}, traits: [Energy], rules: [Psychoclasm]}]
  - name: Witherbane
    attacks: [{is: melee, stats: {RNG: 2, POW: 5}, traits: [Kinetic], rules: [Cleave, Siphon Power]}]
  - name: Wrecking Claw
    attacks: [{is: melee, stats: {RNG: 2, POW: 4}, traits: [Kinetic], rules: [Stun Module]}]

  # What Phaetheon becomes when destroyed
  - name: Wraith Phaetheon
    aliases: ["Phaetheon, the Whisper of Death (Wraith)"]
    type: Hero solo
    stats: {SPD: 8, MAT: 5, RAT: 4, DEF: 4, ARM: 3, DC: 1}
    base: 30
    health: 3
    rules: [Flight, Stealth, Incorporeal, Living Terror, Phase Stalker, Scything Run, Temporal Anomaly]
    weapons: [Death Touch]
