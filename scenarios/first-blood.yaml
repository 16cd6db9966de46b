name: First Blood
briefing: >-
  One pump still draws clean water, and two crews have come for it. At the end of each round, the
  side with more models within orange of the pump scores a point. A small, plain fight for
  learning the game: use the cover, and do not leave the pump for long.
table: {width: 24, depth: 24}
rounds: 5
caps: 240

objectives:
  - {kind: hold, name: Pump, at: [12, 12], within: orange}

sides:
  - name: Settlers
    deploy: {edge: south, depth: yellow}
    force:
      - {unit: caravan-guard, gear: [clot-shot]}
      - {unit: fence-watcher, count: 2}
      - {unit: dirt-farmer}
  - name: Raiders
    deploy: {edge: north, depth: yellow}
    force:
      - {unit: toll-collector}
      - {unit: chem-howler}
      - {unit: wreck-picker, weapons: [hunting-rifle], gear: [hot-loads]}
      - {unit: road-rat}

terrain:
  # Two roofless cottages
  - {kind: wall, look: ruin, points: [[2.5, 7.5], [7.5, 7.5], [7.5, 8], [3, 8], [3, 11], [2.5, 11]]}
  - {kind: wall, look: ruin, points: [[21.5, 16.5], [16.5, 16.5], [16.5, 16], [21, 16], [21, 13], [21.5, 13]]}
  - {kind: rubble, points: [[5.7, 10.3], [4.4, 10.6], [3.7, 9.8], [3.8, 8.8], [5.1, 8.7], [6.2, 9.3]]}
  - {kind: rubble, points: [[18.3, 13.7], [19.6, 13.4], [20.3, 14.2], [20.2, 15.2], [18.9, 15.3], [17.8, 14.7]]}
  # The yard round the pump
  - {kind: barricade, look: sandbags, points: [[13.2, 8.6], [13.2, 9], [9.8, 9], [9.8, 8.6]]}
  - {kind: barricade, look: sandbags, points: [[10.8, 15.4], [10.8, 15], [14.2, 15], [14.2, 15.4]]}
  - {kind: wall, look: wreck, points: [[19.3, 9.4], [18.5, 10.6], [15.7, 8.6], [16.5, 7.4]]}
  - {kind: wall, look: wreck, points: [[4.7, 14.6], [5.5, 13.4], [8.3, 15.4], [7.5, 16.6]]}
  - {kind: barricade, look: crates, points: [[8, 12.9], [7, 13.1], [6.8, 11.5], [7.8, 11.3]]}
  - {kind: barricade, look: crates, points: [[16, 11.1], [17, 10.9], [17.2, 12.5], [16.2, 12.7]]}
  # The edge of the fields
  - {kind: thicket, look: scrub, points: [[23.4, 6.8], [22.7, 8.2], [21.3, 8.3], [20.5, 7], [20.7, 5.4], [21.9, 4.5], [23, 5.5]]}
  - {kind: thicket, look: scrub, points: [[0.6, 17.2], [1.3, 15.8], [2.7, 15.7], [3.5, 17], [3.3, 18.6], [2.1, 19.5], [1, 18.5]]}
  - {kind: barricade, look: fence, points: [[15.3, 4.6], [15.3, 4.9], [11.7, 5.4], [11.7, 5.1]]}
  - {kind: barricade, look: fence, points: [[8.7, 19.4], [8.7, 19.1], [12.3, 18.6], [12.3, 18.9]]}
