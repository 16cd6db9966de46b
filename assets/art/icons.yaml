# Icons on a 24 by 24 grid. `fill` is a filled SVG path (even-odd), `line` a stroked one,
# `tip` the words of its tooltip, and `badge` its colour when it is shown on a model.

# Skills
melee: {tip: "Melee: the skill for fighting", fill: "M22 2C22 8 16 14 12 16L8 12Z", line: "M6 11.5L12.5 18M9 15L3.5 20.5"}
pistol: {tip: "Pistol: the skill for handguns", fill: "M3 6H19V4.8H21V6H22.5V11H14L13 15H9.5L8.5 20H2.5L5 11H3ZM10.5 11L10 13.5H11.8L12.4 11Z"}
rifle: {tip: "Rifle: the skill for long guns", fill: "M0.5 18L7 13.5L8 11L16 6.5L16.5 7.3L22.7 3.5L23.7 5.2L13.5 12.5L15.5 16L13 17.5L11 14L9 15.5L4 22Z", line: "M8.5 8L12.5 5.7"}
heavy: {tip: "Heavy: the skill for heavy weapons, which attack once a round", fill: "M1 8H11V17H8V21H3V17H1ZM12 8H23V10H12ZM12 11.5H23V13.5H12ZM12 15H23V17H12Z", line: "M3.5 7V4.5H8.5V7M19 7.5V17.5"}
throw: {tip: "Throw: the skill for thrown weapons, and how far they reach", fill: "M8.5 3H13.5V7C19 10 18.5 22 11 22C3.5 22 3 10 8.5 7ZM6.5 12H15.5V13.2H6.5ZM6.5 16H15.5V17.2H6.5Z", line: "M13 4C18 4 20.5 8 20.5 13"}
lockpick: {tip: "Lockpick: the skill for locks", fill: "M4 10H20V22H4ZM12 12.5A2 2 0 0 0 11 16.2V19.5H13V16.2A2 2 0 0 0 12 12.5Z", line: "M7.5 10V7A4.5 4.5 0 0 1 16.5 7V10"}
computers: {tip: "Computers: the skill for terminals", line: "M3 4H21V16H3ZM7 20.5H17M12 16V20M7 7.5L9.5 10L7 12.5M12.5 12.5H16"}
search: {tip: "Search: the skill for finding things", line: "M10 3.5A6.5 6.5 0 1 0 10.01 3.5ZM15 15L21 21"}
battle_cry: {tip: "Battle Cry: when charging, roll against the target's Charisma for both bonus dice and a push", fill: "M2 9H6L14 3V21L6 15H2Z", line: "M17.5 8L21.5 5.5M18 12H22.5M17.5 16L21.5 18.5"}
health: {tip: "Health: a model is removed when its damage reaches this", fill: "M12 21.5C5 16 2 12.5 2 8.5C2 2.5 9.5 1.5 12 7C14.5 1.5 22 2.5 22 8.5C22 12.5 19 16 12 21.5Z"}

# Damage types
physical: {tip: "Physical damage", fill: "M12 1C15.5 4 16.5 8 16.5 11H7.5C7.5 8 8.5 4 12 1ZM7.5 12.3H16.5V20H7.5ZM6.5 21H17.5V23H6.5Z"}
energy: {tip: "Energy damage", fill: "M15 1L4 14H10.5L8.5 23L20 9.5H13Z"}
radiation: {tip: "Radiation damage, which ordinary healing does not cure", fill: "M12 9.8A2.2 2.2 0 1 0 12.01 9.8ZM8.5 12H1A11 11 0 0 1 6.5 2.5L10.25 9A3.5 3.5 0 0 0 8.5 12ZM15.5 12H23A11 11 0 0 0 17.5 2.5L13.75 9A3.5 3.5 0 0 1 15.5 12ZM10.25 15L6.5 21.5A11 11 0 0 0 17.5 21.5L13.75 15A3.5 3.5 0 0 1 10.25 15Z"}

