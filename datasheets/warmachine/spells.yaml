# Spells and animi, summarised. DUR is how long one lasts. Feats are written on their Leaders.

rules:
  - name: Abattoir
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL}
    text: Each of its battlegroup now in CTRL may make a basic melee attack. Once a turn.
  - name: Acidic Touch
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Round}
    text: >-
      Resistance: Corrosion, and its melee weapons inflict continuous Corrosion.
  - name: Aegis
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: Enemy spells aimed at the friendly model or unit have -5 RNG.
  - name: Airburst
    mark: Spell
    stats: {COST: 3, RNG: CTRL, AOE: 3, POW: 8/8}
    text: Needs no LOS; ignores cover, concealment and Stealth.
  - name: Annihilation
    mark: Spell
    stats: {COST: 4, RNG: 10, AOE: 2, POW: 10/10}
    text: Its kills leave play with no corpse. The caster takes the souls of living enemies killed.
  - name: Arcane Might
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Upkeep}
    text: >-
      Activating friendly Faction non-Leader warriors in CTRL may spend 1 of the caster's focus or
      fury to boost a melee attack or damage roll.
  - name: Arcane Shield
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model or unit has +3 ARM.
  - name: Arcane Sight
    mark: Spell
    stats: {COST: 1, RNG: SELF, DUR: Round}
    text: Sees through clouds and ignores Stealth.
  - name: Avenging Force
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Upkeep}
    text: >-
      If enemy attacks damaged a friendly Faction warrior in CTRL in the opponent's last turn, one
      battlegroup model in CTRL may make a Vengeance Move in your Maintenance Phase: advance 3″,
      then one basic melee attack.
  - name: Banishing Ward
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      Ends enemy upkeeps and animi on a friendly model or unit, and no new enemy spell or animus can
      target it.
  - name: Batten Down the Hatches
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Round}
    text: Its battlegroup in CTRL has +3 ARM, -2 DEF and no knockdown.
  - name: Black Spot
    mark: Spell
    stats: {COST: 3, RNG: 8, DUR: Upkeep}
    text: >-
      An enemy warrior model or unit has -2 DEF. A friendly Faction model that kills one with a basic
      attack in its Combat Action gets one more melee or ranged attack, which earns none.
  - name: Bleed
    mark: Spell
    stats: {COST: 2, RNG: 8, POW: 10}
    text: Damaging a living enemy heals the caster d3.
  - name: Blinding Light
    mark: Spell
    stats: {COST: 3, RNG: 10, POW: 10, DUR: Round}
    text: The model or unit hit has -2 DEF and makes no ranged or arcane attacks.
  - name: Blur
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model or unit has +3 DEF against ranged and arcane attacks.
  - name: Burning Ash
    mark: Spell
    stats: {COST: 3, RNG: CTRL, DUR: Round}
    text: >-
      Place a cloud completely in CTRL. Living enemies in it are at -2 to hit, barring Resistance:
      Fire.
  - name: Calamity
    mark: Spell
    stats: {COST: 3, RNG: 10, DUR: Upkeep}
    text: An enemy model or unit has -2 DEF and -2 ARM.
  - name: Carnage
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Friendly Faction models get +2 to hit enemies in CTRL in melee.
  - name: Censure
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL}
    text: >-
      Enemy upkeeps in CTRL end, unless their caster takes d3 damage for each, which cannot be reduced
      or transferred. This caster heals as much. Once per activation.
  - name: Cloak of Ash
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      A friendly Faction model or unit has concealment, and living enemies within 2″ are at -2 to hit,
      barring Resistance: Fire.
  - name: Cold Front
    mark: Spell
    stats: {COST: 1, RNG: SELF, DUR: Turn}
    text: >-
      Enemies within 2″ have -2 DEF, barring Resistance: Cold.
  - name: Convection
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 12}
    text: Killing a living enemy gives 1 focus to one of its warjacks in CTRL.
  - name: Counterblast
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Round}
    text: >-
      The caster may make a basic attack on an enemy that ends an advance, or is placed, within 5″.
      That ends the animus.
  - name: Countermeasure
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: Enemies within 5″ of a friendly Faction model or unit cannot shoot.
  - name: Crippling Grasp
    mark: Spell
    stats: {COST: 3, RNG: 8, DUR: Upkeep}
    text: A model or unit has -2 SPD, DEF and ARM, and -2 on melee damage.
  - name: Crusader's Call
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Friendly Faction models that start a charge in CTRL have +2 SPD.
  - name: Curse of Shadows
    mark: Spell
    stats: {COST: 3, RNG: 8, DUR: Upkeep}
    text: A model or unit has -2 ARM, and anyone who can clear it may move through it.
  - name: Cyclone
    mark: Spell
    stats: {COST: 2, RNG: SELF}
    text: >-
      Make a full advance, then a basic melee attack on each model seen in melee range. Once per
      activation.
  - name: Dark Fire
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 12}
    text: The caster takes the soul of a living enemy that it kills.
  - name: Dark Seduction
    mark: Spell
    stats: {COST: 3, RNG: 8}
    text: >-
      An enemy non-Leader warrior makes a full advance and a basic attack for you. Once per
      activation, and once a turn per target.
  - name: Dark Unraveling
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Its battlegroup in CTRL has Blessed, magical weapons.
  - name: Dash
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: +1 SPD for the caster and for friendly Faction warriors activating in CTRL.
  - name: Dauntless Resolve
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction warrior model or unit has +3 ARM and Tough.
  - name: Deadweight
    mark: Spell
    stats: {COST: 2, RNG: 8, POW: 12}
    text: >-
      If it kills a living or undead enemy, pick an enemy within 2″ of the victim. That one gives up
      its next Normal Movement or Combat Action (its player's choice).
  - name: Death March
    mark: Spell
    stats: {COST: 3, RNG: 6, DUR: Upkeep}
    text: A friendly Faction unit has +2 MAT and Vengeance.
    see: [Vengeance]
  - name: Death Ward
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model or unit has +2 ARM. If it is a warjack, you pick its damaged columns.
  - name: Deathbringers
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Its battlegroup's melee weapons have Grievous Wounds in CTRL.
    see: [Grievous Wounds]
  - name: Disintegration
    mark: Spell
    stats: {COST: 3, RNG: 10, POW: 13, DUR: Round}
    text: The target has -2 ARM. If boxed, it leaves play.
  - name: Electrify
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      A friendly Faction model or unit has +2 on melee damage and Resistance: Electricity, and pushes
      melee attackers that hit it 1″ straight back.
  - name: Energizer
    mark: Spell
    stats: {COST: 2, RNG: SELF}
    text: Each of its battlegroup now in CTRL may advance 2″. Once per activation.
  - name: Eruption
    mark: Spell
    stats: {COST: 3, RNG: 8, AOE: 2, POW: 14/8, DUR: Round}
    text: >-
      Fire damage. A hit leaves a cloud on the target. Entering it or ending an activation there
      inflicts continuous Fire, barring Resistance: Fire.
  - name: Escort
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Upkeep}
    text: >-
      Its cohorts activating in CTRL have +2 SPD for Normal Movement. The caster has +2 ARM while one
      is within 3″.
  - name: Excarnate
    mark: Spell
    stats: {COST: 3, RNG: 10, POW: 13}
    text: >-
      A living enemy warrior boxed leaves play. You may add a Grunt to a small-based friendly Faction
      undead unit in CTRL, within 1″ of a unit mate, with no movement or action this turn.
  - name: Fail-Safe
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction warjack has +2 ARM and ignores crippled systems.
  - name: Feast of Worms
    mark: Spell
    stats: {COST: 3, RNG: 10, POW: 10, DUR: Upkeep}
    text: >-
      Leaves a cloud on the directly hit model. Enemies in it have -2 ARM, and the caster takes the
      souls of living enemies destroyed there.
  - name: Fire for Effect
    mark: Spell
    stats: {COST: 3, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model's first shot each activation has boosted attack and damage rolls.
  - name: Flashing Blade
    mark: Spell
    stats: {COST: 1, RNG: SELF}
    text: With one melee weapon, make a basic attack at once on every enemy seen in its range.
  - name: Fog of War
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Upkeep}
    text: Everyone in CTRL has concealment.
  - name: Force Aura
    mark: Animus
    stats: {COST: 2, RNG: SELF, DUR: Round}
    text: Friendly Faction models within 3″ have +2 DEF and +2 ARM against shooting.
  - name: Force Hammer
    mark: Spell
    stats: {COST: 4, RNG: 10, POW: 12}
    text: >-
      In place of normal damage, slams a non-incorporeal target d6″ from the spell's origin, at POW 12
      for it and for collateral damage.
  - name: Frostbite
    mark: Spell
    stats: {COST: 2, RNG: SP 8, POW: 12}
    text: >-
      Cold damage. A critical leaves the target stationary for a round, barring Resistance: Cold.
  - name: Full Throttle
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: >-
      Its warjacks activating in CTRL run, charge, slam and trample for free. Its battlegroup in CTRL
      has boosted melee attack rolls.
  - name: Fury's Strength
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Turn}
    text: A friendly Faction warrior model or unit has +2 on melee damage.
  - name: Gallows
    mark: Spell
    stats: {COST: 3, RNG: 10, POW: 13}
    text: You may pull an enemy hit d6″ straight toward the spell's origin.
  - name: Ghost Walk
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Turn}
    text: >-
      A friendly Faction model or unit is never slowed by terrain or obstacles, and passes through
      models and obstructions that it can clear.
  - name: Grave Wind
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model has +2 DEF, and may push enemies that miss it d3″ straight back.
  - name: Ground Zero
    mark: Spell
    stats: {COST: 3, RNG: SELF}
    text: >-
      Everyone else within 3″ takes a POW 13 blast roll. Damaged enemies are then pushed d6″ straight
      back, in your chosen order.
  - name: Hand of Destruction
    mark: Spell
    stats: {COST: 2, RNG: 10, DUR: Upkeep}
    text: >-
      Against the target model or unit, its battlegroup rolls an extra attack and damage die, then
      drops the lowest.
  - name: Hand of Morrow
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model or unit has Blessed, magical weapons.
  - name: Heightened Reflexes
    mark: Spell
    stats: {COST: 1, RNG: 8, DUR: Round}
    text: A friendly model is immune to knockdown and stationary.
  - name: Hellfire
    mark: Spell
    stats: {COST: 3, RNG: 10, POW: 14}
    text: No Tough roll; boxed models leave play.
  - name: Hellwrought
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      One of its cohorts has +2 ARM. If an enemy attack damaged that cohort last round, it may make a
      Vengeance Move in your Maintenance Phase: advance 3″, then one basic melee attack.
  - name: Hex Blast
    mark: Spell
    stats: {COST: 3, RNG: 10, AOE: 2, POW: 13/8}
    text: Ends enemy upkeeps and animi on the directly hit model or unit.
  - name: Hollow
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      A friendly Faction unit has +2 ARM. Once a turn, a member disabled by an enemy attack is
      destroyed and becomes your Void Spirit.
  - name: Host of Shadows
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Its battlegroup in CTRL is Ghostly.
    see: [Ghostly]
  - name: Hunter's Mark
    mark: Spell
    stats: {COST: 2, RNG: 10, DUR: Turn}
    text: Friends charge or slam the enemy hit for free, at +2 SPD.
  - name: Icy Grip
    mark: Spell
    stats: {COST: 2, RNG: 8, POW: 12, DUR: Round}
    text: >-
      The target has -2 SPD, barring Resistance: Cold.
  - name: Indomitable
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Round}
    text: +2 ARM in melee.
  - name: Inhospitable Ground
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Round}
    text: Open ground is rough for enemies in CTRL.
  - name: Invocations of Wrath
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Friendly Faction models in CTRL roll an extra attack die, then drop the lowest.
  - name: Iron Flesh
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      A friendly Faction model or unit has +2 ARM and Resistance: Blast.
  - name: Jackhammer
    mark: Spell
    stats: {COST: 2, RNG: CTRL}
    text: One of its battlegroup in CTRL makes a basic melee attack.
  - name: Lamentation
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Upkeep}
    text: Enemies pay double to cast in CTRL, and to upkeep spells on models there.
  - name: Lightning Pulse
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 10}
    text: >-
      Electrical damage. On a hit, lightning jumps to the nearest other model within 3″ (never the
      caster) for an unboostable POW 10 electrical roll.
  - name: Lightning Strike
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Turn}
    text: If the caster kills an enemy in melee, it may end its activation with a full advance.
  - name: Lock the Target
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 12, DUR: Round}
    text: A damaged model cannot run, charge, slam or trample.
  - name: Lurker
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Turn}
    text: Has Pathfinder, and may take its Combat Action first, followed by a full advance.
  - name: Mage Sight
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Upkeep}
    text: Its battlegroup in CTRL has Eyeless Sight.
  - name: Magic Bullet
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Turn}
    text: >-
      If a friendly Faction model's next basic shot hits directly, another model within 4″ of the
      target takes an unboostable POW 12 magical roll, and the spell ends.
  - name: Mobility
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Its battlegroup now in CTRL has +2 SPD and Pathfinder.
  - name: Morrow's Blessing
    mark: Spell
    stats: {COST: 1, RNG: 6, DUR: Upkeep}
    text: A friendly model or unit has magical weapons.
  - name: Mortality
    mark: Spell
    stats: {COST: 3, RNG: 10, DUR: Round}
    text: A model or unit has -2 DEF, -2 ARM, no Tough and no healing.
  - name: Occultation
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model or unit has Stealth.
  - name: Onslaught
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: The caster, and friendly Faction models activating in CTRL, have Pathfinder while charging.
  - name: Open Fire
    mark: Spell
    stats: {COST: 1, RNG: CTRL}
    text: One of its cohorts in CTRL may take a basic shot. Once a turn per cohort.
  - name: Ornery
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Round}
    text: Once in the opponent's turn, the caster may answer an enemy melee hit with a basic melee attack.
  - name: Parasite
    mark: Spell
    stats: {COST: 3, RNG: 8, DUR: Upkeep}
    text: A model or unit has -3 ARM; the caster has +1 ARM.
  - name: Perdition
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 10}
    text: >-
      If it damages an enemy, the caster or one of its battlegroup in CTRL may advance 5″ straight at
      the nearest enemy. Once a turn per model.
  - name: Positive Charge
    mark: Spell
    stats: {COST: 3, RNG: 6, DUR: Turn}
    text: >-
      A friendly Faction cohort, and friendly Faction models within 3″ of it, have +2 on melee attack
      and damage rolls.
  - name: Psycho Surgery
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL}
    text: Each of its battlegroup now in CTRL heals d3+1. Once per activation.
  - name: Pursuit
    mark: Spell
    stats: {COST: 2, RNG: 10, DUR: Upkeep}
    text: >-
      When the enemy model or unit advances in its activation, one of the caster's battlegroup in CTRL
      may make a full advance.
  - name: Quagmire
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: Enemies touching a friendly Faction model or unit have -2 DEF and cannot advance.
  - name: Recoil
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Turn}
    text: May advance 2″ after a basic shot kills an enemy.
  - name: Redline
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      One of its warjacks has +2 SPD and +2 on melee and collateral damage, and runs, charges, slams
      and tramples for free. It takes d3 damage after each activation.
  - name: Repulsion
    mark: Animus
    stats: {COST: 2, RNG: SELF}
    text: Push enemies now within 2″ 3″ straight back, in your chosen order.
  - name: Revive
    mark: Spell
    stats: {COST: 2, RNG: 8}
    text: >-
      Bring a Grunt back to a friendly trooper's unit, with 1 box, within 2″ of that trooper, with no
      movement or action this turn.
  - name: Rhythm of War
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Upkeep}
    text: Once all your models have activated, its warjacks in CTRL may advance 3″.
  - name: Rock Wall
    mark: Spell
    stats: {COST: 2, RNG: CTRL, DUR: Upkeep}
    text: >-
      Place a wall completely in CTRL, clear of bases, obstacles and obstructions. It is an obstacle
      that gives cover, until an extra-large or huge model touches it.
  - name: Rush
    mark: Animus
    stats: {COST: 2, RNG: 6, DUR: Turn}
    text: A friendly Faction warbeast has +2 SPD and Pathfinder.
  - name: Sand Storm
    mark: Animus
    stats: {COST: 2, RNG: SELF, DUR: Round}
    text: Shots at friends within 5″ have -3 RNG.
  - name: Scourge
    mark: Spell
    stats: {COST: 4, RNG: 8, AOE: 2, POW: 13/7}
    text: A direct hit knocks down everyone hit.
  - name: Scuttler
    mark: Animus
    stats: {COST: 1, RNG: SELF}
    text: >-
      Digs in: cover and Resistance: Blast, and blocks no LOS, until moved, placed or engaged.
  - name: Second Sight
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly model has Eyeless Sight.
  - name: Shadowmancer
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Round}
    text: Its battlegroup in CTRL has Stealth, and enemies within 2″ of them have -2 ARM.
  - name: Silence of Death
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      A friendly Faction model or unit has +2 on melee damage. Its melee attacks allow no Tough roll,
      and models that they box leave play.
  - name: Snipe
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: The guns of a friendly Faction model or unit have +3 RNG.
  - name: Soul Gate
    mark: Spell
    stats: {COST: 2, RNG: CTRL}
    text: >-
      A friendly trooper in CTRL leaves play, and one of the caster's warjacks in CTRL takes its
      place. That warjack cannot activate afterwards this turn.
  - name: Spiny Growth
    mark: Animus
    stats: {COST: 1, RNG: SELF, DUR: Round}
    text: +2 ARM. If the caster survives a non-warrior's melee hit, the attacker takes d3 damage.
  - name: Spirit Blade
    mark: Animus
    stats: {COST: 2, RNG: 6}
    text: Ends enemy upkeeps and animi on a friendly Faction model or unit.
  - name: Spirit Fang
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 12, DUR: Round}
    text: A damaged model has -2 SPD and -2 DEF.
  - name: Star-Crossed
    mark: Spell
    stats: {COST: 3, RNG: SELF, AOE: CTRL, DUR: Round}
    text: Enemies in CTRL roll an extra attack die, then drop the highest.
  - name: Storm Rager
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      A friendly Faction warrior has +2 MAT, +2 ARM and +2 on melee damage, and no combined attack can
      target it.
  - name: Stranglehold
    mark: Spell
    stats: {COST: 3, RNG: 10, POW: 13}
    text: A damaged model gives up its next Normal Movement or Combat Action (its player's choice).
  - name: Sunder Spirit
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 12, DUR: Round}
    text: A damaged enemy warbeast has no animus.
  - name: Superiority
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction warjack has +2 SPD, MAT and DEF, and no knockdown.
  - name: Sure Foot
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model or unit has +2 DEF and no knockdown.
  - name: Tactical Supremacy
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: >-
      A friendly Faction model or unit may advance 3″ as its activation ends, unless it ran or failed
      a charge.
  - name: Telekinesis
    mark: Spell
    stats: {COST: 2, RNG: 6}
    text: Place a friendly model completely within 2″ of where it stands. Once a turn per model.
  - name: Tempest
    mark: Spell
    stats: {COST: 4, RNG: 8, AOE: 3, POW: 12/12}
    text: A direct hit knocks down everyone hit.
  - name: Thunder Strike
    mark: Spell
    stats: {COST: 4, RNG: 8, POW: 14}
    text: >-
      In place of normal damage, slams a non-incorporeal target d6″ from the spell's origin, at POW 14
      for it and for collateral damage.
  - name: Tides of War
    mark: Spell
    stats: {COST: 2, RNG: SELF, AOE: CTRL, DUR: Turn}
    text: Its battlegroup in CTRL may advance 3″ as their activations end, unless they ran or failed a charge.
  - name: Torment
    mark: Spell
    stats: {COST: 2, RNG: 10, POW: 12, DUR: Round}
    text: A damaged model has no Tough, no healing and no damage transfers.
  - name: Vanish
    mark: Spell
    stats: {COST: 1, RNG: SELF}
    text: Place the caster completely within 3″. Once per activation.
  - name: Veil of Mists
    mark: Spell
    stats: {COST: 2, RNG: CTRL, DUR: Upkeep}
    text: >-
      Place a cloud completely in CTRL. Friendly Faction models see through it; in it, they have
      Pathfinder and pass through models and obstructions that they can clear.
  - name: Vision
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A friendly Faction model may skip the damage roll of one direct hit, which ends the spell.
  - name: Weald Secrets
    mark: Spell
    stats: {COST: 2, RNG: 6, DUR: Upkeep}
    text: A model or unit has Pathfinder, and Stealth while concealed.
  - name: Well of Secrets
    mark: Animus
    stats: {COST: 2, RNG: SELF, DUR: Round}
    text: Enemy upkeeps on the caster end, and no enemy spell can target it.
  - name: Wind Wall
    mark: Spell
    stats: {COST: 3, RNG: SELF, DUR: Round}
    text: Neither the caster nor anyone within 3″ can shoot, and non-magical shots miss them.
  - name: Windstorm
    mark: Spell
    stats: {COST: 2, RNG: SELF, DUR: Round}
    text: >-
      Friendly Faction models within 3″ have Resistance: Blast, and shots at them have -3 RNG.
