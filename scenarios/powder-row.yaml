name: Powder Row
briefing: >-
  They made cartridges here, and the last shift left the doors wired. From round two the row and each
  of its two works are worth 1 point a round. Indoors favours blades, the street favours beams, and
  the store rooms favour lead. Guns jam on the old powder, and the town is watching how you fight.
table: {width: 32, depth: 30, ground: city}
rounds: 6
caps: 500
karma: true
weapons_break: true

zones:
  - name: The mill
    type: close
    arenas:
      - {name: Front room, points: [[2, 10], [11, 10], [11, 15], [2, 15]]}
      - {name: Store room, type: hazardous, points: [[2, 15], [11, 15], [11, 20], [2, 20]]}
    points: [[2, 10], [11, 10], [11, 20], [2, 20]]
  - name: The magazine
    type: close
    arenas:
      - {name: Front room, points: [[30, 20], [21, 20], [21, 15], [30, 15]]}
      - {name: Store room, type: hazardous, points: [[30, 15], [21, 15], [21, 10], [30, 10]]}
    points: [[30, 20], [21, 20], [21, 10], [30, 10]]
  - name: The row
    type: open
    arenas:
      - {name: South stretch, points: [[12, 9], [20, 9], [20, 15], [12, 15]]}
      - {name: North stretch, points: [[12, 15], [20, 15], [20, 21], [12, 21]]}
    points: [[12, 9], [20, 9], [20, 21], [12, 21]]
  - name: Sulphur yard
    type: hazardous
    hazard: {name: Sulphur fumes, penalty: 2, acts: every_round, spares: [robot, ghoul]}
    points: [[22, 5.5], [29, 5.5], [29, 9], [22, 9]]
  - name: Sulphur yard
    type: hazardous
    hazard: {name: Sulphur fumes, penalty: 2, acts: every_round, spares: [robot, ghoul]}
    points: [[10, 24.5], [3, 24.5], [3, 21], [10, 21]]
  - name: Doorway
    hazard: {name: Tripwire, damage: 1, acts: once}
    points: [[5, 9.4], [8, 9.4], [8, 10.2], [5, 10.2]]
  - name: Doorway
    hazard: {name: Tripwire, damage: 1, acts: once}
    points: [[27, 20.6], [24, 20.6], [24, 19.8], [27, 19.8]]

objectives:
  - {kind: hold, name: the row, at: [16, 15], from_round: 2}
  - {kind: hold, name: the mill, at: [6.5, 15], from_round: 2}
  - {kind: hold, name: the magazine, at: [25.5, 15], from_round: 2}

sides:
  - name: Salvagers
    deploy: {edge: south, depth: red}
    force: settlers
  - name: Squatters
    deploy: {edge: north, depth: red}
    force: mutants

