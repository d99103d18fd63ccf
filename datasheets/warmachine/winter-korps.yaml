faction: Winter Korps

units:
  - name: Kapitan Ekaterina Baranova
    is: [leader, character]
    type: Warcaster
    keywords: [Khador, Winter Korps]
    stats: {SPD: 6, AAT: 7, MAT: 6, RAT: 6, DEF: 15, ARM: 15, ARC: 7, CTRL: 16}
    health: 16
    rules:
      - Dual Attack
      - "Resistance: Cold"
      - Long Shadows
      - Field Marshal [Arc Node]
      - Banishing Ward
      - Gallows
      - Invocations of Wrath
      - Occultation
      - Tempest
      - Veil of Mists
      - name: Storm of Ages
        mark: Feat
        text: >-
          For a round, enemies activating in CTRL have -2 SPD and cannot charge, slam or trample, and
          ranged and arcane attacks at friends in CTRL have -2 RNG.
    attacks:
      - {name: Blade Pistol, is: ranged, stats: {RNG: 8, ROF: 1, POW: 10}, traits: [Pistol]}
      - {name: Doomsayer, is: melee, stats: {RNG: 1, POW: 12}, traits: [Magical], rules: [Dispel]}
      - {name: Blade, is: melee, stats: {RNG: 1, POW: 10}, traits: [Magical]}

  - name: Kapitan Ilari Borisyuk
    is: [leader, character]
    type: Warcaster
    keywords: [Khador, Winter Korps, Scout]
    stats: {SPD: 7, AAT: 6, MAT: 6, RAT: 8, DEF: 16, ARM: 14, ARC: 6, CTRL: 12}
    health: 16
    rules:
      - Pathfinder
      - Arcane Precision
      - Field Marshal [Pathfinder]
      - Prowl
      - Reposition (3)
      - Dark Unraveling
      - Snipe
      - Weald Secrets
      - Veil of Mists
      - name: Howl of the Wolf
        mark: Feat
        text: >-
          This turn, Borisyuk's battlegroup has boosted ranged attack rolls in CTRL. After one of them
          in CTRL kills an enemy with an attack, another may advance 2″ and make a basic attack, once
          each.
    attacks:
      - name: Shadow of Death
        is: ranged
        stats: {RNG: 13, ROF: 2, POW: 10}
        traits: [Magical, Weapon Master]
        rules:
          - Attack Type (Critical Armor-Piercing, Flare or Grievous Wounds)
          - Critical Armor-Piercing
          - Flare
          - Grievous Wounds
      - {name: Blade, is: melee, stats: {RNG: 1, POW: 10}}

  - name: Kapitan Yana Kovoskiy
    is: [leader, character]
    type: Warcaster
    keywords: [Khador, Winter Korps]
    stats: {SPD: 7, AAT: 6, MAT: 7, RAT: 7, DEF: 14, ARM: 18, ARC: 6, CTRL: 12}
    health: 20
    rules:
      - Pathfinder
      - Trample
      - Unstoppable
      - Cavalry
      - Gunfighter
      - Conferred Rage
      - Immovable Object
      - Reposition (2)
      - Imbued Wrath
      - Dash
      - Deathbringers
      - Fury's Strength
      - Spirit Fang
      - Wind Wall
      - name: Path of Destruction
        mark: Feat
        text: Friendly Faction models in CTRL have Pathfinder, Cleave and Overtake.
        see: [Cleave, Overtake]
    attacks:
      - name: Explosive Javelin
        is: ranged
        stats: {RNG: 10, ROF: 2, POW: 13}
        traits: [Pistol]
        rules: [Arcing Fire, Critical Armor-Piercing]
      - name: Razor Tooth
        is: melee
        stats: {RNG: 2, POW: 15}
        traits: [Magical]
        rules: [Critical Amputation]
      - {name: Shield, is: melee, stats: {RNG: 1, POW: 9}, traits: [Shield]}
      - name: Bear Claw
        is: melee
        count: 2
        stats: {RNG: 1, POW: 14}
        traits: [Throw]
        rules: [Critical Knockdown]

  - name: Kapitan Zahara Vilkul
    is: [leader, character]
    type: Warcaster
    keywords: [Khador, SKS-6 Cadre]
    stats: {SPD: 7, AAT: 6, MAT: 7, RAT: 7, DEF: 16, ARM: 15, ARC: 6, CTRL: 12}
    health: 17
    rules:
      - Dual Attack
      - Pathfinder
      - "Resistance: Corrosion"
      - "Resistance: Fire"
      - Unstoppable
      - Tough
      - Field Marshal [Prowl]
      - Prowl
      - Rise
      - Take Down
      - Enhanced Alchemical Mask
      - Cyclone
      - Cold Front
      - Fog of War
      - Superiority
      - name: Pall of Ashes
        mark: Feat
        text: >-
          Place d3+3 clouds completely in CTRL for a round. In them, friendly Faction models have
          Pathfinder and pass through models and obstructions that they can clear; living models not
          immune to gas have -2 DEF, -2 to hit and no Tough.
    attacks:
      - name: Thrown Axe
        is: ranged
        stats: {RNG: 8, ROF: 1, POW: 13}
        traits: [Magical, Pistol, Weapon Master]
        rules: [Attack Type (Ward Breaker or Eruption of Ash), Ward Breaker, Eruption of Ash, "Reload [1]"]
      - name: Mechanika Axe
        is: melee
        stats: {RNG: 1, POW: 13}
        traits: [Magical, Weapon Master]
        rules: [Attack Type (Ward Breaker or Eruption of Ash), Ward Breaker, Eruption of Ash]
      - {name: Combat Knife, is: melee, stats: {RNG: 1, POW: 10}, traits: [Magical, Weapon Master]}

  - name: Kommander Tatiana Sikora
    is: [leader, character]
    type: Warcaster
    keywords: [Khador, Man-O-War, Annihilator]
    stats: {SPD: 5, AAT: 6, MAT: 7, DEF: 13, ARM: 19, ARC: 7, CTRL: 14}
    health: 18
    rules:
      - Unstoppable
      - Bulldoze
      - Hyper-Aggressive
      - leadership-sikora
      - Repairable
      - Steady
      - Sturdy
      - Avenging Force
      - Dauntless Resolve
      - Frostbite
      - Positive Charge
      - Tactical Supremacy
      - name: Fortunes of War
        mark: Feat
        text: >-
          For a round, friendly Faction models in CTRL have +2 ARM in melee and may reroll each missed
          attack once.
    attacks:
      - {name: Great Axe, is: melee, stats: {RNG: 2, POW: 16}, traits: [Magical]}
      - {name: Frost Driver, is: melee, stats: {RNG: 1, POW: 12}, rules: [Critical Armor-Piercing, Freeze]}

  - name: Kommander Valerii Savaryn
    is: [leader, character]
    type: Warcaster
    keywords: [Khador, Winter Korps]
    stats: {SPD: 6, AAT: 6, MAT: 7, RAT: 6, DEF: 15, ARM: 16, ARC: 7, CTRL: 14}
    health: 17
    rules:
      - Dual Attack
      - name: Battle Plan
        text: >-
          At any point in its activation, it uses one plan: At All Costs, Kill Order or Precision
          Strike.
      - At All Costs
      - Kill Order
      - Precision Strike
      - Arcane Authority
      - Airburst
      - Escort
      - Fire for Effect
      - Iron Flesh
      - Rock Wall
      - Tides of War
      - name: Checkmate
        mark: Feat
        text: >-
          Savaryn uses three Battle Plans this activation. This turn, friendly Faction models in CTRL
          shoot ignoring cover and concealment.
    attacks:
      - {name: Hand Cannon, is: ranged, stats: {RNG: 12, ROF: 1, POW: 12}, traits: [Pistol]}
      - name: Headsman
        is: melee
        stats: {RNG: 1, POW: 13}
        traits: [Magical]
        rules: [Critical Decapitation]

  - name: Dire Wolf
    is: [warjack, cohort]
    type: Heavy Warjack
    keywords: [Khador, Winter Korps]
    max: 4
    stats: {SPD: 5, MAT: 6, RAT: 4, DEF: 10, ARM: 19}
    health: {grid: [...L, ..LLM, ...HMM, ...HCC, ..RRC, ...R]}
    rules: [Construct, Dual Attack, Headbutt, Slam, Trample, Anchor]
    slots:
      Head:
        required: true
        from:
          - {name: Righteous Vengeance, points: 1, rules: [Righteous Vengeance]}
          - {name: Accuracy, points: 1, changes: {RAT: "+1"}}
          - {name: Shield Guard, rules: [Shield Guard]}
          - {name: Evasive, rules: [Evasive]}
      Right Arm:
        required: true
        from:
          - name: Long Axe
            points: 5
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 16, LOC: R}, rules: [Critical Grievous Wounds]}
          - name: Ice Hammer
            points: 5
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 17, LOC: R}, rules: [Critical Freeze]}
          - name: Cannon
            points: 5
            attacks:
              - is: ranged
                stats: {RNG: 12, ROF: 1, POW: 15, LOC: R}
                rules: [Beat Back, Critical Knockdown]
          - name: Bombard
            points: 6
            attacks:
              - {is: ranged, stats: {RNG: 12, ROF: 1, AOE: 2, POW: 14/8, LOC: R}, rules: [Arcing Fire]}
      Left Arm:
        required: true
        from:
          - name: Plow-Shield
            points: 5
            rules: [Girded]
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 14, LOC: L}, traits: [Shield], rules: [Beat Back]}
          - name: Flame Fist
            points: 4
            attacks:
              - name: Flamethrower
                is: ranged
                stats: {RNG: SP 6, ROF: 1, POW: 12, LOC: L}
                traits: [Continuous Fire, Fire, Pistol]
                rules: [Flare]
              - {name: Open Fist, is: melee, stats: {RNG: 1, POW: 14, LOC: L}, traits: [Throw]}
          - name: Scrap Saw
            points: 5
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 17, LOC: L}, rules: [Critical Shred]}
          - name: Heavy Chain Gun
            points: 5
            attacks:
              - {is: ranged, stats: {RNG: 10, ROF: d3+1, POW: 12, LOC: L}, rules: [Volley Fire]}

  - name: Great Bear
    is: [warjack, cohort]
    type: Heavy Warjack
    keywords: [Khador, Winter Korps]
    max: 4
    stats: {SPD: 4, MAT: 6, RAT: 5, DEF: 10, ARM: 20}
    health: {grid: [....L, ...LLM, ...HMM, ...HCC, ...RRC, ....R]}
    rules: [Construct, Dual Attack, Unstoppable, Headbutt, Slam, Trample, Bulldoze]
    slots:
      Head:
        required: true
        from:
          - {name: Aggressive, points: 2, rules: [Aggressive, Heavy Boiler]}
          - {name: Reposition, points: 2, rules: [Reposition (3)]}
          - {name: Slammer, points: 1, rules: [Follow Up, Grand Slam]}
          - {name: Mage Ward, points: 1, rules: [Mage Ward]}
      Right Arm:
        required: true
        from:
          - name: Battle Mace
            points: 6
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 19, LOC: R}, rules: [Beat Back, Critical Smite]}
          - name: Heavy Cannon
            points: 6
            attacks:
              - {is: ranged, stats: {RNG: 12, ROF: 1, POW: 16, LOC: R}, rules: [Momentum]}
          - name: Deep Freezer
            points: 7
            attacks:
              - is: ranged
                stats: {RNG: 14, ROF: 1, AOE: 3, POW: 14/8, LOC: R}
                traits: [Cold]
                rules: [Critical Freeze]
          - name: Grinder
            points: 6
            attacks:
              - {is: ranged, stats: {RNG: 8, ROF: 2d3, POW: 12, LOC: R}, rules: [Volume Fire]}
      Left Arm:
        required: true
        from:
          - name: Heavy Cannon Shield
            points: 6
            attacks:
              - {name: Cannon, is: ranged, stats: {RNG: 6, ROF: 1, POW: 14, LOC: L}, traits: [Pistol]}
              - {name: Shield, is: melee, stats: {RNG: 1, POW: 14, LOC: L}, traits: [Shield]}
          - name: Blasting Fist
            points: 4
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 17, LOC: L}, traits: [Throw], rules: [Critical Knockdown]}
          - name: Battle Axe
            points: 5
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 18, LOC: L}, rules: [Critical Amputation]}
          - name: Dozer
            points: 6
            attacks:
              - {is: ranged, stats: {RNG: 10, ROF: 2, POW: 15, LOC: L}, rules: [Beat Back]}

  - name: Avalanche
    is: [warjack, cohort]
    type: Heavy Warjack
    keywords: [Khador, Annihilator]
    points: 15
    max: 2
    stats: {SPD: 4, MAT: 6, DEF: 10, ARM: 20}
    health: {grid: [....L, ...LLM, ...HMM, ...HCC, ...RRC, ....R]}
    rules:
      - Construct
      - Unstoppable
      - Gladiator
      - Headbutt
      - Slam
      - Trample
      - Bulldoze
      - Fleet
      - Follow Up
      - Grand Slam
    slots:
      Head:
        required: true
        default: Hyper-Aggressive
        from:
          - {name: Hyper-Aggressive, rules: [Hyper-Aggressive]}
      Right Arm:
        required: true
        default: Pneumatic Lance
        from:
          - name: Pneumatic Lance
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 17, LOC: R}, rules: [Critical Armor-Piercing, Trash]}
      Left Arm:
        required: true
        default: Wedge Shield
        from:
          - name: Wedge Shield
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 15, LOC: L}, traits: [Shield], rules: [Beat Back, Trash]}

  - name: Medveditsa
    is: [warjack, cohort, character]
    type: Heavy Warjack
    keywords: [Winter Korps]
    points: 17
    stats: {SPD: 4, MAT: 7, DEF: 10, ARM: 20}
    health: {grid: [....L, ...LLM, ....MM, ....CC, ...RRC, ....R]}
    rules:
      - Construct
      - Pathfinder
      - Unstoppable
      - Headbutt
      - Slam
      - Trample
      - Bulldoze
      - Hand of Vengeance
      - Righteous Vengeance
      - Shield Guard
    attacks:
      - name: Bear Claw
        is: melee
        count: 2
        stats: {RNG: 1, POW: 18}
        traits: [Buckler, Throw]
        rules: ["Chain Attack: Grab & Smash", Beat Back]

  - name: Razor
    is: [warjack, cohort, character]
    type: Heavy Warjack
    keywords: [Khador, SKS-6 Cadre]
    points: 17
    stats: {SPD: 5, MAT: 6, RAT: 6, DEF: 11, ARM: 19}
    health: {grid: [...L, ..LLM, ....MM, ....CC, ..RRC, ...R]}
    rules:
      - Construct
      - Dual Attack
      - Pathfinder
      - "Resistance: Corrosion"
      - "Resistance: Fire"
      - Headbutt
      - Slam
      - Trample
      - Anchor
      - Reposition (3)
      - Swift Hunter
    attacks:
      - name: Grenade Launcher
        is: ranged
        count: 2
        stats: {RNG: 10, ROF: 1, AOE: 2, POW: 10/5}
        rules: [Arcing Fire, Targeting Flare]
      - name: Slug Cannon
        is: ranged
        stats: {RNG: 8, ROF: 1, POW: 16, LOC: R}
        traits: [Pistol]
        rules: [Momentum, "Reload [1]", Siege Weapon]
      - name: Ripper Shield
        is: melee
        stats: {RNG: 1, POW: 18, LOC: L}
        traits: [Shield]
        rules: [Critical Shred, Beat Back]

  - name: Behemoth, Spirit of Imperial Khador
    is: [warjack, cohort, character]
    type: Super Heavy Warjack
    keywords: [Khador, Winter Korps]
    points: 23
    stats: {SPD: 6, MAT: 7, RAT: 5, DEF: 10, ARM: 22}
    health: {grid: [....LL, ....LM, ...SMM, ...SCC, ....RC, ....RR]}
    rules:
      - Construct
      - Dual Attack
      - Pathfinder
      - Unstoppable
      - Cavalry
      - Headbutt
      - Slam
      - Trample
      - Advanced Sub-Cortex
      - Bulldoze
      - Massive
      - Roadblock
    attacks:
      - name: Bombard
        is: ranged
        count: 2
        stats: {RNG: 12, ROF: 1, AOE: 3, POW: 14/8}
        rules: [Arcing Fire]
      - name: Blast Fist
        is: melee
        count: 2
        stats: {RNG: 1, POW: 21}
        traits: [Throw]
        rules: [Critical Armor-Piercing]

  - name: Mastodon
    is: [warjack, cohort, colossal]
    type: Colossal Warjack
    keywords: [Khador, Winter Korps]
    max: 2
    stats: {SPD: 5, MAT: 6, RAT: 4, DEF: 8, ARM: 20}
    health: {grid: [..LL, .LLC, ..LCM, ...LCM, ..SSMH, ..SCHH, ..SCHH, ..SSMH, ...RCM, ..RCM, .RRC, ..RR]}
    rules: [Construct, Dual Attack, Pathfinder, Unstoppable, Headbutt, Slam, Trample, Bulldoze]
    attacks:
      - {name: Heavy Mortar, is: ranged, stats: {RNG: 14, ROF: 1, AOE: 4, POW: 16/9}, rules: [Arcing Fire]}
    slots:
      Head:
        required: true
        from:
          - {name: Fire Support, points: 2, changes: {RAT: "+1"}}
          - {name: Shock Assault, rules: [Aggressive]}
      Right Shoulder:
        required: true
        from:
          - name: Right Shoulder Mounted Deep Freezer
            points: 6
            attacks:
              - name: Deep Freezer
                is: ranged
                stats: {RNG: 14, ROF: 1, AOE: 3, POW: 14/8, LOC: R}
                traits: [Cold]
                rules: [Critical Freeze]
          - name: Right Shoulder Mounted Heavy Cannon
            points: 5
            attacks:
              - {name: Heavy Cannon, is: ranged, stats: {RNG: 12, ROF: 1, POW: 16, LOC: R}, rules: [Momentum]}
      Left Shoulder:
        required: true
        from:
          - name: Left Shoulder Mounted Deep Freezer
            points: 6
            attacks:
              - name: Deep Freezer
                is: ranged
                stats: {RNG: 14, ROF: 1, AOE: 3, POW: 14/8, LOC: L}
                traits: [Cold]
                rules: [Critical Freeze]
          - name: Left Shoulder Mounted Heavy Cannon
            points: 5
            attacks:
              - {name: Heavy Cannon, is: ranged, stats: {RNG: 12, ROF: 1, POW: 16, LOC: L}, rules: [Momentum]}
      Right Arm:
        required: true
        from:
          - name: Chain Axe
            points: 9
            attacks:
              - {is: melee, stats: {RNG: 3, POW: 23, LOC: R}, rules: [Critical Shred]}
          - name: Great Axe
            points: 9
            attacks:
              - {is: melee, stats: {RNG: 3, POW: 24, LOC: R}}
      Left Arm:
        required: true
        from:
          - name: Dozer Fist
            points: 10
            attacks:
              - name: Dozer
                is: ranged
                stats: {RNG: 10, ROF: 2, POW: 15, LOC: L}
                traits: [Pistol]
                rules: [Beat Back]
              - {name: Fist, is: melee, stats: {RNG: 2, POW: 21, LOC: L}, traits: [Throw]}
          - name: Grinder Fist
            points: 11
            attacks:
              - name: Grinder
                is: ranged
                stats: {RNG: 8, ROF: 2d3, POW: 12, LOC: L}
                traits: [Pistol]
                rules: [Volume Fire]
              - {name: Fist, is: melee, stats: {RNG: 2, POW: 21, LOC: L}, traits: [Throw]}

  - name: Sky Bomber
    id: sky-bomber-winter-korps
    is: [battle-engine]
    type: Battle Engine
    keywords: [Mercenary]
    points: 13
    max: 2
    stats: {SPD: 7, MAT: 6, RAT: 6, DEF: 13, ARM: 20}
    health: 28
    rules:
      - Construct
      - Flight
      - Gunfighter
      - Unstoppable
      - Dual Attack
      - Auto-Repair
      - Crash And Burn
      - Flying High
      - Propelled
      - Reposition (5)
      - Shooting Gallery
    attacks:
      - name: Heavy Fire Breather
        is: ranged
        stats: {RNG: SP 10, ROF: 2, POW: 14}
        traits: [Continuous Fire, Fire, Pistol]
      - name: High Explosive
        is: ranged
        stats: {RNG: 4, ROF: 1, AOE: 3, POW: 15/8}
        traits: [Pistol]
        rules: [Crater, Critical Devastation, Sky-Dropped, Siege Weapon]
      - {name: Ramming Speed, is: melee, stats: {RNG: 1, POW: 15}}

  - name: Sky Raider
    id: sky-raider-winter-korps
    is: [battle-engine]
    type: Battle Engine
    keywords: [Mercenary]
    points: 11
    max: 2
    stats: {SPD: 7, MAT: 6, RAT: 6, DEF: 13, ARM: 20}
    health: 28
    rules:
      - Construct
      - Flight
      - Gunfighter
      - Unstoppable
      - Dual Attack
      - Auto-Repair
      - Crash And Burn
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
      - name: Gravity Bomb
        is: ranged
        stats: {RNG: 4, ROF: 3, AOE: 2, POW: 12/6}
        traits: [Pistol]
        rules: [Brutal Damage, Sky-Dropped]
      - {name: Ramming Speed, is: melee, stats: {RNG: 1, POW: 15}}

  - name: Arkanists
    is: [unit]
    type: Unit
    keywords: [Khador, Winter Korps]
    points: 4
    max: 4
    stats: {SPD: 6, AAT: 4, DEF: 13, ARM: 13}
    rules: [Magic Ability, Empower, Razor Wind, Sigil of Power]

  - name: Man-O-War Suppressors
    is: [unit]
    type: Unit
    keywords: [Khador, Winter Korps]
    points: 11
    max: 2
    stats: {SPD: 4, MAT: 5, RAT: 5, DEF: 10, ARM: 19}
    rules: [Dual Attack, "Resistance: Blast", Unstoppable, Bulldoze, Repairable, Steady, Sturdy]
    attacks:
      - name: Hailer Cannons
        is: ranged
        stats: {RNG: 10, ROF: d3+1, POW: 12}
        traits: [Pistol]
        rules: [Volume Fire]
      - {name: Bash, is: melee, stats: {RNG: 1, POW: 10}}

  - name: Man-O-War Wrecking Crew
    is: [unit]
    type: Unit
    keywords: [Khador, Annihilator]
    points: 10
    max: 2
    stats: {SPD: 4, MAT: 6, DEF: 10, ARM: 19}
    rules: ["Resistance: Blast", Unstoppable, Bulldoze, Repairable, Steady, Sturdy, Vengeance]
    attacks:
      - {name: Battle Saw, is: melee, stats: {RNG: 1, POW: 14}, rules: [Critical Shred, Grievous Wounds]}
      - {name: Ram Piston, is: melee, stats: {RNG: 1, POW: 14}, traits: [Buckler], rules: [Smite]}

  - name: Shock Trooper Gunners
    is: [unit]
    type: Unit
    keywords: [Khador, Winter Korps]
    points: 8
    max: 4
    stats: {SPD: 5, RAT: 6, DEF: 12, ARM: 16}
    rules: ["Resistance: Blast", "Resistance: Cold", "Resistance: Fire", Reposition (2)]
    attacks:
      - name: Heavy Scattergun
        is: ranged
        stats: {RNG: SP 8, ROF: 2, POW: 13}
        traits: [Pistol]
        rules: [Both Barrels]

  - name: Shock Trooper Pikemen
    is: [unit]
    type: Unit
    keywords: [Khador, Winter Korps]
    points: 8
    max: 4
    stats: {SPD: 5, MAT: 6, DEF: 12, ARM: 17}
    rules: ["Resistance: Blast", "Resistance: Cold", "Resistance: Fire", Shield Wall, "Flank [Warjack]"]
    attacks:
      - {name: Blasting Pike, is: melee, stats: {RNG: 2, POW: 13}, rules: [Critical Armor-Piercing]}
      - {name: Shield, is: melee, stats: {RNG: 1, POW: 10}}

  - name: The Hounds
    is: [unit, character]
    type: Unit
    keywords: [Khador, SKS-6 Cadre]
    points: 9
    stats: {SPD: 6, MAT: 6, RAT: 6, DEF: 14, ARM: 15}
    rules:
      - Advance Deployment
      - Dual Attack
      - Pathfinder
      - "Resistance: Corrosion"
      - Tough
      - "Resistance: Fire"
      - Alchemical Mask
      - Girded
      - Prowl
      - Reposition (3)
      - Shield Wall
    models:
      - name: Tererya
        min: 1
        max: 1
        attacks:
          - name: Death Whisper Carbine
            is: ranged
            stats: {RNG: 8, ROF: 1, POW: 6}
            traits: [Pistol]
            rules: [Armor-Piercing]
          - {name: Battle Shield, is: melee, stats: {RNG: 1, POW: 12}}
      - name: Fedyniak
        min: 1
        max: 1
        attacks:
          - name: Grenade Launcher
            is: ranged
            stats: {RNG: 12, ROF: 1, AOE: 2, POW: 12/8}
            traits: [Pistol]
            rules: [Arcing Fire]
          - {name: Battle Shield, is: melee, stats: {RNG: 1, POW: 12}}
      - name: Skrobala
        min: 1
        max: 1
        attacks:
          - name: Assault Cannon
            is: ranged
            stats: {RNG: 12, ROF: d3+1, POW: 12}
            traits: [Pistol]
            rules: [Volume Fire, Critical Knockdown]
          - {name: Battle Shield, is: melee, stats: {RNG: 1, POW: 12}}

  - name: Winter Korps Infantry
    is: [unit]
    type: Unit
    keywords: [Khador, Winter Korps]
    points: 6
    max: 6
    stats: {SPD: 6, MAT: 5, RAT: 5, DEF: 13, ARM: 13}
    rules: [Combined Ranged Attack, Support Weapons]
    attacks:
      - {name: Military Rifle, is: ranged, stats: {RNG: 10, ROF: 1, POW: 11}}
      - {name: Hand Weapon, is: melee, stats: {RNG: 1, POW: 9}}
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Winter Korps Standard]
      First Support Weapon:
        required: true
        rule: attachment
        noun: [support weapon, support weapons]
        from: [Auto Cannon, Grenade Porter, Rocketeer]
      Second Support Weapon:
        required: true
        rule: attachment
        noun: [support weapon, support weapons]
        from: [Auto Cannon, Grenade Porter, Rocketeer]

  - name: Winter Korps Snipers
    is: [unit]
    type: Unit
    keywords: [Khador, Winter Korps]
    points: 4
    max: 3
    stats: {SPD: 6, MAT: 4, RAT: 6, DEF: 13, ARM: 13}
    rules: [Advance Deployment, Sniper]
    attacks:
      - {name: Hunting Rifle, is: ranged, stats: {RNG: 14, ROF: 1, POW: 10}}
      - {name: Hand Weapon, is: melee, stats: {RNG: 1, POW: 9}}
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Winter Korps Hunting Dog]

  - name: AC-2 Bison
    is: [solo]
    type: Solo
    keywords: [Khador, Winter Korps, Weapon Crew]
    points: 9
    max: 2
    stats: {SPD: 6, MAT: 5, RAT: 5, DEF: 10, ARM: 19}
    health: 24
    rules:
      - Cavalry
      - Dual Attack
      - Gunfighter
      - Pathfinder
      - Unstoppable
      - Repairable
      - Reposition (2)
      - Steady
      - Sturdy
      - Roadblock
    attacks:
      - name: Auto Cannon
        is: ranged
        count: 2
        stats: {RNG: 12, ROF: 1, AOE: 2, POW: 15/10}
        rules: [Both Barrels]
      - {name: Ram, is: melee, stats: {RNG: 1, POW: 15}, rules: [Momentum]}

  - name: Battle Mechanik
    is: [solo]
    type: Solo
    keywords: [Khador, Winter Korps]
    points: 2
    max: 4
    stats: {SPD: 5, RAT: 4, DEF: 12, ARM: 16}
    health: 5
    rules: ["Resistance: Blast", "Resistance: Cold", "Resistance: Fire", Overdrive, Repair (d3+2)]
    attacks:
      - {name: Rivet Gun, is: ranged, stats: {RNG: 4, ROF: 1, POW: 10}, traits: [Pistol], rules: [Beat Back]}
      - {name: Torch, is: ranged, stats: {RNG: SP 3, ROF: 1, POW: 12}, traits: [Critical Fire, Fire, Pistol]}

  - name: Kapitan Zahara Vilkul with Razor
    is: [solo, character]
    type: Solo
    keywords: [Khador, SKS-6 Cadre]
    points: 18
    stats: {SPD: 7, MAT: 7, RAT: 7, DEF: 16, ARM: 15, ARC: 4, CTRL: 10}
    health: 8
    rules:
      - Dual Attack
      - "Resistance: Corrosion"
      - "Resistance: Fire"
      - Unstoppable
      - Pathfinder
      - Tough
      - Alchemical Mask
      - Journeyman Warcaster
      - Limited Battlegroup (Razor)
      - Prowl
      - Avenging Force
      - Burning Ash
    attacks:
      - name: Thrown Axe
        is: ranged
        stats: {RNG: 8, ROF: 1, POW: 13}
        traits: [Magical, Pistol]
        rules: [Attack Type (Ward Breaker or Eruption of Ash), Ward Breaker, Eruption of Ash]
      - name: Mechanika Axe
        is: melee
        stats: {RNG: 1, POW: 13}
        traits: [Magical]
        rules: [Attack Type (Ward Breaker or Eruption of Ash), Ward Breaker, Eruption of Ash]
      - {name: Combat Knife, is: melee, stats: {RNG: 1, POW: 10}, traits: [Magical, Weapon Master]}
    extras:
      - name: Razor
        id: razor-with-vilkul
        type: Heavy Warjack
        keywords: [Khador, SKS-6 Cadre]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 5, MAT: 6, RAT: 6, DEF: 11, ARM: 19}
        health: {grid: [...L, ..LLM, ....MM, ....CC, ..RRC, ...R]}
        rules:
          - Construct
          - Dual Attack
          - Pathfinder
          - "Resistance: Corrosion"
          - "Resistance: Fire"
          - Headbutt
          - Slam
          - Trample
          - Companion (Vilkul)
          - Anchor
          - Reposition (3)
          - Swift Hunter
          - Prowl
        attacks:
          - name: Grenade Launcher
            is: ranged
            count: 2
            stats: {RNG: 10, ROF: 1, AOE: 2, POW: 10/5}
            rules: [Arcing Fire, Targeting Flare]
          - name: Slug Cannon
            is: ranged
            stats: {RNG: 8, ROF: 1, POW: 16, LOC: R}
            traits: [Pistol]
            rules: [Momentum, "Reload [1]", Siege Weapon]
          - name: Ripper Shield
            is: melee
            stats: {RNG: 1, POW: 18, LOC: L}
            traits: [Shield]
            rules: [Critical Shred, Beat Back]
    limits:
      - rule: copies
        count: [kapitan-zahara-vilkul, razor]
        max: 0
        noun: [model, models]
        message: >-
          Vilkul and Razor are characters: a list with the pair cannot also take either one alone.

  - name: Kontroller
    is: [solo]
    type: Solo
    keywords: [Khador, Man-O-War, Annihilator]
    points: 4
    max: 2
    stats: {SPD: 4, MAT: 5, RAT: 5, DEF: 10, ARM: 19}
    health: 10
    rules:
      - Unstoppable
      - Dual Attack
      - "Resistance: Blast"
      - Bulldoze
      - Girded
      - Fabricated Defense
      - Repair (d3+3)
      - Repairable
      - Steady
      - Sturdy
      - Tune Up
    attacks:
      - name: Froster
        is: ranged
        stats: {RNG: SP 10, ROF: 1, POW: 14}
        traits: [Cold, Pistol]
        rules: [Freeze]
      - {name: Cargo Claw, is: melee, stats: {RNG: 1, POW: 14}, traits: [Throw], rules: [Critical Pitch]}

  - name: Magziev Zariyah Volkova
    is: [solo, character]
    type: Solo
    keywords: [Khador, Winter Korps]
    points: 4
    stats: {SPD: 6, AAT: 6, MAT: 6, DEF: 14, ARM: 16}
    health: 5
    rules:
      - "Resistance: Cold"
      - Apparition
      - Battle Wizard
      - Magic Ability
      - Ancillary Attack
      - Hoarfrost
      - Guidance
      - Snow-Wreathed
    attacks:
      - name: Sickle Scythe
        is: melee
        stats: {RNG: 2, POW: 13}
        traits: [Magical]
        rules: [Critical Freeze]

  - name: Mortar Team
    is: [solo]
    type: Solo
    keywords: [Khador, Winter Korps, Weapon Crew]
    points: 2
    max: 4
    stats: {SPD: 4, MAT: 4, RAT: 5, DEF: 12, ARM: 13}
    health: 5
    attacks:
      - name: Mortar
        is: ranged
        stats: {RNG: 14, ROF: 1, AOE: 3, POW: 14/8}
        rules: [Arcing Fire, Suppressing Fire]
      - {name: Hand Weapons, is: melee, count: 2, stats: {RNG: 1, POW: 9}}

  - name: Sergeant Goran Lazarenko, the Jackal
    is: [solo, character]
    type: Solo
    keywords: [Khador, SKS-6 Cadre]
    points: 4
    stats: {SPD: 6, MAT: 5, RAT: 7, DEF: 14, ARM: 16}
    health: 8
    rules:
      - Advance Deployment
      - Tough
      - Pathfinder
      - "Resistance: Fire"
      - "Resistance: Corrosion"
      - Ambush
      - Unstoppable
      - Alchemical Mask
      - Marksman
      - Prowl
    attacks:
      - name: "'Jack Buster"
        is: ranged
        stats: {RNG: 10, ROF: 1, AOE: 2, POW: 14/7}
        rules: [Brutal Damage, Critical Knockdown]
      - {name: Combat Knife, is: melee, stats: {RNG: 1, POW: 9}}

  - name: Sergeant Sergei Krol
    is: [solo, character]
    type: Solo
    keywords: [Khador, Man-O-War, Annihilator]
    points: 5
    stats: {SPD: 4, MAT: 6, RAT: 6, DEF: 10, ARM: 19}
    health: 10
    rules:
      - Dual Attack
      - "Resistance: Blast"
      - Tough
      - Unstoppable
      - Bulldoze
      - leadership-krol
      - Repairable
      - Steady
      - Sturdy
      - Tune Up
      - Veteran Leader (Man-O-War)
    attacks:
      - name: Grenade Pod
        is: ranged
        count: 2
        stats: {RNG: 10, ROF: 1, AOE: 2, POW: 13/8}
        rules: [Brutal Damage]
      - {name: Harpoon, is: ranged, stats: {RNG: 8, ROF: 1, POW: 13}, rules: [Skewer]}
      - {name: Heavy Drill, is: melee, stats: {RNG: 1, POW: 15}, rules: [Grievous Wounds]}

  - name: Winter Korps Officer
    is: [solo]
    type: Solo
    keywords: [Khador, Winter Korps]
    points: 3
    max: 4
    stats: {SPD: 6, MAT: 6, RAT: 6, DEF: 14, ARM: 14}
    health: 5
    rules:
      - Dual Attack
      - Pathfinder
      - Tough
      - name: Battle Plan
        text: >-
          At any point in its activation, it uses one plan: Combat Coordination, Desperate Pace or
          March.
      - Combat Coordination
      - Desperate Pace
      - March
    attacks:
      - {name: Hand Cannon, is: ranged, stats: {RNG: 12, ROF: 1, POW: 12}, traits: [Pistol]}
      - {name: Saber, is: melee, stats: {RNG: 1, POW: 11}, traits: [Weapon Master]}

