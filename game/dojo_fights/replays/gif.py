"""Writing an animated GIF a frame at a time, in the memory of a few frames.

Pixels stay where they are, with no scaling and no dither. One palette serves the whole film, so a colour always comes
out the same and whatever stands still is written only once. The generators yield every millisecond or so.
"""

import math
import struct
from collections.abc import Iterator
from typing import BinaryIO, cast

from PIL import GifImagePlugin, Image, ImageChops

Colour = tuple[int, int, int]
Size = tuple[int, int]

_UNCHANGED = 255  # The transparent index.
_LEAVE_IN_PLACE = 1  # A disposal method.
_BAND = 58  # Rows handled between yields.
_LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_COARSE = [level & 0xF8 | 4 for level in range(256)] * 3  # Lit arenas have thousands of nearly equal colours.
_SAME = [255] + [0] * 255


class Swatches:
    """The colours of some sample frames, from which the palette is chosen."""

    def __init__(self, size: Size) -> None:
        self._size = size
        self._most_seen: dict[Colour, int] = {}  # The most, not the sum, so that a brief flash gets its colours too.

    def add(self, pixels: bytes) -> Iterator[None]:
        for band in _bands(_picture(pixels, self._size)):
            yield
            found = band.point(_COARSE).getcolors(band.width * band.height)
            for count, colour in cast(list[tuple[int, Colour]], found):
                self._most_seen[colour] = max(count, self._most_seen.get(colour, 0))

    def palette(self) -> bytes:
        """Red, green and blue of each colour in turn."""
        # Weighing by the root of the area keeps colours for small things, such as faces and dice.
        pixels = b"".join(bytes(colour) * math.isqrt(count) for colour, count in self._most_seen.items())
        sample = Image.frombytes("RGB", (len(pixels) // 3, 1), pixels)
        return bytes(sample.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=1).getpalette() or ())


class GifWriter:
    def __init__(self, file: BinaryIO, size: Size, palette: bytes) -> None:
        self._file, self._size = file, size
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(palette)
        self._shown = Image.new("L", size, _UNCHANGED)
        file.write(b"GIF89a" + struct.pack("<HHBBB", *size, 0xF7, 0, 0) + palette.ljust(768, b"\0") + _LOOP_FOR_EVER)

    def add(self, pixels: bytes, milliseconds: int) -> Iterator[None]:
        indices = bytearray()
        for band in _bands(_picture(pixels, self._size)):
            yield
            indices += band.quantize(palette=self._palette, dither=Image.Dither.NONE).tobytes()
        frame = Image.frombytes("L", self._size, bytes(indices))
        changes, self._shown = ImageChops.difference(frame, self._shown), frame
        box = changes.getbbox() or (0, 0, 1, 1)
        news = frame.crop(box)
        news.paste(_UNCHANGED, mask=changes.crop(box).point(_SAME, "1"))
        yield
        details = {"duration": milliseconds, "transparency": _UNCHANGED, "disposal": _LEAVE_IN_PLACE}
        chunks = GifImagePlugin.getdata(news, box[:2], **details)
        self._file.writelines(chunks)
        chunks.clear()  # The list belongs to a class, which would hold it until the next full garbage collection.

    def finish(self) -> None:
        self._file.write(b";")


def _picture(pixels: bytes, size: Size) -> Image.Image:
    return Image.frombytes("RGB", size, pixels, "raw", "RGBX")


def _bands(image: Image.Image) -> Iterator[Image.Image]:
    return (image.crop((0, top, image.width, min(top + _BAND, image.height))) for top in range(0, image.height, _BAND))
