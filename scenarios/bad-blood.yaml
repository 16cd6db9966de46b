name: Bad Blood
briefing: >-
  Their father left the scrapyard to both of the Crake twins, and each has hired help. Kill the
  other side's twin for 4 points; yours is worth 1 more if still alive at the end. From round two
  the crusher scores 1 a round, so hiding at the back will not win the yard.
table: {width: 32, depth: 32, ground: city}
rounds: 6
caps: 500

objectives:
  - {kind: kill, model: Abel Crake, points: 4}
  - {kind: kill, model: Dinah Crake, points: 4}
  - {kind: survive, side: Abel's Hands, model: Abel Crake}
  - {kind: survive, side: Dinah's Hands, model: Dinah Crake}
  - {kind: hold, name: Crusher, at: [16, 16], from_round: 2}

sides:
  - name: Abel's Hands
    deploy: {edge: south, depth: red}
    force: machines
    extras:
      - unit: toll-collector
        name: Abel Crake
        abilities: [{name: Too mean to die, modify: {health: 2}}]
  - name: Dinah's Hands
    deploy: {edge: north, depth: red}
    force: machines
    extras:
      - unit: toll-collector
        name: Dinah Crake
        abilities: [{name: Too mean to die, modify: {health: 2}}]

terrain:
  # Cars stacked in rows
  - {kind: wall, look: wreck, points: [[9.3, 8.3], [9.2, 10.2], [2.7, 9.7], [2.8, 7.8]]}
  - {kind: wall, look: wreck, points: [[22.7, 23.7], [22.8, 21.8], [29.3, 22.3], [29.2, 24.2]]}
  - {kind: wall, look: wreck, points: [[26.6, 7.3], [26.9, 9.2], [21.4, 9.9], [21.1, 8]]}
  - {kind: wall, look: wreck, points: [[5.4, 24.7], [5.1, 22.8], [10.6, 22.1], [10.9, 24]]}
  - {kind: wall, look: wreck, points: [[11.5, 16.4], [10, 16.7], [9.3, 12.4], [10.8, 12.1]]}
  - {kind: wall, look: wreck, points: [[20.5, 15.6], [22, 15.3], [22.7, 19.6], [21.2, 19.9]]}
  - {kind: wall, look: wreck, points: [[21.2, 10.7], [22.2, 11.9], [19.6, 14.1], [18.6, 12.9]]}
  - {kind: wall, look: wreck, points: [[10.8, 21.3], [9.8, 20.1], [12.4, 17.9], [13.4, 19.1]]}
  - {kind: wall, look: wreck, points: [[1.9, 15.7], [0.4, 15.7], [0.4, 12.3], [1.9, 12.3]]}
  - {kind: wall, look: wreck, points: [[30.1, 16.3], [31.6, 16.3], [31.6, 19.7], [30.1, 19.7]]}
  # Containers, which can be climbed, and the crane gantries, which have ladders
  - {kind: platform, look: crates, height: orange, points: [[17.1, 8.1], [16.6, 10.7], [12.1, 9.9], [12.6, 7.3]]}
  - {kind: platform, look: crates, height: orange, points: [[14.9, 23.9], [15.4, 21.3], [19.9, 22.1], [19.4, 24.7]]}
  - {kind: platform, look: building, height: red, ladder: true, points: [[32, 11.5], [32, 14.5], [28.5, 14.5], [28.5, 11.5]]}
  - {kind: platform, look: building, height: red, ladder: true, points: [[0, 20.5], [0, 17.5], [3.5, 17.5], [3.5, 20.5]]}
  # Loose scrap
  - {kind: rubble, points: [[7.2, 14], [5.5, 14.2], [4.1, 13.3], [4.6, 11.9], [6.5, 11.9], [7.8, 12.7]]}
  - {kind: rubble, points: [[24.8, 18], [26.5, 17.8], [27.9, 18.7], [27.4, 20.1], [25.5, 20.1], [24.2, 19.3]]}
  - {kind: rubble, points: [[25.9, 15], [24.3, 15], [23.6, 13.7], [24.1, 12.1], [25.7, 12.2], [26.7, 13.5]]}
  - {kind: rubble, points: [[6.1, 17], [7.7, 17], [8.4, 18.3], [7.9, 19.9], [6.3, 19.8], [5.3, 18.5]]}
  - {kind: rubble, points: [[19.8, 7.3], [18.6, 7.6], [17.7, 6.8], [18.1, 5.5], [19.4, 5.1], [20.2, 6.2]]}
  - {kind: rubble, points: [[12.2, 24.7], [13.4, 24.4], [14.3, 25.2], [13.9, 26.5], [12.6, 26.9], [11.8, 25.8]]}
  - {kind: barricade, look: crates, points: [[15, 12.3], [15.3, 13.2], [13.8, 13.7], [13.5, 12.8]]}
  - {kind: barricade, look: crates, points: [[17, 19.7], [16.7, 18.8], [18.2, 18.3], [18.5, 19.2]]}
  - {kind: barricade, look: sandbags, points: [[5.8, 16.7], [5.7, 17.1], [3.4, 16.5], [3.5, 16.1]]}
  - {kind: barricade, look: sandbags, points: [[26.2, 15.3], [26.3, 14.9], [28.6, 15.5], [28.5, 15.9]]}
  - {kind: barricade, look: fence, points: [[6.5, 4.4], [6.5, 4.8], [1.5, 4.8], [1.5, 4.4]]}
  - {kind: barricade, look: fence, points: [[25.5, 27.6], [25.5, 27.2], [30.5, 27.2], [30.5, 27.6]]}
  - {kind: barricade, look: fence, points: [[30, 4.4], [30, 4.8], [26, 4.8], [26, 4.4]]}
  - {kind: barricade, look: fence, points: [[2, 27.6], [2, 27.2], [6, 27.2], [6, 27.6]]}
  - {kind: thicket, look: scrub, points: [[12, 5.5], [10.7, 5.5], [9.8, 5], [9.5, 4.1], [10.7, 3.7], [11.9, 3.8], [12.4, 4.6]]}
  - {kind: thicket, look: scrub, points: [[20, 26.5], [21.3, 26.5], [22.2, 27], [22.5, 27.9], [21.3, 28.3], [20.1, 28.2], [19.6, 27.4]]}
  - {kind: pit, look: water, points: [[31.3, 8.8], [30.5, 9.3], [29.7, 9], [29, 8.2], [29.5, 7.2], [30.3, 6.4], [31.1, 7.1], [31.7, 7.8]]}
  - {kind: pit, look: water, points: [[0.7, 23.2], [1.5, 22.7], [2.3, 23], [3, 23.8], [2.5, 24.8], [1.7, 25.6], [0.9, 24.9], [0.3, 24.2]]}
