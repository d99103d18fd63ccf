units:
  - name: Defenses
    is: [defense]
    factions: [Storm Legion, Sea Raiders, Winter Korps]
    max: 1
    text: >-
      Set them up before any model: within 24″ of your rear edge, and over 3″ from objectives,
      obstructions, obstacles and each other. One goes when an extra-large or huge model touches it.
    slots:
      Defense:
        required: true
        max: 3
        noun: [Defense, Defenses]
        from: [Barrier, Fire Pit, Powder Keg, Spike Trap]

parts:
  - name: Barrier
    points: 2
    text: >-
      An obstacle that gives cover, 4″ × ½″ and ¾″ tall. Crossing it costs a large or smaller model
      2″, unless it has Flight or Pathfinder.

  - name: Fire Pit
    points: 1
    text: >-
      An obstacle. A model without Flight that enters it catches Fire, and so does the rest of its
      unit. Nobody within 5″ has Stealth.

  - name: Powder Keg
    points: 1
    text: >-
      An obstacle with DEF 5 that costs 2″ to cross; either player may attack it. It gives everyone
      within 2″ a POW 15 blast roll when it takes a critical hit, is thrown, or is touched by a
      slammed, thrown, extra-large or huge model. It is thrown as a medium model, hit automatically,
      and flies 2″ further. Demolition (action): a medium or larger model with Throw, within 1″,
      removes it and another Defense or Trapdoor within 10″.

  - name: Spike Trap
    points: 1
    text: >-
      A 50 mm square of rough terrain. An enemy without Flight that enters it, or ends an activation
      within 1″, takes a POW 10 roll. A warjack that enters also marks a Movement box.