parts:
  - name: Auto Cannon
    is: [support-weapon]
    type: Support Weapon Trooper
    keywords: [Khador, Winter Korps]
    own-card: true
    stats: {SPD: 6, MAT: 5, RAT: 5, DEF: 13, ARM: 13}
    rules: [Combined Ranged Attack, Take Up]
    attacks:
      - {is: ranged, stats: {RNG: 10, ROF: d3, POW: 11}, rules: [Volume Fire, Lone Gunman]}
      - {name: Hand Weapon, is: melee, stats: {RNG: 1, POW: 9}}

  - name: Grenade Porter
    is: [support-weapon]
    type: Support Weapon Trooper
    keywords: [Khador, Winter Korps]
    own-card: true
    stats: {SPD: 6, MAT: 5, RAT: 5, DEF: 13, ARM: 13}
    rules: [Combined Ranged Attack, "Granted: Fragmentation Grenades", Take Up]
    attacks:
      - name: Fragmentation Grenade
        is: ranged
        stats: {RNG: 8, ROF: 1, AOE: 2, POW: 12/8}
        rules: [Cumbersome, Lone Gunman]
      - {name: Military Rifle, is: ranged, stats: {RNG: 10, ROF: 1, POW: 11}}
      - {name: Hand Weapon, is: melee, stats: {RNG: 1, POW: 9}}

  - name: Rocketeer
    is: [support-weapon]
    type: Support Weapon Trooper
    keywords: [Khador, Winter Korps]
    own-card: true
    stats: {SPD: 6, MAT: 5, RAT: 5, DEF: 13, ARM: 13}
    rules: [Take Up]
    attacks:
      - name: Rocket Launcher
        is: ranged
        stats: {RNG: 10, ROF: 1, POW: 14}
        rules: [Lone Gunman, Brutal Damage]
      - {name: Hand Weapon, is: melee, stats: {RNG: 1, POW: 9}}

  - name: Winter Korps Hunting Dog
    is: [command-attachment]
    type: Command Attachment
    keywords: [Khador, Winter Korps]
    points: 1
    own-card: true
    stats: {SPD: 6, MAT: 5, DEF: 14, ARM: 14}
    rules: [Pathfinder, "Granted: Pathfinder", "Granted: Reposition", Mark Target, Reposition (3)]
    attacks:
      - {name: Bite, is: melee, stats: {RNG: 1, POW: 8}}
    limits:
      - {rule: copies, max: 3, noun: [copy, copies]}

  - name: Winter Korps Standard
    is: [command-attachment]
    type: Command Attachment
    keywords: [Khador, Winter Korps]
    points: 1
    own-card: true
    stats: {SPD: 6, MAT: 5, RAT: 5, DEF: 13, ARM: 13}
    rules: [Combined Ranged Attack, Human Wave, Take Up]
    attacks:
      - {name: Military Rifle, is: ranged, stats: {RNG: 10, ROF: 1, POW: 11}}
      - {name: Hand Weapon, is: melee, stats: {RNG: 1, POW: 9}}
    limits:
      - {rule: copies, max: 6, noun: [copy, copies]}
