name: Egg Season
briefing: >-
  A scorpion egg buys a month's food, and the quarry is full of nests. Three of the five hold a
  clutch: search it out and carry it to your deployment area for 3 points, or have it in hand at
  the end for 2. From round three the quarry floor scores 1 a round. The parents are at home, and
  attack whoever is nearest.
table: {width: 34, depth: 30}
rounds: 7
caps: 500

objectives:
  - {kind: carry, name: Clutch of eggs, points: 3, held: 2}
  - {kind: hold, name: Quarry floor, at: [17, 15], from_round: 3}

markers:
  - {name: Nest, at: [17, 15]}
  - {name: Nest, at: [6.5, 15.6]}
  - {name: Nest, at: [27.5, 14.4]}
  - {name: Nest, at: [12.6, 13.6]}
  - {name: Nest, at: [21.4, 16.4]}

finds:
  - {name: Clutch of eggs, objective: true, count: 3}
  - {name: Hatchlings, trap: [{damage: 1}, {inflict: poisoned}]}
  - {name: The last egg thief, item: roach-jerky}

creatures:
  - {unit: ditch-scorpion, at: [3.5, 14.5]}
  - {unit: ditch-scorpion, at: [30.5, 15.5]}

events: [roach-nest, ground-tremor, dust-storm, uneasy-quiet, hot-rain, roaming-creature]
sites: [[14, 17], [20, 13]]

sides:
  - name: Drovers
    deploy: {edge: south, depth: red}
    force:
      - {unit: old-thresher, leader: pack-alpha}
      - {unit: ghoul-drover, count: 3}
      - {unit: ash-wolf, count: 3}
      - {unit: spitting-toad}
  - name: Poachers
    deploy: {edge: north, depth: red}
    force:
      - {unit: mother-gasket, leader: road-tyrant}
      - {unit: chem-howler, gear: [red-mist]}
      - {unit: card-sharp}
      - {unit: road-rat, count: 2}
      - {unit: torch-bearer}
      - {unit: wreck-picker}
      - {unit: toll-collector}

