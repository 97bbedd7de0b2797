"""Sets a sound's loudness, encodes it, and refuses it if what a player would hear clips or clicks."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage, signal

from .dsp import RATE, Wave, fade, gain, highpass, mix, samples

_CEILING = gain(-1)
_LIMIT = gain(-2.5)  # Lower than the ceiling, because Vorbis overshoots.
_LARGEST_EDGE = gain(-44)
_LARGEST_OFFSET = gain(-54)
_PRE_ECHO_SECONDS = 0.002
_COMPRESSION = 0.67  # About 110 kbit/s in stereo, which keeps all the sound under 5 MB.
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class FlawedSoundError(ValueError):
    """A sound that is not fit to ship."""


def loudness(wave: Wave, window: float | None = None) -> float:
    """K-weighted loudness in LUFS: of the whole wave, or of its loudest `window` seconds. Mono plays on both sides."""
    shelved = signal.lfilter([1.53084, -2.65098, 1.16908], [1, -1.66366, 0.71260], wave, axis=0)
    weighted = signal.lfilter([1, -2, 1], [1, -1.98917, 0.98920], shelved, axis=0)
    power = 2 * (weighted**2).reshape(len(wave), -1).mean(axis=1)
    mean = ndimage.uniform_filter1d(power, samples(window), mode="constant").max() if window else power.mean()
    return float(-0.691 + 10 * np.log10(mean))


def master_effect(wave: Wave, lufs: float, seconds: float) -> Wave:
    """The effect at its place in the mix, and no longer than `seconds`."""
    wave = fade(highpass(wave, 32)[: samples(seconds - _PRE_ECHO_SECONDS)], release=seconds / 5)
    # Vorbis smears an attack backwards; without room for that, the file would start on a step.
    return _limit(mix((_PRE_ECHO_SECONDS, gain(lufs - loudness(wave, 0.2)), wave)))


def master_loop(wave: Wave, lufs: float, seconds: float) -> Wave:
    """Wraps whatever rings on past the end round to the start, so that the loop has no seam."""
    wave, length = highpass(wave, 38), samples(seconds)
    loop = np.pad(wave, ((0, -len(wave) % length), (0, 0))).reshape(-1, length, 2).sum(axis=0)
    return _limit(loop * gain(lufs - loudness(loop)))


def _limit(wave: Wave) -> Wave:
    """Eases the level down around any peak that is over the limit."""
    span = samples(0.008)
    allowed = _LIMIT / np.maximum(np.abs(wave).reshape(len(wave), -1).max(axis=1), _LIMIT)
    eased = ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, 2 * span, mode="wrap"), span, mode="wrap")
    return np.asarray((wave.T * eased).T)


def flaws(wave: Wave, loops: bool) -> list[str]:
    found = []
    if not np.abs(wave).max() < _CEILING:
        found.append("peaks above -1 dBFS")
    if np.abs(wave.mean(axis=0)).max() > _LARGEST_OFFSET:
        found.append("has a DC offset")
    if loops:
        # A click is a sharper corner at the seam than any in the music around it.
        span = samples(0.01)
        corners = np.abs(np.diff(np.concatenate([wave[-span:], wave[:span]]), 2, axis=0))
        if corners[span - 2 : span].max() > 1.5 * np.delete(corners, [span - 2, span - 1], axis=0).max():
            found.append("clicks where it loops")
    else:
        edges = {"start": wave[0], "end": wave[-1]}
        found += [f"clicks at its {name}" for name, edge in edges.items() if np.abs(edge).max() > _LARGEST_EDGE]
    return found


def write(path: Path, wave: Wave, loops: bool = False) -> None:
    encoded = _encode(wave)
    if found := flaws(soundfile.read(io.BytesIO(encoded))[0], loops):
        raise FlawedSoundError(f"{path.name} {' and '.join(found)}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded)


def _encode(wave: Wave) -> bytes:
    stream = io.BytesIO()
    with soundfile.SoundFile(
        stream, "w", RATE, wave.ndim, "VORBIS", format="OGG", compression_level=_COMPRESSION
    ) as file:
        for start in range(0, len(wave), RATE):  # One long write overflows the encoder's stack.
            file.write(wave[start : start + RATE])
    return _with_fixed_serial(stream.getvalue())


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder numbers its stream at random, which alone would make every bake differ from the last."""
    pages = []
    start = 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]
        end = body + sum(ogg[start + 27 : body])
        page = bytearray(ogg[start:end])
        page[14:18], page[22:26] = b"DOJO", bytes(4)
        # Ogg's checksum is zlib's with the bits in the other order and no inversions.
        mirrored = zlib.crc32(page.translate(_BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = mirrored.to_bytes(4, "big").translate(_BITS_REVERSED)
        pages.append(page)
        start = end
    return b"".join(pages)
