name: Safe Conduct
briefing: >-
  Each bank has a witness who must reach the judge on the other side, and each would rather that
  the other's did not. Walk yours off the far edge for 5 points; kill theirs for 3. From round
  two, the ford is worth 1 a round.
table: {width: 32, depth: 30, ground: marsh}
rounds: 7
caps: 500

objectives:
  - {kind: escort, side: South Bank, model: Ida Marsh, to: {edge: north, depth: yellow}, points: 5}
  - {kind: escort, side: North Bank, model: Col Fenner, to: {edge: south, depth: yellow}, points: 5}
  - {kind: kill, model: Ida Marsh, points: 3}
  - {kind: kill, model: Col Fenner, points: 3}
  - {kind: hold, name: Ford, at: [16, 15], from_round: 2}

sides:
  - name: South Bank
    deploy: {edge: south, depth: red}
    force:
      - {unit: caravan-guard, heroic: true, leader: town-marshal}
      - {unit: fence-watcher, count: 2}
      - {unit: dirt-farmer, count: 2}
      - {unit: ghoul-sawbones}
      - {unit: yard-hound}
      - {unit: roof-runner}
    extras:
      - unit: dirt-farmer
        name: Ida Marsh
        weapons: [service-pistol]
        abilities: [{name: Head down, modify: {health: 2, enemy_skill: -1}}]
  - name: North Bank
    deploy: {edge: north, depth: red}
    force:
      - {unit: caravan-guard, heroic: true, leader: town-marshal}
      - {unit: fence-watcher, count: 2}
      - {unit: dirt-farmer, count: 2}
      - {unit: ghoul-sawbones}
      - {unit: yard-hound}
      - {unit: roof-runner}
    extras:
      - unit: dirt-farmer
        name: Col Fenner
        weapons: [service-pistol]
        abilities: [{name: Head down, modify: {health: 2, enemy_skill: -1}}]

terrain:
  # The canal, with a bridge at each side and a silted ford between
  - {kind: pit, look: water, points: [[0, 13.6], [3.5, 13.5], [3.5, 16.5], [0, 16.3]]}
  - {kind: pit, look: water, points: [[32, 16.4], [28.5, 16.5], [28.5, 13.5], [32, 13.7]]}
  - {kind: pit, look: water, points: [[8, 13.5], [10.5, 13.2], [13, 13.8], [13, 16.4], [10.5, 16.7], [8, 16.5]]}
  - {kind: pit, look: water, points: [[24, 16.5], [21.5, 16.8], [19, 16.2], [19, 13.6], [21.5, 13.3], [24, 13.5]]}
  - {kind: rubble, points: [[13, 13.8], [16, 14.2], [19, 13.6], [19, 16.2], [16, 15.8], [13, 16.4]]}
  # Bridge parapets
  - {kind: barricade, look: ruin, points: [[3.9, 13], [3.9, 17], [3.5, 17], [3.5, 13]]}
  - {kind: barricade, look: ruin, points: [[28.1, 17], [28.1, 13], [28.5, 13], [28.5, 17]]}
  - {kind: barricade, look: ruin, points: [[8, 13], [8, 17], [7.6, 17], [7.6, 13]]}
  - {kind: barricade, look: ruin, points: [[24, 17], [24, 13], [24.4, 13], [24.4, 17]]}
  # Lock-keepers' houses and toll booths
  - {kind: wall, look: ruin, points: [[10.1, 10.1], [9.5, 10.1], [9.5, 6.3], [12.3, 6.3], [12.3, 5.8], [9, 5.8], [9, 10.6], [10.1, 10.6]]}
  - {kind: wall, look: ruin, points: [[21.9, 19.9], [22.5, 19.9], [22.5, 23.7], [19.7, 23.7], [19.7, 24.2], [23, 24.2], [23, 19.4], [21.9, 19.4]]}
  - {kind: wall, look: ruin, points: [[16, 9.5], [15.5, 9.5], [15.5, 10.1], [12.7, 10.1], [12.7, 10.6], [16, 10.6]]}
  - {kind: wall, look: ruin, points: [[16, 20.5], [16.5, 20.5], [16.5, 19.9], [19.3, 19.9], [19.3, 19.4], [16, 19.4]]}
  - {kind: wall, look: ruin, points: [[16, 5.8], [14.9, 5.8], [14.9, 6.3], [15.5, 6.3], [15.5, 6.9], [16, 6.9]]}
  - {kind: wall, look: ruin, points: [[16, 24.2], [17.1, 24.2], [17.1, 23.7], [16.5, 23.7], [16.5, 23.1], [16, 23.1]]}
  - {kind: platform, look: building, height: yellow, ladder: true, points: [[32, 8], [32, 11.5], [29, 11.5], [29, 8]]}
  - {kind: platform, look: building, height: yellow, ladder: true, points: [[0, 22], [0, 18.5], [3, 18.5], [3, 22]]}
  # The towpaths
  - {kind: wall, look: wreck, points: [[6.9, 9], [6.2, 10.4], [3.1, 9], [3.8, 7.6]]}
  - {kind: wall, look: wreck, points: [[25.1, 21], [25.8, 19.6], [28.9, 21], [28.2, 22.4]]}
  - {kind: wall, look: wreck, points: [[22.7, 6.8], [24, 7.5], [22.3, 10.4], [21, 9.7]]}
  - {kind: wall, look: wreck, points: [[9.3, 23.2], [8, 22.5], [9.7, 19.6], [11, 20.3]]}
  - {kind: barricade, look: sandbags, points: [[19.3, 11], [19.3, 11.4], [16.7, 11.4], [16.7, 11]]}
  - {kind: barricade, look: sandbags, points: [[12.7, 19], [12.7, 18.6], [15.3, 18.6], [15.3, 19]]}
  - {kind: thicket, look: scrub, points: [[22.7, 12.5], [22, 13.3], [20.6, 13], [19.6, 12.3], [20.2, 11.4], [21.6, 11.1], [22.9, 11.6]]}
  - {kind: thicket, look: scrub, points: [[9.3, 17.5], [10, 16.7], [11.4, 17], [12.4, 17.7], [11.8, 18.6], [10.4, 18.9], [9.1, 18.4]]}
  - {kind: thicket, look: scrub, points: [[3, 12.3], [1.8, 13], [0.7, 12.6], [0.1, 11.6], [0.7, 10.7], [1.8, 10.3], [2.6, 11]]}
  - {kind: thicket, look: scrub, points: [[29, 17.7], [30.2, 17], [31.3, 17.4], [31.9, 18.4], [31.3, 19.3], [30.2, 19.7], [29.4, 19]]}
  - {kind: barricade, look: crates, points: [[27.3, 10], [27.1, 11], [25.5, 10.8], [25.7, 9.8]]}
  - {kind: barricade, look: crates, points: [[4.7, 20], [4.9, 19], [6.5, 19.2], [6.3, 20.2]]}
  - {kind: barricade, look: fence, points: [[28, 4.8], [28, 5.2], [24, 5.2], [24, 4.8]]}
  - {kind: barricade, look: fence, points: [[4, 25.2], [4, 24.8], [8, 24.8], [8, 25.2]]}
  - {kind: rubble, points: [[8.9, 4.9], [7.9, 5.6], [6.7, 5.2], [6.1, 4.3], [7.3, 3.7], [8.5, 4]]}
  - {kind: rubble, points: [[23.1, 25.1], [24.1, 24.4], [25.3, 24.8], [25.9, 25.7], [24.7, 26.3], [23.5, 26]]}
