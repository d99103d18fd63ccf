# Cards that belong to no unit. The void gate prints with every force; the rest are extras.

reference:
  - name: Void Gate
    type: 30 mm · DEF 3 · ARM 5
    when: {count: [warjack, squad, solo, vehicle, hero], min: 1}
    rules:
      - name: Placing
        text: >-
          Once a turn, after deploying, you may place one with 1 to 5 Arc, within 5″ of your rear
          edge or of a friendly warrior that did not deploy this turn. You may have at most two in
          play.
      - name: Deploying
        text: >-
          Clear a unit's DC in Arc from one gate and set it within 1″ of that gate; the rest of a
          squad goes within 2″ of its first model. No model may deploy within 1″ of any objective.
      - name: Collapse
        text: >-
          Enemies may attack it. Each point of damage clears 1 Arc from it. When its last Arc goes,
          so does the gate.
      - name: Crossing
        text: Models may cross a gate, but never stop on it.

  - name: Turn Order
    type: Quick reference
    rules:
      - name: 1. Ready
        text: If every unit of yours in play has an activation token, remove them all.
      - name: 2. Charge
        text: >-
          You may give 1 Arc to one unit or gate, or else clear as much Arc as you like from any of
          yours.
      - name: 3. Cypher
        text: You may play one.
      - name: 4. Activate
        text: >-
          You must activate one unit with no token, and may add one solo, first or second. Each may
          advance and attack, in either order, then takes an activation token.
      - name: 5. Cypher
        text: You may play one.
      - name: 6. Deploy
        text: You may deploy units or recall one. Then you may place a void gate.
      - name: 7. Discard
        text: You may discard one Cypher.
      - name: 8. Draw
        text: Refill your hand to five.

  - name: Setup and Pulse Rounds
    type: Quick reference
    rules:
      - name: Setup
        text: >-
          Take 7 Arc and draw five Cyphers. The higher d6 picks the first turn, or the second turn
          and a table side. First player first, deploy up to 5 DC within 5″ of your rear edge.
      - name: Length
        text: Three Pulse rounds, each of five turns a player (three in a skirmish).
      - name: End of a round
        text: >-
          In order: roll for continuous effects, end Cyphers that last the round, score, and remove
          every activation token.
      - name: Mercy
        text: With no unit or gate in play, you lose at once. A skirmish may waive this.

  - name: Dice and Attacks
    type: Quick reference
    rules:
      - name: Dice
        text: >-
          An Action Die (white) shows 0, 0, 0, 1, 1 or 2 strikes; a Power Die (red) 0, 1, 1, 1, 1 or 2.
      - name: To hit
        text: >-
          MAT or RAT in Action Dice, plus a Power Die per Arc on the attacker. A Fury uses the
          channeler's FOC and the Arc in your well instead.
      - name: To defend
        text: >-
          DEF in Action Dice. Cover adds 2 Power Dice against ranged attacks and Furies. The
          attacker needs more strikes to hit.
      - name: Damage
        text: >-
          POW in Action Dice, plus a Power Die per strike that you won by. Each full ARM's worth of
          strikes is 1 damage.
      - name: Attacks
        text: >-
          One an activation per solo or squad model; a warjack has one per weapon. No stat drops
          below 1.

  - name: Arc and Cyphers
    type: Quick reference
    rules:
      - name: Arc limits
        text: A gate holds 5, a warjack 3, a solo or squad 1. Cleared Arc returns to your well.
      - name: Charge rules
        text: These work while the unit holds any Arc.
      - name: Spike rules
        text: Clear 1 Arc from the unit to use one.
      - name: Furies
        text: A model with Arc Relay channels each one, and needs range and line of sight.
      - name: Other Cyphers
        text: >-
          These need no channeler. A unit may be under only one Cypher of each type. Discard a card
          once it resolves, unless it lasts.
      - name: Empty rack
        text: On drawing your last card, shuffle your discards to make a new rack.

  - name: Continuous Effects
    type: Quick reference
    text: >-
      As each Pulse round ends, roll an Action Die for each effect on your models: a blank ends it.
      A model never has the same effect twice.
    rules:
      - {name: Corrosion, id: corrosion-effect, text: "−1 ARM, and 1 damage per strike on that die."}
      - {name: Fire, id: fire-effect, text: "−1 MAT and RAT, and 1 damage per strike on that die."}
      - {name: Lock Down, id: lock-down-effect, text: −2 SPD.}
      - name: System Failure
        id: system-failure-effect
        text: "Roll a d6 as it begins: 1–3 bars melee weapons, 4–6 ranged weapons."
      - {name: Tune Up, id: tune-up-effect, text: "+1 STR, MAT, RAT and DEF."}

  - name: Movement and Terrain
    type: Quick reference
    rules:
      - name: Squads
        text: >-
          Move one model, then set the others within 2″ of it and in sight of it; any that do not
          fit are destroyed.
      - name: Rough terrain
        text: A move through any of it is 2″ shorter, but at least 1″.
      - name: Cover
        text: A model has it within 1″ of an obstacle or structure that lies between it and the attacker.
      - name: Slams
        text: >-
          The model stops at any obstacle, structure or model. Unless that is a smaller base, its
          damage roll has +1 Power Die. A model that it runs into takes collateral damage, unless on a
          larger base.
      - name: Falls
        text: >-
          Roll damage at POW 1 per whole inch. A damaged solo or warjack ends its activation and
          takes an activation token.

  - name: Primary Missions 1–3
    type: Quick reference
    text: Roll a d6, on a 48″ square table. Most VP after three rounds wins. The maps are in the rulebook.
    rules:
      - name: 1. Absolute Pressure
        text: >-
          Nine 16″ squares. As a round ends, 1 VP per square where only you have a model wholly inside.
      - name: 2. Decay Constant
        text: >-
          Six objectives, for squads. Score each once a round, when a squad securing it finishes
          activating: 1, 2, then 3 VP by round.
      - name: 3. Orders of Magnitude
        text: >-
          Six objectives, for squads, numbered 1–3 on each side. As a round starts, a d3 picks the
          active pair; reroll a repeat of last round's. As it ends, 3 VP per active one secured and
          1 per other.

  - name: Primary Missions 4–6
    type: Quick reference
    text: Score each objective that you secure as a round ends.
    rules:
      - name: 4. Strange Matter
        text: >-
          Four ruins (cover), for squads and solos: 1, 2, then 3 VP by round, +2 if a model securing
          it carries one of the three artifacts. Any unit may carry those.
      - name: 5. Surface Tension
        text: >-
          Five objectives, for squads: 1 VP on your side, 2 in the centre, 3 on the far side. All but
          the centre give cover.
      - name: 6. Uncertainty Principle
        text: >-
          Six numbered nodes (cover), for squads: 1, 2, then 3 VP by round. After scoring, remove two
          at random in round one, and one in round two.

  - name: Skirmish Missions
    type: Quick reference
    text: >-
      On a 30″ square table. Any unit may hold objectives, and all give cover. Most VP after three
      rounds wins. The maps are in the rulebook.
    rules:
      - name: Boiling Point
        text: >-
          Three objectives. Score each once a round, when a unit securing it finishes activating:
          1, 2, then 3 VP by round.
      - name: Chaos Theory
        text: >-
          Two transmitters and three towers. As a round ends, each one secured gives 1, 2, then 3 VP
          by round. After scoring rounds one and two, remove a random tower.
      - name: Spontaneous Combustion
        text: >-
          Three objectives. As a round ends, each one secured gives 1 VP on your side, 2 in the
          centre, 3 on the far side.

  - name: Objectives and Secondary Missions
    type: Quick reference
    text: Secondary missions are optional, and never used in a skirmish.
    rules:
      - name: Securing
        text: >-
          Have a model that the mission allows within 1″ of the objective, while no enemy unit has
          any there.
      - name: Carrying
        text: >-
          A model may pick up a portable objective on contact, carries one at most, and drops it
          where it leaves play.
      - {name: Body Count, text: 2 VP for each turn in which you destroy three or more enemy units.}
      - {name: Disrupt, text: 1 VP per enemy gate that your units collapse.}
      - {name: Overrun, text: 2 VP if you lead by three or more squads in play as a round ends.}
      - {name: Recon, text: "3 VP, once a game, for bringing a unit within 5″ of the enemy's rear edge."}
      - {name: Salvage, text: 2 VP per enemy warjack that your squads destroy in melee.}
