name: Fuel Run
briefing: >-
  Three drums of diesel stand in the open at the old depot, and that is a winter's worth. Pick one
  up and carry it back to your deployment area for 3 points. A drum still in hand when the last
  round ends is worth 1. Shoot a carrier and the drum is anyone's.
table: {width: 36, depth: 30, ground: marsh}
rounds: 6
caps: 500

objectives:
  - {kind: carry, name: West drum, at: [6, 15], points: 3, held: 1}
  - {kind: carry, name: Middle drum, at: [18, 15], points: 3, held: 1}
  - {kind: carry, name: East drum, at: [30, 15], points: 3, held: 1}

events: [dust-storm, supply-drop, roaming-creature, clear-skies, lost-luggage]
sites: [[9, 15], [27, 15]]

sides:
  - name: Road Gang
    deploy: {edge: south, depth: red}
    force:
      - {unit: toll-collector, heroic: true, leader: road-tyrant}
      - {unit: chem-howler, count: 2}
      - {unit: road-rat, count: 3}
      - {unit: torch-bearer}
      - {unit: wreck-picker, count: 2}
  - name: Turncoats
    deploy: {edge: north, depth: red}
    force:
      - {unit: toll-collector, heroic: true, leader: road-tyrant}
      - {unit: chem-howler, count: 2}
      - {unit: road-rat, count: 3}
      - {unit: torch-bearer}
      - {unit: wreck-picker, count: 2}

