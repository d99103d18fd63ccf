# Any nation may hire these.

units:
  - name: Valkyrie's Fury
    is: [large, mercenary]
    type: Large Capital Aerial
    max: 1
    points: 125
    stats: {DR: 5, CR: 7, MV: 10", HP: 6, AP: 5, AA: 6, CC: 4, IR: 4, Min move: 4", Turn: 45°/1", Crew: Stoic}
    health: 6
    rules: [Area Bombardment (Bombs), Combat Patrol, Focused Bombing, 'Hunter (Surface, Bombs, +1)',
      Incendiary (Bombs), Into The Clouds, Lady of Fortune, Momentum, 'PLC: SAS Fighters (4)', Piercing (Fore Cannon),
      'Shield Generator (2, internal)', Strategic Value (25)]
    attacks:
      - {name: Fore Cannon, is: ranged, traits: [Primary],
         stats: {RB1: 10, RB2: 10, RB3: 5, RB4: 5, Arc: Fixed Fore}}
      - {name: Wing Guns, is: ranged, traits: [Secondary],
         stats: {RB1: 6, RB2: 5, RB3: '-', RB4: '-', Arc: 90° Fore on each wing}}
      - {name: Aft Guns, is: ranged, traits: [Secondary],
         stats: {RB1: 6, RB2: 5, RB3: '-', RB4: '-', Arc: 90° Aft centre}}
      - {name: Bombs, is: ranged, count: 3,
         stats: {RB1: 5, RB2: '-', RB3: '-', RB4: '-', Arc: 360° within 2"}}
    extras: [Commodore]
