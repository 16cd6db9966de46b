# What the box's cards cost in format 1, so that a scenario written to those prices still opens.
gear: {bad-name: 6, bastion-plate: 48, blur: 8, born-lucky: 12, burglars-roll: 4, carbide-edge: 4,
  cellar-cap: 4, chicory-brew: 4, clever-hands: 5, clot-shot: 10, cold-circuits: 6, ditch-water: 1,
  dock-loader-frame: 28, dot-sight: 5, far-sight: 7, finishing-touch: 9, foundry-suit: 10, geiger-counter: 2,
  glass-eye: 8, glowing-strain: 16, good-name: 6, green-sap: 10, hard-shell: 8, harder-to-kill: 2,
  home-loads: 7, hot-blood: 6, hot-loads: 8, huge-frame: 10, hundred-teeth: 7, inner-light: 4, iodine-pills: 3,
  jackrabbit: 8, lead-lined-suit: 6, legendary-beast: 36, light-sleeper: 6, long-arms: 7, long-barrel: 4,
  long-scope: 7, many-bodies: 6, nobodys-target: 7, patch-kit: 4, pocket-terminal: 4, quick-feet: 10,
  rad-flush: 3, red-mist: 8, riot-vest: 17, roach-jerky: 4, second-chance: 7, skitter: 8, slow-burn: 7,
  smoke-pot: 7, sure-footed: 4, take-root: 8, target-lock: 8, third-eye: 9, tinned-peaches: 3, too-stubborn: 7,
  tyre-plate: 6}
leaders: {keeper-of-the-rule: 18, master-process: 20, old-hunter: 18, pack-alpha: 20, pit-brawler: 20,
  road-tyrant: 24, town-marshal: 20, trail-boss: 12, vat-elder: 16, wire-hacker: 14}
units: {ash-wolf: 50, caravan-guard: 42, cellar-roach: 20, chem-howler: 42, cold-store-porter: 57,
  dirt-farmer: 30, ditch-scorpion: 63, fence-watcher: 44, ghoul-drover: 39, ghoul-sawbones: 42, ghoul-shambler: 40,
  gun-ox: 52, half-batch: 38, kind-stranger: 28, laden-stranger: 10, lamp-breacher: 71, lamp-novice: 37,
  lamp-outrider: 55, lamp-scribe: 34, lamp-warden: 39, mother-gasket: 60, old-thresher: 114, patrol-unit: 51,
  prior-ansgar: 74, quarry-crawler: 33, road-rat: 31, roof-runner: 59, service-valet: 54, siege-walker: 80,
  slag-mastiff: 41, spitting-toad: 42, survey-drone: 25, toll-collector: 54, torch-bearer: 43, uncle-girder: 124,
  vat-brute: 83, weeping-bloat: 44, widow-tamsin: 70, wreck-picker: 38, yard-hound: 29}
weapons: {army-carbine: 15, bile-gob: 10, cattle-prod: 9, caustic-spit: 9, combat-shotgun: 14, coolant-sprayer: 13,
  culvert-rifle: 22, dart-rifle: 8, digging-claws: 16, fence-post-javelin: 6, filthy-mandibles: 3,
  firebomb: 8, flare-pistol: 4, flash-canister: 7, hand-cannon: 11, harpoon-gun: 17, hound-teeth: 6,
  hunting-rifle: 10, isotope-projector: 11, laser-pistol: 10, laser-rifle: 15, leaf-spring-machete: 7,
  mastiff-jaws: 7, missile-launcher: 32, pipe-bomb: 9, pipe-carbine: 6, piston-gauntlet: 15, plasma-rifle: 28,
  ragged-claws: 6, ranging-laser: 6, rebar-club: 5, rescue-saw: 14, rotary-gun: 24, sawn-off: 9, service-pistol: 6,
  skinning-knife: 2, track-maul: 14, venom-sting: 12, weed-burner: 19, zip-gun: 3}
