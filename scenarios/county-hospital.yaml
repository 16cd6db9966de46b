name: County Hospital
briefing: >-
  Three cases of medicine never left the building. Search the six face-down markers: each case
  found is worth 2 points, and some of the rest are trapped. A fourth is in the dispensary safe,
  behind doors that a lockpick can open. From round three, the side with more models within yellow
  of the safe scores 1 a round.
table: {width: 32, depth: 32, ground: vault}
rounds: 6
caps: 500

objectives:
  - {kind: search, name: Medicine, points: 2}
  - {kind: hold, name: Dispensary, at: [16, 16], within: yellow, from_round: 3}

markers:
  - {name: Ward locker, at: [4, 11]}
  - {name: Ward locker, at: [28, 21]}
  - {name: Stretcher, at: [25.8, 15]}
  - {name: Stretcher, at: [6.2, 17]}
  - {name: Drugs trolley, at: [20.5, 11], skill: lockpick}
  - {name: Drugs trolley, at: [11.5, 21], skill: lockpick}
  - {name: South lock, at: [14, 11.5], skill: lockpick, opens: [South door]}
  - {name: North lock, at: [18, 20.5], skill: lockpick, opens: [North door]}
  - {name: Safe, at: [16, 16], skill: lockpick, difficulty: 1, holds: {name: Medicine, objective: true}}

finds:
  - {name: Medicine, objective: true, count: 3}
  - {item: clot-shot}
  - {name: Dirty needles, trap: {inflict: poisoned}}
  - {name: Oxygen bottle, trap: [{damage: 2, type: energy}, {test: agi, failure: {inflict: burning}}]}

events: [restless-dead, roach-nest, dance-band, uneasy-quiet, lost-luggage]
sites: [[1.5, 16], [30.5, 16]]

sides:
  - name: Recovery Party
    deploy: {edge: south, depth: red}
    force: order
  - name: Vat-Born
    deploy: {edge: north, depth: red}
    force:
      - {unit: uncle-girder, leader: vat-elder}
      - {unit: vat-brute}
      - {unit: gun-ox}
      - {unit: weeping-bloat}
      - {unit: half-batch, count: 2}
      - {unit: slag-mastiff}

