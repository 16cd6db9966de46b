# The guided first battle, in order, on table.yaml.
#
# A lesson with a `task` waits for the player to make its one move. One with `moves` and no task is
# the enemy's turn. One with neither waits for Next. `dice` are the faces that a move rolls.
lessons:
  - title: Your first battle
    text: >-
      You lead the Settlers, Mags and Juno. The sides take turns, one model at a time, until every model
      has acted: that is a round. The side with fewer models chooses who starts it, and that is you.
    task: Click “We start”.
    highlight: We start
    show: [Mags, Juno]
    moves: {do: start}

  - title: Hold the pump
    text: >-
      The flag is the pump. At the end of each round, the side with more models in its ring scores a point.
      Point at any model to read its card. Until the lessons end, the dice are set up to show you things.

  - title: Sticks
    text: >-
      There is no grid. Every distance is a coloured stick with its own symbol, and Mags moves one yellow
      stick, 4". A model has two actions in its turn. Spend the first on getting behind the sandbags.
    task: Click Mags, then click in the green box.
    show: Mags
    moves:
      - {by: Mags, do: move, to: [7.2, 5], area: [[6.45, 3.5], [7.6, 3.5], [7.6, 6.5], [6.45, 6.5]]}

  - title: Shooting
    text: >-
      Point at Rat before you click. A gun's two sticks are laid end to end, for short and long range,
      and the panel on the right gives the exact odds. Hold R to measure anything else.
    task: Point at Rat to see the odds, then click him to shoot.
    show: Rat
    moves:
      - {by: Mags, do: shoot, target: Rat, dice: {skill: 7, accuracy: [accuracy, accuracy], armour: 1}}

  - title: The dice
    text: >-
      Low is good. Mags shoots with Perception 6, so she needed 6 or less on the white Skill die, and rolled
      7. But her carbine adds a green die, whose two accuracy icons took that down to 5: a hit. An X
      always misses.
    highlight: record

  - title: Armour
    text: >-
      The hit did 2 damage, and Rat rolled the red Armour die. A roll at or under his rating blocks that
      much; a higher one blocks nothing. He has armour 1 and rolled 1, so he lost 1 of his 3 Health.
    highlight: record
    show: Rat

  - title: The Raiders' turn
    text: Mags has used both her actions. Now one raider acts.
    moves:
      - {by: Rat, do: shoot, target: Mags, dice: {skill: 4}}
      - {by: Rat, do: move, to: [16, 8]}

  - title: Cover
    text: >-
      Rat has skill 5 and rolled 4, yet he missed. Each piece of cover in the way takes 2 off the skill, and
      any cover adds 1 armour. Cover within 1" of the shooter is its own, so the sandbags never hindered
      Mags.
    highlight: record
    show: Mags

  - title: A hero
    text: >-
      Now Rat has cover too, behind the crates. Juno is Heroic: she has Luck and Criticals, and rolls a blue
      die for bonus Action Points as she begins. See what the cover does to her odds.
    task: Point at Rat, then click him to shoot with Juno.
    show: [Juno, Rat]
    moves:
      - {by: Juno, do: shoot, target: Rat, dice: {special: star, skill: 6, damage: []}}

  - title: Luck
    text: >-
      Juno needed 5 and rolled 6. A Luck token can improve a roll by 2, dodge a hit or shrug off 1 damage.
      It works on a coin flip and is gone either way. She has three for the whole battle.
    task: Click “Spend Luck”.
    highlight: Spend Luck
    moves: {do: luck, dice: {flip: true, armour: 4}}

  - title: One down
    text: >-
      The flip came good, and Rat is out of the fight. Juno has one action left. Ox is past her blue stick,
      so this shot is at long range, where her rifle rolls a different die.
    task: Click Ox to shoot.
    show: Ox
    moves:
      - {by: Juno, do: shoot, target: Ox, dice: {skill: 1+AP, accuracy: accuracy, armour: 1}}

  - title: Action Points
    text: >-
      That face of the Skill die gave Juno an Action Point (AP). One AP buys an extra, quick action of a kind
      that her card has an icon for. Buy Prepare: it lets her act in the enemy's turn.
    task: Click “Prepare”, below the table.
    highlight: Prepare
    moves: {by: Juno, do: prepare}

  - title: The Raiders' turn
    text: Juno holds a reaction marker, and Ox is coming.
    moves: {by: Ox, do: move, to: [15.2, 12]}

  - title: Reactions
    text: >-
      When an enemy acts near a prepared model, it may spend its marker on one quick action. Like any quick
      action, it is at −2 skill, or one stick shorter if it is a move.
    task: Click Ox to shoot as a reaction.
    show: Ox
    moves:
      - {by: Juno, do: shoot, target: Ox, dice: {skill: 3, damage: damage, armour: 4}}

  - title: The Raiders' turn
    text: You have no unused models left, so the Raiders finish the round.
    moves:
      - {by: Ox, do: move, to: [11.4, 11.6]}
      - {by: Crow, do: move, to: [21.2, 2.6]}
      - {by: Crow, do: move, to: [17.4, 3]}
      - {by: Wick, do: move, to: [21.7, 8.8]}
      - {by: Wick, do: end}

  - title: Round two
    text: >-
      Nobody was near the pump, so nobody scored. Every model can act again. Ox is close enough to charge
      Juno, so do not let him go first.
    task: Click “We start”.
    highlight: We start
    moves: {do: start}

  - title: Criticals
    text: >-
      Each of Juno's hits has put a Critical Point (CP) on her rifle, and it is full. Spend them on a critical:
      it needs no Skill roll, cannot be dodged, and this rifle's does 2 more damage.
    task: Click Juno. Point at Ox, press V for Critical, then click him.
    highlight: Critical
    show: [Juno, Ox]
    moves:
      - {by: Juno, do: shoot, target: Ox, critical: true, dice: {special: bottle, damage: [], armour: 2}}

  - title: Stopping early
    text: >-
      Ox is down. Juno still has an action and an AP, but a model need not use all that it has. Leave her
      where she is, and the turn passes to the Raiders.
    task: Click “End”.
    highlight: End
    moves: {by: Juno, do: end}

  - title: The Raiders' turn
    text: Crow makes a run for the sandbags.
    moves:
      - {by: Crow, do: move, to: [13.7, 3.8]}
      - {by: Crow, do: move, to: [10.1, 4.7]}

  - title: Charging
    text: >-
      A charge is a move by the charge stick that ends touching an enemy. It takes one action, and gives a
      bonus die if the very next action is a blow against that enemy.
    task: Click “Charge”, below the table, then click Crow.
    highlight: Charge
    show: [Mags, Crow]
    moves: {by: Mags, do: charge, target: Crow}

  - title: Fighting
    text: >-
      Enemies that touch are engaged. A fight is rolled like a shot, but cover does not count. Mags fights
      with her bayonet, on Strength 5, and the charge adds a black damage die.
    task: Click Crow to fight.
    show: Crow
    moves:
      - {by: Mags, do: fight, target: Crow, dice: {skill: 4, damage: damage, armour: 1}}

  - title: Engaged
    text: >-
      The bonus die made that 3 damage, and armour stopped 1, so Crow has 1 Health left. The two stay
      engaged: if either walks away, the other gets a free attack. A shot into the fight may hit either.
    highlight: record
    show: [Mags, Crow]

  - title: The Raiders' turn
    text: Wick hides. In round three the sides are even, so the Raiders get to choose who starts.
    moves:
      - {by: Wick, do: move, to: [22.6, 5.6]}
      - {by: Wick, do: end}
      - {do: start}
      - {by: Crow, do: fight, target: Mags, dice: {skill: 8, accuracy: accuracy}}
      - {by: Crow, do: fight, target: Mags, dice: {skill: 7, accuracy: accuracy}}

  - title: Holding
    text: >-
      Juno cannot see Wick behind the wreck, so acting now would waste her. Hold marks her ready and passes
      the turn. She will act together with your next model, after Wick has had to move.
    task: Click Juno, then click “Hold”.
    highlight: Hold
    show: [Juno, Wick]
    moves: {by: Juno, do: hold}

  - title: The Raiders' turn
    text: Wick is the last raider to act, and the pump is a long way off.
    moves:
      - {by: Wick, do: move, to: [22.1, 8.8]}
      - {by: Wick, do: move, to: [18.3, 9.6]}

  - title: Over to you
    text: >-
      That is the core of the game, and from here the dice are real. Act with Mags, and Juno follows at
      once, with Wick in her sights. Then take the pump. Hint suggests a move, Rewind takes back an
      activation, and F1 opens the rules.
