name: The Long Water
text: >-
  The river at Tallow Ford has dropped a foot a week since spring, and nobody who went upstream to
  ask why has come back. The town has scraped together what it can for one more try. Eight days,
  eight fights, and a dam at the end of them.
start:
  caps: 330
  supplies: {rations: 6, water: 6, light: 8, heavy: 1}
  salvage: 2
  karma: {good: 1, bad: 1}
hire: [settlers, road-rat, wreck-picker, chem-howler, half-batch, vat-brute, lamp-scribe,
       lamp-novice, service-valet, ghoul-drover]
radiation_rules: dose

chapters:
  tallow-ford:
    name: Tallow Ford
    text: >-
      The ferry is sitting on mud. Reeve Ottilie counts your advance on to a barrel head, twice,
      and says that before you go anywhere there is a small matter closer to home. Two, in fact.
      She can only afford one.
    next: river-road
    jobs:
      - name: The Last Pump
        text: >-
          One pump in town still draws clean, and the Gasket Boys have started charging for it.
          Stand on it until they lose interest.
        scenario: first-blood
        overseer_limit: 0
        enemy: {name: Gasket Boys, faction: raiders, caps: 30, match: 0.55}
        won:
          text: The queue forms before the smoke has cleared. You are waved to the front of it.
          caps: 80
          supplies: {water: 6}
          salvage: 1
          karma: {good: 4}
        lost:
          text: They keep the pump. You fill your cans from the horse trough and leave by night.
          caps: 55
          supplies: {dirty_water: 4}
          karma: {good: 2}
      - name: The Ferryman's Hoard
        text: >-
          The ferryman died owing everybody, and buried what he had in the reed beds. Things have
          been nesting there since. The Reeve wants it found, and need not be told how much it was.
        table: {mission: search, seed: 11, width: 24, depth: 24, ground: marsh}
        overseer_limit: 0
        enemy: {name: Reed Things, faction: wildlife, caps: 30, match: 0.55}
        won:
          text: Three jars of caps. You hand in two, and the Reeve thanks you for your honesty.
          caps: 110
          salvage: 2
          karma: {bad: 4}
        lost:
          text: One cracked jar, and something's eggs.
          caps: 55
          salvage: 1
          karma: {bad: 2}

  river-road:
    name: The River Road
    text: >-
      North of town the road keeps company with a trench of cracked mud and dead eels. Carts come
      the other way all morning, piled with beds. At Crook Bridge the road forks, and both ways
      have somebody standing in them.
    next: st-brides
    jobs:
      - name: Toll Street
        text: >-
          Mother Gasket's people are taking one cart in three from the refugees. Hold the street
          long enough for the rest to get through.
        scenario: main-street
        enemy: {name: Toll Gang, faction: raiders, caps: 30, match: 0.5}
        won:
          text: Forty carts go by. A girl on the last one hands you a dog, and will not take it back.
          caps: 85
          supplies: {rations: 5}
          karma: {good: 4}
          joins: {unit: yard-hound, name: Admiral}
        lost:
          text: The toll goes up to one cart in two. You go round by the drains.
          caps: 60
          salvage: 1
          karma: {good: 2}
      - name: Three Drums
        text: >-
          A barge lies on its side in the riverbed with its diesel still aboard. Some very large
          people have got there first, and are reading the labels slowly.
        scenario: fuel-run
        enemy: {name: Barge Wreckers, faction: mutants, caps: 30, match: 0.5}
        won:
          text: Diesel is as good as caps, and the refugees are in no position to haggle.
          caps: 130
          salvage: 3
          karma: {bad: 4}
        lost:
          text: You get away with a funnel.
          caps: 60
          salvage: 2
          karma: {bad: 2}

  st-brides:
    name: St Bride's
    text: >-
      A ghoul called Mr Lovage is fishing the dry river with great patience. He ran the sluices at
      Candlemas Dam, he says, until the machines shut them and showed him out. They will open for
      the override key. He left it with his coat, at the hospital, on the day of the war.
    next: the-glass
    jobs:
      - name: Lost Property
        text: >-
          The key is in one of the wards, with whatever medicine is left. So are the patients, who
          have been waiting a long time to be seen.
        scenario: county-hospital
        enemy:
          name: The Patients
          faction: wildlife
          caps: 30
          match: 0.55
          force: [ghoul-shambler]
        won:
          text: The coat is still on its hook. Mr Lovage puts it on and says he may as well come.
          caps: 90
          gear: [rad-flush, iodine-pills, clot-shot]
          karma: {good: 4}
          joins: {unit: ghoul-sawbones, name: Mr Lovage}
        lost:
          text: No coat. Mr Lovage draws the key from memory, and says a locksmith might manage.
          caps: 65
          gear: iodine-pills
          karma: {good: 2}
      - name: The Lamp's Copy
        text: >-
          The Order of the Lamp catalogued that hospital years ago, and has the key in a labelled
          drawer. Their convoy has stopped for prayers. It would be quicker.
        table: {mission: carry, seed: 23, ground: city}
        rules: zones
        enemy: {name: Lamp Convoy, faction: order, caps: 30, match: 0.5}
        won:
          text: Item 4471, key, brass. You leave a receipt. They will not think it funny.
          caps: 110
          weapons: laser-rifle
          gear: lead-lined-suit
          karma: {bad: 4}
        lost:
          text: You get a good look at the key, and they get a good look at you.
          caps: 65
          salvage: 2
          karma: {bad: 2}

  the-glass:
    name: The Glass
    text: >-
      Something fell here that was meant for the dam. For six miles the ground is green, smooth
      and faintly warm. You can go straight over it in a morning, or round by the quarry, where
      the only things that can hurt you have legs.
    clinic: false
    next: relay-nine
    jobs:
      - name: Straight Across
        text: >-
          The vat-born graze their dogs on the Glass because nobody else can stay there. Break
          through them, keep out of the hollows, and do not stop to admire it.
        table: {mission: escape, seed: 5, density: 0.7}
        rules: radiation
        zones:
          - name: The Eye
            type: open
            radiation: [high, high, lethal]
            points: [[11, 12], [14, 10.5], [17, 12], [17, 16], [14, 17.5], [11, 16]]
          - name: West hollow
            radiation: [low, medium]
            points: [[1, 11], [7, 10], [8, 16], [2, 18]]
          - name: East hollow
            radiation: [low, medium]
            points: [[27, 17], [21, 18], [20, 12], [26, 10]]
        enemy: {name: Glass Herders, faction: mutants, caps: 30, match: 0.55}
        won:
          text: Nobody has picked over the far side. For a few nights you can read by your boots.
          caps: 140
          salvage: 4
          gear: cellar-cap
          karma: {good: 2, bad: 2}
        lost:
          text: You cross in the end, after dark, on your stomachs.
          caps: 70
          supplies: {tainted_rations: 4}
          karma: {good: 1, bad: 1}
      - name: Round by the Quarry
        text: >-
          It is the laying season, and the quarry path goes between the nests. The drovers say
          that the eggs are theirs. The scorpions have not been asked.
        scenario: egg-season
        side: 2
        enemy: {name: Quarry Drovers, faction: wildlife, caps: 30, match: 0.6}
        won:
          text: One egg feeds everybody. You agree not to discuss the texture.
          caps: 100
          supplies: {rations: 8}
          karma: {bad: 4}
        lost:
          text: You leave the quarry faster than you entered it.
          caps: 70
          karma: {bad: 2}

  relay-nine:
    name: Relay Nine
    text: >-
      From the ridge you can see the dam at last, with a whole blue lake standing behind it. The
      machines take their orders from a mast on the next hill. It has been repeating the same one
      since spring: CONSERVE WATER.
    jobs:
      - name: Countermand
        text: >-
          Teach the mast a new call sign, and the dam's outer guard will take you for the morning
          shift. Bring somebody who can read.
        scenario: relay-nine
        enemy: {name: Night Shift, faction: machines, caps: 30, match: 0.6}
        won:
          text: The mast clears its throat and sends somebody to show you round.
          caps: 110
          salvage: 3
          karma: {good: 4}
          joins: {unit: service-valet, name: Visitor Liaison}
          next: service-road
        lost:
          text: Every siren on the dam starts at once. So much for the front door.
          caps: 75
          salvage: 1
          karma: {good: 2}
          next: the-spillway
      - name: Pull the Plug
        text: >-
          Or never mind the call sign. One machine carries the mast's orders down the hill, and
          the farms that live by its weather reports will have to look at the sky.
        table: {mission: kill, seed: 31, ground: snow}
        rules: zones
        enemy:
          name: Mast Detail
          faction: machines
          caps: 30
          match: 0.6
          force: [{unit: patrol-unit, name: The Courier, leader: master-process}]
        won:
          text: The hill goes quiet. Down on the service road, the sentries stand waiting for news.
          caps: 125
          weapons: plasma-rifle
          supplies: {heavy: 3}
          karma: {bad: 4}
          next: service-road
        lost:
          text: The Courier gets through, with an excellent description of you.
          caps: 75
          salvage: 1
          karma: {bad: 2}
          next: the-spillway

  service-road:
    name: The Service Road
    text: >-
      The machines let you by. The Order of the Lamp does not. It has walled off the road, on the
      grounds that a working dam is a relic and ought to be kept exactly as it is.
    next: gaskets-offer
    jobs:
      - name: The Cordon
        text: There is one gate. Open it or climb it, but get your people through to the north.
        scenario: the-cordon
        enemy: {name: Lamp Cordon, faction: order, caps: 30, match: 0.55}
        won:
          text: A novice runs after you with her pack on. She has family at Tallow Ford.
          caps: 120
          karma: {good: 4}
          joins: lamp-novice
        lost:
          text: You get through two days later, in a cart of turnips.
          caps: 80
          supplies: {rations: 4}
          karma: {good: 2}
      - name: The Prior's Stores
        text: They cannot man a wall and guard a larder at once. Make them choose.
        table: {mission: hold, seed: 47, ground: snow}
        rules: zones
        enemy: {name: Lamp Cellarers, faction: order, caps: 30, match: 0.65}
        won:
          text: They come down off the wall to put the fire out, and you stroll through the gate.
          caps: 130
          gear: riot-vest
          supplies: {rations: 4, water: 4}
          karma: {bad: 4}
        lost:
          text: It turns out that they can do both.
          caps: 80
          karma: {bad: 2}

  the-spillway:
    name: The Spillway
    text: >-
      With the road shut there is only the spillway: a concrete throat, dry since spring, where
      everything that the lake has killed comes to rest. There is no doctor down here.
    clinic: false
    next: gaskets-offer
    jobs:
      - name: Up the Throat
        text: The silt is hot and things live in it. Take the pump landings and keep climbing.
        table: {mission: hold, seed: 53, density: 1.3, ground: vault}
        rules: [zones, radiation]
        enemy: {name: Silt Dwellers, faction: wildlife, caps: 30, match: 0.6}
        won:
          text: You come out inside the fence, smelling so bad that the sentries log you as debris.
          caps: 110
          salvage: 4
          gear: cellar-cap
          karma: {good: 2, bad: 2}
        lost:
          text: You find a side drain, and an hour later, daylight.
          caps: 80
          supplies: {dirty_water: 5}
          karma: {good: 1, bad: 1}

  gaskets-offer:
    name: Mother Gasket's Offer
    text: >-
      She has followed you all the way from the Ford, letting you open the doors. Now she sends a
      boy with a white rag. Whoever holds the dam can sell the river by the cup, she says, and she
      would go halves. The boy adds that she said to say it is not really a question.
    next: candlemas-dam
    jobs:
      - name: The Answer
        text: Send the boy back with the rag, and go and find her before she finds you.
        table: {mission: kill, seed: 61}
        enemy:
          name: Gasket's Own
          faction: raiders
          caps: 30
          match: 0.65
          force: [{unit: mother-gasket, leader: road-tyrant}]
        won:
          text: Her people look at each other, and remember things that they have to do elsewhere.
          caps: 140
          weapons: rescue-saw
          karma: {good: 5}
        lost:
          text: She lets you crawl off. She still needs somebody to go in first.
          caps: 90
          karma: {good: 2}
      - name: Shake on It
        text: >-
          Halves of a river is a great deal. All she asks is that you clear out the townsfolk who
          have walked up here with buckets. Some of them paid your advance.
        table: {mission: hold, seed: 67, ground: marsh}
        enemy: {name: Bucket Brigade, faction: settlers, caps: 30, match: 0.6}
        won:
          text: They leave the buckets. Mother Gasket has them counted.
          caps: 200
          karma: {bad: 5}
          next: the-tap
        lost:
          text: >-
            They beat you, then bandage you, and ask if you have quite finished. Mother Gasket has
            already gone.
          caps: 80
          karma: {bad: 2}

  candlemas-dam:
    name: Candlemas Dam
    text: >-
      Two sluice controls, a hundred feet of concrete, and a machine that has done exactly as it
      was told for eighty years. Far below, a line of people is standing in the riverbed, looking
      up. Somebody should tell them to move.
    jobs:
      - name: Open the Gates
        text: Take both controls and hold the crest. There will be no second try.
        table: {mission: hack, seed: 71, width: 30, ground: city}
        rules: zones
        overseer_limit: 4
        enemy:
          name: The Keeper
          faction: machines
          caps: 30
          match: 0.65
          force: [siege-walker]
        won:
          next: [{to: the-long-water, wins: 6}, a-thin-stream]
        lost:
          next: dry-season

  the-tap:
    name: The Tap
    text: >-
      Mother Gasket has had a price list painted. All that stands between you and the only shop
      in the valley is its present keeper.
    jobs:
      - name: Under New Management
        text: Take both controls and hold the crest. Try not to scratch anything.
        table: {mission: hack, seed: 71, width: 30, ground: city}
        rules: zones
        overseer_limit: 4
        enemy:
          name: The Keeper
          faction: machines
          caps: 30
          match: 0.65
          force: [siege-walker]
        won: {next: by-the-cup}
        lost: {next: dry-season}

endings:
  the-long-water:
    name: The Long Water
    won: true
    text: >-
      It takes the river four days to reach Tallow Ford, and you walk beside it the whole way. The
      road is safe behind you and the carts are already turning round. The Reeve meets you on the
      ferry, which is floating, and asks whether there is any change from the advance.
  a-thin-stream:
    name: A Thin Stream
    won: true
    text: >-
      One gate opens, and the other never will. Everybody you failed to beat on the way up has dug
      a ditch by the time the water passes, but some of it gets home. Tallow Ford will be a smaller
      town. It will be a town.
  by-the-cup:
    name: By the Cup
    won: true
    text: >-
      A cap a cup, or ten for the bucket. You are richer than anyone has been since the war, and
      you have somebody to taste your food. Mother Gasket has stopped saying halves.
  dry-season:
    name: Dry Season
    won: false
    text: >-
      The Keeper logs the incident and sends a machine to hose down the crest. The lake has never
      looked better. By autumn there is nobody at Tallow Ford to wonder what became of you.

wiped_out:
  name: Nobody Came Back
  won: false
  text: The Reeve waits a decent interval, and starts saving up for another try.
