"""The guided first battle: the real board and engine, led by the data in `assets/tutorial`.

lessons    the data's schema      guided     a battle that keeps its place in the lessons
scene      the board, with the lesson above it
"""
