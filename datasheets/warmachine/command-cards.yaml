# A card with no text is one whose effect our sources do not give.

units:
  - {name: Bite and Hold, is: [command-card]}

  - name: Blessing of the Gods
    aliases: [Blessings of the Gods]
    is: [command-card]
    text: For one activation, a model's weapons are Blessed and magical.

  - name: Break Through
    is: [command-card]
    text: For one activation, a model or unit is Unstoppable.

  - name: Careful Reconnaissance
    is: [command-card]
    text: For one activation, a model or unit has Pathfinder.

  - {name: Defenses, id: defenses-card, is: [command-card]}

  - {name: Duck and Cover!, is: [command-card]}

  - {name: For the Motherland, is: [command-card], factions: [Winter Korps]}

  - {name: Hit & Run, is: [command-card]}

  - name: Lucky Penny
    is: [command-card]
    text: As a model activates, give it one corpse, essence, focus, fury, rage or soul.

  - {name: Old Faithful, is: [command-card]}

  - name: Put the Fires Out
    is: [command-card]
    text: >-
      As your Maintenance Phase starts, a model or unit stands up and sheds stationary, continuous
      effects and anything that could be shaken.

  - {name: Sapper, is: [command-card]}