terrain:
  # The wards
  - {kind: wall, look: ruin, points: [[2.5, 13.5], [2.5, 8.5], [3, 8.5], [3, 8], [2, 8], [2, 14], [3.1, 14], [3.1, 13.5]]}
  - {kind: wall, look: ruin, points: [[29.5, 18.5], [29.5, 23.5], [29, 23.5], [29, 24], [30, 24], [30, 18], [28.9, 18], [28.9, 18.5]]}
  - {kind: wall, look: ruin, points: [[6.3, 8.5], [6.3, 8], [5, 8], [5, 8.5]]}
  - {kind: wall, look: ruin, points: [[25.7, 23.5], [25.7, 24], [27, 24], [27, 23.5]]}
  - {kind: wall, look: ruin, points: [[10, 12.7], [10, 13.5], [5.7, 13.5], [5.7, 14], [10.5, 14], [10.5, 12.7]]}
  - {kind: wall, look: ruin, points: [[22, 19.3], [22, 18.5], [26.3, 18.5], [26.3, 18], [21.5, 18], [21.5, 19.3]]}
  - {kind: wall, look: ruin, points: [[8.9, 8], [8.9, 8.5], [10, 8.5], [10, 10.1], [10.5, 10.1], [10.5, 8]]}
  - {kind: wall, look: ruin, points: [[23.1, 24], [23.1, 23.5], [22, 23.5], [22, 21.9], [21.5, 21.9], [21.5, 24]]}
  - {kind: barricade, look: ruin, points: [[5, 8], [5, 8.4], [3, 8.4], [3, 8]]}
  - {kind: barricade, look: ruin, points: [[27, 24], [27, 23.6], [29, 23.6], [29, 24]]}
  - {kind: rubble, points: [[10.4, 15.9], [9.1, 16.1], [8, 15.4], [8.4, 14.4], [9.9, 14.4], [10.9, 15]]}
  - {kind: rubble, points: [[21.6, 16.1], [22.9, 15.9], [24, 16.6], [23.6, 17.6], [22.1, 17.6], [21.1, 17]]}
  # The dispensary, locked at both ends
  - {kind: wall, look: building, points: [[14.7, 19.5], [14.7, 19], [13.5, 19], [13.5, 13], [14.7, 13], [14.7, 12.5], [13, 12.5], [13, 19.5]]}
  - {kind: wall, look: building, points: [[19, 19.5], [19, 12.5], [17.3, 12.5], [17.3, 13], [18.5, 13], [18.5, 19], [17.3, 19], [17.3, 19.5]]}
  - {kind: door, name: South door, points: [[17.3, 12.5], [17.3, 13], [14.7, 13], [14.7, 12.5]]}
  - {kind: door, name: North door, points: [[14.7, 19.5], [14.7, 19], [17.3, 19], [17.3, 19.5]]}
  # The ambulance bays
  - {kind: wall, look: wreck, points: [[24.2, 12.2], [22.8, 12.6], [21.8, 8.8], [23.2, 8.4]]}
  - {kind: wall, look: wreck, points: [[7.8, 19.8], [9.2, 19.4], [10.2, 23.2], [8.8, 23.6]]}
  - {kind: wall, look: wreck, points: [[30.1, 12.5], [29.5, 13.9], [26.3, 12.7], [26.9, 11.3]]}
  - {kind: wall, look: wreck, points: [[1.9, 19.5], [2.5, 18.1], [5.7, 19.3], [5.1, 20.7]]}
  - {kind: platform, look: building, height: orange, ladder: true, points: [[32, 6.5], [32, 9.5], [28, 9.5], [28, 6.5]]}
  - {kind: platform, look: building, height: orange, ladder: true, points: [[0, 25.5], [0, 22.5], [4, 22.5], [4, 25.5]]}
  - {kind: barricade, look: sandbags, points: [[18.2, 8.2], [18.2, 8.6], [14.8, 8.6], [14.8, 8.2]]}
  - {kind: barricade, look: sandbags, points: [[13.8, 23.8], [13.8, 23.4], [17.2, 23.4], [17.2, 23.8]]}
  - {kind: barricade, look: crates, points: [[20.5, 6], [20.2, 6.9], [18.7, 6.4], [19, 5.5]]}
  - {kind: barricade, look: crates, points: [[11.5, 26], [11.8, 25.1], [13.3, 25.6], [13, 26.5]]}
  # What was the garden
  - {kind: thicket, look: scrub, points: [[13.1, 7.1], [11.7, 7.4], [10.6, 6.6], [10.3, 5.4], [11.6, 4.7], [13.1, 4.8], [13.8, 5.9]]}
  - {kind: thicket, look: scrub, points: [[18.9, 24.9], [20.3, 24.6], [21.4, 25.4], [21.7, 26.6], [20.4, 27.3], [18.9, 27.2], [18.2, 26.1]]}
  - {kind: thicket, look: scrub, points: [[27, 4.6], [26.4, 5.5], [24.9, 5.7], [23.7, 5], [24.1, 3.9], [25.2, 3.1], [26.7, 3.6]]}
  - {kind: thicket, look: scrub, points: [[5, 27.4], [5.6, 26.5], [7.1, 26.3], [8.3, 27], [7.9, 28.1], [6.8, 28.9], [5.3, 28.4]]}
  - {kind: barricade, look: fence, points: [[7, 4.4], [7, 4.8], [3, 4.8], [3, 4.4]]}
  - {kind: barricade, look: fence, points: [[25, 27.6], [25, 27.2], [29, 27.2], [29, 27.6]]}
  - {kind: rubble, points: [[22, 14], [21.6, 15.4], [20.4, 15.1], [19.9, 13.9], [20.5, 12.7], [21.7, 12.6]]}
  - {kind: rubble, points: [[10, 18], [10.4, 16.6], [11.6, 16.9], [12.1, 18.1], [11.5, 19.3], [10.3, 19.4]]}
