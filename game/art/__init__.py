"""Everything that is painted, all of it made in code or from our own SVG, and cached.

It needs no window. Sizes are in pixels (the kit's `px` turns interface units into them) and places
on the table in inches. A returned surface is shared: blit it, and copy it before changing it.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
