rules:
  # Weapon keywords
  - name: Assault
    text: Can fire even after its unit Advanced.
  - name: Devastating Wounds
    text: >-
      A Critical Wound allows no save and deals its Damage as mortal wounds, after the unit's other
      attacks.
  - name: Heavy
    text: +1 to hit if its unit Remained Stationary this turn.
  - name: Ignores Cover
    text: Its target gets no Benefit of Cover.
  - name: Lethal Hits
    text: A Critical Hit wounds with no roll.
  - name: Pistol
    text: >-
      Can fire while its unit is engaged, but then only at a unit engaging it. A model that is no
      Monster or Vehicle fires Pistols or its other guns, not both.
  - name: Torrent
    text: Hits with no roll.
  - name: Twin-linked
    text: May re-roll to wound.

  # Abilities
  - name: Battle Protocols
    text: >-
      The robots it leads start the battle in Aegis; in your Command phase you may switch them to
      another protocol. Aegis: +1 Toughness. Protector: +2 Attacks for ranged weapons. Conqueror: +2
      Attacks for melee weapons.
  - name: Deadly Demise
    text: >-
      When one of its models is destroyed, roll a D6 before removing it. A 6 deals mortal wounds to
      every unit within 6" of that model, yours too: {x} each.
  - name: Doctrina Imperatives
    text: >-
      As a battle round starts, you may pick one for the army for that round. Protector: guns gain
      Heavy and 1 better BS. Conqueror: guns gain Assault, melee weapons 1 better WS. A unit that is
      Battleline, or within 6" of your Adeptus Mechanicus Battleline, is also -1 to be hit in melee
      (Protector) or attacks with 1 better AP (Conqueror).
    see: [Heavy, Assault]
  - name: Leader
    text: >-
      Must join Kastelan Robots, even ones already led by a Datasmith, and is not Infantry while with
      them. Attacks use the robots' Toughness and go to the robots while any remain. With none to
      join, it is not deployed and counts as destroyed in round 1.
  - name: Repulsor Grid
    text: >-
      Each unmodified 6 that a robot rolls to save against a ranged attack deals 1 mortal wound to the
      attacking unit, once it has finished attacking.
  - name: Robotic Bodyguard
    text: >-
      A Cybernetica Datasmith leading this unit has Feel No Pain 4+: it ignores each lost wound on a
      D6 roll of 4+.
