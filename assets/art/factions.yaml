# The colour of each faction's cards and clothes. Any other faction is given one from its name.
settlers: "#7e9a62"
raiders: "#b8703c"
mutants: "#8e6c96"
order: "#d0a850"
machines: "#4e988c"
wildlife: "#96846a"
