events:
  dust-storm:
    name: Dust Storm
    text: The horizon turns brown, and then it arrives.
    do: {boost: {cover: 1, range: -2, awareness: -1}, lasts: {rounds: 1}}

  roaming-creature:
    name: Roaming Creature
    text: Something has heard the shooting and knows that it means leftovers.
    do: {spawn: ditch-scorpion}

  restless-dead:
    name: Not Dead After All
    text: One of the bodies gets up.
    do: {spawn: ghoul-shambler}

  roach-nest:
    name: Roach Nest
    text: That was not a manhole cover.
    do: {spawn: cellar-roach}

  supply-drop:
    name: Supply Drop
    text: An aircraft with nobody aboard is still flying its round.
    do: {drop: clot-shot}

  lost-luggage:
    name: Lost Luggage
    text: The wind lifts a sheet of tin, and there is somebody's stash.
    do: {drop: jackrabbit}

  hot-rain:
    name: Hot Rain
    text: It puts out fires and ticks on the counter.
    do:
      - {cure: burning}
      - {to: {who: everyone, where: {elevated: true}}, damage: 1, type: radiation}
      - {to: {who: everyone, where: {body: ghoul}}, heal: 1}

  ground-tremor:
    name: Tremor
    text: Far below, another floor of something gives way.
    do:
      - {prepare: false}
      - {to: {who: everyone, where: {elevated: true}}, test: agi, failure: {inflict: stunned}}

  clear-skies:
    name: Clear Skies
    text: For a moment you can see for miles. So can they.
    do: {boost: {range: 1, awareness: 1}, lasts: {rounds: 1}}

  dance-band:
    name: A Song on the Radio
    text: Somewhere a speaker crackles, and everyone stands a little straighter.
    do: {to: {who: everyone, where: {half_health: true}}, test: cha, success: {heal: 1}}

  uneasy-quiet:
    name: Uneasy Quiet
    text: Even the flies have stopped.
    do: {to: {who: everyone, where: {engaged: false}}, test: per, hard: true, success: {prepare: true}}
