"""The scenery's ramps, from line to light. They are duller than the fighters', who must stand out against them."""

from bakery.painting.palette import ramp

TIMBER = ramp("140a1a 221226 341a2c 4c2632 6c3a3a")
LACQUER = ramp("1e0a1c 3e1026 62182c 8c2630 c24c3c")
BRASS = ramp("2a141c 5a3222 8e5c2c c8923e f4d27a")
TEAL = ramp("0e1424 142634 1c3c44 2c5c58 5c8c70")
BRICK = ramp("261a36 2e203e 342644 3a2a4a 443254")
STONE = ramp("16122a 2a2644 3c3858 545074 7c7aa0")
FLAME = ramp("9c2430 d03c2c f87c34 ffc45c fff2b8")
SNOW = ramp("2c3c6c 465c8c 6480b0 94b4d8 d8ecfc")
IRONWOOD = ramp("0e0c12 1e181c 302422 46342a 685038")
ROPE = ramp("281c1c 5c442c 8c6c3c c0a060")
LAMPLIGHT = ramp("7c3430 c86838 ec9848 fcd080")
OAK = ramp("201420 402830 5c3c38 845840 c08c54")
JADE_LAMP = ramp("0c3038 186058 2c9878 78dca0 e0ffd8")
ROSE_LAMP = ramp("48143c 8c2458 d04880 fc90ac ffe0e0")
