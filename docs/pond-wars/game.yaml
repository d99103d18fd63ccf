# yaml-language-server: $schema=../schema/game.json
id: pond-wars
name: Pond Wars
version: "1.0"

factions:
  - {name: Frogs, colour: "#2e6b34"}
  - {name: Newts, colour: "#9a4a12"}

formats:
  - {name: Puddle, limit: 50}
  - {name: Lake, limit: 100}

sections:
  - {id: tricks, name: Trick deck, deck: true, hand: 1}

kinds:
  - {tag: chief, noun: [Chief, Chiefs]}
  - {tag: band, noun: [Band, Bands]}
  - {tag: trick, noun: [Trick, Tricks], section: tricks, colour: "#1f62b0"}

look:
  bar: [HOP, BITE, HIDE]

limits:
  - {rule: points, sum: points, max: limit, meter: Points}
  - {rule: chief, count: chief, min: 1, max: 1}
  - {rule: chief-share, sum: points, of: chief, max: 50%}
  - {rule: copies, each: band, max: 2}
  - {rule: tricks, count: trick, max: 2, meter: Tricks}

rules:
  - {name: Slippery, text: It may leave a fight freely.}
  - {name: Leap, mark: Action, text: "It jumps {x} lily pads.", see: [Slippery]}
