# Weapons seen from the side, for cards that have no picture. Each points right, within 200 by 90
# about the origin. A weapon gets the first drawing that has one of its `skills` and one of `words`
# in its name, or else the last for its skill. A part is a material and an SVG path, and `glow`
# shows only on a weapon that deals energy or radiation.

spit:
  skills: [pistol, rifle, heavy, throw]
  words: spit bile venom acid breath
  parts:
    - [slime, "M-78 22C-30 14 0 -30 42 -30C84 -30 84 30 42 30C10 30 -20 18 -78 22Z"]
    - [slime, "M-62 -8C-44 -8 -36 -24 -24 -22C-12 -18 -16 -4 -28 -4ZM-30 36C-16 34 -6 28 0 33C4 40 -8 44 -30 36Z"]
    - [bone, "M40 -21C54 -22 63 -12 63 -3C56 -12 50 -16 40 -21Z"]
jaws:
  skills: [melee]
  words: jaw teeth tooth bite fang mandible
  parts:
    - [bone, "M-56 -20L-44 16L-34 -26ZM-32 -26L-22 -6L-12 -30ZM-10 -30L0 -9L10 -30ZM12 -30L22 -6L32 -26ZM34 -26L44 16L56 -20Z"]
    - [bone, "M-40 30L-32 4L-22 34ZM-20 34L-11 14L-1 36ZM1 36L11 14L20 34ZM22 34L32 4L40 30Z"]
    - [red, "M-66 -10C-56 -52 56 -52 66 -10C40 -32 -40 -32 -66 -10ZM-54 18C-40 52 40 52 54 18C30 36 -30 36 -54 18Z"]
claws:
  skills: [melee]
  words: claw talon sting nail
  parts:
    - [bone, "M-52 -32C-6 -50 40 -40 70 -14C30 -28 -6 -24 -46 -12Z"]
    - [bone, "M-48 -10C0 -22 50 -12 82 16C40 0 0 0 -46 10Z"]
    - [bone, "M-50 12C-6 4 36 16 62 42C26 26 -10 26 -52 32Z"]
    - [wood, "M-84 -24C-60 -42 -34 -40 -36 -16C-26 -6 -28 6 -36 12C-32 38 -60 42 -84 24Z"]
fist:
  skills: [melee]
  words: fist gauntlet knuckle glove improvised
  parts:
    - [dark, "M-76 -20H-20V22H-76Z"]
    - [steel, "M-68 -34H6V-25H-68Z"]
    - [brass, "M-54 -38H-26V-21H-54ZM-80 -24H-66V26H-80Z"]
    - [olive, "M-24 -26L22 -30V32L-24 28Z"]
    - [steel, "M20 -32H58Q68 -24 58 -16H20ZM20 -16H64Q74 -8 64 0H20ZM20 0H62Q72 8 62 16H20ZM20 16H54Q64 24 54 32H20Z"]
    - [glow, "M-58 -6H-30V8H-58Z"]
hammer:
  skills: [melee]
  words: maul hammer sledge mace
  parts:
    - [wood, "M-92 -6H78V6H-92Z"]
    - [dark, "M-94 -8H-48V8H-94Z"]
    - [steel, "M38 -32L44 -40H68L74 -32V32L68 40H44L38 32Z"]
    - [dark, "M35 -13H77V13H35Z"]
    - [glow, "M46 -7H66V7H46Z"]
saw:
  skills: [melee]
  words: saw ripper
  parts:
    - [steel, "M-20 -14l8 -7v7l12 -7v7l12 -7v7l12 -7v7l12 -7v7l12 -7v7l12 -7v7C100 -14 100 18 68 18l-10 7v-7l-12 7v-7l-12 7v-7l-12 7v-7l-12 7v-7l-12 7v-7H-20Z"]
    - [dark, "M-20 -3H70V7H-20ZM-60 -16H-84L-94 18H-60V10H-83L-78 -8H-60ZM-44 -20V-40H-18V-20H-25V-33H-37V-20Z"]
    - [red, "M-64 -22H-16L-8 -10V26H-64Z"]
    - [line, "M-54 -8H-24M-54 2H-24M-54 12H-24"]
