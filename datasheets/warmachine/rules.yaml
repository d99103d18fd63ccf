# Special rules, summarised. "Leader", "CTRL" and "battlegroup" are the owner's unless said otherwise.
# The advantages at the top print by name; reference.yaml explains many of them.

rules:
  - {name: Advance Deployment}
  - {name: Ambush}
  - {name: Arc Node}
  - {name: Assault}
  - {name: Cavalry}
  - {name: Combined Ranged Attack}
  - {name: Construct}
  - {name: Dual Attack}
  - {name: Eyeless Sight}
  - {name: Flight}
  - {name: Gladiator}
  - {name: Gunfighter}
  - {name: Headbutt}
  - {name: Incorporeal}
  - {name: Pathfinder}
  - {name: "Resistance: Blast"}
  - {name: "Resistance: Cold"}
  - {name: "Resistance: Corrosion"}
  - {name: "Resistance: Electricity"}
  - {name: "Resistance: Fire"}
  - {name: Slam}
  - {name: Soulless}
  - {name: Stealth}
  - {name: Tough}
  - {name: Trample}
  - {name: Undead}
  - {name: Unstoppable}
  - name: Absolution
    text: >-
      Spend a requiem token: a friendly model in CTRL heals 1.
  - name: Accumulator
    text: Gains 1 focus when it starts its activation within 3″ of a friendly {x}.
  - name: Accursed Armor
    text: A living enemy that hits it has -2 DEF and -2 on melee damage for a round.
  - name: Adrenal Surge
    text: +2 on melee damage, and Pathfinder while charging.
  - name: Advanced Sub-Cortex
    text: Until its S system is crippled, it has Gunfighter and boosted ranged attack rolls.
  - name: Aggressive
    text: Runs and charges at no focus cost.
  - name: Alchemical Mask
    text: Immune to gas. Ignores clouds, and the concealment that they give, for LOS and attacks.
  - name: Anatomical Precision
    text: >-
      Its melee hits on living models deal 1 damage even when the roll does not beat ARM. No Tough
      rolls against its melee attacks.
  - name: Anchor
    text: No knockdown for friendly warriors touching its base.
  - name: Ancillary Attack
    mark: Action
    text: RNG 3. A friendly Faction warjack or warbeast makes a basic attack at once. Once a turn per target.
  - name: Annihilator
    text: >-
      An extra die on melee attack and damage rolls against the living. Living models destroyed within
      3″ leave no soul.
  - name: Apparition
    text: In your Control Phase, place it completely within 2″ of where it stands.
  - name: Arcane Authority
    text: Its spells on friendly Faction warriors cost nothing to upkeep.
  - name: Arcane Calibrations
    text: Its spells cost 1 less this activation (minimum 1).
  - name: Arcane Precision
    text: When it aims, it sees through clouds and ignores Stealth that activation.
  - name: Arcane Pulse
    text: If an enemy attack destroys it, enemy upkeeps on models within 8″ end.
  - name: Arcane Reinforcement
    mark: Action
    text: RNG 5. A friendly Faction warjack's weapons are magical this turn.
  - name: Arcane Vortex
    text: >-
      Spend 1 focus or fury to cancel a spell aimed at it or at anyone within 3″. The spell's cost is
      still paid.
  - name: Arcing Fire
    text: Shoots over intervening models.
  - name: Armor-Piercing
    id: armor-piercing-attack
    mark: Attack
    text: For this attack, targets count half their base ARM.
  - name: Armor-Piercing
    text: Targets count half their base ARM.
  - name: Artifice of Domination
    text: Gains a mind token whenever it hits an enemy (holds up to 5).
  - name: Ashen Veil
    text: >-
      Has concealment. Living enemies within 2″ are at -2 to hit unless they have Resistance: Fire.
  - name: At All Costs
    text: RNG 5. A friendly Faction warrior model or unit has Shield Guard for a round.
    see: [Shield Guard]
  - name: Atonement
    text: An extra damage die against a target whose ARM against this attack is above its base ARM.
  - name: Attached
    text: Joins your Leader's battlegroup before the game. A Leader takes only one attached model or unit.
  - name: Attack Type
    text: Pick one for each attack.
  - name: Auto-Repair
    text: Heals d3 in your Control Phase.
  - name: Ballistic Correction
    text: Aiming adds 2 to its guns' RNG that activation.
  - name: Banish
    text: A damaged enemy non-Leader may then be placed completely within 1″ of where it stands.
  - name: Battle Configuration
    text: >-
      Pick Sky Stormer or Ground Assault before the game, then anew in each of your Maintenance Phases
      after turn one. Use that card's stats and rules for the round. Both share one damage track,
      spells and feat.
  - name: Battle Wizard
    text: Once a turn, after a melee kill in its activation, it may use one Magic Ability action or attack.
  - name: Beat Back
    text: >-
      After a basic attack in its Combat Action, it may push the enemy hit 1″ straight back, then
      follow up to 1″.
  - name: Berserk
    text: >-
      After each melee kill in its Combat Action, it must attack another model in melee range, friend
      or foe.
  - name: Big Game Hunter
    text: An extra melee and ranged damage die against cohort models.
  - name: Bird's Eye
    text: Its battlegroup in CTRL sees through clouds, forests and intervening models.
  - name: Black Arts
    text: A friendly Faction Leader with it in CTRL upkeeps one spell for free.
  - name: Black Humor
    text: This attack also inflicts continuous Corrosion and Grievous Wounds.
    see: [Grievous Wounds]
  - name: Black Penny
    text: The target gets no DEF bonus for being in melee.
  - name: Blade Glide
    text: >-
      When trampling: +3 SPD, passes models of any size, obstacles and obstructions, and attacks
      models of any size that are not in buildings.
  - name: Blade Shield
    text: +2 DEF against shooting.
  - name: Blast
    text: This attack is AOE 2, POW 12/6.
  - name: Blizzard
    mark: Action
    text: >-
      A cloud sits on a friendly Faction model within 5″ and moves with it for a round, or until that
      model is gone.
  - name: Blood Boon
    text: Once per activation, a kill with this weapon lets it cast a spell for free.
  - name: Blood Drinker
    text: After a melee attack that kills a living model, it may end its activation to heal d3.
  - name: Blood Shadow
    text: On boxing a living or undead model, the attacker may turn Incorporeal for a round.
  - name: Blood-Quenched
    text: Each melee kill in its activation adds +1 ARM and +1 melee damage for a round.
  - name: Bloodthirst
    text: +2 SPD when charging the living or undead.
  - name: "Body Snatcher: Grave Robber"
    text: Takes the corpse token of living or undead models destroyed within 5″ (holds up to 5).
  - name: "Body Snatcher: Heart Eater"
    text: Takes the corpse token of living or undead enemies that it kills in melee (holds up to 3).
  - name: Bond [Deneghra]
    text: If it starts in Deneghra's battlegroup, it has Stealth while in her CTRL and under your control.
  - name: Bond [Mordikaar]
    text: >-
      If it starts in Mordikaar's battlegroup, then while in his CTRL and under your control, once a
      turn a living enemy warrior boxed within 5″ leaves play and becomes your Void Spirit.
  - name: Bond [Scaverous]
    text: >-
      If it starts in Scaverous's battlegroup, he can channel through it while it is in his CTRL and
      under your control.
  - name: Bond [Xekaar]
    text: >-
      If it starts in Xekaar's battlegroup, its ranged attack rolls are boosted while in his CTRL and
      under your control.
  - name: Both Barrels
    mark: Attack
    text: +4 damage, but no further shots with this weapon this activation.
  - name: Bounding Leap
    text: >-
      Once per activation, between a full advance and its Combat Action, spend 1 focus to place it
      completely within 5″.
  - name: Boundless Rage
    text: >-
      Gains a rage token when an enemy attack damages it or its basic attack kills an enemy (holds up
      to 3). Each gives +1 on melee attack and damage rolls.
  - name: Brain Damage
    text: A damaged model casts no spells for a round.
  - name: Breath Taker
    text: Living enemies within 5″ have -2 DEF and -2 on melee damage.
  - name: Breath Taker
    id: breath-taker-action
    mark: Action
    text: For a round, living enemies within 5″ have -2 DEF and -2 on melee damage.
  - name: Brutal Charge
    text: +2 damage on charge attacks.
  - name: Brutal Damage
    text: An extra damage die against a directly hit target.
  - name: Bulldoze
    text: >-
      During Normal Movement it may shove each enemy that it touches up to 2″ straight back, once a
      turn each. Not while trampling.
  - name: Bullheaded
    text: When it frenzies, it slams instead of charging if it can.
  - name: Burster
    text: >-
      On boxing a living or undead model, the 3 nearest enemies within 3″ of it take an unboostable
      POW 10 corrosion roll; then it leaves play.
  - name: Capacitor Discharge
    text: After an initial attack hits, the target takes d3 unboostable POW 14 electrical rolls.
  - name: Carapace
    text: +4 ARM against shooting.
  - name: "Chain Attack: Death Chill"
    text: A model hit by both initial attacks is stationary for a round.
  - name: "Chain Attack: Grab & Smash"
    text: >-
      If both initial attacks hit one model, it may then headbutt or throw that model, even after
      charging.
  - name: "Chain Attack: Mage Storm"
    text: >-
      If both initial attacks hit one model, you may put a cloud on it for a round. Entering it or
      ending an activation there brings a POW 12 fire roll.
  - name: "Chain Attack: Thunder Blast"
    text: >-
      If both initial attacks hit one large or smaller model without Resistance: Electricity, you may
      slam it d3″. Collateral damage uses this POW.
  - name: Chain Reaction
    text: Each melee or ranged attack that hits an enemy adds +1 to its later damage rolls that activation.
  - name: Channeler
    text: A friendly Faction Leader with it in CTRL can channel through it.
  - name: Choking Ash
    text: On a direct hit, living warriors hit can neither run nor charge for a round. A gas effect.
  - name: Cleave
    text: Once per activation, a basic melee kill in its Combat Action earns one more melee attack.
  - name: Combat Coordination
    text: RNG 5. A friendly Faction warrior may reroll one attack or damage roll when it activates this turn.
  - name: Combat Drugs
    mark: Action
    text: RNG 5. A cohort in its battlegroup runs and charges for free this turn.
  - name: Combo Strike
    mark: Attack
    text: +4 damage.
  - name: Companion
    text: Comes with {x}, joins that model's battlegroup, and leaves play when that model does.
  - name: Condition
    mark: Action
    text: RNG 6. Add or remove 1 fury on a friendly warbeast.
  - name: Conferred Rage
    text: >-
      Once it kills an enemy in its activation, its cohorts activating in CTRL have +2 SPD and +2 MAT
      this turn.
  - name: Craft Talisman
    mark: Action
    text: >-
      RNG 5. This turn, spells that a friendly Leader casts from itself have +2 RNG (not SELF or CTRL
      spells).
  - name: Crash And Burn
    text: >-
      When disabled, it makes one last shot (RNG 7, AOE 4, POW 15/10) that sets models on Fire, then
      leaves play.
  - name: Crater
    text: On a direct hit, everyone hit has -2 SPD for a round.
  - name: Create Scrap Thrall
    mark: Action
    text: >-
      Spend scrap tokens: for each, place up to d3 Scrap Thralls completely within 3″. They get no
      Combat Action this turn.
  - name: Created
    text: Starts the game off the table.
  - name: Critical Amputation
    text: A critical on a warjack or warbeast wipes out the rest of the last column or branch damaged.
  - name: Critical Armor-Piercing
    text: On a critical, the target counts half its base ARM.
  - name: Critical Brutal Damage
    text: On a critical, an extra damage die against the directly hit target.
  - name: Critical Cortex Damage
    text: A critical on a warjack also marks its first free Cortex box.
  - name: Critical Decapitation
    text: A critical doubles the damage that gets past ARM. No Tough roll against this attack.
  - name: Critical Devastation
    text: >-
      A critical throws everyone hit d6″ straight back (one roll, farthest first). Those not directly
      hit, and collateral damage, use the blast POW as a normal roll.
  - name: Critical Dispel
    text: A critical ends upkeeps and animi on the target model or unit.
  - name: Critical Freeze
    text: >-
      A critical leaves the target stationary for a round, barring Resistance: Cold.
  - name: Critical Grievous Wounds
    text: After a critical, the target has no Tough and no healing for a round.
  - name: Critical Knockdown
    text: A critical knocks down whoever it hits.
  - name: Critical Paralysis
    text: >-
      After a critical, a living target has base DEF 5 and cannot run, charge, slam or trample for a
      round.
  - name: Critical Pitch
    text: >-
      A critical may throw a target of its size or smaller d6″ straight back. Collateral damage uses
      this POW.
  - name: Critical Poison
    text: On a critical, an extra damage die against the living.
  - name: Critical Shred
    text: A critical in its Combat Action earns another attack on that target with this weapon.
  - name: Critical Smite
    text: >-
      A critical may slam the target d6″ straight back (half if it is larger). Collateral damage uses
      this POW.
  - name: Critical Thunderclap
    text: >-
      A critical knocks down those hit, barring Resistance: Electricity.
  - name: Crucible of Death
    text: As it activates, it may trade up to 3 corpse tokens for 1 focus each.
  - name: Cumbersome
    text: Cannot share an activation with attacks from other weapons.
  - name: Curse [Bane]
    text: >-
      Once per activation, name an enemy model or unit within 10″. Friendly Banes get +2 to hit it
      this turn.
  - name: Cursed
    text: Enemies within 5″ have -1 ARM.
  - name: Dark Banishment
    text: >-
      An enemy hit during its activation may then be placed completely within d6+3″ of where it
      stands, once a turn.
  - name: Dark Blessing
    text: Once a turn, in its activation, spend a soul for +1 DEF for a round.
  - name: Dark Domination
    text: >-
      After a basic melee hit in its activation on an enemy warjack with a working cortex, you may
      give that warjack a full advance and a basic attack. Once a turn per warjack.
  - name: Dark Fire
    id: dark-fire-attack
    mark: Attack
    text: Arcane, RNG 10, POW 12. The caster takes the soul of a living enemy that it kills.
  - name: Dark Power
    text: Rolls an extra die on arcane attack and damage rolls, then drops the lowest.
  - name: Dark Restoration
    text: If Goreshade is disabled within 5″, it is destroyed and he heals 1.
  - name: Dark Rituals
    text: >-
      Can channel through friendly Faction warriors in CTRL; each time, that warrior takes d3 magical
      damage.
  - name: Dark Shroud
    text: Enemies within 2″ have -2 ARM.
  - name: Dark Whispers
    text: Cast a spell of COST 3 or less for free.
  - name: Deadly Shot
    text: May deal a flat 3 damage in place of the roll. No Tough roll against this attack.
  - name: Death Burst
    mark: Attack
    text: >-
      POW 16, and everyone else within 2″ of the attacker takes a POW 8 blast roll. Then the attacker
      leaves play.
  - name: Death Industry
    text: >-
      Once a turn, in its activation, spend up to 3 corpse tokens. Each brings back a small or medium
      friendly Faction undead Grunt with 1 box, completely within 12″ and within 2″ of a unit mate,
      with no movement or action this turn.
  - name: Death Rattle
    mark: Attack
    text: >-
      Arcane, RNG 10, POW 12. A living or undead non-Leader enemy warrior that it boxes may make one
      basic attack for you, then leaves play.
  - name: Death Ride
    mark: Action
    text: This turn, friendly Faction undead that activate within 5″ add 1″ to their Normal Movement.
  - name: Death Toll
    text: >-
      A living enemy warrior that it boxes leaves play, and a friendly {x} unit within 8″ gets a Grunt
      back, set within 2″ of a unit mate, with no movement or action this turn.
  - name: Deathly Power
    mark: Action
    text: This turn, enemies within 2″ have -2 ARM.
  - name: Deathly Strike
    text: >-
      RNG 5. This turn, the melee weapons of a friendly Faction warrior model or unit have Grievous
      Wounds.
    see: [Grievous Wounds]
  - name: Deathwalk
    text: >-
      While the Deathwalker is out of play, a living enemy warrior boxed by his weapon leaves play and
      the Deathwalker takes its place.
  - name: Decrepitation
    text: An extra damage die against constructs and undead.
  - name: Defense Formation
    text: >-
      In CTRL, battlegroup models up to extra-large that touch another of the battlegroup have +2 ARM
      and no knockdown.
  - name: Defensive Measures
    mark: Action
    text: RNG 6. A friendly Faction cohort has Shield Guard for a round.
    see: [Shield Guard]
  - name: Defensive Strike
    text: >-
      Once a turn, it may make a basic melee attack on an enemy that ends a move, or is placed, in its
      melee range.
  - name: Deploy Countermeasures
    mark: Action
    text: For a round, enemy charge attacks on it and its controller are at -2 to hit.
  - name: Desperate Pace
    text: RNG 5. A friendly small or medium Winter Korps unit has +2 SPD for Normal Movement this turn.
  - name: Desperate Pace [Immortals]
    text: RNG 5. A friendly Immortals unit has +2 SPD for Normal Movement this turn.
  - name: Destructive Power
    text: In its activation, it may boost an attack or damage roll by taking 1 damage after the attack.
  - name: Devour Essence
    text: The target loses every essence point and soul token.
  - name: Dig In
    mark: Action
    text: >-
      Has cover and Resistance: Blast, and blocks no LOS, until moved, placed or engaged. May start
      the game so.
  - name: Direct Current
    text: >-
      On a direct hit, you may give every model on the line between the centers of attacker and target
      an unboostable POW 10 electrical roll.
  - name: Direct Spirits
    text: >-
      You pick which Soul Taker gets the soul of a friendly living Faction warrior destroyed within
      10″. Enemies get no friendly souls from there.
  - name: Dispel
    text: A hit ends upkeeps and animi on that model or unit.
  - name: Disruptor Bolt
    text: The target loses its focus and fury; a warjack is also Disrupted.
  - name: Distillation
    text: Killing a living enemy heals its controller d3+3.
  - name: Divine Bulwark
    text: In your Control Phase it gets 1 focus per enemy within 5″.
  - name: Divine Illumination
    text: >-
      Spend a requiem token: this activation, roll an extra die on melee attack and damage rolls, then
      drop the lowest.
  - name: Dodge
    text: May advance 2″ after an enemy attack misses it.
  - name: Dominate Undead
    mark: Attack
    text: >-
      Arcane, RNG 10. An enemy undead non-Leader warrior hit makes a full advance and a basic melee
      attack for you. Once a turn per target.
  - name: Doom Driver
    text: +1 damage per corpse token held.
  - name: Dopamine Boost
    text: Has Overtake and Swift Hunter.
    see: [Overtake, Swift Hunter]
  - name: Drag
    text: >-
      After a basic attack hits an enemy of its size or smaller, you may pull that enemy straight in
      until something stops it.
  - name: Drag Below
    text: >-
      After boxing an enemy warrior in its activation, it may remove that model from play, make a full
      advance, Dig In and end its activation.
  - name: Dual Shot
    text: Aiming earns one more shot that activation.
  - name: Electro Leap
    text: >-
      On a basic attack's direct hit, lightning may jump to the nearest other model within 3″ (never
      the attacker) for an unboostable POW 10 electrical roll.
  - name: Electrocutioner
    text: >-
      Each direct hit gives -1 DEF this turn; three in a turn leave the target stationary for a round.
      No effect against Resistance: Electricity.
  - name: Empower
    mark: Action
    text: RNG 6. A friendly Faction warjack sheds Disruption and gains 1 focus.
  - name: Endorphin Dump
    text: +2 on attack rolls.
  - name: Energy Siphon
    text: Steals 1 focus or fury from an enemy hit.
  - name: Enhanced Alchemical Mask
    text: Immune to gas. Sees through clouds and ignores concealment.
  - name: Enrage
    mark: Action
    text: RNG 3. A friendly warbeast has +2 on melee damage this turn.
  - name: Entropic Force
    text: Enemies within 5″ have no Tough and no healing.
  - name: Eruption of Ash
    text: >-
      A model boxed by a direct hit leaves play, and a 3″ cloud stays there for a round. Enemies that
      enter it or end an activation there take a POW 12 fire roll.
  - name: Evasive
    text: May advance 2″ after an enemy shot hits it.
  - name: Exhaust Fumes
    text: If it advances as its Normal Movement, other friendly models within 3″ have concealment for a round.
  - name: Expendable Asset
    mark: Action
    text: RNG 3. Remove a friendly model from play to gain a mind token.
  - name: Experimental Warhead
    text: Inflicts both continuous Fire and continuous Corrosion.
  - name: Extended Control Range
    text: Counts as in CTRL at up to twice the distance.
  - name: Fabricated Defense
    text: >-
      Once a game, in its activation, it places a Barrier, Fire Pit, Powder Keg or Spike Trap within
      1″: over 3″ from other Defenses, and clear of models, obstacles and obstructions.
  - name: Fate Binder
    text: Its cohorts have Shield Guard.
    see: [Shield Guard]
  - name: Fate Blessed
    text: >-
      Spend 1 focus or fury to let an activating friendly Faction model in CTRL reroll an attack or
      damage roll, once per roll.
  - name: Feign Death
    text: While knocked down, it is no target for ranged or arcane attacks.
  - name: Field Marshal [Arc Node]
    text: Its warjacks have Arc Node.
  - name: Field Marshal [Blood Shadow]
    text: Its warjacks' melee weapons have Blood Shadow.
  - name: Field Marshal [Channeler]
    text: A friendly Faction Leader can channel through this model's cohorts while they are in CTRL.
  - name: Field Marshal [Evasive]
    text: Its warjacks have Evasive.
  - name: Field Marshal [Homicidal Maniac]
    text: Its cohorts have Homicidal Maniac.
  - name: Field Marshal [Overtake]
    text: Its cohorts have Overtake.
  - name: Field Marshal [Pathfinder]
    text: Its cohorts have Pathfinder.
  - name: Field Marshal [Prowl]
    text: Its cohorts have Prowl.
  - name: Field Marshal [Steady & Sturdy]
    text: Its cohorts are immune to knockdown and pushes.
  - name: Field Marshal [Swift Hunter]
    text: Its cohorts have Swift Hunter.
  - name: Fight to the Last
    text: RNG 5. A friendly Faction warrior model or unit is Tough for a round.
  - name: Flak Fire
    text: An extra attack die against Flight. Ignores Flying High.
  - name: Flame Trail
    text: Enemies that it moves into contact with in its activation catch Fire.
  - name: Flank [Warjack]
    text: >-
      +2 to hit and an extra damage die in melee against enemies in a friendly Faction warjack's melee
      range.
  - name: Flare
    text: On a direct hit, those hit lose Stealth and have -2 DEF this turn.
  - name: Fleet
    text: Once per activation, spend 1 focus for +2 SPD.
  - name: Flesh Eater
    mark: Attack
    text: Arcane, RNG 8, POW 10. If it kills an enemy warrior, a friendly living model within 6″ heals d3.
  - name: Flying High
    text: >-
      While it has Flight, shots at it have -3 RNG, and friends that can clear its base may move
      through it.
  - name: "Focus-Charged: Polarity Field"
    text: >-
      Spend 1 focus in its activation: for a round, constructs cannot charge or slam it.
  - name: Follow Up
    text: After slamming an enemy, it may follow straight after it, up to the distance slammed.
  - name: Force Barrier
    text: >-
      +2 DEF against shooting, and Resistance: Blast.
  - name: Forced Reload [1]
    text: Can be forced once per activation for another shot.
  - name: Freeze
    text: >-
      The target is stationary for a round, barring Resistance: Cold.
  - name: Fuel for the Flames
    text: >-
      Enemies within 5″ take an extra die of fire damage, barring Resistance: Fire.
  - name: Full Battery Fire
    mark: Attack
    text: >-
      POW 20/10. A direct hit throws everyone hit d6″ straight back (one roll, farthest first). Those
      not directly hit, and collateral damage, use the blast POW as a normal roll.
  - name: Full Boar
    text: As it activates, it may take +2 SPD, at the price of d3 damage when the activation ends.
  - name: Galvanic Strike
    mark: Action
    text: Slam a friendly Drone within 8″ d6″ in any direction. Collateral damage is POW 14.
  - name: Gang
    text: +2 on melee attack and damage rolls against enemies in a unit mate's melee range.
  - name: Gate of Worlds
    text: >-
      Spend a soul: place a friendly Faction model within 5″ completely within 2″ of where it stands.
      Once a turn per model.
  - name: Gate Walker
    text: Once per activation, after casting, it may be placed completely within 5″.
  - name: Gatecrasher
    text: After a kill in its activation, it may be placed completely within 5″, which ends the activation.
  - name: Gates of Hell
    text: >-
      Once per activation, after killing a living or undead enemy, spend a soul to be placed
      completely within 4″ and end the activation.
  - name: Ghost Shield
    text: +1 ARM per soul held.
  - name: Ghost Shot
    text: Needs no LOS; ignores concealment and cover.
  - name: Ghostly
    text: Terrain and obstacles never slow it. It passes through models and obstructions that it can clear.
  - name: Girded
    text: >-
      It and friends touching its base have Resistance: Blast.
  - name: GMP Blast
    text: >-
      When destroyed, it Disrupts models within 2″ that lack Resistance: Electricity.
  - name: Gnawing Pain
    text: For a round, enemies within 8″ have -2 on melee damage.
  - name: Grand Slam
    text: Slams at no focus cost, and sends the target 2″ further.
  - name: "Granted: Fragmentation Grenades"
    text: While it is in play, its whole unit has the Fragmentation Grenade.
  - name: "Granted: Inspiration"
    text: While it is in play, its unit has +1 on attack rolls.
  - name: "Granted: Pathfinder"
    text: While it is in play, its unit has Pathfinder.
  - name: "Granted: Reposition"
    text: While it is in play, its unit has Reposition (3).
  - name: "Granted: Rise"
    text: While it is in play, its unit's knocked down models stand as your Maintenance Phase starts.
  - name: "Granted: Set Defense"
    text: While it is in play, charges and slams on its unit are at -2 to hit.
  - name: "Granted: Tough"
    text: While it is in play, its unit is Tough.
  - name: Grave Mist
    text: >-
      In its activation, spend a soul: its unit has +2 DEF for a round.
  - name: Grievous Wounds
    text: After a direct hit, the target has no Tough and no healing for a round.
  - name: Grim Returns
    mark: Action
    text: >-
      RNG 5. Bring a Grunt back to a friendly trooper's unit, with 1 box, within 2″ of that trooper,
      with no movement or action this turn.
  - name: Guard Dog
    text: >-
      Its Leader within 3″ has +2 DEF in melee and no knockdown, unless this model is knocked down or
      stationary.
  - name: Guidance
    mark: Action
    text: RNG 6. This turn, a friendly model has Eyeless Sight and magical weapons.
  - name: Hand of Vengeance
    text: >-
      When an enemy attack kills a friendly Faction warrior within 5″, it has +2 on melee attack and
      damage rolls for a round.
  - name: Harmonious Exaltation
    mark: Action
    text: RNG 5. One spell that its Leader casts this turn costs 1 less.
  - name: Head Shot
    text: Its shots allow no Tough roll, and remove their kills from play.
  - name: Heart Seeker
    text: Roll an extra damage die, then drop the lowest.
  - name: Heavy Boiler
    text: +2 SPD when running.
  - name: Hell Hunter
    text: After its basic shot kills an enemy in its activation, one of its cohorts in CTRL may advance 3″.
  - name: Hell Marked
    text: Its kills leave no souls.
  - name: Hellfire
    id: hellfire-attack
    mark: Attack
    text: Arcane, RNG 10, POW 14. No Tough roll; boxed models leave play.
  - name: Hex Blast
    id: hex-blast-attack
    mark: Attack
    text: Arcane, RNG 10, AOE 2, POW 13/8. Ends enemy upkeeps and animi on the directly hit model or unit.
  - name: Hit the Deck!
    text: An AOE that would catch it knocks it down instead. Shots miss it while it is down.
  - name: Hoarfrost
    mark: Attack
    text: >-
      Arcane, RNG 8, AOE 2, POW 14/8, cold. A critical leaves those hit stationary for a round,
      barring Resistance: Cold.
  - name: Homicidal Maniac
    text: After a basic melee kill, it may advance 1″ if nobody is left in its melee range.
  - name: Human Wave
    text: >-
      In your Maintenance Phase, all the unit's destroyed Grunts come back within 2″ of it, with no
      movement or action this turn.
  - name: Hunter
    text: Its shots ignore concealment and cover.
  - name: Hunting Pack [Aradus]
    text: >-
      Each of your other Aradus warbeasts that has the target in melee range adds +1 to its melee
      attack and damage rolls, up to +3.
  - name: Hyper-Aggressive
    text: After an enemy attack damages it, it may make a full advance straight at the attacker.
  - name: Hyper-Regeneration
    text: Heals d3 as it activates.
  - name: Imbued Wrath
    text: Its warjacks can hold 4 focus, not 3.
  - name: Immovable Object
    text: Immune to knockdown and placement; pushes, slams and throws do not move it.
  - name: Impervious Flesh
    text: Damage rolls against it lose a die.
  - name: Incendiary
    text: Deals fire damage and inflicts continuous Fire.
  - name: Incinerate
    text: This attack is RNG SP 8, POW 13, deals fire damage and inflicts continuous Fire.
  - name: Inconsequential
    text: Neither scores nor contests objectives, scenario terrain or caches.
  - name: Inflict Pain
    text: On hitting a warbeast, may add or remove 1 fury on it.
  - name: Inhuman Resolve
    text: >-
      Heals 1 when an enemy attack kills a friendly warrior within 10″. When disabled it is knocked
      down, not boxed, and cannot act; if still disabled as your Maintenance Phase starts, it is
      destroyed.
  - name: Inscrutable
    text: The enemy can never control it.
  - name: Insulated Cortex
    text: Immune to Disruption.
  - name: Inviolable Bastion
    text: Pushes, slams and throws do not move it, and the enemy can never control it.
  - name: Invocation
    text: Spend a requiem token to cast a spell for free.
  - name: Invocation of Darkest Night
    mark: Action
    text: For a round, living enemies within 8″ have -2 on damage rolls.
  - name: Ionization
    text: >-
      +2 to electrical damage rolls on models within {x}″ that lack Resistance: Electricity.
  - name: Ionization [CTRL]
    text: >-
      +2 to electrical damage rolls on models in CTRL that lack Resistance: Electricity.
  - name: Iron Horse
    text: Its warjacks activating in CTRL have Pathfinder, Reposition (3), and +2 SPD on charges.
  - name: It Burns!
    text: A model that hits it in melee catches Fire, unless the hit killed it.
  - name: Journeyman Cephalyx Warcaster
    text: >-
      No Leader, but controls a battlegroup, uses focus, heals, has a power field and casts spells.
      Gives focus to monstrosities as to warjacks.
  - name: Journeyman Warcaster
    text: >-
      No Leader, but controls a battlegroup, uses focus, has a power field and casts spells. Must
      start with a cohort.
  - name: Kill Order
    text: RNG 10. This turn, friendly Faction warriors have +2 damage against one enemy model or unit.
  - name: Killing Spree
    text: After each melee kill in its Combat Action, it may advance 1″ and attack again in melee.
  - name: Knight of the Prophet
    text: >-
      +2 melee damage against enemies in the melee range of another friend that carries one of her
      upkeeps.
  - name: Knowledge of the Damned
    text: Spend a soul to make any model in CTRL reroll an attack or damage roll, once per roll.
  - name: Last Word
    text: When an enemy attack disables it, it may advance 3″ and make a basic melee attack.
  - name: Launch Drone Servitor
    text: >-
      Once a turn, in its activation, place a Drone Servitor completely within 2″, unless you have two
      in play.
  - name: Leadership [Basilisks]
    text: Another friendly Basilisk that ends its activation within 10″ may shed 1 fury.
  - name: Leadership [Construct]
    text: No knockdown for friendly constructs within 10″.
  - name: Leadership [Gun Mage]
    text: Friendly Gun Mages within 10″ have Head Shot.
  - name: Leadership [Gun Mages]
    text: Friendly Gun Mages within 10″ have Reciprocate.
  - name: Leadership [Man-O-War]
    id: leadership-sikora
    text: Other friendly Man-O-War models that activate within 10″ have +2 SPD this turn.
  - name: Leadership [Man-O-War]
    id: leadership-krol
    text: Friendly Man-O-War models within 10″ are Tough.
  - name: Leadership [Titans]
    text: A friendly Titan, other than a Bronzeback, that ends its activation within 5″ may shed 1 fury.
  - name: Leadership [Void Spirits]
    text: Friendly Void Spirits within 10″ have Tough and Stealth.
  - name: Lesser Warlock
    text: >-
      No Leader, but controls a battlegroup, uses fury, heals, casts spells and transfers damage. Must
      start with a warbeast.
  - name: Life Drinker
    text: Boxing a living enemy heals it d3.
  - name: Lightning Generator
    text: >-
      On a basic attack's direct hit, lightning jumps d3 times, each time to the nearest new model
      within 3″ (never the attacker), for an unboostable POW 10 electrical roll.
  - name: Lightning Wreath
    text: RNG 3. A friendly model's melee weapons have Electro Leap this turn.
    see: [Electro Leap]
  - name: Limited Battlegroup
    text: Can control only {x}.
  - name: Lone Gunman
    text: Cannot join a combined ranged attack.
  - name: Long Shadows
    text: Gains 1 focus or fury when an arcane attack kills living enemies in CTRL.
  - name: Maddening
    text: Each enemy warbeast now within 6″ gets 1 fury.
  - name: Mage Static
    text: Enemies within 10″ cast at +1 COST and -3 RNG.
  - name: Mage Ward
    text: Arcane attacks on friends within 6″ roll an extra die and drop the highest.
  - name: Magic Ability
    text: Its magic actions and attacks count as casting spells.
  - name: Maltreatment
    text: >-
      Once a turn, in its activation, it takes 1 fury from one of its warbeasts in CTRL, which suffers
      d3 damage.
  - name: Man Catcher
    text: For a round, a warrior hit has -2 DEF and cannot advance while in this model's melee range.
  - name: Manifest Control
    text: After casting, spend a mind token to cast a spell that it has not used this turn.
  - name: March
    text: RNG 5. A friendly Faction warrior model or unit has Pathfinder this turn.
  - name: Marionette
    mark: Attack
    text: >-
      Arcane, RNG 10. Within a round, you may make the enemy model or unit reroll one attack or damage
      roll.
  - name: Mark Target
    text: Other friendly Faction models get +2 to shoot enemies that it sees within 5″.
  - name: Marksman
    text: You pick the column or branch that its shots damage.
  - name: Massive
    text: Counts as massive, like a colossal.
  - name: Medicate
    mark: Action
    text: RNG 1. A friendly living warbeast heals d3.
  - name: Mental Reservoir
    text: In its Combat Action, each mind token spent boosts one attack or damage roll.
  - name: Mercenary Attachment
    text: >-
      Joins your Leader's battlegroup and Faction before the game. A Leader takes only one attached
      model or unit.
  - name: Momentum
    text: >-
      A direct hit slams a small or medium model d3″ straight back (collateral damage uses this POW).
      Large models hit are knocked down.
  - name: Multiple Heads [5]
    text: >-
      5 initial attacks, mixed freely between Acid Spray and Bite, less one per crippled aspect.
      Cannot be forced for more Acid Sprays.
  - name: Night Reaper
    text: >-
      Enemies within 5″ have no Tough and no healing. You may remove living or undead models destroyed
      within 5″ from play: each leaves no corpse and heals her d3.
  - name: Orgoth Monstrosity
    text: >-
      Any Orgoth warcaster can control it and give it focus like a warjack, and heal it 1 per focus in
      CTRL. If that warcaster is lost it turns autonomous; another may take it over in base contact
      for 1 focus, which costs its Combat Action that turn.
  - name: Overdrive
    mark: Action
    text: RNG 3. A large or smaller friendly Faction warjack has +2 SPD this turn.
  - name: Overtake
    text: May advance 1″ after a basic melee kill in its Combat Action.
  - name: Pain Maddened
    text: +2 SPD for a round once an enemy attack damages it.
  - name: Pain Response
    text: While damaged, its charges and power attacks need no forcing.
  - name: Painmonger
    text: In its activation, each rage token spent heals d3+1.
  - name: Paralysis
    text: A living target has base DEF 5 and cannot run, charge, slam or trample for a round.
  - name: Path of Flames
    text: >-
      May give up Normal Movement to be placed completely within 8″. Others within 2″ of where it
      lands take a POW 13 fire roll.
  - name: Phantom Seeker
    text: Needs no LOS; ignores concealment and cover.
  - name: Plasma Nimbus
    text: If it survives a melee hit, you may give the attacker a POW 10 electrical roll.
  - name: Poison
    text: An extra damage die against the living.
  - name: Polarity Field
    text: Constructs cannot charge or slam it.
  - name: Polarity Field Generator
    text: Constructs cannot charge or slam this unit.
  - name: Poltergeist
    text: You may push an enemy that misses it d3″ straight back.
  - name: Possession
    text: >-
      An enemy non-Leader hit then makes a full advance and a basic attack for you. Once a turn per
      target.
  - name: Power Multiplier
    text: >-
      +1 on ranged attack and damage rolls per unit mate that has directly hit an enemy with a shot
      this activation.
  - name: Power Surge
    mark: Attack
    text: >-
      No target. Every enemy within 3″ of it, or 1″ of a Drone Servitor, is hit for a POW 12
      electrical roll. It may still buy melee attacks.
  - name: Powerful Attack
    text: 1 focus, or one forcing, boosts every roll of the attack.
  - name: Powerful Charge
    text: +2 to hit on charge attacks.
  - name: Precision Strike
    text: >-
      This turn, friends within 10″ see through other friends, and friends there can be moved through
      by those who can clear them.
  - name: Prey
    text: >-
      After deployment, name an enemy model or unit: +2 on attack and damage rolls against it. When it
      is gone, name another.
  - name: Primal Magic
    text: Friendly Faction warbeasts within 5″ lend it their animi, to cast when forced.
  - name: Primal Rage
    text: >-
      Once a turn, after an enemy attack damages it, it may make a full advance toward the attacker
      and a basic melee attack.
  - name: Propelled
    text: Never aims or charges. Immune to knockdown.
  - name: Prowl
    text: Has Stealth while concealed.
  - name: Psychic Assault
    mark: Attack
    text: Arcane, RNG SP 8, POW 12. Needs no LOS.
  - name: Psychic Overload
    mark: Attack
    text: >-
      Arcane, RNG 8, POW 13. You may advance a living or undead enemy that it boxes 3″. Enemies within
      2″ of that model take an unboostable POW 10 magical blast roll; then it leaves play.
  - name: Psycho Venom
    text: >-
      You may take over a living or undead enemy that it boxes: that model heals 1, cannot activate,
      serves the attacker's controller as an Arc Node this turn, and is then destroyed.
  - name: Puppet Master
    mark: Action
    text: RNG 6. Within a round, a friendly model or unit may reroll one attack or damage roll.
  - name: Rage Howler
    text: >-
      In its activation, spend a rage token: for a round, living enemies within 8″ have -2 on damage
      rolls.
  - name: Rapid Strike
    text: One extra melee attack per Combat Action.
  - name: Razor Wind
    mark: Attack
    text: >-
      Arcane, RNG SP 10, POW 12. A critical on a warjack or warbeast wipes out the rest of the last
      column or branch damaged.
  - name: Reciprocate
    text: When an enemy shot misses it, it may shoot back with a basic attack.
  - name: Regeneration
    text: Once per activation in which it does not run, it can be forced to heal d3+3.
  - name: Relentless Charge
    text: Has Pathfinder while charging.
  - name: Reload [1]
    text: 1 focus or fury buys one more shot in its Combat Action.
  - name: Reload [no limit]
    text: Each focus spent buys one more shot in its Combat Action.
  - name: Repair
    mark: Action
    text: RNG 1. A friendly Faction construct heals {x}.
  - name: Repairable
    text: Can be repaired like a construct.
  - name: Reposition
    text: May advance {x}″ as its activation ends, unless it ran or failed a charge.
  - name: Repulsor Field
    text: A model that hits it in melee is then pushed 1″ straight back.
  - name: Requiem for the Fallen
    text: >-
      Gains a requiem token when an enemy attack kills a friend within 5″ of her or Gallant (holds up
      to 3). She spends them in her activation.
  - name: Resourceful
    text: Its spells on its own battlegroup cost nothing to upkeep.
  - name: Retaliatory Strike
    text: Once in the opponent's turn, it may answer an enemy melee hit with a basic melee attack.
  - name: Ricochet
    text: >-
      A direct hit on an enemy earns one more shot, at another model within 4″ of it, whatever the LOS
      and RNG. That shot earns none.
  - name: Righteous Vengeance
    text: >-
      If enemy attacks killed a friendly Faction warrior within 5″ last round, it may make a Vengeance
      Move in your Maintenance Phase: advance 3″, then one basic melee attack.
  - name: Rise
    text: Stands up as your Maintenance Phase starts.
  - name: Roadblock
    text: Gives friends cover like an obstacle, unless incorporeal or knocked down.
  - name: Run & Gun
    text: If its shots killed an enemy, it may end its activation with a full advance.
  - name: Sacrificial Pawn [Immortal]
    text: It may pass an enemy shot's direct hit to a friendly, non-incorporeal Immortal within 3″.
  - name: Sacrosanct Light
    text: She may pass an enemy attack's direct hit to Gallant within 3″.
  - name: Secondary Neural Coupling
    text: Heals 1 as it activates.
  - name: Serpent's Coil
    text: >-
      Once a game, in its unit's activation: the unit has Defensive Strike for a round.
    see: [Defensive Strike]
  - name: Set Defense
    text: Charges and slams on it are at -2 to hit.
  - name: Shadow Bind
    text: For a round, the target has -3 DEF and cannot advance. Can be shaken.
  - name: Shadow Fire
    text: The target blocks no LOS this turn.
  - name: Shield Guard
    text: >-
      Once a round, it may take a non-spray shot's direct hit for a friend within 3″. Not while
      stationary, knocked down or incorporeal. One guard per attack.
  - name: Shield Wall
    text: +2 ARM and no knockdown while touching a unit mate.
  - name: Shock Field
    text: >-
      A warjack that hits this model in melee marks its own first free Cortex box, unless this weapon
      is crippled.
  - name: Shooting Gallery
    text: +2 to shoot targets within 5″.
  - name: Side Step
    text: May advance 2″ after hitting an enemy with an initial or special melee attack.
  - name: Siege Weapon
    text: An extra damage die against buildings and huge models.
  - name: Sigil of Power
    mark: Action
    text: RNG 6. A friendly model or unit has magical weapons this turn.
  - name: Silencer
    text: The target casts no spells for a round.
  - name: Sitting Vulture
    text: Enemies touching its base have -1 DEF.
  - name: Skewer
    text: >-
      After damaging an enemy of its size or smaller, you may pull that enemy straight in until
      something stops it.
  - name: Sky Rumbler
    text: On a direct hit, the target and everyone within 5″ of it lose Flight for a round.
  - name: Sky-Dropped
    text: Ignores cover. Its blast damage spares models with Flight.
  - name: Slammer
    text: Slams without forcing, and sends the target 2″ further.
  - name: Smite
    mark: Attack
    text: Slams the target d6″ straight back (half if it is larger). Collateral damage uses this POW.
  - name: Smoke Bombs
    mark: Action
    text: Put a cloud on it for a round.
  - name: Snacking
    text: It may remove from play a living model that it boxes in melee, to heal d3.
  - name: Snap Fire
    text: A kill in its Combat Action earns one more basic shot with this weapon. That shot earns none.
  - name: Sniper
    text: Its shots may deal a flat 1 damage in place of the roll, and allow no Tough roll.
  - name: Snow-Wreathed
    text: Always has concealment.
  - name: Soul Bondage
    text: >-
      Once a round, a living enemy warrior destroyed within 2″ may leave play, with no soul, and
      become your Machine Wraith.
  - name: Soul Chambered [1]
    text: 1 soul or essence buys one more shot in its Combat Action.
  - name: Soul Generator
    text: As it activates, it may trade souls for 1 focus each.
  - name: Soul Phase
    text: Spend a soul in its activation to be Incorporeal this turn.
  - name: "Soul Taker: Body Count"
    text: Takes the souls of living enemies that its attacks kill (holds up to 3).
  - name: "Soul Taker: Collector"
    text: Takes the souls of living enemies destroyed within 10″ (holds up to 3).
  - name: "Soul Taker: Cull Soul"
    text: >-
      Takes the souls of living enemies destroyed within 2″. Each becomes 1 focus after it replenishes
      in your next Control Phase.
  - name: "Soul Taker: Exhumator"
    text: >-
      Takes the souls of living enemies destroyed in CTRL (holds up to 5). As it activates, it may
      trade them for 1 focus each.
  - name: "Soul Taker: Reclaim"
    text: >-
      Takes the souls of living friends destroyed in CTRL. Each becomes 1 focus or fury after it
      replenishes or leeches in your next Control Phase.
  - name: "Soul Taker: Requiem"
    text: Takes the souls of living friends destroyed within 10″ (holds up to 3).
  - name: "Soul Taker: Soul Cage"
    text: Takes the souls of living enemies destroyed within 2″ (holds up to 3).
  - name: Soul Tap
    text: In your Control Phase, a Leader with it in CTRL may pay upkeeps with its souls, one each.
  - name: Soul Transfer
    mark: Action
    text: RNG 5. Pass any of its souls to a friendly Faction Soul Taker.
  - name: Soul Vessel
    text: Leaves a soul, as the living do.
  - name: Soul Weaver
    text: Once a turn, in its activation, a friendly Faction model within 10″ may hand it souls.
  - name: Soul-Powered
    text: In its Combat Action, each soul spent buys one more melee attack.
  - name: Spare Parts
    text: >-
      Each warjack destroyed within 5″ gives it a scrap token (holds up to 3). One spent before a
      repair roll adds 2.
  - name: Spectral Vortex
    text: Spend a soul to cancel a spell aimed at it or at anyone within 3″. The spell's cost is still paid.
  - name: Spell Slave
    mark: Action
    text: >-
      In its Leader's CTRL, it casts one of the Leader's spells of COST 3 or less: no upkeeps, and
      none of RNG SELF or CTRL. An offensive spell makes this an arcane attack.
  - name: Spell Ward
    text: No spell can target it.
  - name: Spirit Guide
    mark: Action
    text: >-
      RNG 6. Pass any of its souls to a friendly Faction model that has Soul Taker: Requiem.
  - name: Spirit-Driven
    text: As it activates, spend a soul for +2 SPD.
  - name: Spiritual Affliction
    text: For a round, living enemies within 8″ cast no spells.
  - name: Spontaneous Combustion
    text: >-
      On a direct hit, an extra damage die if the target has one continuous effect, or two dice for
      two kinds. Those effects then end.
  - name: Spring Blades
    text: If it survives a melee hit, the attacker takes d3 damage.
  - name: Sprint
    text: If it killed an enemy in melee, it may end its activation with a full advance.
  - name: Stand Your Ground
    text: RNG 5. For a round, charges and slams on a friendly Faction warrior model or unit are at -2 to hit.
  - name: Steady
    text: Immune to knockdown.
  - name: Stones' Wrath
    mark: Action
    text: RNG 6. A friendly Faction construct has +2 on melee damage this turn.
  - name: Stormcall
    text: Ignores concealment, cover, elevation and Stealth.
  - name: Strafing Run
    text: Rolls an extra ranged damage die, then drops the lowest.
  - name: Strength of Death
    text: In its Combat Action, each soul spent boosts one attack or damage roll.
  - name: Sturdy
    text: Immune to pushes.
  - name: Sucker!
    text: An enemy shot's direct hit passes to a friendly, non-incorporeal warrior of your choice within 3″.
  - name: Superconduction
    text: Friendly Faction models get +2 to shoot electrical weapons at enemies within 3″ of it.
  - name: Support Weapons
    text: Add two support weapon troopers, alike or different, to the unit.
  - name: Suppressing Fire
    text: A warrior model or unit hit has -2 RAT for a round.
  - name: Sustained Attack
    text: In its activation, further attacks on the model that this weapon last hit need no roll.
  - name: Swift Hunter
    text: May advance 2″ after a basic shot kills an enemy.
  - name: Take Down
    text: Its melee attacks allow no Tough roll, and models that they box leave play.
  - name: Take Up
    text: >-
      When destroyed, a Grunt of its unit within 1″ may die in its place. It then has that Grunt's
      remaining boxes.
  - name: Targetable
    text: Either player may attack it, but friends cannot charge it.
  - name: Targeting Flare
    text: >-
      In place of a shot, put a 3″ template completely within 10″, its center in LOS (models do not
      block). This turn, models under it lose Stealth and can be seen through clouds.
  - name: Taste of Death
    text: >-
      Its controller gains 1 focus or fury, up to ARC, when a living or undead enemy is destroyed
      within 5″ of it.
  - name: Telekinetic Shift
    mark: Action
    text: Place it completely within 5″.
  - name: Telemetry
    text: Other friendly Faction models get +2 on arcane attacks at enemies within 8″ of it.
  - name: Tempest Anchor
    text: >-
      Once a turn, in its activation, it may advance 3″ straight at a friendly Drone Servitor,
      destroying the drone.
  - name: Thrall Bomb
    text: When disabled, it gives everyone within 2″ a POW 8 blast roll and leaves play.
  - name: Thresher
    mark: Attack
    text: One attack at once on every model, friend or foe, that it sees in this weapon's range.
  - name: Threshing Blades
    text: +4 damage when trampling.
  - name: Thunderbolt
    text: Pushes enemies hit d3″ straight back. A critical then knocks them down.
  - name: Trash
    text: An extra damage die against knocked down targets.
  - name: Tremor
    mark: Attack
    text: No target, roll or damage. Knocks down everyone else within 2″.
  - name: True Mercenary
    text: Works for any army. A list may hold only one True Mercenary.
  - name: True Sight
    text: Sees through clouds and ignores Stealth.
  - name: Tune Up
    mark: Action
    text: >-
      RNG 1. A friendly Faction cohort stands up, sheds stationary and continuous effects, and has
      Pathfinder this turn.
  - name: Unhallowed
    text: Against ranged or arcane attacks, friendly Faction undead within 10″ have +2 ARM.
  - name: Unyielding
    text: +2 ARM in melee.
  - name: Vault of the Faithful
    text: >-
      In your Maintenance Phase, spend up to 3 souls. Each brings back a small or medium friendly
      Faction Grunt with 1 box, completely within 12″ and within 2″ of a unit mate, with no movement
      or action this turn.
  - name: Vengeance
    text: >-
      If enemy attacks damaged the unit last round, each model may make a Vengeance Move in your
      Maintenance Phase: all advance 3″, then each makes one basic melee attack.
  - name: Vengeful Spirits
    text: One of its cohorts within 10″ gains up to 3 focus.
  - name: Veteran Leader
    text: Other friendly {x} models within 10″ get +1 on attack rolls.
  - name: Vexing Alignment
    text: +4″ CTRL.
  - name: Vitalizer
    mark: Action
    text: RNG 6. A friendly monstrosity gains 1 focus.
  - name: Void Bringer
    text: >-
      Once a game, in its unit's activation, bring back d3+1 of the unit's troopers, completely within
      3″. They get no Combat Action this activation.
  - name: Void Walk
    text: >-
      Once per activation, after killing a living or undead enemy in its Combat Action, it may be
      placed completely within 8″.
  - name: Volley Fire
    text: Boosted attack rolls against warriors.
  - name: Volume Fire
    text: +1 on attack and damage rolls against medium models; +2 against bigger ones.
  - name: Wages of Death
    text: May take 1 damage to reroll an attack or damage roll, once per roll.
  - name: Ward Breaker
    text: This attack is Blessed.
  - name: Wind Weaver
    text: >-
      Friendly Faction models within 3″ have Resistance: Blast, and shots at them have -3 RNG.
  - name: Wings of Death
    text: RNG 5. A friendly construct warrior, and its unit if any, is Incorporeal for a round.
  - name: Winter Storm
    mark: Action
    text: >-
      For a round, enemies that activate within 10″ lose Eyeless Sight, Flight and Pathfinder for that
      activation.
  - name: Witch Mark
    text: >-
      After a direct hit on an enemy in its activation, its spells hit that enemy automatically,
      whatever the RNG and LOS, until the activation ends.
  - name: Wraith Shot
    text: >-
      Spend a soul: this shot needs no LOS, ignores concealment and cover, and has boosted attack and
      damage rolls.