# Actions, use icons and the sticks on a card
move: {tip: "Move", fill: "M6 2H14V11L21 14.5C22.5 15.5 22.5 17 22.5 18H5V11ZM5 19.3H22.5V22H13L12 21H10.5V22H5Z"}
charge: {tip: "Charge: a move that ends touching an enemy, for a bonus die", fill: "M2 4H7L14 12L7 20H2L9 12ZM11 4H16L23 12L16 20H11L18 12Z"}
attack: {tip: "Attack: shoot or fight", fill: "M12 10A2 2 0 1 0 12.01 10Z", line: "M12 4.5A7.5 7.5 0 1 0 12.01 4.5ZM12 1.5V7M12 17V22.5M1.5 12H7M17 12H22.5"}
fight: {tip: "Fight an engaged enemy", fill: "M2 2L7 3L18 15.5L15.5 18L3 7Z", line: "M13.5 20L20 13.5M17 17L21.5 21.5M21 3L14.5 9M9 14.5L2.5 21.5M4 14.5L9.5 20"}
expertise: {tip: "Expertise: pick a lock, hack a terminal or search", fill: "M17.5 1.8L14 5.5L15 9L18.5 10L22.2 6.5C23.5 12 18.5 15.5 14.5 14L6.5 22C4 24 0 20 2 17.5L10 9.5C8.5 5.5 12 0.5 17.5 1.8Z"}
prepare: {badge: "#f4f0e4", tip: "Prepare: gain a reaction marker", fill: "M12 1L23 12L12 23L1 12ZM10.6 6L11 14H13L13.4 6ZM12 15.3A1.5 1.5 0 1 0 12.01 15.3Z"}
awareness: {tip: "Awareness: how near an enemy must act to trigger a reaction", fill: "M0.5 12C6 2.5 18 2.5 23.5 12C18 21.5 6 21.5 0.5 12ZM12 7A5 5 0 1 0 12.01 7ZM12 9.3A2.7 2.7 0 1 0 12.01 9.3Z"}
presence: {tip: "Presence: how far this model's auras reach", fill: "M12 9A3 3 0 1 0 12.01 9Z", line: "M7.5 7.5A6.4 6.4 0 0 0 7.5 16.5M16.5 7.5A6.4 6.4 0 0 1 16.5 16.5M4.5 4.5A10.6 10.6 0 0 0 4.5 19.5M19.5 4.5A10.6 10.6 0 0 1 19.5 19.5"}
climb: {tip: "Climb", line: "M7 2V22M17 2V22M7 6.5H17M7 12H17M7 17.5H17"}

# Points and pools
action: {tip: "An action", fill: "M12 3A9 9 0 1 0 12.01 3Z"}
ap: {tip: "Action Point: buys a quick action for which the model has a use icon", fill: "M12 1L21 12L12 23L3 12Z"}
cp: {tip: "Critical Point: enough of them on a weapon buy a critical hit", fill: "M12 0.5L14.8 9.2L23.5 12L14.8 14.8L12 23.5L9.2 14.8L0.5 12L9.2 9.2Z"}
luck: {tip: "Luck: spend a token after a roll; it works on a 50:50 flip", fill: "M12 11C3 4 9 -1 12 3C15 -1 21 4 12 11ZM13 12C20 3 25 9 21 12C25 15 20 21 13 12ZM12 13C21 20 15 25 12 21C9 25 3 20 12 13ZM11 12C4 21 -1 15 3 12C-1 9 4 3 11 12Z"}
criticals: {tip: "Criticals: hits earn Critical Points", fill: "M12 0.5L14.8 9.2L23.5 12L14.8 14.8L12 23.5L9.2 14.8L0.5 12L9.2 9.2Z", line: "M5 5L6.5 6.5M19 5L17.5 6.5M5 19L6.5 17.5M19 19L17.5 17.5"}
vats: {tip: "V.A.T.S.: on activation, roll a special die and gain 1 AP per bottle", fill: "M12 6.5L16.5 12L12 17.5L7.5 12Z", line: "M3 8V3H8M16 3H21V8M21 16V21H16M8 21H3V16"}
geiger: {tip: "Geiger counter: senses secret radiation within its awareness", fill: "M2 4H22V20H2ZM4.5 15.5H11L15.5 8.8L13 15.5H19.5A7.5 8.5 0 0 0 4.5 15.5Z"}
caps: {tip: "Cost in caps", fill: "M12 1L14.3 3.3L17.5 2.5L18.4 5.6L21.5 6.5L20.7 9.7L23 12L20.7 14.3L21.5 17.5L18.4 18.4L17.5 21.5L14.3 20.7L12 23L9.7 20.7L6.5 21.5L5.6 18.4L2.5 17.5L3.3 14.3L1 12L3.3 9.7L2.5 6.5L5.6 5.6L6.5 2.5L9.7 3.3ZM12 5.5A6.5 6.5 0 1 0 12.01 5.5ZM12 7A5 5 0 1 0 12.01 7Z"}

