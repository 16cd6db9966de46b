"""A warband's run of linked battles, and the camps between them.

A `campaign` is a `definition`, which never changes, and a `state`. `days` moves it from phase to
phase.
"""
