# What each rule does to the dice. docs/odds.md explains the keys.
# A rule that is missing here, as spells and feats are, is listed as not counted.
# Weapon qualities are rules here too, and a rule with a badge is optional.
dice: two-d6

rules:
  # The attack roll
  Advanced Sub-Cortex: {attack: {if: [ranged], add: {boost-attack: 1}}}
  Annihilator: {attack: {if: [melee], unless: [target Construct, target Undead], add: {attack-dice: 1, damage-dice: 1}}}
  Ashen Veil:
    defence:
      - {if: [ranged], add: {concealment: 1}}
      - {unless: [attacker Construct, attacker Undead, "attacker Resistance: Fire"], omits: within 2″}
  Blade Shield: {defence: {if: [ranged], add: {DEF: 2}}}
  Endorphin Dump: {attack: {add: {attack: 2}}}
  Flak Fire: {weapon: {if: [target Flight], add: {attack-dice: 1}}}
  Force Barrier:
    defence:
      - {if: [ranged], add: {DEF: 2}}
      - {if: [blast], unless: ["target Resistance: Blast"], add: {damage-dice: -1}}
  Gang: {optional: true, attack: {if: [melee], add: {attack: 2, damage: 2}}}
  "Flank [Warjack]": {optional: true, attack: {if: [melee], add: {attack: 2, damage-dice: 1}}}
  "Granted: Inspiration": {attack: {add: {attack: 1}}}
  Powerful Charge: {weapon: {if: [charged], add: {attack: 2}}}
  Prey: {optional: true, attack: {add: {attack: 2, damage: 2}}}
  Set Defense: {defence: {if: [charged], add: {attack: -2}}}
  "Granted: Set Defense": {like: Set Defense}
  Volley Fire: {weapon: {unless: [target cohort, target battle-engine, target defense], add: {boost-attack: 1}}}

  # Cover, concealment and range
  Dig In: {defence: {if: [ranged], omits: true}}
  Eyeless Sight: {attack: {if: [ranged], add: {ignore-concealment: 1}}}
  Enhanced Alchemical Mask: {attack: {if: [ranged], add: {ignore-concealment: 1}}}
  Flying High: {defence: {if: [ranged, range], unless: [attacker Flak Fire], add: {RNG: -3}}}
  Ghost Shot: {weapon: {if: [ranged], add: {ignore-cover: 1, ignore-concealment: 1}}}
  Hunter: {attack: {if: [ranged], add: {ignore-cover: 1, ignore-concealment: 1}}}
  Phantom Seeker: {like: Ghost Shot}
  Sky-Dropped:
    weapon:
      - add: {ignore-cover: 1}
      - {if: [blast, target Flight], add: {no-damage: 1}}
  Snow-Wreathed: {defence: {if: [ranged], add: {concealment: 1}}}
  Stealth:
    defence:
      - if: [ranged, range]
        unless: [attacker Eyeless Sight, attacker True Sight, attacker Stormcall]
        add: {seen-within: 5}
      - if: [ranged]
        unless: [range, attacker Eyeless Sight, attacker True Sight, attacker Stormcall]
        omits: no range given
  Stormcall: {like: Ghost Shot}
  Wraith Shot:
    optional: true
    weapon: {add: {ignore-cover: 1, ignore-concealment: 1, boost-attack: 1, boost-damage: 1}}

  # The damage roll
  Adrenal Surge: {attack: {if: [melee], add: {damage: 2}}}
  Armor-Piercing: {weapon: {add: {halve-ARM: 1}}}
  Big Game Hunter: {attack: {if: [target cohort], add: {damage-dice: 1}}}
  Both Barrels: {weapon: {add: {damage: 4}}}
  Brutal Charge: {weapon: {if: [charged], add: {damage: 2}}}
  Brutal Damage: {weapon: {unless: [blast], add: {damage-dice: 1}}}
  Buckler: {stacks: true, defence: {unless: [Chain Weapon], add: {ARM: 1}}}
  Carapace: {defence: {if: [ranged], add: {ARM: 4}}}
  Combo Strike: {weapon: {add: {damage: 4}}}
  Critical Armor-Piercing: {weapon: {if: [critical], add: {halve-ARM: 1}}}
  Critical Brutal Damage: {weapon: {if: [critical], add: {damage-dice: 1}}}
  Critical Poison: {weapon: {if: [critical], unless: [target Construct, target Undead], add: {damage-dice: 1}}}
  Dark Shroud: {optional: true, attack: {add: {ARM: -2}}}
  Cursed: {optional: true, attack: {add: {ARM: -1}}}
  Decrepitation: {weapon: {any: [target Construct, target Undead], add: {damage-dice: 1}}}
  Girded: {like: "Resistance: Blast"}
  Impervious Flesh: {defence: {add: {damage-dice: -1}}}
  Poison: {weapon: {unless: [target Construct, target Undead], add: {damage-dice: 1}}}
  "Resistance: Blast": {defence: {if: [blast], add: {damage-dice: -1}}}
  "Resistance: Cold": {defence: {if: [cold], add: {damage-dice: -1}}}
  "Resistance: Corrosion": {defence: {if: [corrosion], add: {damage-dice: -1}}}
  "Resistance: Electricity": {defence: {if: [electricity], add: {damage-dice: -1}}}
  "Resistance: Fire": {defence: {if: [fire], add: {damage-dice: -1}}}
  Shield: {stacks: true, defence: {unless: [Chain Weapon], add: {ARM: 2}}}
  Shield Wall: {optional: true, defence: {unless: [Chain Weapon], add: {ARM: 2}}}
  Unyielding: {defence: {if: [melee], add: {ARM: 2}}}
  Weapon Master: {weapon: {add: {damage-dice: 1}}}

  # Tough
  Tough: {defence: {add: {tough: 1}, omits: knockdown}}
  "Granted: Tough": {like: Tough}
  Grievous Wounds: {weapon: {if: [target Tough], add: {tough: -1}}}
  Head Shot: {attack: {if: [ranged, target Tough], add: {tough: -1}}}
  Take Down: {attack: {if: [melee, target Tough], add: {tough: -1}}}

  Attack Type: {offers: true}

  # These can matter, and are not worked out.
  Accursed Armor: {defence: {omits: true}}
  Alchemical Mask: {attack: {if: [ranged], omits: true}}
  Anatomical Precision: {attack: {if: [melee], omits: true}}
  Arcane Precision: {attack: {if: [ranged], omits: true}}
  Atonement: {weapon: {omits: true}}
  Ballistic Correction: {attack: {if: [ranged], omits: true}}
  Battle Configuration: {attack: {omits: true}, defence: {omits: true}}
  Berserk: {attack: {if: [melee], omits: true}}
  Black Humor: {weapon: {omits: true}}
  Blast: {weapon: {omits: true}}
  Blizzard: {defence: {omits: true}}
  Blood Shadow: {defence: {omits: true}}
  Blood-Quenched: {attack: {if: [melee], omits: true}, defence: {omits: true}}
  "Bond [Deneghra]": {defence: {omits: true}}
  "Bond [Xekaar]": {attack: {if: [ranged], omits: true}}
  Boundless Rage: {attack: {if: [melee], omits: true}}
  Breath Taker: {attack: {omits: true}, defence: {omits: true}}
  Burster: {weapon: {omits: true}}
  Capacitor Discharge: {weapon: {omits: true}}
  Cavalry: {attack: {if: [melee], omits: true}}
  "Chain Attack: Death Chill": {weapon: {omits: true}}
  "Chain Attack: Grab & Smash": {weapon: {omits: true}}
  "Chain Attack: Mage Storm": {weapon: {omits: true}}
  "Chain Attack: Thunder Blast": {weapon: {omits: true}}
  Chain Reaction: {attack: {omits: true}}
  Cleave: {attack: {if: [melee], omits: true}}
  Combat Coordination: {attack: {omits: true}}
  Combined Ranged Attack: {attack: {if: [ranged], omits: true}}
  Conferred Rage: {attack: {if: [melee], omits: true}}
  Continuous Corrosion: {weapon: {omits: true}}
  Continuous Fire: {weapon: {omits: true}}
  Critical Amputation: {weapon: {omits: true}}
  Critical Cortex Damage: {weapon: {omits: true}}
  Critical Decapitation: {weapon: {omits: true}}
  Critical Devastation: {weapon: {omits: true}}
  Critical Fire: {weapon: {omits: true}}
  Critical Freeze: {weapon: {omits: true}}
  Critical Grievous Wounds: {weapon: {omits: true}}
  Critical Knockdown: {weapon: {omits: true}}
  Critical Paralysis: {weapon: {omits: true}}
  Critical Pitch: {weapon: {omits: true}}
  Critical Shred: {weapon: {omits: true}}
  Critical Smite: {weapon: {omits: true}}
  Critical Thunderclap: {weapon: {omits: true}}
  "Curse [Bane]": {attack: {omits: true}}
  Dark Blessing: {defence: {omits: true}}
  Deadly Shot: {weapon: {omits: true}}
  Death Burst: {weapon: {omits: true}}
  Deathly Power: {attack: {omits: true}}
  Deathly Strike: {attack: {omits: true}}
  Defense Formation: {defence: {omits: true}}
  Deploy Countermeasures: {defence: {omits: true}}
  Destructive Power: {attack: {omits: true}}
  Direct Current: {weapon: {omits: true}}
  Divine Illumination: {attack: {if: [melee], omits: true}}
  Doom Driver: {attack: {omits: true}}
  Dual Shot: {attack: {if: [ranged], omits: true}}
  Electro Leap: {weapon: {omits: true}}
  Electrocutioner: {weapon: {omits: true}}
  Entropic Force: {attack: {omits: true}}
  Eruption of Ash: {weapon: {omits: true}}
  Experimental Warhead: {weapon: {omits: true}}
  Fate Blessed: {attack: {omits: true}}
  Feign Death: {defence: {omits: true}}
  Fight to the Last: {defence: {omits: true}}
  Flare: {weapon: {omits: true}}
  "Forced Reload [1]": {weapon: {omits: true}}
  Freeze: {weapon: {omits: true}}
  Fuel for the Flames: {attack: {omits: true}}
  Full Battery Fire: {weapon: {omits: true}}
  Ghost Shield: {defence: {omits: true}}
  Gnawing Pain: {defence: {omits: true}}
  Grave Mist: {defence: {omits: true}}
  Hand of Vengeance: {attack: {if: [melee], omits: true}}
  Heart Seeker: {weapon: {omits: true}}
  "Hit the Deck!": {defence: {omits: true}}
  "Hunting Pack [Aradus]": {attack: {if: [melee], omits: true}}
  Incendiary: {weapon: {omits: true}}
  Incinerate: {weapon: {omits: true}}
  Incorporeal: {defence: {omits: true}}
  Inhuman Resolve: {defence: {omits: true}}
  Invocation of Darkest Night: {defence: {omits: true}}
  Ionization: {attack: {omits: true}}
  "Ionization [CTRL]": {attack: {omits: true}}
  Journeyman Cephalyx Warcaster: {attack: {omits: true}, defence: {omits: true}}
  Journeyman Warcaster: {attack: {omits: true}, defence: {omits: true}}
  Kill Order: {attack: {omits: true}}
  Killing Spree: {attack: {if: [melee], omits: true}}
  Knight of the Prophet: {attack: {if: [melee], omits: true}}
  Knowledge of the Damned: {attack: {omits: true}, defence: {omits: true}}
  "Leadership [Gun Mage]": {attack: {omits: true}}
  "Leadership [Man-O-War]": {defence: {omits: true}}
  "Leadership [Void Spirits]": {defence: {omits: true}}
  Lesser Warlock: {attack: {omits: true}, defence: {omits: true}}
  Lightning Generator: {weapon: {omits: true}}
  Lightning Wreath: {attack: {omits: true}}
  Man Catcher: {weapon: {omits: true}}
  Marionette: {defence: {omits: true}}
  Mental Reservoir: {attack: {omits: true}}
  Momentum: {weapon: {omits: true}}
  "Multiple Heads [5]": {attack: {omits: true}}
  Night Reaper: {attack: {omits: true}}
  Paralysis: {weapon: {omits: true}}
  Power Multiplier: {weapon: {omits: true}}
  Power Surge: {weapon: {omits: true}}
  Powerful Attack: {weapon: {omits: true}}
  Prowl: {defence: {omits: true}}
  Puppet Master: {attack: {omits: true}}
  Rage Howler: {defence: {omits: true}}
  Rapid Strike: {attack: {if: [melee], omits: true}}
  "Reload [1]": {weapon: {omits: true}}
  "Reload [no limit]": {weapon: {omits: true}}
  Ricochet: {weapon: {omits: true}}
  "Sacrificial Pawn [Immortal]": {defence: {omits: true}}
  Sacrosanct Light: {defence: {omits: true}}
  Shadow Bind: {weapon: {omits: true}}
  Shooting Gallery: {weapon: {omits: true}}
  Siege Weapon: {weapon: {omits: true}}
  Sitting Vulture: {attack: {omits: true}}
  Smite: {weapon: {omits: true}}
  Smoke Bombs: {defence: {omits: true}}
  Snap Fire: {weapon: {omits: true}}
  Sniper: {attack: {if: [ranged], omits: true}}
  "Soul Chambered [1]": {weapon: {omits: true}}
  Soul Phase: {defence: {omits: true}}
  Soul-Powered: {attack: {if: [melee], omits: true}}
  Spontaneous Combustion: {weapon: {omits: true}}
  Stand Your Ground: {defence: {omits: true}}
  Stones' Wrath: {attack: {omits: true}}
  Strafing Run: {attack: {if: [ranged], omits: true}}
  Strength of Death: {attack: {omits: true}}
  "Sucker!": {defence: {omits: true}}
  Superconduction: {attack: {if: [ranged], omits: true}}
  Sustained Attack: {weapon: {omits: true}}
  Take Up: {defence: {omits: true}}
  Targeting Flare: {attack: {if: [ranged], omits: true}}
  Thresher: {weapon: {omits: true}}
  Thunderbolt: {weapon: {omits: true}}
  Trash: {weapon: {omits: true}}
  Unhallowed: {defence: {omits: true}}
  Volume Fire: {weapon: {omits: true}}
  Wages of Death: {attack: {omits: true}}
  Wind Weaver: {defence: {omits: true}}
  Wings of Death: {defence: {omits: true}}

  # These leave the dice of their own model's attacks and defence alone.
  Absolution: {}
  Accumulator: {}
  Advance Deployment: {}
  Aggressive: {}
  Ambush: {}
  Anchor: {}
  Ancillary Attack: {}
  Apparition: {}
  Arc Node: {}
  Arcane Authority: {}
  Arcane Calibrations: {}
  Arcane Pulse: {}
  Arcane Reinforcement: {}
  Arcane Vortex: {}
  Arcing Fire: {}
  Artifice of Domination: {}
  Assault: {}
  At All Costs: {}
  Attached: {}
  Auto-Repair: {}
  Banish: {}
  Battle Wizard: {}
  Beat Back: {}
  Bird's Eye: {}
  Black Arts: {}
  Black Penny: {}
  Blade Glide: {}
  Blood Boon: {}
  Blood Drinker: {}
  Bloodthirst: {}
  "Body Snatcher: Grave Robber": {}
  "Body Snatcher: Heart Eater": {}
  "Bond [Mordikaar]": {}
  "Bond [Scaverous]": {}
  Bounding Leap: {}
  Brain Damage: {}
  Bulldoze: {}
  Bullheaded: {}
  Channeler: {}
  Choking Ash: {}
  Combat Drugs: {}
  Companion: {}
  Condition: {}
  Construct: {}
  Craft Talisman: {}
  Crash And Burn: {}
  Crater: {}
  Create Scrap Thrall: {}
  Created: {}
  Critical Dispel: {}
  Crucible of Death: {}
  Cumbersome: {}
  Dark Banishment: {}
  Dark Domination: {}
  Dark Fire: {}
  Dark Power: {}
  Dark Restoration: {}
  Dark Rituals: {}
  Dark Whispers: {}
  Death Industry: {}
  Death Rattle: {}
  Death Ride: {}
  Death Toll: {}
  Deathwalk: {}
  Defensive Measures: {}
  Defensive Strike: {}
  Desperate Pace: {}
  "Desperate Pace [Immortals]": {}
  Devour Essence: {}
  Direct Spirits: {}
  Dispel: {}
  Disruptor Bolt: {}
  Distillation: {}
  Divine Bulwark: {}
  Dodge: {}
  Dominate Undead: {}
  Dopamine Boost: {}
  Drag: {}
  Drag Below: {}
  Dual Attack: {}
  Empower: {}
  Energy Siphon: {}
  Enrage: {}
  Evasive: {}
  Exhaust Fumes: {}
  Expendable Asset: {}
  Extended Control Range: {}
  Fabricated Defense: {}
  Fate Binder: {}
  "Field Marshal [Arc Node]": {}
  "Field Marshal [Blood Shadow]": {}
  "Field Marshal [Channeler]": {}
  "Field Marshal [Evasive]": {}
  "Field Marshal [Homicidal Maniac]": {}
  "Field Marshal [Overtake]": {}
  "Field Marshal [Pathfinder]": {}
  "Field Marshal [Prowl]": {}
  "Field Marshal [Steady & Sturdy]": {}
  "Field Marshal [Swift Hunter]": {}
  Flame Trail: {}
  Fleet: {}
  Flesh Eater: {}
  Flight: {}
  "Focus-Charged: Polarity Field": {}
  Follow Up: {}
  Full Boar: {}
  GMP Blast: {}
  Galvanic Strike: {}
  Gate Walker: {}
  Gate of Worlds: {}
  Gatecrasher: {}
  Gates of Hell: {}
  Ghostly: {}
  Gladiator: {}
  Grand Slam: {}
  "Granted: Fragmentation Grenades": {}
  "Granted: Pathfinder": {}
  "Granted: Reposition": {}
  "Granted: Rise": {}
  Grim Returns: {}
  Guard Dog: {}
  Guidance: {}
  Gunfighter: {}
  Harmonious Exaltation: {}
  Headbutt: {}
  Heavy Boiler: {}
  Hell Hunter: {}
  Hell Marked: {}
  Hellfire: {}
  Hex Blast: {}
  Hoarfrost: {}
  Homicidal Maniac: {}
  Human Wave: {}
  Hyper-Aggressive: {}
  Hyper-Regeneration: {}
  Imbued Wrath: {}
  Immovable Object: {}
  Inconsequential: {}
  Inflict Pain: {}
  Inscrutable: {}
  Insulated Cortex: {}
  Inviolable Bastion: {}
  Invocation: {}
  Iron Horse: {}
  "It Burns!": {}
  Last Word: {}
  Launch Drone Servitor: {}
  "Leadership [Basilisks]": {}
  "Leadership [Construct]": {}
  "Leadership [Gun Mages]": {}
  "Leadership [Titans]": {}
  Life Drinker: {}
  Limited Battlegroup: {}
  Lone Gunman: {}
  Long Shadows: {}
  Maddening: {}
  Mage Static: {}
  Mage Ward: {}
  Magic Ability: {}
  Maltreatment: {}
  Manifest Control: {}
  March: {}
  Mark Target: {}
  Marksman: {}
  Massive: {}
  Medicate: {}
  Mercenary Attachment: {}
  Orgoth Monstrosity: {}
  Overdrive: {}
  Overtake: {}
  Pain Maddened: {}
  Pain Response: {}
  Painmonger: {}
  Path of Flames: {}
  Pathfinder: {}
  Plasma Nimbus: {}
  Polarity Field: {}
  Polarity Field Generator: {}
  Poltergeist: {}
  Possession: {}
  Precision Strike: {}
  Primal Magic: {}
  Primal Rage: {}
  Propelled: {}
  Psychic Assault: {}
  Psychic Overload: {}
  Psycho Venom: {}
  Razor Wind: {}
  Reciprocate: {}
  Regeneration: {}
  Relentless Charge: {}
  Repair: {}
  Repairable: {}
  Reposition: {}
  Repulsor Field: {}
  Requiem for the Fallen: {}
  Resourceful: {}
  Retaliatory Strike: {}
  Righteous Vengeance: {}
  Rise: {}
  Roadblock: {}
  Run & Gun: {}
  Secondary Neural Coupling: {}
  Serpent's Coil: {}
  Shadow Fire: {}
  Shield Guard: {}
  Shock Field: {}
  Side Step: {}
  Sigil of Power: {}
  Silencer: {}
  Skewer: {}
  Sky Rumbler: {}
  Slam: {}
  Slammer: {}
  Snacking: {}
  Soul Bondage: {}
  Soul Generator: {}
  "Soul Taker: Body Count": {}
  "Soul Taker: Collector": {}
  "Soul Taker: Cull Soul": {}
  "Soul Taker: Exhumator": {}
  "Soul Taker: Reclaim": {}
  "Soul Taker: Requiem": {}
  "Soul Taker: Soul Cage": {}
  Soul Tap: {}
  Soul Transfer: {}
  Soul Vessel: {}
  Soul Weaver: {}
  Soulless: {}
  Spare Parts: {}
  Spectral Vortex: {}
  Spell Slave: {}
  Spell Ward: {}
  Spirit Guide: {}
  Spirit-Driven: {}
  Spiritual Affliction: {}
  Spring Blades: {}
  Sprint: {}
  Steady: {}
  Sturdy: {}
  Support Weapons: {}
  Suppressing Fire: {}
  Swift Hunter: {}
  Targetable: {}
  Taste of Death: {}
  Telekinetic Shift: {}
  Telemetry: {}
  Tempest Anchor: {}
  Thrall Bomb: {}
  Threshing Blades: {}
  Trample: {}
  Tremor: {}
  True Mercenary: {}
  True Sight: {}
  Tune Up: {}
  Undead: {}
  Unstoppable: {}
  Vault of the Faithful: {}
  Vengeance: {}
  Vengeful Spirits: {}
  Veteran Leader: {}
  Vexing Alignment: {}
  Vitalizer: {}
  Void Bringer: {}
  Void Walk: {}
  Ward Breaker: {}
  Winter Storm: {}
  Witch Mark: {}
