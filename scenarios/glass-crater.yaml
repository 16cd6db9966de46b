name: Glass Crater
briefing: >-
  The buyers pay by weight for what lies at the bottom, and do not ask how long you stood there. From
  round two the crater is worth 2 points a round and each spoil heap 1. The crater gives a high dose,
  so take it in turns. Nobody has put a counter to the heaps, and something still lives down there.
table: {width: 32, depth: 32}
rounds: 6
caps: 500
radiation_rules: dose

zones:
  - {name: The crater, type: open, radiation: high, points: [[21, 16], [20.3, 18.5], [18.5, 20.3], [16, 21], [13.5, 20.3], [11.7, 18.5], [11, 16], [11.7, 13.5], [13.5, 11.7], [16, 11], [18.5, 11.7], [20.3, 13.5]]}
  - {name: West heap, radiation: [low, medium, high], points: [[9.2, 17], [8.4, 19.4], [6, 19.9], [3.6, 19.4], [2.8, 17], [3.8, 14.8], [6, 13.6], [8.1, 14.9]]}
  - {name: East heap, radiation: [low, medium, high], points: [[22.8, 15], [23.6, 12.6], [26, 12.1], [28.4, 12.6], [29.2, 15], [28.2, 17.2], [26, 18.4], [23.9, 17.1]]}

objectives:
  - {kind: hold, name: the crater, at: [16, 16], within: yellow, points: 2, from_round: 2}
  - {kind: hold, name: the west heap, at: [6, 17], from_round: 2}
  - {kind: hold, name: the east heap, at: [26, 15], from_round: 2}

markers:
  - {at: [12, 8], name: Survey locker, holds: {item: iodine-pills}}
  - {at: [20, 24], name: Survey locker, holds: {item: iodine-pills}}
  - {at: [23, 9], name: Field cabinet, holds: {item: rad-flush}}
  - {at: [9, 23], name: Field cabinet, holds: {item: rad-flush}}

creatures:
  - {unit: ghoul-shambler, name: The Lamplighter, gear: [inner-light], at: [16, 16]}

sides:
  - name: Prospectors
    deploy: {edge: south, depth: red}
    force:
      - {unit: caravan-guard, heroic: true, leader: town-marshal}
      - {unit: fence-watcher, count: 2}
      - {unit: dirt-farmer, count: 2}
      - {unit: ghoul-sawbones}
      - {unit: yard-hound}
      - {unit: roof-runner}
    extras:
      - {unit: kind-stranger, name: Surveyor, gear: [geiger-counter, lead-lined-suit]}
  - name: Claim Jumpers
    deploy: {edge: north, depth: red}
    force:
      - {unit: caravan-guard, heroic: true, leader: town-marshal}
      - {unit: fence-watcher, count: 2}
      - {unit: dirt-farmer, count: 2}
      - {unit: ghoul-sawbones}
      - {unit: yard-hound}
      - {unit: roof-runner}
    extras:
      - {unit: kind-stranger, name: Dowser, gear: [geiger-counter, lead-lined-suit]}