club:
  skills: [melee]
  words: club bat pipe prod board baton stick
  parts:
    - [steel, "M30 -10L33 -30L39 -10ZM56 -12L64 -34L66 -12ZM42 10L48 32L52 10ZM68 12L78 30L78 12Z"]
    - [wood, "M-90 -6L-30 -6L76 -16C96 -14 96 14 76 16L-30 6H-90Z"]
    - [dark, "M-94 -9H-88V-7H-44V7H-88V9H-94Z"]
    - [line, "M-78 -7L-72 7M-66 -7L-60 7M-54 -7L-48 7M22 -11L30 11M32 -12L40 12"]
    - [glow, "M52 -16H62V16H52ZM68 -17H78V17H68Z"]
blade:
  skills: [melee]
  parts:
    - [steel, "M-38 -13H46L62 -8L94 -14C84 10 60 17 30 16H-38Z"]
    - [line, "M-28 -4H44"]
    - [wood, "M-42 -11H-84Q-96 -8 -94 16L-82 10H-42Z"]
    - [brass, "M-46 -22H-36V25H-46Z"]
    - [glow, "M-26 -7H44V1H-26Z"]
spear:
  skills: [throw]
  words: javelin spear dart knife knives
  parts:
    - [wood, "M-96 17L56 -15L58 -8L-94 24ZM-90 40L48 12L50 19L-88 47Z"]
    - [steel, "M48 -10L62 -26L98 -20L68 -1ZM40 17L54 1L90 7L60 26Z"]
    - [red, "M36 -13L48 -16L51 -4L39 -1ZM28 14L40 11L43 23L31 26Z"]
bottle:
  skills: [throw]
  words: fire bottle cocktail flask
  parts:
    - [red, "M0 -26C-18 -34 -4 -42 -6 -52C4 -48 8 -44 9 -40L16 -50C28 -36 18 -26 0 -26Z"]
    - [olive, "M-7 -26H7V-12C20 -6 20 0 20 6V42Q0 48 -20 42V6C-20 0 -20 -6 -7 -12Z"]
    - [bone, "M-20 10H20V32H-20ZM-5 -34H6L9 -22L18 -12L8 -14L-8 -22Z"]
charge:
  skills: [throw]
  words: satchel dynamite pipe charge
  parts:
    - [line, "M52 -2C80 -4 62 -34 84 -32"]
    - [red, "M-62 -28H50V-10H-62ZM-66 -9H54V9H-66ZM-62 10H50V28H-62Z"]
    - [dark, "M-44 -31H-30V31H-44ZM18 -31H32V31H18Z"]
    - [brass, "M86 -44L89 -36L98 -35L91 -30L93 -21L85 -26L77 -22L79 -30L74 -37L83 -37Z"]
grenade:
  skills: [throw]
  parts:
    - [olive, "M0 -24C40 -24 40 44 0 44C-40 44 -40 -24 0 -24Z"]
    - [line, "M-27 -3H27M-30 12H30M-26 27H26M-8 -23Q-18 10 -8 43M8 -23Q18 10 8 43M-12 -34C-40 -50 -42 -16 -12 -30"]
    - [steel, "M-12 -40H12V-22H-12ZM-12 -44H16Q44 -24 42 16H35Q34 -20 12 -36H-12Z"]
    - [glow, "M-30 5H30V16H-30Z"]
revolver:
  skills: [pistol]
  words: cannon revolver magnum flare
  parts:
    - [wood, "M-44 -10L-24 4L-34 42H-64C-66 20 -58 2 -44 -10Z"]
    - [line, "M-24 6C-24 28 6 26 4 4M-12 4Q-14 12 -9 16"]
    - [steel, "M8 -30H60L66 -37H72V-15H8ZM-46 -22L-56 -36L-48 -38L-36 -32H12V-12H46V-5H12V6H-28L-46 -8Z"]
    - [dark, "M-26 -27H6V-1H-26Z"]
    - [glow, "M18 -33H26V-12H18ZM34 -33H42V-12H34Z"]
pistol:
  skills: [pistol]
  parts:
    - [line, "M-16 -4V14H8Q16 12 16 -4M-4 -4Q-6 4 -1 8"]
    - [dark, "M-54 -14H52V-3H-14L-24 42H-56L-44 -2ZM56 -29H68V-17H56ZM46 -38H53V-30H46ZM-50 -38H-42V-30H-50Z"]
    - [wood, "M-39 2H-21L-29 35H-48Z"]
    - [steel, "M-54 -33H60V-13H-57Z"]
    - [line, "M-46 -28V-18M-40 -28V-18M-34 -28V-18"]
    - [glow, "M-14 -28H44V-19H-14Z"]
