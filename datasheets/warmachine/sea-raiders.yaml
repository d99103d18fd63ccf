faction: Sea Raiders

units:
  - name: Horruskh, The Thousand Wraths
    is: [leader, character]
    type: Warcaster
    keywords: [Orgoth, Sea Raider]
    stats: {SPD: 6, AAT: 6, MAT: 8, DEF: 14, ARM: 18, ARC: 7, CTRL: 14}
    health: 19
    rules:
      - Tough
      - Hell Marked
      - Abattoir
      - Carnage
      - Thunder Strike
      - Windstorm
      - Vanish
      - name: Illimitable Dominion
        mark: Feat
        text: For a round, friendly Faction models in CTRL have +2 ARM and no knockdown.
    attacks:
      - {name: Abyssal Blade, is: melee, stats: {RNG: 2, POW: 17}, traits: [Magical], rules: [Blood Boon]}

  - name: Kishtaar, The Howling Silence
    is: [leader, character]
    type: Warcaster
    keywords: [Orgoth, Sea Raider, Scout]
    stats: {SPD: 6, AAT: 6, MAT: 6, RAT: 7, DEF: 15, ARM: 15, ARC: 6, CTRL: 14}
    health: 16
    rules:
      - Dual Attack
      - Gunfighter
      - Pathfinder
      - Hell Hunter
      - Hell Marked
      - Prowl
      - Swift Hunter
      - Resourceful
      - Second Sight
      - Silence of Death
      - Sure Foot
      - Banishing Ward
      - name: Pandemonium
        mark: Feat
        text: >-
          For a round, friendly Faction models in CTRL roll an extra attack and damage die, then drop
          the lowest.
    attacks:
      - name: Death Whisperer
        is: ranged
        count: 2
        stats: {RNG: 12, ROF: 1, POW: 13}
        traits: [Critical Fire, Magical]
        rules: [Ricochet]
      - {name: Blade Strike, is: melee, count: 2, stats: {RNG: 1, POW: 13}, traits: [Critical Fire, Magical]}

  - name: Oriax, The Soul Slaver
    is: [leader, character]
    type: Warcaster
    keywords: [Orgoth, Curse Bound]
    stats: {SPD: 6, AAT: 7, MAT: 6, DEF: 15, ARM: 15, ARC: 7, CTRL: 14}
    health: 17
    rules:
      - Eyeless Sight
      - Soulless
      - "Resistance: Cold"
      - Fate Blessed
      - "Soul Taker: Exhumator"
      - name: Soul Mastery
        text: >-
          In its activation, each soul spent buys one effect: Gate of Worlds, Soul Phase or Vengeful
          Spirits.
      - Gate of Worlds
      - Soul Phase
      - Vengeful Spirits
      - Censure
      - Curse of Shadows
      - Dark Fire
      - Icy Grip
      - Onslaught
      - Star-Crossed
      - name: Howl of the Abyss
        mark: Feat
        text: >-
          Oriax gains up to d3+2 souls. This turn, the melee weapons of his cohorts in CTRL have
          Shadow Bind.
        see: [Shadow Bind]
    attacks:
      - name: Soul Flayer
        is: melee
        stats: {RNG: 1, POW: 13}
        traits: [Chain Weapon, Magical]
        rules: [Dark Banishment]

  - name: Orsus the Betrayed
    is: [leader, character]
    type: Warcaster
    keywords: [Orgoth, Sea Raider]
    stats: {SPD: 7, AAT: 7, MAT: 9, DEF: 13, ARM: 18, ARC: 6, CTRL: 12}
    health: 20
    rules:
      - Tough
      - Cavalry
      - Unstoppable
      - Berserk
      - Blood-Quenched
      - Field Marshal [Homicidal Maniac]
      - Homicidal Maniac
      - Relentless Charge
      - Reposition (2)
      - Spell Ward
      - Eruption
      - Hand of Destruction
      - Hunter's Mark
      - Redline
      - Revive
      - name: Horn of Woe
        mark: Feat
        text: >-
          For a round, enemies in CTRL have no Tough and no healing, and leave play when destroyed.
          Also, d3+2 friendly Faction models now in CTRL roll an extra melee damage die.
    attacks:
      - {name: Fell Axe, is: melee, stats: {RNG: 2, POW: 16}, traits: [Magical], rules: [Blood Boon]}
      - {name: Gore, is: melee, stats: {RNG: 1, POW: 14}, rules: [Beat Back]}

  - name: Sabbreth, The Eternal Annihilation
    is: [leader, character]
    type: Warcaster
    keywords: [Orgoth, Sea Raider]
    stats: {SPD: 6, AAT: 7, MAT: 7, DEF: 15, ARM: 16, ARC: 7, CTRL: 14}
    health: 17
    rules:
      - Pathfinder
      - Unstoppable
      - Field Marshal [Overtake]
      - Hell Marked
      - Overtake
      - Prowl
      - Crippling Grasp
      - Death March
      - Fog of War
      - Ghost Walk
      - Hex Blast
      - Perdition
      - name: Invocations of Fire
        mark: Feat
        text: >-
          This activation, Sabbreth casts each of her spells once for free. This turn, friendly
          Faction warriors that start a charge in CTRL have +2 SPD for it.
    attacks:
      - name: Rune Blade
        is: melee
        count: 2
        stats: {RNG: 1, POW: 14}
        traits: [Magical]
        rules: [Witch Mark]

  - name: Jackal
    is: [warjack, cohort]
    type: Light Warjack
    keywords: [Orgoth, Sea Raider]
    max: 4
    stats: {SPD: 6, MAT: 6, RAT: 5, DEF: 12, ARM: 17}
    health: {grid: [..L, ..LLM, ..HMM, ..HCC, ..RRC, ..R]}
    rules: [Construct, Dual Attack, Headbutt, Slam, Aggressive]
    slots:
      Head:
        required: true
        from:
          - {name: Advance Deployment, points: 1, rules: [Advance Deployment]}
          - {name: Bloodthirst, points: 2, rules: [Bloodthirst]}
          - {name: Berserk, points: 2, rules: [Berserk]}
          - {name: Arc Node, points: 2, rules: [Arc Node]}
      Right Arm:
        required: true
        from:
          - name: Hunter Rifle
            points: 5
            attacks:
              - {is: ranged, stats: {RNG: 14, ROF: 1, POW: 13, LOC: R}, rules: [Critical Brutal Damage]}
          - name: Pole Arm
            points: 4
            rules: [Set Defense]
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 13, LOC: R}, rules: [Brutal Charge]}
          - name: Flamethrower
            points: 4
            attacks:
              - is: ranged
                stats: {RNG: SP 8, ROF: 1, POW: 12, LOC: R}
                traits: [Continuous Fire, Fire, Pistol]
          - name: Mace
            points: 3
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 14, LOC: R}, rules: [Beat Back, Critical Dispel]}
      Left Arm:
        required: true
        from:
          - name: Assault Shield
            points: 3
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 12, LOC: L}, traits: [Shield]}
          - name: Clawed Fist
            points: 1
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 10, LOC: L}, traits: [Throw]}
          - name: Pneumatic Spike
            points: 2
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 12, LOC: L}, rules: [Sustained Attack]}
          - name: Heavy Bolt Thrower
            points: 4
            attacks:
              - {is: ranged, stats: {RNG: 10, ROF: 1, POW: 13, LOC: L}, rules: ["Reload [1]"]}

  - name: Tyrant
    is: [warjack, cohort]
    type: Heavy Warjack
    keywords: [Orgoth, Sea Raider]
    max: 4
    stats: {SPD: 5, MAT: 6, RAT: 5, DEF: 12, ARM: 19}
    health: {grid: [...L, ...LLM, ...HMM, ...HCC, ...RRC, ...R]}
    rules: [Construct, Dual Attack, Headbutt, Slam, Trample, Hyper-Aggressive]
    slots:
      Head:
        required: true
        from:
          - name: Overtake
            points: 2
            rules: [Overtake]
            attacks:
              - {name: Gore, is: melee, stats: {RNG: 1, POW: 12, LOC: H}}
          - name: Hunter
            points: 3
            rules: [Hunter]
            attacks:
              - {name: Gore, is: melee, stats: {RNG: 1, POW: 12, LOC: H}}
          - name: Relentless Charge
            points: 1
            rules: [Relentless Charge]
            attacks:
              - {name: Gore, is: melee, stats: {RNG: 1, POW: 12, LOC: H}}
          - name: Arcane Vortex
            points: 3
            rules: [Arcane Vortex]
            attacks:
              - {name: Gore, is: melee, stats: {RNG: 1, POW: 12, LOC: H}}
      Right Arm:
        required: true
        from:
          - name: Belcher
            points: 6
            attacks:
              - is: ranged
                stats: {RNG: 12, ROF: 1, AOE: 3, POW: 14/10, LOC: R}
                traits: [Critical Fire, Fire]
          - name: Harpoon
            points: 6
            attacks:
              - {is: ranged, stats: {RNG: 10, ROF: 1, POW: 14, LOC: R}, rules: [Skewer]}
              - {is: melee, stats: {RNG: 2, POW: 14, LOC: R}}
          - name: Shredder
            points: 8
            attacks:
              - is: ranged
                stats: {RNG: 14, ROF: 1, POW: 16, LOC: R}
                traits: [Blessed, Magical]
                rules: [Powerful Attack]
              - {name: Blade, is: melee, stats: {RNG: 1, POW: 16}, traits: [Blessed, Magical]}
          - name: Scything Flail
            points: 7
            attacks:
              - is: melee
                stats: {RNG: 2, POW: 18, LOC: R}
                traits: [Chain Weapon, Magical]
                rules: [Thresher]
      Left Arm:
        required: true
        from:
          - name: Cannon Shield
            points: 6
            attacks:
              - {name: Cannon, is: ranged, stats: {RNG: 10, ROF: 1, POW: 12, LOC: L}, traits: [Pistol]}
              - {name: Shield, is: melee, stats: {RNG: 1, POW: 13, LOC: L}, traits: [Shield]}
          - name: Claw
            points: 3
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 15, LOC: L}, traits: [Throw]}
          - name: Quad Bolt Thrower
            points: 6
            attacks:
              - {is: ranged, stats: {RNG: 10, ROF: d3+1, POW: 12, LOC: L}, rules: [Volume Fire]}
          - name: Ripper
            points: 5
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 17, LOC: L}, rules: [Critical Shred]}

  - name: Molok
    is: [warjack, cohort, character]
    type: Heavy Warjack
    keywords: [Sea Raider]
    points: 17
    stats: {SPD: 5, MAT: 7, DEF: 12, ARM: 19}
    health: {grid: [...L, ...LLM, ...HMM, ...HCC, ...RRC, ...R]}
    rules:
      - Construct
      - Headbutt
      - Slam
      - Trample
      - Hyper-Aggressive
      - Ghost Shield
      - "Soul Taker: Collector"
      - Dark Blessing
      - Soul Generator
      - Soul Tap
    slots:
      Head:
        required: true
        default: Molok
        from:
          - name: Molok
            id: molok-head
            rules: [Poltergeist]
            attacks:
              - {name: Gore, is: melee, stats: {RNG: 1, POW: 12}}
      Right Arm:
        required: true
        default: Abyssal Mace
        from:
          - name: Abyssal Mace
            attacks:
              - {is: melee, stats: {RNG: 2, POW: 19, LOC: R}, traits: [Magical], rules: [Gates of Hell]}
      Left Arm:
        required: true
        default: Hand of Ruin
        from:
          - name: Hand of Ruin
            attacks:
              - {is: melee, stats: {RNG: 1, POW: 17, LOC: L}, traits: [Magical, Throw], rules: [Possession]}

  - name: Azdharak, Herald of Immolation
    is: [warjack, cohort, character]
    type: Super Heavy Warjack
    keywords: [Orgoth, Sea Raider]
    points: 21
    stats: {SPD: 6, MAT: 7, RAT: 5, DEF: 13, ARM: 19}
    health: {grid: [....., .....M, ...HMM, ...HCC, .....C, .....]}
    rules:
      - Construct
      - Dual Attack
      - Flight
      - Unstoppable
      - "Resistance: Fire"
      - Headbutt
      - Slam
      - Trample
      - Blade Glide
      - Flame Trail
      - Fuel for the Flames
      - Spring Blades
      - Threshing Blades
      - Reposition (5)
    attacks:
      - name: Flame Blaster
        is: ranged
        stats: {RNG: 10, ROF: 1, POW: 16, LOC: H}
        traits: [Continuous Fire, Fire]
        rules: [Eruption of Ash]
      - {name: Gore, is: melee, stats: {RNG: 2, POW: 19, LOC: H}, rules: [Beat Back]}
      - name: Tail Strike
        is: melee
        stats: {RNG: 2, POW: 17}
        traits: [Chain Weapon]
        rules: [Critical Shred]

  - name: Ravener
    is: [monstrosity, cohort]
    type: Monstrosity
    keywords: [Orgoth, Curse Bound]
    points: 12
    max: 2
    stats: {SPD: 6, MAT: 6, DEF: 13, ARM: 18}
    health: {grid: [...L, ..LLM, ....MM, ....BB, ..RRB, ...R]}
    rules: [Eyeless Sight, Headbutt, Slam, Trample, Berserk, Orgoth Monstrosity, Snacking, Spell Ward]
    attacks:
      - name: Fell Cleaver
        is: melee
        stats: {RNG: 1, POW: 16, LOC: L}
        traits: [Magical, Weapon Master, Throw]
      - name: Mechano-Claw
        is: melee
        stats: {RNG: 1, POW: 17, LOC: R}
        traits: [Throw]
        rules: [Man Catcher]
      - {name: Gore, is: melee, stats: {RNG: 1, POW: 13}, rules: [Beat Back]}

  - name: Gharlghast
    is: [monstrosity, cohort, colossal]
    type: Colossal Monstrosity
    keywords: [Orgoth, Sea Raider]
    max: 2
    stats: {SPD: 6, MAT: 6, RAT: 4, DEF: 8, ARM: 18}
    health: {grid: [....LL, ...LLM, ...LBM, ..HLBM, .HSSBM, .HSBBM, .HSBBM, .HSSBM, ..HRBM, ...RBM, ...RRM, ....RR]}
    rules:
      - Dual Attack
      - Pathfinder
      - Unstoppable
      - Eyeless Sight
      - Headbutt
      - Slam
      - Trample
      - Orgoth Monstrosity
      - Bulldoze
      - Pain Maddened
      - Repairable
    attacks:
      - {name: Rocket Pod, is: ranged, stats: {RNG: 14, ROF: 2, AOE: 3, POW: 15/8}, rules: [Arcing Fire]}
    slots:
      Head:
        required: true
        from:
          - name: Frother
            points: 6
            rules: [Snacking, Aggressive]
            attacks:
              - {name: Crushing Jaws, is: melee, stats: {RNG: 2, POW: 23, LOC: H}}
          - name: Spider
            points: 7
            changes: {RAT: "+1"}
            attacks:
              - {name: Web Spinner, is: ranged, stats: {RNG: 9, ROF: d3, LOC: H}, rules: [Shadow Bind, Drag]}
              - {name: Skull Splitter, is: melee, stats: {RNG: 2, POW: 18, LOC: H}}
      Right Forearm:
        required: true
        from:
          - name: Infernus Cannon (Right)
            points: 5
            attacks:
              - name: Infernus Cannon
                is: ranged
                stats: {RNG: 10, ROF: 1, AOE: 2, POW: 12/7, LOC: R}
                traits: [Fire, Pistol, Critical Fire]
                rules: [Choking Ash]
          - name: Bile Jet (Right)
            points: 5
            attacks:
              - name: Bile Jet
                is: ranged
                stats: {RNG: SP 8, ROF: 1, POW: 14, LOC: R}
                traits: [Continuous Corrosion, Corrosion, Pistol]
      Right Fist:
        required: true
        from:
          - name: Rending Claws (Right)
            points: 6
            attacks:
              - name: Rending Claws
                is: melee
                stats: {RNG: 2, POW: 19, LOC: R}
                traits: [Throw]
                rules: [Critical Grievous Wounds]
          - name: Demolisher Fist (Right)
            points: 8
            attacks:
              - name: Demolisher Fist
                is: melee
                stats: {RNG: 2, POW: 20, LOC: R}
                traits: [Throw]
                rules: [Critical Knockdown, Siege Weapon]
      Left Forearm:
        required: true
        from:
          - name: Infernus Cannon (Left)
            points: 5
            attacks:
              - name: Infernus Cannon
                is: ranged
                stats: {RNG: 10, ROF: 1, AOE: 2, POW: 12/7, LOC: L}
                traits: [Fire, Pistol, Critical Fire]
                rules: [Choking Ash]
          - name: Bile Jet (Left)
            points: 5
            attacks:
              - name: Bile Jet
                is: ranged
                stats: {RNG: SP 8, ROF: 1, POW: 14, LOC: L}
                traits: [Continuous Corrosion, Corrosion, Pistol]
      Left Fist:
        required: true
        from:
          - name: Rending Claws (Left)
            points: 6
            attacks:
              - name: Rending Claws
                is: melee
                stats: {RNG: 2, POW: 19, LOC: L}
                traits: [Throw]
                rules: [Critical Grievous Wounds]
          - name: Demolisher Fist (Left)
            points: 8
            attacks:
              - name: Demolisher Fist
                is: melee
                stats: {RNG: 2, POW: 20, LOC: L}
                traits: [Throw]
                rules: [Critical Knockdown, Siege Weapon]

  - name: Sky Bomber
    id: sky-bomber-sea-raiders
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
      - Strafing Run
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
    id: sky-raider-sea-raiders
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
      - Strafing Run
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

  - name: Assault Reavers
    is: [unit]
    type: Unit
    keywords: [Orgoth, Sea Raider]
    points: 6
    max: 4
    stats: {SPD: 6, MAT: 6, RAT: 5, DEF: 13, ARM: 14}
    rules: [Advance Deployment, Combined Ranged Attack, Dual Attack, Pathfinder, Last Word]
    attacks:
      - {name: Harpoon, is: ranged, stats: {RNG: 8, ROF: 1, POW: 13}, rules: [Skewer]}
      - {name: Spear, is: melee, stats: {RNG: 2, POW: 12}}
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Reaver Standard]

  - name: Gnashers
    is: [unit]
    type: Unit
    keywords: [Orgoth, Curse Bound, Ulkor]
    points: 9
    max: 2
    stats: {SPD: 6, MAT: 6, DEF: 11, ARM: 17}
    rules: [Advance Deployment, Ambush, Tough, Berserk, Blood Drinker, Spell Ward]
    attacks:
      - {name: Fell Weapons, is: melee, count: 2, stats: {RNG: 1, POW: 13}, traits: [Magical, Weapon Master]}

  - name: Reaver Skirmishers
    is: [unit]
    type: Unit
    keywords: [Orgoth, Sea Raider]
    points: 6
    max: 4
    stats: {SPD: 6, MAT: 6, DEF: 13, ARM: 14}
    rules: [Advance Deployment, Ambush, Pathfinder, Last Word, Overtake, Prowl]
    attacks:
      - name: Infernus Hand Weapons
        is: melee
        count: 2
        stats: {RNG: 1, POW: 12}
        traits: [Critical Fire, Blessed]
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Reaver Standard]

  - name: Rhok Harriers
    is: [unit]
    type: Unit
    keywords: [Orgoth, Sea Raider]
    points: 9
    max: 2
    stats: {SPD: 8, MAT: 6, DEF: 13, ARM: 16}
    rules: [Cavalry, Flight, Stealth, Unstoppable, Reposition (3), Sitting Vulture]
    attacks:
      - {name: Maw, is: melee, stats: {RNG: 1, POW: 14}, rules: [Critical Pitch]}
      - {name: Claws, is: melee, stats: {RNG: 1, POW: 14}}

  - name: Strike Reavers
    is: [unit]
    type: Unit
    keywords: [Orgoth, Sea Raider]
    points: 7
    max: 4
    stats: {SPD: 6, MAT: 6, RAT: 6, DEF: 13, ARM: 16}
    rules: [Combined Ranged Attack, Assault, Last Word, Shield Wall]
    attacks:
      - {name: Bolt Thrower, is: ranged, stats: {RNG: 12, ROF: 1, POW: 12}, traits: [Pistol]}
      - {name: Battle Shield, is: melee, stats: {RNG: 1, POW: 10}}
      - {name: Bayonet, is: melee, stats: {RNG: 1, POW: 10}, rules: [Brutal Charge]}
    slots:
      Command Attachment:
        rule: attachment
        noun: [command attachment, command attachments]
        from: [Reaver Standard]

  - name: The Execrators
    is: [unit, character]
    type: Unit
    keywords: [Orgoth, Graveborn]
    points: 8
    stats: {SPD: 6, MAT: 7, RAT: 6, DEF: 12, ARM: 16}
    rules: [Tough, Undead, Accursed Armor, Shield Wall, Vengeance]
    attacks:
      - name: Accursed Spear
        is: ranged
        stats: {RNG: 10, ROF: 1, POW: 13}
        traits: [Blessed, Magical]
        rules: [Snap Fire, Thunderbolt]
      - name: Iron Blade
        is: melee
        stats: {RNG: 1, POW: 12}
        traits: [Magical, Blessed]
        rules: [Critical Grievous Wounds]
      - {name: Great Shield, is: melee, stats: {RNG: 1, POW: 10}, traits: [Magical, Blessed]}

  - name: Ulkor Axers
    is: [unit]
    type: Unit
    keywords: [Orgoth, Sea Raider]
    points: 8
    max: 2
    stats: {SPD: 6, MAT: 6, DEF: 12, ARM: 16}
    rules: [Tough, Snacking, Unyielding]
    attacks:
      - {name: Axes, is: melee, count: 2, stats: {RNG: 2, POW: 13}, traits: [Magical], rules: [Combo Strike]}

  - name: Ulkor Barragers
    is: [unit]
    type: Unit
    keywords: [Orgoth, Sea Raider]
    points: 8
    max: 2
    stats: {SPD: 6, MAT: 4, RAT: 6, DEF: 12, ARM: 16}
    rules: [Tough, Reposition (3)]
    attacks:
      - {name: Barrage Cannon, is: ranged, stats: {RNG: 12, ROF: 1, AOE: 2, POW: 14/8}}
      - {name: Bash, is: melee, stats: {RNG: 1, POW: 10}}

  - name: Warwitch Coven
    is: [unit]
    type: Unit
    keywords: [Orgoth, Sea Raider]
    points: 4
    max: 4
    stats: {SPD: 6, AAT: 5, MAT: 5, DEF: 14, ARM: 14}
    rules: [Pathfinder, Unstoppable, Magic Ability, Deathly Power, Empower, Flesh Eater]
    attacks:
      - {name: Witch Blade, is: melee, stats: {RNG: 1, POW: 10}, traits: [Magical]}

  - name: Anathia, The Imperishable Desolation
    is: [solo, character]
    type: Solo
    keywords: [Orgoth, Sea Raider, Deathless Cadre]
    points: 20
    stats: {SPD: 5, AAT: 6, MAT: 6, DEF: 14, ARM: 18, ARC: 4, CTRL: 12}
    health: 12
    rules:
      - Undead
      - Unstoppable
      - name: Gifts of Annihilation
        text: >-
          Once a turn, in its activation, pick one for a round: Dark Rituals, Fate Binder or Night
          Reaper.
      - Dark Rituals
      - Fate Binder
      - Night Reaper
      - Hell Marked
      - Lesser Warlock
      - Limited Battlegroup (Barrow Ghoul and Charnel Hound)
      - Disintegration
      - Hellwrought
    attacks:
      - name: Blood Tongue
        is: melee
        stats: {RNG: 3, POW: 13}
        traits: [Blessed, Magical, Chain Weapon]
        rules: [Inflict Pain, Man Catcher]
    extras:
      - name: Barrow Ghoul
        type: Heavy Warbeast
        keywords: [Orgoth, Sea Raider, Deathless Cadre]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 4, MAT: 6, DEF: 10, ARM: 19, FURY: 4}
        health: {spiral: {Mind: [6, 4], Body: [7, 5], Spirit: [6, 4]}}
        rules:
          - Undead
          - Construct
          - Headbutt
          - Slam
          - Trample
          - Companion (Anathia)
          - Ashen Veil
          - Cursed
          - Taste of Death
          - Well of Secrets
        attacks:
          - name: Bone Mace
            is: melee
            stats: {RNG: 1, POW: 17}
            traits: [Magical]
            rules: [Beat Back, Critical Dispel]
          - {name: Iron Grip, is: melee, stats: {RNG: 1, POW: 14}, traits: [Throw]}
      - name: Charnel Hound
        type: Light Warbeast
        keywords: [Orgoth, Sea Raider, Deathless Cadre]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 7, MAT: 6, DEF: 14, ARM: 15, FURY: 3, THR: 9}
        health: {spiral: {Mind: [5, 2], Body: [5, 2], Spirit: [5, 2]}}
        rules: [Pathfinder, Undead, Headbutt, Slam, Companion (Anathia), Mage Static, Lightning Strike]
        attacks:
          - {name: Bite, is: melee, count: 2, stats: {RNG: 1, POW: 12}, rules: [Combo Strike]}

  - name: Grhotten Champion
    is: [solo]
    type: Solo
    keywords: [Orgoth, Curse Bound]
    points: 5
    max: 2
    stats: {SPD: 5, MAT: 7, DEF: 12, ARM: 17}
    health: 14
    rules: [Tough, Berserk, Blade Shield, Blood Drinker, Spell Ward]
    attacks:
      - name: Fell Blade
        is: melee
        stats: {RNG: 2, POW: 16}
        traits: [Magical, Weapon Master]
        rules: [Thresher]

  - name: Grhotten Keeper
    is: [solo]
    type: Solo
    keywords: [Orgoth, Curse Bound]
    points: 5
    max: 2
    stats: {SPD: 5, MAT: 6, DEF: 12, ARM: 18}
    health: 14
    rules: [Tough, Primal Rage, Shield Guard, Spell Ward]
    attacks:
      - name: Fell Axe
        is: melee
        stats: {RNG: 2, POW: 15}
        traits: [Magical]
        rules: [Critical Decapitation]
      - {name: Fell Shield, is: melee, stats: {RNG: 1, POW: 13}, traits: [Magical, Shield]}

  - name: Halexus the Warlord
    is: [solo, character]
    type: Solo
    keywords: [Orgoth, Curse Bound]
    points: 4
    stats: {SPD: 6, MAT: 7, DEF: 14, ARM: 16}
    health: 8
    rules:
      - Tough
      - Unstoppable
      - Berserk
      - Ghost Shield
      - "Soul Taker: Body Count"
      - Soul Transfer
      - Spectral Vortex
      - Spirit-Driven
      - Strength of Death
    attacks:
      - {name: Deathgorger, is: melee, stats: {RNG: 2, POW: 14}, traits: [Magical, Blessed, Weapon Master]}

  - name: Reaver Commander
    is: [solo]
    type: Solo
    keywords: [Orgoth, Sea Raider]
    points: 3
    max: 4
    stats: {SPD: 6, MAT: 6, RAT: 5, DEF: 13, ARM: 15}
    health: 5
    rules:
      - Pathfinder
      - name: Battle Plan
        text: >-
          At any point in its activation, it uses one plan: Combat Coordination, Precision Strike or
          Stand Your Ground.
      - Combat Coordination
      - Precision Strike
      - Stand Your Ground
      - Hell Marked
      - Last Word
      - Overtake
    attacks:
      - {name: Bolt Thrower, is: ranged, stats: {RNG: 12, ROF: 1, POW: 12}, traits: [Pistol]}
      - name: Infernus Hand Weapon
        is: melee
        stats: {RNG: 1, POW: 12}
        traits: [Critical Fire, Weapon Master]
      - {name: Battle Shield, is: melee, stats: {RNG: 1, POW: 10}, traits: [Shield]}

  - name: Revenant Champion
    is: [solo]
    type: Solo
    keywords: [Orgoth, Graveborn, Deathless Cadre]
    points: 4
    max: 1
    stats: {SPD: 4, MAT: 6, DEF: 11, ARM: 17}
    health: 8
    rules: [Undead, Unstoppable, Guard Dog, Impervious Flesh, Inhuman Resolve, Shield Guard]
    attacks:
      - {name: War Axe, is: melee, stats: {RNG: 1, POW: 13}, traits: [Magical]}
      - name: Shattered Blade
        is: melee
        stats: {RNG: 1, POW: 13}
        traits: [Magical]
        rules: [Critical Dispel]

  - name: Siege Tarask
    is: [solo]
    type: Solo
    keywords: [Orgoth, Sea Raider]
    points: 9
    max: 2
    stats: {SPD: 6, MAT: 6, RAT: 6, DEF: 10, ARM: 18}
    health: 24
    rules:
      - Dual Attack
      - Pathfinder
      - Unstoppable
      - Boundless Rage
      - Painmonger
      - Rage Howler
      - Hyper-Aggressive
      - Overtake
    attacks:
      - {name: Heavy Harpoon, is: ranged, stats: {RNG: 12, ROF: 1, POW: 13}, rules: [Skewer]}
      - {name: Bladed Tusks, is: melee, stats: {RNG: 2, POW: 16}}
      - {name: Fist, is: melee, count: 2, stats: {RNG: 2, POW: 16}}

  - name: Therion Vhanek
    is: [solo, character]
    type: Solo
    keywords: [Orgoth, Sea Raider]
    points: 4
    stats: {SPD: 6, AAT: 6, MAT: 6, DEF: 15, ARM: 15}
    health: 5
    rules:
      - Pathfinder
      - Stealth
      - Unstoppable
      - Battle Wizard
      - Hell Marked
      - Magic Ability
      - Grim Returns
      - hex-blast-attack
      - Sigil of Power
      - Veteran Leader (Warwitch)
    attacks:
      - {name: Helltooth, is: melee, stats: {RNG: 2, POW: 13}, traits: [Magical], rules: [Grievous Wounds]}
      - {name: Fell Shield, is: melee, stats: {RNG: 1, POW: 12}, traits: [Magical, Shield]}

  - name: Vulcar Forge Master
    is: [solo]
    type: Solo
    keywords: [Orgoth, Sea Raider]
    points: 2
    max: 4
    stats: {SPD: 6, MAT: 4, RAT: 4, DEF: 13, ARM: 14}
    health: 5
    rules: [Magic Ability, Defensive Measures, Guidance, Tune Up, Repair (d6)]
    attacks:
      - {name: Torch, is: ranged, stats: {RNG: 4, ROF: 1, POW: 12}, traits: [Continuous Fire, Fire]}
      - {name: Grappler, is: melee, stats: {RNG: 2, POW: 7}, rules: [Armor-Piercing]}

parts:
  - name: Reaver Standard
    is: [command-attachment]
    type: Command Attachment
    keywords: [Orgoth, Sea Raider]
    points: 1
    own-card: true
    stats: {SPD: 6, MAT: 6, DEF: 13, ARM: 14}
    rules: [Cursed, "Granted: Rise", Last Word, Take Up]
    attacks:
      - {name: Infernus Hand Weapon, is: melee, stats: {RNG: 1, POW: 12}, traits: [Critical Fire]}
    limits:
      - {rule: copies, max: 8, noun: [copy, copies]}