# The icons on effect dice
damage: {tip: "Damage: 1 more damage on a hit", fill: "M12 1C15 7 20 11 20 15.5C20 25 4 25 4 15.5C4 11 9 7 12 1Z"}
accuracy: {tip: "Accuracy: takes 1 off the Skill die", fill: "M12 1A11 11 0 1 0 12.01 1ZM12 4.5A7.5 7.5 0 1 0 12.01 4.5ZM12 8A4 4 0 1 0 12.01 8Z"}
reduction: {tip: "Reduction: takes 1 off the target's armour rating", fill: "M2.5 4L11.5 1L8.5 8.5L12 12.5L9.5 22C4.5 18.5 2.5 14 2.5 10ZM14.5 1.5L21.5 4V10C21.5 15 18.5 20 12.5 23L15.2 12L11.8 8Z"}
bottle: {tip: "Bottle: pays for a weapon's effects", fill: "M9.5 0.5H14.5V3H14C14 8 17.5 8 17.5 12V22L16 23.5H8L6.5 22V12C6.5 8 10 8 10 3H9.5ZM8.5 14V18H15.5V14Z"}
star: {tip: "Star: pays for a weapon's effects", fill: "M12 1L15.2 8.3L23 9.1L17.1 14.4L18.8 22.2L12 18.2L5.2 22.2L6.9 14.4L1 9.1L8.8 8.3Z"}
blast: {tip: "Blast: pays for a weapon's effects", fill: "M12 0.5L14 7L20.5 3L17.5 9.5L23.5 12L17.5 14.3L20.5 21L14 17.3L12 23.5L9.8 17.3L3.5 21L6.5 14.3L0.5 12L6.5 9.5L3.5 3L9.8 7ZM12 9.5A2.5 2.5 0 1 0 12.01 9.5Z"}

# Marks and conditions
armour: {tip: "Armour", fill: "M12 1L21.5 4V11C21.5 16 18 20.5 12 23C6 20.5 2.5 16 2.5 11V4Z"}
cover: {tip: "Cover: harder to hit, and better armour", fill: "M1 4H11.3V8.5H1ZM12.7 4H23V8.5H12.7ZM1 9.8H5.5V14.3H1ZM6.8 9.8H17.2V14.3H6.8ZM18.5 9.8H23V14.3H18.5ZM1 15.6H11.3V20H1ZM12.7 15.6H23V20H12.7Z"}
heroic: {badge: "#f0cc60", tip: "Heroic", fill: "M4 1H10L12 5L14 1H20L15.5 9H8.5ZM12 8.5L14.2 13.2L19.3 13.8L15.5 17.3L16.5 22.5L12 20L7.5 22.5L8.5 17.3L4.7 13.8L9.8 13.2Z"}
leader: {badge: "#f0cc60", tip: "Leader", fill: "M1.5 5.5L7.5 11L12 3L16.5 11L22.5 5.5L20 17H4ZM4 18.5H20V21H4Z"}
ready: {badge: "#f0a838", tip: "Ready: it acts when its side next activates", fill: "M6 3L21 12L6 21Z"}
used: {badge: "#54504c", tip: "Used: it has acted this round", line: "M4 12.5L9.5 18L20 6"}
skull: {tip: "A casualty", fill: "M12 1.5C23 1.5 24 14 18 17V22H14.8V19.5H13.5V22H10.5V19.5H9.2V22H6V17C0 14 1 1.5 12 1.5ZM8 9A2.6 2.6 0 1 0 8.01 9ZM16 9A2.6 2.6 0 1 0 16.01 9ZM12 14L10.6 17H13.4Z"}
flag: {badge: "#f0cc60", tip: "An objective", fill: "M6 3C11 0 14 6 21 3V13C14 16 11 10 6 13Z", line: "M5 2V22"}
burning: {badge: "#ec6824", tip: "Burning", fill: "M11 0.5C18 5 16 9 16.5 10.5L19 7.5C24 17 18 23 12 23C4 23 1 15 6 8.5L8 11C10 8 11.5 5 11 0.5ZM12 13C7 18 9 21 12 21C15 21 17 18 12 13Z"}
poisoned: {badge: "#84c440", tip: "Poisoned", fill: "M8 1H16V3H14.5V9L21.5 20C22 22 21 23 19.5 23H4.5C3 23 2 22 2.5 20L9.5 9V3H8ZM10 16A2 2 0 1 0 10.01 16ZM14 13A1.4 1.4 0 1 0 14.01 13Z"}
stunned: {badge: "#f6e26e", tip: "Stunned", line: "M12 12C15 11 15.5 16 11.5 16C6 16 6 7.5 12.5 7.5C20.5 7.5 21 20.5 11.5 20.5C0 20.5 0 3 13 3"}
injured-arm: {tip: "Injured arm", fill: "M2 21V14L6 3H12V7.5H9L8.5 14L12 12L13 16L11 21ZM14.5 11C19 9 22.5 12 22.5 15V21H13.5L15.5 16Z"}
injured-leg: {tip: "Injured leg", fill: "M6 1H15V7L11 9.5L9 7L6 9ZM6 12L8.7 10L10.5 12.5L15 10V15L22 18.5V22.5H6Z"}
frozen: {badge: "#aadef6", tip: "Frozen", line: "M12 2V22M3.3 7L20.7 17M20.7 7L3.3 17M9 3.5L12 6L15 3.5M9 20.5L12 18L15 20.5"}