terrain:
  # Storage tanks; the wide ones have a stair
  - {kind: platform, look: tank, height: yellow, ladder: true, points: [[13.6, 12.7], [12.5, 13.7], [11.1, 13.9], [9.8, 13.1], [9.1, 11.8], [9.4, 10.3], [10.5, 9.3], [11.9, 9.1], [13.2, 9.9], [13.9, 11.2]]}
  - {kind: platform, look: tank, height: yellow, ladder: true, points: [[22.4, 17.3], [23.5, 16.3], [24.9, 16.1], [26.2, 16.9], [26.9, 18.2], [26.6, 19.7], [25.5, 20.7], [24.1, 20.9], [22.8, 20.1], [22.1, 18.8]]}
  - {kind: wall, look: tank, points: [[13.4, 18.9], [12.9, 19.8], [12, 20.2], [11, 20], [10.4, 19.3], [10.2, 18.3], [10.7, 17.4], [11.6, 17], [12.6, 17.2], [13.2, 17.9]]}
  - {kind: wall, look: tank, points: [[22.6, 11.1], [23.1, 10.2], [24, 9.8], [25, 10], [25.6, 10.7], [25.8, 11.7], [25.3, 12.6], [24.4, 13], [23.4, 12.8], [22.8, 12.1]]}
  # Pump houses
  - {kind: wall, look: ruin, points: [[30.1, 11], [27.5, 11], [27.5, 10], [27, 10], [27, 11.5], [30.1, 11.5]]}
  - {kind: wall, look: ruin, points: [[5.9, 19], [8.5, 19], [8.5, 20], [9, 20], [9, 18.5], [5.9, 18.5]]}
  - {kind: wall, look: ruin, points: [[27.5, 7], [28.1, 7], [28.1, 6.5], [27, 6.5], [27, 8], [27.5, 8]]}
  - {kind: wall, look: ruin, points: [[8.5, 23], [7.9, 23], [7.9, 23.5], [9, 23.5], [9, 22], [8.5, 22]]}
  - {kind: wall, look: ruin, points: [[34, 6.5], [30.7, 6.5], [30.7, 7], [33.5, 7], [33.5, 11], [32.7, 11], [32.7, 11.5], [34, 11.5]]}
  - {kind: wall, look: ruin, points: [[2, 23.5], [5.3, 23.5], [5.3, 23], [2.5, 23], [2.5, 19], [3.3, 19], [3.3, 18.5], [2, 18.5]]}
  - {kind: barricade, look: ruin, points: [[27.4, 8], [27.4, 10], [27, 10], [27, 8]]}
  - {kind: barricade, look: ruin, points: [[8.6, 22], [8.6, 20], [9, 20], [9, 22]]}
  - {kind: wall, look: building, points: [[3.5, 8], [3.5, 11.5], [0, 11.5], [0, 8]]}
  - {kind: wall, look: building, points: [[32.5, 22], [32.5, 18.5], [36, 18.5], [36, 22]]}
  # Tankers in the loading lane
  - {kind: wall, look: wreck, points: [[22.3, 9.2], [21.9, 11.1], [16.7, 10], [17.1, 8.1]]}
  - {kind: wall, look: wreck, points: [[13.7, 20.8], [14.1, 18.9], [19.3, 20], [18.9, 21.9]]}
  - {kind: barricade, look: crates, points: [[15.6, 15.1], [14.6, 15.3], [14.4, 13.7], [15.4, 13.5]]}
  - {kind: barricade, look: crates, points: [[20.4, 14.9], [21.4, 14.7], [21.6, 16.3], [20.6, 16.5]]}
  - {kind: barricade, look: sandbags, points: [[5.9, 11.1], [5.9, 11.5], [3.5, 11.5], [3.5, 11.1]]}
  - {kind: barricade, look: sandbags, points: [[30.1, 18.9], [30.1, 18.5], [32.5, 18.5], [32.5, 18.9]]}
  - {kind: barricade, look: crates, points: [[3.1, 14.2], [2.6, 15], [1.3, 14.2], [1.8, 13.4]]}
  - {kind: barricade, look: crates, points: [[32.9, 15.8], [33.4, 15], [34.7, 15.8], [34.2, 16.6]]}
  # Spills and weeds
  - {kind: pit, look: water, points: [[10.9, 6.1], [9.9, 6.5], [8.6, 6.7], [7.9, 6], [7.8, 5.1], [8.9, 4.6], [10, 4.7], [10.8, 5.2]]}
  - {kind: pit, look: water, points: [[25.1, 23.9], [26.1, 23.5], [27.4, 23.3], [28.1, 24], [28.2, 24.9], [27.1, 25.4], [26, 25.3], [25.2, 24.8]]}
  - {kind: rubble, points: [[24.9, 7.5], [23.6, 8.2], [22.2, 7.5], [22.2, 6.5], [23.6, 5.7], [25.1, 6.4]]}
  - {kind: rubble, points: [[11.1, 22.5], [12.4, 21.8], [13.8, 22.5], [13.8, 23.5], [12.4, 24.3], [10.9, 23.6]]}
  - {kind: thicket, look: scrub, points: [[15.8, 6.5], [14.2, 6.8], [12.8, 6.1], [12.8, 5.1], [14, 4.5], [15.6, 4.5], [16.1, 5.4]]}
  - {kind: thicket, look: scrub, points: [[20.2, 23.5], [21.8, 23.2], [23.2, 23.9], [23.2, 24.9], [22, 25.5], [20.4, 25.5], [19.9, 24.6]]}
  - {kind: barricade, look: fence, points: [[23, 3.8], [23, 4.2], [19, 4.2], [19, 3.8]]}
  - {kind: barricade, look: fence, points: [[13, 26.2], [13, 25.8], [17, 25.8], [17, 26.2]]}
  - {kind: thicket, look: scrub, points: [[35.4, 4.3], [34.4, 4.6], [33.5, 4.2], [33, 3.2], [33.8, 2.3], [34.9, 2.4], [35.5, 3.2]]}
  - {kind: thicket, look: scrub, points: [[0.6, 25.7], [1.6, 25.4], [2.5, 25.8], [3, 26.8], [2.2, 27.7], [1.1, 27.6], [0.5, 26.8]]}
  - {kind: rubble, points: [[28.3, 14.4], [27, 14.3], [26.3, 13.4], [27, 12.5], [28.3, 12.4], [28.9, 13.4]]}
  - {kind: rubble, points: [[7.7, 15.6], [9, 15.7], [9.7, 16.6], [9, 17.5], [7.7, 17.6], [7.1, 16.6]]}
