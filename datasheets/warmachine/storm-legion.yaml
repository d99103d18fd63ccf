faction: Storm Legion

units:
  - name: Captain Athena di Baro
    is: [leader, character]
    type: Warcaster
    keywords: [Cygnar, Storm Legion, Scout]
    stats: {SPD: 6, AAT: 7, MAT: 6, RAT: 6, DEF: 14, ARM: 17, ARC: 6, CTRL: 14}
    health: 17
    rules:
      - Dual Attack
      - "Resistance: Electricity"
      - Defense Formation
      - Resourceful
      - Avenging Force
      - Banishing Ward
      - Blinding Light
      - Hand of Morrow
      - name: Call to Penitence
        mark: Feat
        text: >-
          For a round, friendly Faction models now in CTRL have Reposition (3), and enemies now in
          CTRL have -2 SPD and -2 DEF.
    attacks:
      - name: Electrical Discharge
        is: ranged
        stats: {RNG: 8, ROF: 1, POW: 12}
        traits: [Electricity, Pistol]
        rules: [Lightning Generator]
      - name: Lightning Spear
        is: melee
        stats: {RNG: 2, POW: 14}
        traits: [Magical, Blessed]
        rules: [Electro Leap]
      - {name: Galvanic Shield, is: melee, stats: {RNG: 1, POW: 12}}

  - name: Captain Madison Calder
    is: [leader, character]
    type: Warcaster
    keywords: [Cygnar, Storm Legion]
    stats: {SPD: 8, AAT: 6, MAT: 6, RAT: 7, DEF: 15, ARM: 17, ARC: 7, CTRL: 14}
    health: 17
    rules:
      - Cavalry
      - Dual Attack
      - Pathfinder
      - "Resistance: Electricity"
      - Unstoppable
      - Bird's Eye
      - Dodge
      - Reposition (3)
      - Countermeasure
      - Crusader's Call
      - Fury's Strength
      - Lock the Target
      - Rhythm of War
      - name: Ride the Storm
        mark: Feat
        text: >-
          For a round, friendly Faction models in CTRL have +2 DEF, and Calder's battlegroup there may
          answer each missed enemy melee attack with a basic melee attack.
    attacks:
      - {name: Electro Pulse, is: ranged, stats: {RNG: 10, ROF: 1, POW: 12}, traits: [Electricity, Pistol]}
      - name: Pulse Sword
        is: melee
        stats: {RNG: 1, POW: 14}
        traits: [Magical]
        rules: [Brutal Charge, Critical Cortex Damage]

  - name: Captain Raef Huxley
    is: [leader, character]
    type: Warcaster
    keywords: [Cygnar, Storm Legion, Sky Stormer]
    stats: {SPD: 7, AAT: 6, MAT: 7, RAT: 6, DEF: 13, ARM: 19, ARC: 6, CTRL: 12}
    health: 24
    rules:
      - Dual Attack
      - Unstoppable
      - Flight
      - Battle Configuration
      - Iron Horse
      - Repairable
      - Reposition (3)
      - Fail-Safe
      - Full Throttle
      - Ground Zero
      - Storm Rager
      - Windstorm
      - name: Initiate Full Auxiliary Power
        mark: Feat
        text: Huxley gains up to 6 focus, up to his ARC, and may allocate to his warjacks at once.
    attacks:
      - name: Heavy Mag-Bolter (Power to the Thrusters)
        is: ranged
        stats: {RNG: 10, ROF: 1, POW: 6}
        rules: [Armor-Piercing]
      - name: Force Shield Fist
        is: melee
        stats: {RNG: 1, POW: 15}
        traits: [Buckler, Throw, Magical]
        rules: [Beat Back]
    extras:
      - name: Huxley in Ground Assault
        type: Warcaster
        keywords: [Cygnar, Storm Legion, Ground Assault]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 4, AAT: 6, MAT: 6, RAT: 7, DEF: 13, ARM: 19, ARC: 6, CTRL: 12}
        rules:
          - Dual Attack
          - Gunfighter
          - Arcane Precision
          - Battle Configuration
          - Field Marshal [Steady & Sturdy]
          - Repairable
          - Resourceful
          - Steady
          - Sturdy
        attacks:
          - name: Heavy Mag-Bolter (Full Power)
            is: ranged
            stats: {RNG: 14, ROF: 1, POW: 8}
            rules: [Armor-Piercing, Siege Weapon]
          - name: Force Shield Fist
            is: melee
            stats: {RNG: 1, POW: 14}
            traits: [Buckler, Throw, Magical]
            rules: [Beat Back]

  - name: Major Allister Caine
    is: [leader, character]
    type: Warcaster
    keywords: [Cygnar, Gun Mage, Hellslinger Cadre]
    stats: {SPD: 7, AAT: 6, RAT: 9, DEF: 17, ARM: 13, ARC: 6, CTRL: 12}
    health: 15
    rules:
      - Gunfighter
      - Pathfinder
      - Evasive
      - Field Marshal [Evasive]
      - Gatecrasher
      - Head Shot
      - Leadership [Gun Mage]
      - Blur
      - Calamity
      - Heightened Reflexes
      - Magic Bullet
      - Arcane Sight
      - name: Arcane Conflagration
        mark: Feat
        text: >-
          For a round, each of Caine's shots that hits an enemy adds +1 to his later Spellstorm Pistol
          damage. A model boxed by the pistols gives everyone within 1″ an unboostable POW 10 magical
          blast roll and leaves play.
    attacks:
      - name: Spellstorm Pistol
        is: ranged
        count: 2
        stats: {RNG: 12, ROF: 1, POW: 12}
        traits: [Magical, Pistol]
        rules:
          - Attack Type (Witch Mark, Thunderbolt or Heart Seeker)
          - Witch Mark
          - Thunderbolt
          - Heart Seeker
          - Reload [no limit]

  - name: Major Anson Wolfe
    is: [leader, character]
    type: Warcaster
    keywords: [Cygnar, Storm Legion]
    stats: {SPD: 6, AAT: 6, MAT: 8, DEF: 16, ARM: 16, ARC: 7, CTRL: 14}
    health: 16
    rules:
      - "Resistance: Electricity"
      - Blood-Quenched
      - Side Step
      - Arcane Shield
      - Energizer
      - Lightning Pulse
      - Onslaught
      - Positive Charge
      - Snipe
      - name: Give 'Em Hell!
        mark: Feat
        text: >-
          For a round, after an enemy attack kills friendly Faction models in CTRL, one model of
          Wolfe's battlegroup in CTRL may advance 2″ and make a basic attack.
    attacks:
      - {name: Galvanic Sword, is: melee, stats: {RNG: 2, POW: 15}, traits: [Magical], rules: [Electro Leap]}
      - name: Voltaic Hammer
        is: melee
        stats: {RNG: 1, POW: 15}
        traits: [Magical]
        rules: [Beat Back, Critical Thunderclap]

  - name: Mechanik Adept Sparkhammer
    is: [leader, character]
    type: Warcaster
    keywords: [Cygnar, Storm Forge Cadre]
    stats: {SPD: 5, AAT: 6, MAT: 7, RAT: 6, DEF: 13, ARM: 17, ARC: 7, CTRL: 12}
    health: 17
    rules:
      - Dual Attack
      - "Resistance: Electricity"
      - name: Arcane Machinery
        text: >-
          Once a turn, in its activation, pick one for a round: Arcane Calibrations, Ionization [CTRL]
          or Vexing Alignment.
      - Arcane Calibrations
      - Ionization [CTRL]
      - Vexing Alignment
      - Electrify
      - Force Hammer
      - Inhospitable Ground
      - Jackhammer
      - Lightning Pulse
      - Mobility
      - name: Cloud Burst
        mark: Feat
        text: >-
          Sparkhammer has every Arcane Machinery effect this activation. This turn, friends in CTRL
          may reroll electrical attack and damage rolls, once each.
    attacks:
      - name: Lightning Spark
        is: ranged
        stats: {RNG: CTRL, ROF: 1, POW: 14}
        traits: [Electricity, Magical]
        rules: [Stormcall, Critical Knockdown]
      - name: Maelstrom
        is: melee
        stats: {RNG: 2, POW: 14}
        traits: [Magical]
        rules: [Beat Back, Lightning Generator]

  - name: Courser
    is: [warjack, cohort]
    type: Light Warjack
    keywords: [Cygnar, Storm Legion]
    max: 4
    stats: {SPD: 6, MAT: 5, RAT: 6, DEF: 14, ARM: 16}
    health: {grid: [..L, ..LLM, ..HMM, ..HCC, ..RRC, ..R]}
    rules: [Construct, Dual Attack, "Resistance: Electricity", Headbutt, Slam, Insulated Cortex]
    slots:
      Head:
        required: true
        from:
          - {name: Shield Guard, points: 1, rules: [Shield Guard]}
          - {name: Dodge, points: 2, rules: [Dodge]}
          - {name: Advance Deployment, points: 1, rules: [Advance Deployment]}
          - {name: Arc Node, points: 1, rules: [Arc Node]}
      Right Arm:
        required: true
        from:
          - name: Voltaic Spear
            points: 3
            rules: [Set Defense]
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 13, LOC: R}, rules: [Electro Leap]}
          - name: Voltaic Broadsword
            points: 2
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 13, LOC: R}, rules: [Critical Thunderclap]}
          - name: Heavy Stormthrower
            points: 2
            attacks:
              - name: Stormthrower
                is: ranged
                stats: {RNG: SP 8, ROF: 1, POW: 12, LOC: R}
                traits: [Electricity, Pistol]
              - {name: Voltaic Blade, is: melee, stats: {RNG: 1, POW: 10, LOC: R}}
          - name: Mag-Bolter
            points: 5
            attacks:
              - {is: ranged, stats: {RNG: 14, ROF: 1, POW: 6, LOC: R}, rules: [Armor-Piercing]}
      Left Arm:
        required: true
        from:
          - name: Electrified Shield
            points: 4
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 11, LOC: L}, traits: [Shield], rules: [Shock Field]}
          - name: Voltaic Punching Spike
            points: 3
            attacks:
              - is: melee
                stats: {RNG: 1, POW: 12, LOC: L}
                traits: [Throw]
                rules: [Critical Armor-Piercing]
          - name: Electro Grenade Launcher
            points: 4
            attacks:
              - name: Grenade Launcher
                is: ranged
                stats: {RNG: 12, ROF: 1, AOE: 2, POW: 12/8, LOC: L}
                traits: [Electricity]
                rules: [Arcing Fire]
          - name: Rapid Fire Light Mag-Bolter
            points: 4
            attacks:
              - name: Light Mag-Bolter
                is: ranged
                stats: {RNG: 10, ROF: d3, POW: 5, LOC: L}
                rules: [Beat Back, Armor-Piercing]

  - name: Stryker
    is: [warjack, cohort]
    type: Heavy Warjack
    keywords: [Cygnar, Storm Legion]
    max: 4
    stats: {SPD: 6, MAT: 6, RAT: 5, DEF: 13, ARM: 18}
    health: {grid: [...L, ..LLM, ...HMM, ...HCC, ..RRC, ...R]}
    rules: [Construct, Dual Attack, Headbutt, Slam, Trample, Accumulator (Storm Legion warrior)]
    slots:
      Head:
        required: true
        from:
          - {name: Plasma Nimbus, points: 2, rules: [Plasma Nimbus]}
          - {name: True Sight, points: 2, rules: [True Sight]}
          - {name: Relentless Charge, points: 1, rules: [Relentless Charge]}
          - {name: Overtake, points: 2, rules: [Overtake]}
      Right Arm:
        required: true
        from:
          - name: Voltaic Halberd
            points: 6
            rules: [Set Defense]
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 18, LOC: R}, rules: [Electro Leap, Powerful Charge]}
          - name: Voltaic Javelin
            points: 6
            attacks:
              - is: ranged
                stats: {RNG: 10, ROF: 1, POW: 15, LOC: R}
                traits: [Pistol]
                rules: ["Reload [1]", Direct Current, Arcing Fire]
              - {name: Javelin, is: melee, stats: {RNG: 2, POW: 15, LOC: R}}
          - name: Electro Bombard
            points: 7
            attacks:
              - is: ranged
                stats: {RNG: 12, ROF: 1, AOE: 2, POW: 15/10, LOC: R}
                traits: [Electricity]
                rules: [Arcing Fire]
          - name: Voltaic Hammer
            points: 6
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 19, LOC: R}, rules: [Critical Smite, Tremor]}
      Left Arm:
        required: true
        from:
          - name: Power Fist
            points: 5
            attacks:
              - name: Repulsor Blast
                is: ranged
                stats: {RNG: 10, ROF: 1, POW: 12, LOC: L}
                traits: [Electricity, Pistol]
                rules: [Beat Back]
              - {is: melee, stats: {RNG: 1, POW: 16, LOC: L}, traits: [Throw], rules: [Beat Back]}
          - name: Galvanic Shield
            points: 5
            attacks:
              - is: melee
                stats: {RNG: 1, POW: 13, LOC: L}
                traits: [Shield]
                rules: ["Focus-Charged: Polarity Field"]
          - name: Heavy Mag-Bolter
            points: 7
            attacks:
              - {is: ranged, stats: {RNG: 14, ROF: 1, POW: 8, LOC: L}, rules: [Armor-Piercing]}
          - name: Stormblazer Cannon
            points: 4
            attacks:
              - is: ranged
                stats: {RNG: 12, ROF: 1, POW: 12, LOC: L}
                traits: [Electricity]
                rules: [Lightning Generator]

  - name: Borealis
    is: [warjack, cohort]
    type: Heavy Warjack
    keywords: [Cygnar, Storm Forge Cadre]
    points: 14
    max: 2
    stats: {SPD: 6, MAT: 6, RAT: 5, DEF: 12, ARM: 19}
    health: {grid: [...L, ..LLM, ...HMM, ...HCC, ..RRC, ...R]}
    rules:
      - Construct
      - Dual Attack
      - "Resistance: Electricity"
      - Headbutt
      - Slam
      - Trample
      - Accumulator (Storm Forge warrior)
    slots:
      Head:
        required: true
        default: Repulsor Field
        from:
          - {name: Repulsor Field, rules: [Repulsor Field]}
      Right Arm:
        required: true
        default: Thunder Maul
        from:
          - name: Thunder Maul
            attacks:
              - is: melee
                stats: {RNG: 2, POW: 18, LOC: R}
                rules: [Electro Leap, Powerful Attack, Beat Back]
      Left Arm:
        required: true
        default: Sky Breaker
        from:
          - name: Sky Breaker
            attacks:
              - is: ranged
                stats: {RNG: 12, ROF: 1, POW: 14, LOC: L}
                traits: [Pistol]
                rules: [Capacitor Discharge, Energy Siphon]

  - name: Deuce
    is: [warjack, cohort, character]
    type: Heavy Warjack
    keywords: [Cygnar, Hellslinger Cadre]
    points: 17
    stats: {SPD: 6, MAT: 6, RAT: 7, DEF: 13, ARM: 18}
    health: {grid: [...L, ..LLM, ....MM, ....CC, ..RRC, ...R]}
    rules:
      - Construct
      - Dual Attack
      - Headbutt
      - Slam
      - Trample
      - Accumulator (Gun Mage)
      - Reposition (3)
      - True Sight
    attacks:
      - name: Spellstorm Cannon
        is: ranged
        stats: {RNG: 12, ROF: 1, POW: 14, LOC: L}
        traits: [Magical, Pistol]
        rules:
          - Attack Type (Beat Back, Decrepitation or Blast)
          - Beat Back
          - Decrepitation
          - Blast
          - Powerful Attack
          - Reload [1]
      - {name: Crescent Blade, is: melee, stats: {RNG: 1, POW: 15, LOC: R}, traits: [Buckler, Magical, Throw]}

  - name: The General
    is: [warjack, cohort, character]
    type: Heavy Warjack
    keywords: [Storm Legion]
    points: 17
    stats: {SPD: 6, MAT: 7, RAT: 6, DEF: 13, ARM: 18}
    health: {grid: [...L, ..LLM, ...HMM, ...HCC, ..RRC, ...R]}
    rules: [Construct, Dual Attack, Headbutt, Slam, Trample, Accumulator (Storm Legion warrior)]
    slots:
      Head:
        required: true
        default: The General
        from:
          - {name: The General, id: the-general-head, rules: [Overtake, Righteous Vengeance]}
      Right Arm:
        required: true
        default: Quicksilver Mk III
        from:
          - name: Quicksilver Mk III
            attacks:
              - name: Galvanic Bolt
                is: ranged
                stats: {RNG: 8, ROF: 1, POW: 14, LOC: R}
                traits: [Electricity, Magical, Pistol]
              - {is: melee, stats: {RNG: 2, POW: 19, LOC: R}, traits: [Magical, Disruption]}
      Left Arm:
        required: true
        default: Polarity Fist
        from:
          - name: Polarity Fist
            rules: ["Focus-Charged: Polarity Field"]
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 15, LOC: L}, traits: [Throw, Buckler]}

  - name: Thunderhead, Heart of the Storm
    is: [warjack, cohort, character]
    type: Super Heavy Warjack
    keywords: [Cygnar, Storm Legion]
    points: 20
    stats: {SPD: 5, MAT: 6, RAT: 6, DEF: 12, ARM: 19}
    health: {grid: [....L, ...LLM, ....MM, ....CC, ...RRC, ....R]}
    rules:
      - Construct
      - Dual Attack
      - "Resistance: Electricity"
      - Flight
      - Headbutt
      - Slam
      - Trample
      - Chain Reaction
      - Flying High
      - Galvanic Strike
      - Launch Drone Servitor
      - Power Surge
      - Tempest Anchor
    attacks:
      - name: Galvanic Pulse
        is: ranged
        count: 2
        stats: {RNG: SP 8, ROF: 1, POW: 14}
        traits: [Electricity, Pistol, Critical Disruption]
      - name: Shock Fist
        is: melee
        count: 2
        stats: {RNG: 1, POW: 18}
        traits: [Critical Disruption, Throw]
        rules: [Electro Leap, "Chain Attack: Thunder Blast"]

  - name: Maelstrom
    is: [warjack, cohort, colossal]
    type: Colossal Warjack
    keywords: [Cygnar, Storm Legion]
    max: 2
    stats: {SPD: 5, MAT: 6, RAT: 5, DEF: 11, ARM: 19}
    health: {grid: [..LL, ..LC, .LCM, ..LCM, .SSMH, ..SCHH, ..SCHH, .SSMH, ..RCM, .RCM, ..RC, ..RR]}
    rules: [Construct, Dual Attack, Pathfinder, Unstoppable, Headbutt, Slam, Trample, Bulldoze]
    attacks:
      - name: Storm Wave Projector
        is: ranged
        stats: {RNG: SP 10, ROF: 1, POW: 16}
        traits: [Electricity]
        rules: [Flak Fire, Critical Knockdown]
    slots:
      Head:
        required: true
        from:
          - {name: Defender, rules: [Anchor]}
          - {name: Secondary Neural Coupling, rules: [Secondary Neural Coupling]}
      Support Weapon Right:
        required: true
        from:
          - name: Electro Bombard Right
            points: 7
            attacks:
              - name: Electro Bombard
                is: ranged
                stats: {RNG: 12, ROF: 1, AOE: 2, POW: 15/10, LOC: R}
                traits: [Electricity]
                rules: [Arcing Fire]
          - name: Heavy Mag-Bolter Right
            points: 7
            attacks:
              - name: Heavy Mag-Bolter
                is: ranged
                stats: {RNG: 14, ROF: 1, POW: 8, LOC: R}
                rules: [Armor-Piercing]
      Support Weapon Left:
        required: true
        from:
          - name: Electro Bombard Left
            points: 7
            attacks:
              - name: Electro Bombard
                is: ranged
                stats: {RNG: 12, ROF: 1, AOE: 2, POW: 15/10, LOC: L}
                traits: [Electricity]
                rules: [Arcing Fire]
          - name: Heavy Mag-Bolter Left
            points: 7
            attacks:
              - name: Heavy Mag-Bolter
                is: ranged
                stats: {RNG: 14, ROF: 1, POW: 8, LOC: L}
                rules: [Armor-Piercing]
      Right Arm:
        required: true
        from:
          - name: Pneumatic Hammer
            points: 8
            attacks:
              - {is: melee, stats: {RNG: 3, POW: 22, LOC: R}, rules: [Critical Smite]}
          - name: Thunder Hammer
            points: 9
            attacks:
              - {is: melee, stats: {RNG: 3, POW: 23, LOC: R}, rules: [Lightning Generator]}
      Left Arm:
        required: true
        from:
          - name: Pulse Fist
            points: 8
            rules: [Plasma Nimbus]
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 20, LOC: L}, traits: [Buckler, Throw]}
          - name: Electro Harpoon Fist
            points: 9
            attacks:
              - name: Electro Harpoon
                is: ranged
                stats: {RNG: 10, ROF: 1, POW: 15, LOC: L}
                traits: [Critical Disruption]
                rules: [Skewer]
              - {name: Fist, is: melee, stats: {RNG: 2, POW: 20}, traits: [Throw]}

  - name: Sky Bomber
    id: sky-bomber-storm-legion
    is: [battle-engine]
    type: Battle Engine
    keywords: [Mercenary]
    points: 13
    max: 2
    stats: {SPD: 7, MAT: 6, RAT: 6, DEF: 13, ARM: 18}
    health: 28
    rules:
      - Construct
      - Flight
      - Gunfighter
      - Unstoppable
      - Dual Attack
      - Auto-Repair
      - Flying High
      - Propelled
      - Reposition (5)
      - Shooting Gallery
    attacks:
      - name: Heavy Storm Projector
        is: ranged
        stats: {RNG: SP 10, ROF: 2, POW: 14}
        traits: [Pistol, Electricity, Critical Disruption]
      - name: High Explosive
        is: ranged
        stats: {RNG: 4, ROF: 1, AOE: 3, POW: 15/8}
        traits: [Pistol]
        rules: [Crater, Critical Devastation, Sky-Dropped, Siege Weapon]
      - {name: Ramming Speed, is: melee, stats: {RNG: 1, POW: 15}}

  - name: Sky Raider
    id: sky-raider-storm-legion
    is: [battle-engine]
    type: Battle Engine
    keywords: [Mercenary]
    points: 11
    max: 2
    stats: {SPD: 7, MAT: 6, RAT: 6, DEF: 13, ARM: 18}
    health: 28
    rules:
      - Construct
      - Flight
      - Gunfighter
      - Unstoppable
      - Dual Attack
      - Auto-Repair
      - Flying High
      - Propelled
      - Reposition (5)
      - Shooting Gallery
    attacks:
      - name: Heavy Gun
        is: ranged
        stats: {RNG: 10, ROF: 1, AOE: 2, POW: 15/8}
        traits: [Pistol]
        rules: [Critical Knockdown]
      - name: Plasma Bomb
        is: ranged
        stats: {RNG: 4, ROF: 3, AOE: 2, POW: 12/6}
        traits: [Pistol, Electricity, Critical Disruption]
        rules: [Brutal Damage, Sky-Dropped]
      - {name: Ramming Speed, is: melee, stats: {RNG: 1, POW: 15}}

  - name: Arcane Mechaniks
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Legion]
    points: 5
    max: 4
    stats: {SPD: 5, MAT: 5, RAT: 4, DEF: 12, ARM: 17}
    rules: ["Resistance: Electricity", Magic Ability, Arcane Reinforcement, Empower, Repair (d3+1)]
    attacks:
      - {name: Torch, is: ranged, stats: {RNG: SP 4, POW: 10}, traits: [Critical Fire, Electricity, Pistol]}
      - {name: Forge Hammer, is: melee, stats: {RNG: 1, POW: 12}}

  - name: Storm Callers
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Forge Cadre]
    points: 5
    max: 6
    stats: {SPD: 6, MAT: 4, RAT: 6, DEF: 13, ARM: 11}
    rules: ["Resistance: Electricity", Force Barrier, Reposition (3)]
    attacks:
      - name: Storm Vortex
        is: ranged
        stats: {RNG: 10, ROF: 1, AOE: 2, POW: 11/6}
        traits: [Electricity, Magical]
        rules: [Power Multiplier, Stormcall]
      - {name: Lightning Rod, is: melee, stats: {RNG: 2, POW: 10}, rules: [Electro Leap]}

  - name: Storm Lance Legionnaires
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Legion]
    points: 10
    max: 2
    stats: {SPD: 8, MAT: 6, RAT: 5, DEF: 13, ARM: 18}
    rules: [Cavalry, "Resistance: Electricity", Unstoppable, Assault, Reposition (3), Unyielding]
    attacks:
      - name: Lightning Pulse
        is: ranged
        stats: {RNG: 8, ROF: 1, POW: 12}
        traits: [Electricity, Pistol]
        rules: [Electro Leap]
      - {name: Lance, is: melee, stats: {RNG: 2, POW: 14}, rules: [Brutal Charge, Critical Thunderclap]}
      - {name: Shield, is: melee, stats: {RNG: 1, POW: 9}}

  - name: Storm Vanes
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Forge Cadre]
    points: 5
    max: 2
    stats: {SPD: 5, RAT: 5, DEF: 12, ARM: 14}
    rules:
      - "Resistance: Electricity"
      - name: Galvanic Capacitor
        text: >-
          Once a turn, in its activation, each model picks a different one for a round: Lightning
          Wreath, Polarity Field Generator or Wind Weaver.
      - Lightning Wreath
      - Polarity Field Generator
      - Wind Weaver
      - Plasma Nimbus
    attacks:
      - {name: Storm Surge, is: ranged, stats: {RNG: SP 6, ROF: 1, POW: 10}, traits: [Electricity, Pistol]}

  - name: Stormblade Legionnaires
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Legion]
    points: 6
    max: 4
    stats: {SPD: 6, MAT: 6, DEF: 13, ARM: 16}
    rules: ["Resistance: Electricity", Polarity Field, Shield Wall]
    attacks:
      - {name: Voltaic Sword, is: melee, stats: {RNG: 2, POW: 12}, rules: [Electro Leap]}
      - {name: Galvanic Shield, is: melee, stats: {RNG: 1, POW: 10}}
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Legionnaire Standard Bearer]

  - name: Stormguard Legionnaires
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Legion]
    points: 7
    max: 4
    stats: {SPD: 6, MAT: 6, DEF: 13, ARM: 15}
    rules: ["Resistance: Electricity", Big Game Hunter, Set Defense]
    attacks:
      - {name: Voltaic Halberd, is: melee, stats: {RNG: 2, POW: 13}, traits: [Critical Disruption]}
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Legionnaire Standard Bearer]

  - name: Stormthrower Legionnaires
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Legion]
    points: 8
    max: 4
    stats: {SPD: 6, MAT: 6, RAT: 5, DEF: 13, ARM: 15}
    rules: ["Resistance: Electricity", Assault]
    attacks:
      - name: Electrical Discharge
        is: ranged
        stats: {RNG: SP 8, ROF: 1, POW: 12}
        traits: [Electricity, Pistol]
      - {name: Blade, is: melee, stats: {RNG: 2, POW: 12}}
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Legionnaire Standard Bearer]

  - name: Tempest Assailers
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Legion, Legionnaire]
    points: 9
    max: 2
    stats: {SPD: 5, MAT: 7, DEF: 12, ARM: 18}
    rules: ["Resistance: Electricity", Repulsor Field, Shield Wall]
    attacks:
      - {name: Heavy Voltaic Hammer, is: melee, stats: {RNG: 2, POW: 15}, rules: [Smite]}

  - name: Tempest Thunderers
    is: [unit]
    type: Unit
    keywords: [Cygnar, Storm Legion, Legionnaire]
    points: 9
    max: 2
    stats: {SPD: 5, MAT: 6, RAT: 6, DEF: 12, ARM: 17}
    rules: ["Resistance: Electricity", Dual Attack]
    attacks:
      - name: Voltaic Blaster
        is: ranged
        stats: {RNG: 12, ROF: 1, AOE: 2, POW: 14/8}
        traits: [Electricity]
        rules: [Critical Thunderclap]
      - {name: Blade, is: melee, stats: {RNG: 1, POW: 12}, rules: [Brutal Charge]}

  - name: The Black 13th
    is: [unit, character]
    type: Unit
    keywords: [Cygnar, Gun Mage, Hellslinger Cadre]
    points: 9
    stats: {SPD: 6, MAT: 5, RAT: 7, DEF: 15, ARM: 12}
    rules: [Pathfinder, Gunfighter, Advance Deployment, Prowl, Reposition (3), True Sight]
    models:
      - name: Ryan
        min: 1
        max: 1
        attacks:
          - name: Magelock Heavy Pistol
            is: ranged
            count: 2
            stats: {RNG: 10, ROF: 1, POW: 12}
            traits: [Magical, Pistol]
            rules:
              - Attack Type (Shadow Fire, Thunderbolt or Brutal Damage)
              - Shadow Fire
              - Thunderbolt
              - Brutal Damage
              - "Chain Attack: Mage Storm"
          - {name: Gun Blade, is: melee, count: 2, stats: {RNG: 1, POW: 8}}
      - name: Watts
        min: 1
        max: 1
        attacks:
          - name: Magelock Rifle
            is: ranged
            stats: {RNG: 14, ROF: 1, POW: 12}
            traits: [Magical]
            rules: ["Attack Type (Brutal Damage, Blast or Black Penny)", Brutal Damage, Blast, Black Penny]
          - {name: Rifle Butt, is: melee, stats: {RNG: 1, POW: 6}}
      - name: Glover
        min: 1
        max: 1
        attacks:
          - name: Dual Magelock
            is: ranged
            stats: {RNG: 10, ROF: 2, POW: 12}
            traits: [Magical, Pistol]
            rules:
              - Attack Type (Black Penny, Momentum or Brutal Damage)
              - Black Penny
              - Momentum
              - Brutal Damage
              - Both Barrels
          - {name: Trench Knife, is: melee, stats: {RNG: 1, POW: 9}}

  - name: Captain Bastian Falk
    is: [solo, character]
    type: Solo
    keywords: [Cygnar, Gun Mage, Hellslinger Cadre]
    points: 4
    stats: {SPD: 6, MAT: 6, RAT: 7, DEF: 15, ARM: 12}
    health: 8
    rules:
      - Advance Deployment
      - Ambush
      - Dual Attack
      - Pathfinder
      - Leadership [Gun Mages]
      - Prowl
      - Reciprocate
      - Run & Gun
    attacks:
      - name: Magelock Scattergun
        is: ranged
        stats: {RNG: SP 8, ROF: 2, POW: 12}
        traits: [Magical, Pistol]
        rules: ["Attack Type (Decrepitation, Incendiary or Banish)", Decrepitation, Incendiary, Banish]
      - {name: Sword, is: melee, stats: {RNG: 1, POW: 10}}

  - name: Drone Servitor
    is: [solo]
    type: Solo
    keywords: [Cygnar, Storm Legion]
    stats: {SPD: 6, DEF: 12, ARM: 9}
    rules:
      - "Resistance: Electricity"
      - Construct
      - Created
      - GMP Blast
      - Inconsequential
      - Steady
      - Superconduction
      - Targetable
    limits:
      - rule: not-allowed
        severity: warning
        count: Thunderhead, Heart of the Storm
        min: 1
        noun: [Thunderhead, Thunderheads]
        message: Only Thunderhead can bring a Drone Servitor into play.

  - name: Legionnaire Officer
    is: [solo]
    type: Solo
    keywords: [Cygnar, Storm Legion]
    points: 3
    max: 2
    stats: {SPD: 6, MAT: 7, RAT: 5, DEF: 13, ARM: 15}
    health: 5
    rules:
      - Dual Attack
      - "Resistance: Electricity"
      - name: Battle Plan
        text: >-
          At any point in its activation, it uses one plan: Deathly Strike, March or Precision Strike.
      - Deathly Strike
      - March
      - Precision Strike
    attacks:
      - name: Lightning Pulse
        is: ranged
        stats: {RNG: 10, ROF: 1, POW: 12}
        traits: [Electricity, Pistol]
        rules: [Electro Leap]
      - {name: Voltaic Great Sword, is: melee, stats: {RNG: 2, POW: 14}, rules: [Electro Leap]}

  - name: Lieutenant Sara Brisbane
    is: [solo, character]
    type: Solo
    keywords: [Cygnar, Storm Legion]
    points: 4
    stats: {SPD: 6, AAT: 5, MAT: 4, RAT: 5, DEF: 14, ARM: 15, ARC: 4, CTRL: 8}
    health: 5
    rules:
      - "Resistance: Electricity"
      - Field Marshal [Swift Hunter]
      - Journeyman Warcaster
      - Set Defense
      - Swift Hunter
      - Fail-Safe
      - Open Fire
    attacks:
      - name: Energy Bolt
        is: ranged
        stats: {RNG: 10, ROF: 1, POW: 12}
        traits: [Electricity]
        rules: [Electro Leap]
      - {name: Galvanic Spear, is: melee, stats: {RNG: 2, POW: 12}, rules: [Electro Leap]}
    limits:
      - rule: battlegroup
        when: {count: leader, min: 1}
        count: cohort
        min: 2
        noun: [cohort model, cohort models]
        message: Lieutenant Sara Brisbane needs a warjack of her own, besides one for your Leader.

  - name: Sharpshooter
    is: [solo]
    type: Solo
    keywords: [Cygnar, Storm Legion]
    points: 3
    max: 4
    stats: {SPD: 6, MAT: 5, RAT: 7, DEF: 13, ARM: 15}
    health: 5
    rules:
      - Advance Deployment
      - "Resistance: Electricity"
      - Ballistic Correction
      - Dual Shot
      - Head Shot
      - Marksman
      - Reposition (3)
    attacks:
      - {name: Mag-Bolter, is: ranged, stats: {RNG: 12, ROF: 1, POW: 6}, rules: [Armor-Piercing]}
      - {name: Blade, is: melee, stats: {RNG: 1, POW: 10}}

  - name: Specialist Tyson Vas
    aliases: [Specialist Tyson Vos]
    is: [solo, character]
    type: Solo
    keywords: [Cygnar, Storm Forge Cadre]
    points: 3
    stats: {SPD: 7, RAT: 7, DEF: 15, ARM: 12}
    health: 5
    rules: ["Resistance: Electricity", Unstoppable, Hit the Deck!, Rise, Strafing Run]
    attacks:
      - name: Tempest Capacitor
        is: ranged
        stats: {RNG: 8, ROF: 3, POW: 12}
        traits: [Electricity, Magical]
        rules: [Arcing Fire, Direct Current, Electrocutioner]

  - name: Weather Station
    is: [solo]
    type: Solo
    keywords: [Cygnar, Weapon Crew, Storm Forge Cadre]
    points: 3
    max: 4
    stats: {SPD: 5, RAT: 6, DEF: 12, ARM: 14}
    health: 5
    rules: ["Resistance: Electricity", Force Barrier]
    attacks:
      - name: Storm Generator
        is: ranged
        stats: {RNG: 13, ROF: d3, POW: 12}
        traits: [Electricity, Magical]
        rules:
          - Attack Type (Thunderbolt, Electrocutioner or Sky Rumbler)
          - Thunderbolt
          - Electrocutioner
          - Sky Rumbler
          - Stormcall

  - name: Zephyr
    is: [solo]
    type: Solo
    keywords: [Cygnar, Storm Legion]
    points: 9
    max: 2
    stats: {SPD: 8, MAT: 6, RAT: 6, DEF: 13, ARM: 18}
    health: 18
    rules:
      - Cavalry
      - Dual Attack
      - "Resistance: Electricity"
      - Unstoppable
      - Pathfinder
      - Carapace
      - Ionization (10)
      - Plasma Nimbus
      - Repairable
      - Reposition (3)
      - Steady
    attacks:
      - name: Javelin
        is: ranged
        stats: {RNG: 10, ROF: 2, POW: 15}
        traits: [Disruption, Pistol]
        rules: [Electro Leap, Arcing Fire]
      - name: Voltaic Javelin
        is: melee
        stats: {RNG: 1, POW: 15}
        traits: [Disruption]
        rules: [Brutal Charge, Electro Leap]
      - {name: Trampling Hooves, is: melee, stats: {RNG: 1, POW: 14}, rules: [Critical Knockdown]}

parts:
  - name: Legionnaire Standard Bearer
    is: [command-attachment]
    type: Command Attachment
    keywords: [Cygnar, Storm Legion]
    points: 1
    own-card: true
    stats: {SPD: 6, MAT: 6, DEF: 13, ARM: 15}
    rules: ["Resistance: Electricity", "Granted: Rise", Ionization (5), Take Up]
    attacks:
      - {name: Voltaic Sword, is: melee, stats: {RNG: 2, POW: 12}, rules: [Electro Leap]}
    limits:
      - {rule: copies, max: 8, noun: [copy, copies]}
