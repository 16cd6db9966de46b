"""The table editor.

scene      the screen                       draft      the scenario, its undo and its faults
things     what is on the table, by steps   outlines   turning, stretching and snapping shapes
palette    what can be placed               tools      what the mouse does with each
view       the table, painted               *form*     the selected thing's and the scenario's
opening    where a table starts from        saving     its file
selecting  picking up, and handles
"""
