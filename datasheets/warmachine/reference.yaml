# Quick-reference cards: the advantages and weapon qualities that unit cards give by name alone.

reference:
  - name: Advantages
    rules:
      - {name: Advance Deployment, text: May deploy up to 3″ past your deployment zone.}
      - name: Ambush
        text: May start off the table, and arrive as one of your Control Phases ends, from round two.
      - {name: Arc Node, text: Its controller can cast spells through it.}
      - {name: Dual Attack, text: "May fight and shoot in one activation, but not shoot after a power attack."}
      - {name: Eyeless Sight, text: "Ignores clouds, concealment and Stealth."}
      - {name: Gladiator, text: +2 on power attack damage.}
      - {name: Gunfighter, text: "While engaged, it may still shoot at models that are not engaging it."}
      - {name: Pathfinder, text: Rough terrain does not slow it.}
      - {name: Resistance, text: Damage rolls of that type lose a die.}
      - {name: Soulless, text: Leaves no soul.}
      - {name: Stealth, text: Ranged and arcane attacks from over 5″ away miss it.}
      - {name: Tough, text: "When disabled, roll a d6. On 5 or 6 it heals 1 and is knocked down."}
      - {name: Unstoppable, text: Leaving melee does not cost it its Combat Action.}

  - name: Weapon Qualities
    rules:
      - {name: Blessed, text: Ignores DEF and ARM gained from spells.}
      - {name: Buckler, text: "+1 ARM, not counted in the printed figure."}
      - {name: Shield, text: "+2 ARM, not counted in the printed figure."}
      - {name: Chain Weapon, text: "Ignores Buckler, Shield and Shield Wall."}
      - {name: Continuous Corrosion, text: 1 damage in each Maintenance Phase until it expires.}
      - {name: Continuous Fire, text: A POW 12 fire roll in each Maintenance Phase until it expires.}
      - {name: Critical Fire, text: A critical inflicts continuous Fire.}
      - name: Disruption
        text: A warjack hit loses its focus, and for a round can neither gain focus nor channel.
      - {name: Critical Disruption, text: A critical inflicts Disruption.}
      - {name: Pistol, text: The target gets no DEF bonus for being in melee with the attacker.}
      - {name: Weapon Master, text: An extra damage die.}

  - name: Attachments
    rules:
      - name: Command attachment
        text: A unit may take one.
      - name: Weapon attachments
        text: A unit may take up to three, and each replaces one of its Grunts.