terrain:
  # The two works, with a door on each end and one on the street
  - {kind: wall, look: ruin, points: [[5, 10], [2, 10], [2, 20], [5, 20], [5, 19.5], [2.5, 19.5], [2.5, 10.5], [5, 10.5]]}
  - {kind: wall, look: ruin, points: [[27, 20], [30, 20], [30, 10], [27, 10], [27, 10.5], [29.5, 10.5], [29.5, 19.5], [27, 19.5]]}
  - {kind: wall, look: ruin, points: [[8, 10], [11, 10], [11, 13.5], [10.5, 13.5], [10.5, 10.5], [8, 10.5]]}
  - {kind: wall, look: ruin, points: [[24, 20], [21, 20], [21, 16.5], [21.5, 16.5], [21.5, 19.5], [24, 19.5]]}
  - {kind: wall, look: ruin, points: [[8, 20], [11, 20], [11, 16.5], [10.5, 16.5], [10.5, 19.5], [8, 19.5]]}
  - {kind: wall, look: ruin, points: [[24, 10], [21, 10], [21, 13.5], [21.5, 13.5], [21.5, 10.5], [24, 10.5]]}
  - {kind: wall, look: ruin, points: [[2.5, 14.8], [4.2, 14.8], [4.2, 15.2], [2.5, 15.2]]}
  - {kind: wall, look: ruin, points: [[29.5, 15.2], [27.8, 15.2], [27.8, 14.8], [29.5, 14.8]]}
  - {kind: barricade, look: crates, points: [[8.3, 17.1], [9.7, 17.1], [9.7, 18.1], [8.3, 18.1]]}
  - {kind: barricade, look: crates, points: [[23.7, 12.9], [22.3, 12.9], [22.3, 11.9], [23.7, 11.9]]}
  - {kind: barricade, look: crates, points: [[3.2, 11.6], [4.2, 11.6], [4.2, 13.2], [3.2, 13.2]]}
  - {kind: barricade, look: crates, points: [[28.8, 18.4], [27.8, 18.4], [27.8, 16.8], [28.8, 16.8]]}
  - {kind: rubble, points: [[5.1, 17.8], [4.6, 18.8], [3.5, 18.6], [2.8, 17.8], [3.5, 16.9], [4.5, 16.9]]}
  - {kind: rubble, points: [[26.9, 12.2], [27.4, 11.2], [28.5, 11.4], [29.2, 12.2], [28.5, 13.1], [27.5, 13.1]]}
  # The row
  - {kind: wall, look: wreck, points: [[13.7, 8.8], [15.3, 11.6], [14.1, 12.4], [12.5, 9.6]]}
  - {kind: wall, look: wreck, points: [[18.3, 21.2], [16.7, 18.4], [17.9, 17.6], [19.5, 20.4]]}
  - {kind: barricade, look: sandbags, points: [[16.6, 11.8], [19.1, 12.2], [19, 12.6], [16.5, 12.2]]}
  - {kind: barricade, look: sandbags, points: [[15.4, 18.2], [12.9, 17.8], [13, 17.4], [15.5, 17.8]]}
  - {kind: rubble, points: [[20.5, 9], [19.8, 10], [18.7, 10.2], [17.7, 9.6], [18, 8.5], [18.7, 7.7], [19.8, 7.9]]}
  - {kind: rubble, points: [[11.5, 21], [12.2, 20], [13.3, 19.8], [14.3, 20.4], [14, 21.5], [13.3, 22.3], [12.2, 22.1]]}
  # The yards
  - {kind: wall, look: tank, points: [[29.5, 7], [29.3, 7.7], [28.7, 8.1], [27.9, 8.1], [27.3, 7.7], [27.1, 7], [27.3, 6.3], [27.9, 5.9], [28.7, 5.9], [29.3, 6.3]]}
  - {kind: wall, look: tank, points: [[2.5, 23], [2.7, 22.3], [3.3, 21.9], [4.1, 21.9], [4.7, 22.3], [4.9, 23], [4.7, 23.7], [4.1, 24.1], [3.3, 24.1], [2.7, 23.7]]}
  - {kind: barricade, look: crates, points: [[23, 6.5], [24.5, 7], [24.2, 7.9], [22.7, 7.4]]}
  - {kind: barricade, look: crates, points: [[9, 23.5], [7.5, 23], [7.8, 22.1], [9.3, 22.6]]}
  - {kind: wall, look: building, points: [[9.5, 5.5], [12.5, 5.5], [12.5, 7.8], [9.5, 7.8]]}
  - {kind: wall, look: building, points: [[22.5, 24.5], [19.5, 24.5], [19.5, 22.2], [22.5, 22.2]]}
  - {kind: barricade, look: fence, points: [[2.5, 6], [6.5, 6], [6.5, 6.4], [2.5, 6.4]]}
  - {kind: barricade, look: fence, points: [[29.5, 24], [25.5, 24], [25.5, 23.6], [29.5, 23.6]]}
  - {kind: barricade, look: fence, points: [[16.2, 4.4], [19.8, 4.4], [19.8, 4.8], [16.2, 4.8]]}
  - {kind: barricade, look: fence, points: [[15.8, 25.6], [12.2, 25.6], [12.2, 25.2], [15.8, 25.2]]}
  - {kind: thicket, look: scrub, points: [[3.9, 3], [3.4, 4.3], [2.1, 4.2], [0.9, 3.7], [1.1, 2.4], [2.1, 1.7], [3.5, 1.7]]}
  - {kind: thicket, look: scrub, points: [[28.1, 27], [28.6, 25.7], [29.9, 25.8], [31.1, 26.3], [30.9, 27.6], [29.9, 28.3], [28.5, 28.3]]}
  - {kind: thicket, look: scrub, points: [[28.7, 2.4], [27.8, 3.4], [26.6, 4], [25.6, 3.1], [25.8, 1.8], [26.6, 0.7], [27.8, 1.3]]}
  - {kind: thicket, look: scrub, points: [[3.3, 27.6], [4.2, 26.6], [5.4, 26], [6.4, 26.9], [6.2, 28.2], [5.4, 29.3], [4.2, 28.7]]}
