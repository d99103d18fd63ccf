# Upgrades that every nation shares. A squadron that offers a crew sets its price.
parts:
  - name: Commodore
    aliases: [Fleet Commodore]
    rules: [Fleet Commodore]
  - {name: Wing Ace, points: 10}
  - name: Mechanised
    changes: {MV: 8"}
    rules: [Mechanised]

  - {name: Aggressive Crew, changes: {Crew: Aggressive}}
  - {name: Defensive Crew, changes: {Crew: Defensive}}
  - {name: Elite Crew, changes: {Crew: Elite}}
  - {name: Reckless Crew, changes: {Crew: Reckless}}
  - {name: Regular Crew, changes: {Crew: Regular}}
  - {name: Stoic Crew, changes: {Crew: Stoic}}
