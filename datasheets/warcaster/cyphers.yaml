# Cyphers, summarised. One with no `factions` serves them all.

units:
  # Furies
  - name: Atrophic Decomposer
    is: [cypher, fury]
    factions: [Aeternus Continuum]
    attacks: [{is: ranged, stats: {POW: 2}, traits: [Corrosion]}]

  - name: Cacophonic Declination
    is: [cypher, fury]
    factions: [Empyreans]
    attacks: [{is: ranged, stats: {POW: 3}, traits: [Force]}]

  - name: Cryo Lock
    is: [cypher, fury]
    attacks: [{is: ranged}]

  - name: Havoc Spiral
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 3}, traits: [Force]}]

  - name: Instability Equation
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 4}, traits: [Explosion]}]

  - name: Malediction Rubric
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 4}, traits: [Energy]}]

  - name: Nihilation Vortex
    is: [cypher, fury]
    factions: [Aeternus Continuum]
    attacks: [{is: ranged, stats: {POW: 3}, traits: [Energy]}]

  - name: Null Collider
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 3}, traits: [Energy]}]

  - name: Paralytic Disruptor
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 4}, traits: [Force]}]

  - name: Psychonomic Lash
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 4}, traits: [Force]}]

  - name: Pyrokinetic Surge
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 3}, traits: [Fire]}]

  - name: Velocity Projector
    is: [cypher, fury]
    attacks: [{is: ranged, stats: {POW: 4}, traits: [Force]}]

  - name: Volition Anchor
    is: [cypher, fury]
    factions: [Iron Star Alliance]
    attacks: [{is: ranged}]

  # Geometrics
  - name: Acheronian Venediction
    is: [cypher, geometric]
    factions: [Aeternus Continuum]

  - name: Consecration Directive
    is: [cypher, geometric]
    factions: [Iron Star Alliance]

  - name: Control Inoculum
    is: [cypher, geometric]
    factions: [Empyreans]

  - name: Conviction Countermeasure
    is: [cypher, geometric]
    factions: [Marcher Worlds]

  - name: Devotion Paradigm
    is: [cypher, geometric]
    factions: [Iron Star Alliance]

  - name: Discordian Agitator
    is: [cypher, geometric]

  - name: Displacement Index
    is: [cypher, geometric]

  - name: Force Barrier
    id: force-barrier-cypher
    is: [cypher, geometric]

  - name: Mortality Destabilizer
    is: [cypher, geometric]

  - name: Parabellum Chrysalis
    is: [cypher, geometric]

  - name: Plexus Densifier
    is: [cypher, geometric]

  - name: Reiteration Complex
    is: [cypher, geometric]

  - name: Tachytelic Metamorphosis
    is: [cypher, geometric]
    factions: [Iron Star Alliance]

  - name: Temporal Cycle
    is: [cypher, geometric]

  - name: Umbral Transvection
    is: [cypher, geometric]

  # Harmonics
  - name: Aggression Theorem
    is: [cypher, harmonic]

  - name: Arcane Synthesis
    is: [cypher, harmonic]

  - name: Arcanesscent Regenerator
    is: [cypher, harmonic]
    factions: [Empyreans]

  - name: Canker Bane
    is: [cypher, harmonic]
    factions: [Aeternus Continuum]

  - name: Cyclonic Vitalizer
    is: [cypher, harmonic]
    factions: [Marcher Worlds]

  - name: Divination Algorithm
    is: [cypher, harmonic]

  - name: Dominion Imperative
    is: [cypher, harmonic]

  - name: Encrypted Command
    is: [cypher, harmonic]

  - name: Eschatonic Well
    is: [cypher, harmonic]
    factions: [Iron Star Alliance]

  - name: Excogitation Conspectus
    is: [cypher, harmonic]
    factions: [Empyreans]

  - name: Gremian Tormentor
    is: [cypher, harmonic]
    factions: [Marcher Worlds]

  - name: Hallowed Desecration
    is: [cypher, harmonic]
    factions: [Aeternus Continuum]

  - name: Penumbral Obscuration
    is: [cypher, harmonic]
    factions: [Marcher Worlds]

  - name: Photochimeric Mantle
    is: [cypher, harmonic]

  - name: Psychodynamic Infuser
    is: [cypher, harmonic]

  - name: Recall Initiative
    is: [cypher, harmonic]

  - name: Reclamation Principle
    is: [cypher, harmonic]
    factions: [Marcher Worlds]

  - name: Recurrent Apotheosis
    is: [cypher, harmonic]
    factions: [Aeternus Continuum]

  - name: Revelation Matrix
    is: [cypher, harmonic]

  # Overdrives
  - name: Annihilation Vector
    is: [cypher, overdrive]

  - name: Ascension Catalyst
    is: [cypher, overdrive]

  - name: Cortical Rampager
    is: [cypher, overdrive]
    factions: [Marcher Worlds]

  - name: Devastation Optimizer
    is: [cypher, overdrive]

  - name: Extinction Mandate
    is: [cypher, overdrive]
    factions: [Empyreans]

  - name: Impulse Inducer
    is: [cypher, overdrive]

  - name: Interdiction Protocol
    is: [cypher, overdrive]

  - name: Kinematic Reassembler
    is: [cypher, overdrive]
    factions: [Empyreans]

  - name: Kinetic Accelerator
    is: [cypher, overdrive]

  - name: Momentum Calibrator
    is: [cypher, overdrive]

  - name: Retribution Intercessor
    is: [cypher, overdrive]
    factions: [Iron Star Alliance]

  - name: Trauma Detonator
    is: [cypher, overdrive]

  - name: Vengeance Sequencer
    is: [cypher, overdrive]