shotgun:
  skills: [rifle]
  words: shot sawn scatter
  parts:
    - [line, "M-38 2C-38 20 -14 20 -16 2"]
    - [steel, "M-10 -18H90V-9H-10ZM-10 -8H80V0H-10Z"]
    - [wood, "M-42 -14L-58 -6L-94 -4V28L-58 8L-42 4ZM14 -9H56V6H14Z"]
    - [dark, "M-44 -16L-36 -20H0V4H-44Z"]
    - [line, "M23 -5V2M31 -5V2M39 -5V2M47 -5V2"]
    - [glow, "M-32 -13H-8V-4H-32Z"]
carbine:
  skills: [rifle]
  words: carbine stitch auto assault machine laser plasma lance
  parts:
    - [steel, "M44 -14H92V-7H44ZM70 -26H76V-14H70Z"]
    - [steel, "M-8 0H10Q12 20 22 32L6 38Q-6 22 -8 0Z"]
    - [olive, "M-48 -16H-94V16H-86L-48 -2ZM-42 0H-26L-34 28H-50Z"]
    - [dark, "M-52 -20H-40V-30H4V-20H18V3H-52Z"]
    - [olive, "M16 -20H62V0H16Z"]
    - [line, "M26 -14V-6M36 -14V-6M46 -14V-6M-26 3Q-24 16 -8 11"]
    - [glow, "M-38 -14H6V-5H-38ZM78 -17H86V-4H78Z"]
sprayer:
  skills: [rifle, heavy]
  words: spray burner flame torch
  parts:
    - [line, "M-52 20C-76 44 -100 20 -80 -8"]
    - [steel, "M-84 -18H54V-6H-84Z"]
    - [wood, "M-66 -6H-52L-56 14H-70ZM22 -6H34V22H22Z"]
    - [red, "M-42 2H2C20 2 20 32 2 32H-42C-60 32 -60 2 -42 2Z"]
    - [dark, "M-38 -22H-30V34H-38ZM-10 -22H-2V34H-10ZM40 -23H70L82 -28V4L70 -1H40Z"]
    - [glow, "M84 -20Q96 -20 102 -12Q96 -4 84 -4Z"]
rifle:
  skills: [rifle]
  parts:
    - [line, "M-38 2C-38 18 -16 18 -18 2"]
    - [steel, "M-10 -13H98V-7H-10ZM90 -19H94V-13H90Z"]
    - [wood, "M-96 -2L-60 -5L-44 -10H56L52 -1L-10 5H-42L-52 13L-60 10L-96 26Z"]
    - [dark, "M-42 -15H2V-6H-42ZM-32 -22H-26V-15H-32ZM-8 -22H-2V-15H-8ZM-46 -32L-36 -29H4L18 -33V-18L4 -22H-36L-46 -19Z"]
    - [brass, "M36 -15H42V2H36Z"]
    - [glow, "M56 -16H62V-4H56ZM68 -16H74V-4H68Z"]
launcher:
  skills: [heavy]
  words: launch missile rocket harpoon mortar
  parts:
    - [red, "M56 -12L70 -19Q90 -16 100 -5Q90 6 70 9L56 2Z"]
    - [wood, "M-20 8H-6L-10 34H-24ZM20 8H33V30H20Z"]
    - [olive, "M-78 -18H54V8H-78Z"]
    - [dark, "M-96 -25L-76 -20V10L-96 15ZM46 -22H58V12H46ZM-14 -36H14V-25H4V-18H-4V-25H-14Z"]
    - [brass, "M-52 -18H-42V8H-52Z"]
    - [glow, "M-30 -10H34V0H-30Z"]
rotary:
  skills: [heavy]
  parts:
    - [steel, "M-10 -18H94V-10H-10ZM-10 -8H97V0H-10ZM-10 2H94V10H-10Z"]
    - [dark, "M34 -22H44V14H34ZM74 -22H84V14H74ZM-58 -22V-40H-14V-22H-22V-33H-50V-22ZM-72 -16H-94V16H-72V8H-86V-8H-72Z"]
    - [olive, "M-74 -24H-8L2 -18V10L-8 16H-74Z"]
    - [brass, "M-58 12H-18V40H-58Z"]
    - [line, "M-50 18V34M-42 18V34M-34 18V34M-26 18V34"]
    - [glow, "M-62 -13H-16V0H-62Z"]