terrain:
  # The rim: slabs thrown up by the blast
  - {kind: wall, look: rock, points: [[13.4, 11.6], [12.9, 12.7], [11.7, 12.5], [10.9, 11.6], [11.6, 10.6], [12.8, 10.6]]}
  - {kind: wall, look: rock, points: [[18.6, 20.4], [19.1, 19.3], [20.3, 19.5], [21.1, 20.4], [20.4, 21.4], [19.2, 21.4]]}
  - {kind: wall, look: rock, points: [[21.8, 12], [21.1, 12.9], [20.1, 12.9], [19.3, 12], [20.1, 11.2], [21.2, 11]]}
  - {kind: wall, look: rock, points: [[10.2, 20], [10.9, 19.1], [11.9, 19.1], [12.7, 20], [11.9, 20.8], [10.8, 21]]}
  - {kind: rubble, points: [[18, 10.9], [17.1, 11.9], [15.9, 12.5], [14.9, 11.6], [15.1, 10.3], [15.9, 9.2], [17.1, 9.8]]}
  - {kind: rubble, points: [[14, 21.1], [14.9, 20.1], [16.1, 19.5], [17.1, 20.4], [16.9, 21.7], [16.1, 22.8], [14.9, 22.2]]}
  - {kind: rubble, points: [[12, 15], [11.6, 16.1], [10.5, 16.1], [9.4, 15.6], [9.6, 14.5], [10.4, 13.8], [11.6, 13.8]]}
  - {kind: rubble, points: [[20, 17], [20.4, 15.9], [21.5, 15.9], [22.6, 16.4], [22.4, 17.5], [21.6, 18.2], [20.4, 18.2]]}
  - {kind: barricade, look: sandbags, points: [[14.7, 13.2], [17.3, 13.2], [17.3, 13.6], [14.7, 13.6]]}
  - {kind: barricade, look: sandbags, points: [[17.3, 18.8], [14.7, 18.8], [14.7, 18.4], [17.3, 18.4]]}
  # The survey camp
  - {kind: wall, look: ruin, points: [[7.5, 7], [7.5, 11], [10, 11], [10, 10.5], [8, 10.5], [8, 7]]}
  - {kind: wall, look: ruin, points: [[24.5, 25], [24.5, 21], [22, 21], [22, 21.5], [24, 21.5], [24, 25]]}
  - {kind: wall, look: building, points: [[25, 6.5], [29, 6.5], [29, 10], [25, 10]]}
  - {kind: wall, look: building, points: [[7, 25.5], [3, 25.5], [3, 22], [7, 22]]}
  - {kind: wall, look: wreck, points: [[17.4, 6.1], [20.6, 7], [20.2, 8.5], [17, 7.6]]}
  - {kind: wall, look: wreck, points: [[14.6, 25.9], [11.4, 25], [11.8, 23.5], [15, 24.4]]}
  - {kind: barricade, look: crates, points: [[12.9, 6.5], [14.5, 6.3], [14.7, 7.3], [13.1, 7.5]]}
  - {kind: barricade, look: crates, points: [[19.1, 25.5], [17.5, 25.7], [17.3, 24.7], [18.9, 24.5]]}
  - {kind: barricade, look: fence, points: [[20, 4.2], [24, 4.2], [24, 4.6], [20, 4.6]]}
  - {kind: barricade, look: fence, points: [[12, 27.8], [8, 27.8], [8, 27.4], [12, 27.4]]}
  - {kind: platform, look: tank, height: orange, ladder: true, points: [[4.9, 9.5], [4.5, 10.6], [3.6, 11.3], [2.4, 11.3], [1.5, 10.6], [1.1, 9.5], [1.5, 8.4], [2.4, 7.7], [3.6, 7.7], [4.5, 8.4]]}
  - {kind: platform, look: tank, height: orange, ladder: true, points: [[27.1, 22.5], [27.5, 21.4], [28.4, 20.7], [29.6, 20.7], [30.5, 21.4], [30.9, 22.5], [30.5, 23.6], [29.6, 24.3], [28.4, 24.3], [27.5, 23.6]]}
  # The spoil heaps
  - {kind: barricade, look: crates, points: [[4.1, 13], [6.1, 13.3], [5.9, 14.2], [3.9, 13.9]]}
  - {kind: barricade, look: crates, points: [[27.9, 19], [25.9, 18.7], [26.1, 17.8], [28.1, 18.1]]}
  - {kind: wall, look: wreck, points: [[2.3, 13.9], [2.8, 16.8], [1.3, 17.1], [0.8, 14.2]]}
  - {kind: wall, look: wreck, points: [[29.7, 18.1], [29.2, 15.2], [30.7, 14.9], [31.2, 17.8]]}
  - {kind: barricade, look: sandbags, points: [[5.9, 20.5], [8.4, 19.9], [8.5, 20.3], [6, 20.9]]}
  - {kind: barricade, look: sandbags, points: [[26.1, 11.5], [23.6, 12.1], [23.5, 11.7], [26, 11.1]]}
  - {kind: wall, look: rock, points: [[10.2, 18.2], [9.8, 19.1], [8.9, 18.9], [8.3, 18.2], [8.9, 17.4], [9.7, 17.5]]}
  - {kind: wall, look: rock, points: [[21.8, 13.8], [22.2, 12.9], [23.1, 13.1], [23.7, 13.8], [23.1, 14.6], [22.3, 14.5]]}
  # What grew back
  - {kind: thicket, look: scrub, points: [[6.8, 4.2], [6.2, 5.7], [4.7, 5.7], [3.2, 5.1], [3.4, 3.4], [4.6, 2.6], [6.3, 2.6]]}
  - {kind: thicket, look: scrub, points: [[25.2, 27.8], [25.8, 26.3], [27.3, 26.3], [28.8, 26.9], [28.6, 28.6], [27.4, 29.4], [25.7, 29.4]]}
  - {kind: thicket, look: scrub, points: [[31.3, 3.5], [30.5, 4.7], [29.2, 5], [27.9, 4.3], [28.3, 2.9], [29.1, 1.8], [30.5, 2.2]]}
  - {kind: thicket, look: scrub, points: [[0.7, 28.5], [1.5, 27.3], [2.8, 27], [4.1, 27.7], [3.7, 29.1], [2.9, 30.2], [1.5, 29.8]]}
  - {kind: pit, look: water, points: [[31.2, 12], [30.9, 12.9], [30, 13.1], [29.1, 12.9], [28.8, 12], [29.2, 11.2], [30, 10.7], [30.8, 11.2]]}
  - {kind: pit, look: water, points: [[0.8, 20], [1.1, 19.1], [2, 18.9], [2.9, 19.1], [3.2, 20], [2.8, 20.8], [2, 21.3], [1.2, 20.8]]}
