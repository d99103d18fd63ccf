# A mercenary works for the armies in its `factions`; a True Mercenary for all.

units:
  - name: Alexia, Queen of the Damned
    is: [solo, character, mercenary]
    factions: [Storm Legion, Winter Korps]
    type: Solo
    keywords: [Mercenary]
    points: 4
    stats: {SPD: 6, AAT: 7, MAT: 7, DEF: 15, ARM: 16}
    health: 8
    rules:
      - Battle Wizard
      - Magic Ability
      - Dominate Undead
      - Grim Returns
      - hellfire-attack
      - Sucker!
      - Wages of Death
    attacks:
      - name: Witchfire
        is: melee
        stats: {RNG: 1, POW: 12}
        traits: [Magical, Weapon Master]
        rules: [Death Toll (small- or medium-based), Devour Essence, Life Drinker]

  - name: Carver Ultimus
    aliases: [Carver Ultimus & War Boar MMD47]
    is: [solo, true-mercenary, character, mercenary]
    type: Solo
    keywords: [Mercenary, Farrow]
    points: 20
    stats: {SPD: 5, AAT: 6, MAT: 7, RAT: 6, DEF: 13, ARM: 19, ARC: 5, CTRL: 10}
    health: 12
    rules:
      - Dual Attack
      - Tough
      - True Mercenary
      - Hyper-Aggressive
      - Lesser Warlock
      - Limited Battlegroup (War Boar MMD47)
      - Batten Down the Hatches
      - Quagmire
      - Torment
    attacks:
      - name: Double-Barreled Scattergun
        is: ranged
        stats: {RNG: SP 6, ROF: 2, POW: 12}
        traits: [Pistol]
        rules: [Both Barrels]
      - {name: Hand of God Almighty, is: melee, stats: {RNG: 2, POW: 15}, traits: [Continuous Fire, Magical]}
      - {name: Swine Ripper, is: melee, stats: {RNG: 1, POW: 13}, rules: [Critical Pitch]}
    extras:
      - name: War Boar MMD47
        type: Super Heavy Warbeast
        keywords: [Mercenary, Farrow]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 4, MAT: 6, RAT: 6, DEF: 10, ARM: 19, FURY: 5, THR: 8}
        health: {spiral: {Mind: [6, 3], Body: [10, 7], Spirit: [6, 3]}}
        rules:
          - Dual Attack
          - Gladiator
          - Unstoppable
          - Eyeless Sight
          - Headbutt
          - Slam
          - Trample
          - Companion (Carver)
          - Bulldoze
          - Exhaust Fumes
          - Full Boar
          - Recoil
        attacks:
          - name: Volley Cannon
            is: ranged
            count: 2
            stats: {RNG: 10, ROF: 1, POW: 13}
            traits: [Pistol]
            rules: [Volume Fire, "Forced Reload [1]"]
          - {name: Chain Tusks, is: melee, stats: {RNG: 1, POW: 18}, rules: [Critical Shred]}

  - name: Cephalyx Mind Thief
    is: [solo, character, mercenary]
    factions: [Sea Raiders]
    type: Solo
    keywords: [Mercenary]
    points: 5
    stats: {SPD: 6, AAT: 7, MAT: 5, DEF: 14, ARM: 13}
    health: 8
    rules:
      - Stealth
      - Pathfinder
      - Anatomical Precision
      - Sucker!
      - Artifice of Domination
      - Mental Reservoir
      - Manifest Control
      - Expendable Asset
      - Magic Ability
      - Psychic Assault
      - Psychic Overload
      - Telekinetic Shift
    attacks:
      - {name: Prosthetic Surgical Tool, is: melee, stats: {RNG: 1, POW: 11}}

  - name: Constance Blaize, Radiance of Morrow
    is: [solo, true-mercenary, character, mercenary]
    type: Solo
    keywords: [Mercenary, Morrowan]
    points: 20
    stats: {SPD: 6, AAT: 6, MAT: 7, DEF: 13, ARM: 16, ARC: 5, CTRL: 12}
    health: 10
    rules:
      - True Mercenary
      - Journeyman Warcaster
      - Knight of the Prophet
      - Limited Battlegroup (Gallant)
      - Requiem for the Fallen
      - Absolution
      - Divine Illumination
      - Invocation
      - Sacrosanct Light
      - Flashing Blade
      - Aegis
      - Morrow's Blessing
    attacks:
      - {name: Sun Spear, is: melee, stats: {RNG: 2, POW: 13}, traits: [Magical]}
      - {name: Shield, is: melee, stats: {RNG: 1, POW: 10}, traits: [Magical, Shield]}
    extras:
      - name: Gallant
        type: Super Heavy Warjack
        keywords: [Mercenary, Morrowan]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 7, MAT: 7, DEF: 10, ARM: 20}
        health: {grid: [....LL, ....LM, ....MM, ....CC, ....RC, ....RR]}
        rules:
          - Cavalry
          - Construct
          - Unstoppable
          - Flight
          - Headbutt
          - Slam
          - Trample
          - Companion (Blaize)
          - Deploy Countermeasures
          - Divine Bulwark
          - Inviolable Bastion
          - Reposition (3)
        attacks:
          - name: Lasting Light
            is: melee
            stats: {RNG: 2, POW: 19, LOC: R}
            traits: [Magical]
            rules: [Atonement]
          - {name: Shield, is: melee, stats: {RNG: 1, POW: 14, LOC: L}, traits: [Shield, Magical]}

  - name: Eilish Garrity, the Dark Traitor
    is: [solo, character, mercenary]
    factions: [Storm Legion, Sea Raiders]
    type: Solo
    keywords: [Mercenary]
    points: 3
    stats: {SPD: 6, AAT: 7, DEF: 13, ARM: 14}
    health: 5
    rules:
      - Arcane Pulse
      - Dark Power
      - Gate Walker
      - Hell Marked
      - Magic Ability
      - Death Rattle
      - Marionette
      - Puppet Master

  - name: Eiryss, Shadow of Retribution
    is: [solo, character, mercenary]
    factions: [Storm Legion]
    type: Solo
    keywords: [Mercenary]
    points: 5
    stats: {SPD: 7, MAT: 7, RAT: 9, DEF: 16, ARM: 14}
    health: 8
    rules: [Advance Deployment, Dual Attack, Pathfinder, Stealth, Reposition (3)]
    attacks:
      - name: Crossbow
        is: ranged
        stats: {RNG: 12, ROF: 1, POW: 12}
        traits: [Blessed, Magical, Pistol]
        rules:
          - Attack Type (Deadly Shot, Disruptor Bolt or Phantom Seeker)
          - Deadly Shot
          - Disruptor Bolt
          - Phantom Seeker
      - {name: Crossbow Blade, is: melee, stats: {RNG: 1, POW: 8}, traits: [Magical, Weapon Master]}
      - {name: Voass, is: melee, stats: {RNG: 2, POW: 12}, traits: [Magical, Weapon Master], rules: [Freeze]}

  - name: Exulon Nostilla
    aliases: [Exulon Nostilla & Aberration]
    is: [solo, true-mercenary, character, mercenary]
    type: Solo
    keywords: [Mercenary, Cephalyx]
    points: 20
    stats: {SPD: 6, AAT: 5, MAT: 5, RAT: 5, DEF: 16, ARM: 14, ARC: 5, CTRL: 12}
    health: 10
    rules:
      - Pathfinder
      - Dual Attack
      - Eyeless Sight
      - True Mercenary
      - Anatomical Precision
      - Combat Drugs
      - Journeyman Cephalyx Warcaster
      - Limited Battlegroup (Aberration)
      - Sucker!
      - Vitalizer
      - Dark Seduction
      - Revive
      - Vision
    attacks:
      - name: Psychic Force
        is: ranged
        stats: {RNG: SP 10, ROF: 1, POW: 14}
        traits: [Magical, Pistol]
        rules: [Brain Damage]
      - {name: Prosthetic Blades, is: melee, count: 2, stats: {RNG: 2, POW: 10}, rules: [Inflict Pain]}
    extras:
      - name: Aberration
        type: Super Heavy Monstrosity
        keywords: [Mercenary]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 5, MAT: 6, RAT: 4, DEF: 10, ARM: 17}
        health: {grid: [....LL, ....LM, ...AMM, ...ABB, ....RB, ....RR]}
        rules:
          - Dual Attack
          - Eyeless Sight
          - Unstoppable
          - Arc Node
          - Headbutt
          - Slam
          - Trample
          - Companion (Nostilla)
          - name: Hormone Manipulation
            text: >-
              When it activates in Nostilla's CTRL, pick one for a round: Adrenal Surge, Dopamine
              Boost or Endorphin Dump.
          - Adrenal Surge
          - Dopamine Boost
          - Endorphin Dump
          - Hyper-Aggressive
          - Impervious Flesh
        attacks:
          - name: Saw Catapult
            is: ranged
            stats: {RNG: 10, ROF: 1, POW: 14, LOC: R}
            traits: [Pistol]
            rules: [Grievous Wounds]
          - name: Adhesive Blaster
            is: ranged
            stats: {RNG: SP 8, ROF: 1, LOC: L}
            traits: [Pistol]
            rules: [Shadow Bind, "Reload [1]"]
          - name: Hydraulic Shears
            is: melee
            stats: {RNG: 2, POW: 17, LOC: L}
            rules: [Critical Decapitation]
          - {name: Tenderizer, is: melee, stats: {RNG: 2, POW: 19, LOC: R}, rules: [Beat Back]}
          - name: Grappling Claw
            is: melee
            count: 2
            stats: {RNG: 1, POW: 14}
            traits: [Throw]
            rules: [Man Catcher]

  - name: Gorman di Wulfe, Revolutionary Agent
    is: [solo, character, mercenary]
    factions: [Storm Legion, Winter Korps]
    type: Solo
    keywords: [Mercenary, Crucible Guard, Llaelese]
    points: 3
    stats: {SPD: 6, MAT: 5, RAT: 6, DEF: 14, ARM: 12}
    health: 5
    rules: ["Resistance: Corrosion", "Resistance: Fire", Stealth, Alchemical Mask, Smoke Bombs]
    attacks:
      - name: Experimental Bomb Launcher
        is: ranged
        stats: {RNG: 12, ROF: 1, AOE: 2, POW: 12/8}
        rules:
          - Attack Type (Experimental Warhead, Spontaneous Combustion or Black Humor)
          - Experimental Warhead
          - Spontaneous Combustion
          - Black Humor
      - {name: Stiletto, is: melee, stats: {RNG: 1, POW: 9}}

  - name: Koldun Lord Damien Korovnik
    is: [solo, attached, character, mercenary]
    factions: [Sea Raiders, Winter Korps]
    type: Solo
    keywords: [Mercenary]
    points: 3
    stats: {SPD: 6, AAT: 7, MAT: 6, DEF: 13, ARM: 14}
    health: 5
    rules:
      - "Resistance: Cold"
      - Mercenary Attachment
      - Battle Wizard
      - Magic Ability
      - Blizzard
      - Razor Wind
      - Spell Slave
    attacks:
      - {name: Blaze Axe, is: melee, stats: {RNG: 1, POW: 12}, traits: [Magical], rules: [Dispel]}

  - name: Krueger, Wrath of Blighterghast
    aliases: ["Krueger, Wrath of Everblight"]
    is: [solo, character, mercenary]
    factions: [Storm Legion, Winter Korps]
    type: Solo
    keywords: [Mercenary]
    points: 6
    stats: {SPD: 6, RAT: 7, DEF: 15, ARM: 17}
    health: 10
    rules:
      - Advance Deployment
      - Eyeless Sight
      - Pathfinder
      - "Resistance: Fire"
      - Gunfighter
      - Destructive Power
      - Hyper-Regeneration
      - It Burns!
      - Path of Flames
    attacks:
      - name: Dragon's Fury
        is: ranged
        stats: {RNG: 10, ROF: 2, POW: 12}
        traits: [Continuous Fire, Magical, Pistol, Fire]
        rules: [Attack Type (Eruption of Ash or Incinerate), Eruption of Ash, Incinerate]

  - name: Magnus the Unstoppable
    aliases: [Magnus the Unstoppable & Invictus]
    is: [solo, true-mercenary, character, mercenary]
    type: Solo
    keywords: [Mercenary]
    points: 20
    stats: {SPD: 5, AAT: 6, MAT: 7, RAT: 6, DEF: 14, ARM: 17, ARC: 5, CTRL: 12}
    health: 10
    rules:
      - Dual Attack
      - Tough
      - True Mercenary
      - Feign Death
      - Journeyman Warcaster
      - Limited Battlegroup (Invictus)
      - Convection
      - Energizer
      - Hellwrought
    attacks:
      - {name: Rocket Launcher, is: ranged, stats: {RNG: 14, ROF: 1, AOE: 2, POW: 14/8}, rules: [Cumbersome]}
      - {name: Scattergun, is: ranged, stats: {RNG: SP 6, ROF: 1, POW: 12}, traits: [Pistol]}
      - name: Foecleaver X
        is: melee
        stats: {RNG: 1, POW: 12}
        traits: [Magical]
        rules: [Powerful Attack, armor-piercing-attack]
      - {name: Iron Fist, is: melee, stats: {RNG: 1, POW: 12}, rules: [Beat Back]}
    extras:
      - name: Invictus
        type: Super Heavy Warjack
        keywords: [Mercenary]
        min: 1
        max: 1
        own-card: true
        stats: {SPD: 5, MAT: 7, RAT: 5, DEF: 9, ARM: 20}
        health: {grid: [....L, ...LLM, ...AMM, ...ACC, ...RRC, ....R]}
        rules:
          - Arc Node
          - Dual Attack
          - Unstoppable
          - Construct
          - Headbutt
          - Slam
          - Trample
          - Companion (Magnus)
          - Aggressive
          - Retaliatory Strike
        attacks:
          - name: Obliterator
            is: ranged
            stats: {RNG: 12, ROF: 1, AOE: 3, POW: 15/8, LOC: L}
            rules: [Arcing Fire, Critical Knockdown]
          - name: Flamethrower
            is: ranged
            stats: {RNG: SP 8, ROF: 1, POW: 12}
            traits: [Continuous Fire, Fire, Pistol]
          - name: Scrap Saw
            is: melee
            stats: {RNG: 2, POW: 18, LOC: L}
            rules: [Critical Shred, Sustained Attack]
          - name: Battle Flail
            is: melee
            stats: {RNG: 3, POW: 19, LOC: R}
            traits: [Chain Weapon]
            rules: [Critical Knockdown, Thresher]

  - name: Maulgreth, The Charnel Plague
    is: [solo, character, mercenary]
    factions: [Sea Raiders]
    type: Solo
    keywords: [Mercenary]
    points: 4
    stats: {SPD: 5, MAT: 7, DEF: 12, ARM: 18}
    health: 8
    rules: [Undead, Cleave, Defensive Strike, Entropic Force, Hell Marked, Spell Ward]
    attacks:
      - name: Reaper
        is: melee
        stats: {RNG: 2, POW: 13}
        traits: [Magical, Weapon Master]
        rules: [Life Drinker]

  - name: Prisoner 102822
    is: [solo, character, mercenary]
    factions: [Winter Korps]
    type: Solo
    keywords: [Mercenary]
    points: 4
    stats: {SPD: 6, MAT: 8, DEF: 14, ARM: 16}
    health: 8
    rules: [Advance Deployment, Tough, Blood-Quenched, Hyper-Aggressive, Killing Spree, Spell Ward]
    attacks:
      - name: Fellblade
        is: melee
        stats: {RNG: 2, POW: 12}
        traits: [Magical, Weapon Master]
        rules: [Grievous Wounds]

  - name: Zacchaeus, The Winter's Chill
    is: [solo, character, mercenary]
    factions: [Winter Korps]
    type: Solo
    keywords: [Mercenary, Grymkin]
    points: 5
    stats: {SPD: 9, AAT: 7, MAT: 6, DEF: 14, ARM: 17}
    health: 8
    rules:
      - Unstoppable
      - Pathfinder
      - "Resistance: Cold"
      - Cavalry
      - Battle Wizard
      - Cleave
      - Magic Ability
      - breath-taker-action
      - Hoarfrost
      - Winter Storm
      - Reposition (3)
    attacks:
      - {name: Bite, is: melee, stats: {RNG: 1, POW: 12}, traits: [Magical], rules: [Critical Freeze]}
      - {name: Frost Scythe, is: melee, stats: {RNG: 2, POW: 14}, traits: [Magical], rules: [Critical Freeze]}