# Gear
mod: {tip: "A weapon mod", fill: "M1 7L7 9H17L23 6.5V16.5L17 14H15V19H9V14H7L1 16ZM10 5H14V8H10Z"}
power_armour: {tip: "Power armour", fill: "M12 1.5C19 1.5 21 6 21 11L22.5 17L16 22.5H8L1.5 17L3 11C3 6 5 1.5 12 1.5ZM5.5 9V11.5L10.5 13V10.5ZM18.5 9V11.5L13.5 13V10.5ZM9.5 16V20H11V16ZM13 16V20H14.5V16Z"}
perk: {tip: "A perk", fill: "M3 2H21V17L12 23L3 17ZM12 5L10.3 9.2L6 9.5L9.3 12.4L8.3 16.7L12 14.4L15.7 16.7L14.7 12.4L18 9.5L13.7 9.2Z"}
chem: {tip: "A chem: it takes no action, and is used up", fill: "M14 5L19 10L10 19L5 19L5 14Z", line: "M5 19L2 22M17 7L20 4M17.5 1.5L22.5 6.5M12 3.5L20.5 12"}
food: {tip: "Food: it takes no action, and is used up", fill: "M4 4C4 0.5 20 0.5 20 4C20 7.5 4 7.5 4 4ZM4 6.5C7 9 17 9 20 6.5V20C20 24 4 24 4 20ZM8 12V17.5H16V12Z"}
upgrade: {tip: "An upgrade", fill: "M12 1L22 9V14L12 6.5L2 14V9ZM12 10L22 18V23L12 15.5L2 23V18Z"}
item: {tip: "An item", fill: "M2 7H22V12H14V10.5H10V12H2ZM2 13.5H10V15.5H14V13.5H22V21H2Z", line: "M8.5 7V4H15.5V7"}