terrain:
  # Ledges of uncut stone
  - {kind: platform, look: rock, height: orange, points: [[13.8, 9.8], [12.5, 11.3], [10.2, 11.5], [8.2, 10.3], [8.6, 8.5], [10.7, 7.6], [13, 8.1]]}
  - {kind: platform, look: rock, height: orange, points: [[20.2, 20.2], [21.5, 18.7], [23.8, 18.5], [25.8, 19.7], [25.4, 21.5], [23.3, 22.4], [21, 21.9]]}
  - {kind: platform, look: rock, height: yellow, points: [[33.5, 9.5], [32.2, 11.1], [30.1, 11], [28.9, 9.4], [29.2, 7.5], [31.3, 6.8], [33.2, 7.6]]}
  - {kind: platform, look: rock, height: yellow, points: [[0.5, 20.5], [1.8, 18.9], [3.9, 19], [5.1, 20.6], [4.8, 22.5], [2.7, 23.2], [0.8, 22.4]]}
  # Boulders
  - {kind: wall, look: rock, points: [[23.1, 10.6], [22.2, 11.8], [20.2, 11.5], [19.4, 10.2], [20.8, 9.3], [22.5, 9.3]]}
  - {kind: wall, look: rock, points: [[10.9, 19.4], [11.8, 18.2], [13.8, 18.5], [14.6, 19.8], [13.2, 20.7], [11.5, 20.7]]}
  - {kind: wall, look: rock, points: [[11.7, 16.7], [11.1, 18.2], [9.7, 17.8], [9.2, 16], [10.2, 14.9], [11.4, 15.2]]}
  - {kind: wall, look: rock, points: [[22.3, 13.3], [22.9, 11.8], [24.3, 12.2], [24.8, 14], [23.8, 15.1], [22.6, 14.8]]}
  - {kind: wall, look: rock, points: [[3, 10.6], [1.4, 10.7], [0.6, 9.2], [1, 7.4], [2.6, 7.1], [3.4, 8.8]]}
  - {kind: wall, look: rock, points: [[31, 19.4], [32.6, 19.3], [33.4, 20.8], [33, 22.6], [31.4, 22.9], [30.6, 21.2]]}
  # Flooded workings and spoil
  - {kind: pit, look: water, points: [[27.2, 7], [25.6, 7.4], [24.4, 6.8], [23.8, 6], [24.1, 5.1], [25.6, 4.9], [26.8, 5.2], [27.3, 6]]}
  - {kind: pit, look: water, points: [[6.8, 23], [8.4, 22.6], [9.6, 23.2], [10.2, 24], [9.9, 24.9], [8.4, 25.1], [7.2, 24.8], [6.7, 24]]}
  - {kind: rubble, points: [[19.1, 15.7], [17.3, 16.7], [15.4, 16.1], [14.4, 14.2], [16.6, 13], [18.7, 13.9]]}
  - {kind: rubble, points: [[7.4, 11.9], [6.3, 13], [4.8, 12.4], [4.6, 10.9], [5.7, 10], [7.2, 10.4]]}
  - {kind: rubble, points: [[26.6, 18.1], [27.7, 17], [29.2, 17.6], [29.4, 19.1], [28.3, 20], [26.8, 19.6]]}
  - {kind: rubble, points: [[17.3, 7.6], [16, 8.1], [14.5, 7.6], [14.7, 6.4], [16, 6.1], [17.3, 6.5]]}
  - {kind: rubble, points: [[16.7, 22.4], [18, 21.9], [19.5, 22.4], [19.3, 23.6], [18, 23.9], [16.7, 23.5]]}
  # Thorn, and what the quarrymen left
  - {kind: thicket, look: scrub, points: [[17.5, 11.9], [16, 12.2], [15, 11.5], [15, 10.6], [16, 10.1], [17.4, 10.1], [18, 11]]}
  - {kind: thicket, look: scrub, points: [[16.5, 18.1], [18, 17.8], [19, 18.5], [19, 19.4], [18, 19.9], [16.6, 19.9], [16, 19]]}
  - {kind: thicket, look: scrub, points: [[27, 12], [26.2, 12.8], [25, 12.5], [24.8, 11.3], [25.3, 10.3], [26.4, 10.2], [27.3, 10.9]]}
  - {kind: thicket, look: scrub, points: [[7, 18], [7.8, 17.2], [9, 17.5], [9.2, 18.7], [8.7, 19.7], [7.6, 19.8], [6.7, 19.1]]}
  - {kind: thicket, look: scrub, points: [[7.1, 6.8], [5.7, 7.2], [4.7, 6.5], [4.6, 5.6], [5.5, 4.9], [7.1, 4.9], [7.6, 5.9]]}
  - {kind: thicket, look: scrub, points: [[26.9, 23.2], [28.3, 22.8], [29.3, 23.5], [29.4, 24.4], [28.5, 25.1], [26.9, 25.1], [26.4, 24.1]]}
  - {kind: thicket, look: scrub, points: [[2.7, 18.2], [1.8, 19], [0.7, 18.5], [0.5, 17.5], [0.9, 16.5], [2, 16.2], [2.7, 17.2]]}
  - {kind: thicket, look: scrub, points: [[31.3, 11.8], [32.2, 11], [33.3, 11.5], [33.5, 12.5], [33.1, 13.5], [32, 13.8], [31.3, 12.8]]}
  - {kind: wall, look: wreck, points: [[21.3, 3.8], [21, 5.2], [17.7, 4.6], [18, 3.2]]}
  - {kind: wall, look: wreck, points: [[12.7, 26.2], [13, 24.8], [16.3, 25.4], [16, 26.8]]}
  - {kind: barricade, look: crates, points: [[12.6, 3.7], [12.9, 4.7], [11.4, 5.1], [11.1, 4.1]]}
  - {kind: barricade, look: crates, points: [[21.4, 26.3], [21.1, 25.3], [22.6, 24.9], [22.9, 25.9]]}
  - {kind: barricade, look: fence, points: [[32.8, 3.8], [32.8, 4.2], [29.2, 4.2], [29.2, 3.8]]}
  - {kind: barricade, look: fence, points: [[1.2, 26.2], [1.2, 25.8], [4.8, 25.8], [4.8, 26.2]]}
