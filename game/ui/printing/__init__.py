"""Cards and sticks for a real table, as a PDF.

deck       which cards some ids stand for     document   the pages
card       the art's card faces, in PDF       sticks     the page of sticks
pen        shapes, pictures and text          fonts      a font for each letter
scene      the screen
"""