# The interface
left: {tip: Back, line: "M15 4L7 12L15 20"}
right: {tip: Next, line: "M9 4L17 12L9 20"}
up: {tip: Up, line: "M4 15L12 7L20 15"}
down: {tip: Down, line: "M4 9L12 17L20 9"}
plus: {tip: More, line: "M12 5V19M5 12H19"}
minus: {tip: Less, line: "M5 12H19"}
tick: {tip: "Yes", line: "M4 12.5L9.5 18L20 6"}
cross: {tip: "No", line: "M5 5L19 19M19 5L5 19"}
menu: {tip: Menu, line: "M3 6H21M3 12H21M3 18H21"}
undo: {tip: Undo, line: "M8 4L3 9L8 14M3 9H15A5.5 5.5 0 0 1 15 20H10"}
redo: {tip: Redo, line: "M16 4L21 9L16 14M21 9H9A5.5 5.5 0 0 0 9 20H14"}
turn: {tip: Turn, line: "M20 3V9H14M19.5 9A8.2 8.2 0 1 0 19.5 15.5"}
swap: {tip: Swap, line: "M7 3L3 7.5L7 12M3 7.5H20M17 12L21 16.5L17 21M21 16.5H4"}
play: {tip: Play, fill: "M6 3L21 12L6 21Z"}
pause: {tip: Pause, fill: "M5 4H10V20H5ZM14 4H19V20H14Z"}
fast: {tip: Faster, fill: "M2 5L12 12L2 19ZM12 5L22 12L12 19Z"}
first: {tip: To the start, fill: "M4 4H7V20H4ZM20 4V20L8 12Z"}
last: {tip: To the end, fill: "M17 4H20V20H17ZM4 4V20L16 12Z"}
save: {tip: Save, fill: "M3 3H18L21 6V21H3ZM7 4.5V9.5H16V4.5ZM6.5 13V19.5H17.5V13Z"}
folder: {tip: Open, fill: "M2 4H9.5L12 7H22V20H2Z"}
copy: {tip: Copy, line: "M9 8H20V21H9ZM5 16H4V3H15V4"}
edit: {tip: Edit, fill: "M2.5 21.5L4 15.5L14 5.5L18.5 10L8.5 20ZM15.2 4.3L18 1.5L22.5 6L19.7 8.8Z"}
bin: {tip: Delete, fill: "M5 8H19L18 22H6ZM9 10.5V19.5H10.5V10.5ZM13.5 10.5V19.5H15V10.5Z", line: "M4 5.5H20M10 5V2.5H14V5"}
settings: {tip: Settings, fill: "M8 3H12V9H8ZM14 9H18V15H14ZM5 15H9V21H5Z", line: "M2.5 6H21.5M2.5 12H21.5M2.5 18H21.5"}
book: {tip: Rules, fill: "M1.5 4C5 3 8.5 3.5 11.2 5.5V21C8.5 19 5 18.5 1.5 19.5ZM22.5 4C19 3 15.5 3.5 12.8 5.5V21C15.5 19 19 18.5 22.5 19.5Z"}
help: {tip: Help, fill: "M12 18.5A1.8 1.8 0 1 0 12.01 18.5Z", line: "M7 8C7 1.5 17 1.5 17 7.5C17 11.5 12 11 12 15.5"}
warning: {tip: Warning, fill: "M12 1.5L23.5 21.5H0.5ZM10.7 8.5L11 15H13L13.3 8.5ZM12 16.5A1.5 1.5 0 1 0 12.01 16.5Z"}
dice: {tip: Dice, fill: "M5 2H19L22 5V19L19 22H5L2 19V5ZM7.5 5.5A2 2 0 1 0 7.51 5.5ZM12 10A2 2 0 1 0 12.01 10ZM16.5 14.5A2 2 0 1 0 16.51 14.5Z"}
ruler: {tip: Measure, fill: "M1 7H4V12H5.5V7H8.5V10.5H10V7H13V12H14.5V7H17.5V10.5H19V7H23V17H1Z"}
map: {tip: Table, fill: "M1.5 5L7.5 2.5V19L1.5 21.5ZM9 2.5L15 5V21.5L9 19ZM16.5 5L22.5 2.5V19L16.5 21.5Z"}
card: {tip: Card, fill: "M4 1.5H20V22.5H4ZM6.5 4V12H17.5V4ZM6.5 14.5V16H17.5V14.5ZM6.5 18V19.5H14V18Z"}
chart: {tip: Statistics, fill: "M2.5 13H7.5V21H2.5ZM9.5 3H14.5V21H9.5ZM16.5 9H21.5V21H16.5Z"}
person: {tip: A player, fill: "M12 2A5 5 0 1 0 12.01 2ZM2.5 22C2.5 10.5 21.5 10.5 21.5 22Z"}
robot: {tip: The computer, fill: "M3 7H21V21H3ZM8.5 10A2 2 0 1 0 8.51 10ZM15.5 10A2 2 0 1 0 15.51 10ZM8 16.5V18.5H16V16.5Z", line: "M12 7V2.5"}

# Camp
water: {tip: Water, fill: "M12 1.5C9 6.5 4.5 10.5 4.5 15A7.5 7.5 0 0 0 19.5 15C19.5 10.5 15 6.5 12 1.5Z"}
light-ammo: {tip: Light ammunition, fill: "M4 21V10Q4 6 7 3Q10 6 10 10V21ZM14 21V10Q14 6 17 3Q20 6 20 10V21Z"}
heavy-ammo: {tip: Heavy ammunition, fill: "M7 10Q7 5 12 1Q17 5 17 10ZM7 11.5H17V19.5H18.5V22.5H5.5V19.5H7Z"}
scrap: {tip: Scrap, fill: "M7 3.3H17L22 12L17 20.7H7L2 12ZM12 7.5A4.5 4.5 0 1 0 12.01 7.5Z"}
tech: {tip: Tech, fill: "M6 6H18V18H6ZM9.5 9.5V14.5H14.5V9.5Z", line: "M9 2.5V5M15 2.5V5M9 19V21.5M15 19V21.5M2.5 9H5M2.5 15H5M19 9H21.5M19 15H21.5"}
junk: {tip: Junk, fill: "M4 2.5H12V11L20 14Q22 15 22 18H4ZM4 19.3H22V22H4Z"}
sun: {tip: Sunny, fill: "M12 7A5 5 0 1 0 12.01 7Z", line: "M12 1.5V3.5M12 20.5V22.5M1.5 12H3.5M20.5 12H22.5M4.6 4.6L6 6M18 18L19.4 19.4M4.6 19.4L6 18M18 6L19.4 4.6"}
cloud: {tip: Overcast, fill: "M6.5 19A4.7 4.7 0 0 1 6 9.7A6.2 6.2 0 0 1 18 10.5A4.3 4.3 0 0 1 18 19Z"}
moon: {tip: Night, fill: "M10 2A10 10 0 1 0 22 14A8.5 8.5 0 0 1 10 2Z"}
campfire: {tip: Camp, fill: "M12 1C13 5 17.5 7 17.5 11.5A5.5 5 0 0 1 6.5 11.5C6.5 9 8 8 9 6.5C9.5 8 10 8.5 10.5 8.5C11.5 6.5 11 4 12 1Z", line: "M3.5 18L20.5 22M20.5 18L3.5 22"}
scales: {tip: Karma, fill: "M1 14H9A4 4 0 0 1 1 14ZM15 14H23A4 4 0 0 1 15 14Z", line: "M12 3V21M8 21H16M5 13V6H19V13"}
bandage: {tip: A lingering wound, fill: "M2 16L16 2L22 8L8 22ZM8 12L12 16L16 12L12 8Z"}

# Emblems of factions
wheat: {tip: Wheat, fill: "M12 1Q15 4.5 12 8Q9 4.5 12 1ZM11 12.5Q5 12 5 6.5Q11 7 11 12.5ZM13 12.5Q19 12 19 6.5Q13 7 13 12.5ZM11 19Q5 18.5 5 13Q11 13.5 11 19ZM13 19Q19 18.5 19 13Q13 13.5 13 19Z", line: "M12 9V22.5"}
flask: {tip: Flask, fill: "M8 2H16V4.5H14.5V9L21 19.5Q22 22 19 22H5Q2 22 3 19.5L9.5 9V4.5H8ZM10 16A1.8 1.8 0 1 0 10.01 16ZM14 13A1.2 1.2 0 1 0 14.01 13Z"}
lamp: {tip: Lamp, fill: "M9 5H15L18 8.5V19H20V22.5H4V19H6V8.5ZM12 9.5Q8.5 14 9.5 16.3Q12 19 14.5 16.3Q15.5 14 12 9.5Z", line: "M9.5 4.5Q12 -0.5 14.5 4.5"}
cog: {tip: Cog, fill: "M10 1H14L14.6 4.4L17.3 6L20.5 4.8L22.5 8.2L19.9 10.4V13.6L22.5 15.8L20.5 19.2L17.3 18L14.6 19.6L14 23H10L9.4 19.6L6.7 18L3.5 19.2L1.5 15.8L4.1 13.6V10.4L1.5 8.2L3.5 4.8L6.7 6L9.4 4.4ZM12 8.3A3.7 3.7 0 1 0 12.01 8.3Z"}
paw: {tip: Paw, fill: "M12 11Q15 11 17 15Q20.5 21.5 15.5 21.5Q12 20 8.5 21.5Q3.5 21.5 7 15Q9 11 12 11ZM8.7 2.5A2.5 3.4 0 1 0 8.71 2.5ZM15.3 2.5A2.5 3.4 0 1 0 15.31 2.5ZM3.4 8A2.3 3 0 1 0 3.41 8ZM20.6 8A2.3 3 0 1 0 20.61 8Z"}
