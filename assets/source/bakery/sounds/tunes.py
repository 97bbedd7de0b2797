"""The music. All of it uses F G A C D: at home on F in peace, on D in a fight, and on G in the final."""

from .band import Band
from .dsp import Rng, Wave

Loop = tuple[Wave, float]  # The music with its ring, and the seconds after which it repeats.

# The school's theme, in a question and an answer. The ceremony plays it again as a march.
_THEME = "/A4:3 C5 D5:2 C5 A4 | ^G4:3 A4 F4:4 | D4 F4 G4 A4 /C5:2 A4 F4 | G4:7 -"
_THEME_ANSWER = "/A4:3 C5 D5:2 F5:2 | ^D5:3 C5 A4:4 | G4 A4 C5 A4 ^G4:2 D4 G4 | F4:7 -"
_THEME_CHORDS = "F D D C F D C F"
_UNDER_ANSWER = "F4:4 A4:4 | /A4:2 G4:2 F4:2 D4:2 | C4:4 D4:2 C4:2 | C4:7 -"


def menu(rng: Rng) -> Loop:
    """Morning in the courtyard: the theme on the zither, a flute and fiddle duet, and the answer from them all."""
    band = Band(rng, tempo=72, bars=20, home="F")
    duet_chords = "D F G A D F G C"
    chords = f"{_THEME_CHORDS} {duet_chords} F D C F"
    band.figure("bass", 0, chords, "0.......")
    band.hold(4, f"F D C F {duet_chords} F D C F")

    band.tune("zither", 0, f"{_THEME} | {_THEME_ANSWER}")
    band.figure("ripple", 0, _THEME_CHORDS, "1.2.3.2.", 0.75)
    band.tune("flute", 3, "-:3 D5 ^C5 D5 G5:2 | /A5:6 -:2 | -:4 F5 G5 A5:2 | G5:6 -:2 | -:2 C5 D5 ^F5:4", 0.5)

    band.glissando(8, "F3", 10)
    call = "/D5:3 F5 G5:2 A5:2 | /C6:3 A5 ^G5 F5 A5:2 | G5:3 F5 D5 C5 D5 F5 | ^A5:2 G5 A5:4 -"
    reply = "/D6:3 C6 A5:2 G5 A5 | C6:2 A5 G5 ^F5:3 - | D5 F5 G5 A5 ^G5:2 F5 D5 | C5:2 D5 /G5:4 -"
    band.tune("flute", 8, f"{call} | {reply}")
    band.tune("fiddle", 9, "-:4 /A4:4 | G4:6 D4:2 | /C5:4 A4 G4 A4 C5 | A4:4 F4:4 | /A4:4 C5 D5 C5 A4 | G4:8", 0.7)
    band.figure("ripple", 8, duet_chords, "12343232")
    band.beat("wood", 8, "....o.......o..x ....o.....x.o...", 4)
    band.beat("taiko", 8, "X............... x.........o.....", 5)

    band.glissando(16, "C4", 9)
    band.tune("flute", 16, _THEME_ANSWER, 0.9, steps=5)
    band.tune("lute", 16, _THEME_ANSWER)
    band.tune("fiddle", 16, _UNDER_ANSWER, 0.7)
    band.figure("ripple", 16, "F D C", "12342432")
    band.figure("ripple", 19, "F", "1234....", 0.8)
    for bar, chime in ((0, "F6:8"), (7, "-:4 C6:2 A6:2"), (11, "-:4 A6:4"), (15, "-:4 G6:4"), (19, "-:4 A6:2 C6:2")):
        band.tune("bell", bar, chime)
    return band.mixdown(0.42, taiko=-9, lute=-4, bass=-2, wood=-4, bell=-3, flute=-1), band.seconds


def fight(rng: Rng) -> Loop:
    """A lute riff, the fiddle's tune, the flute's reply, a break for the drums, and the tune again in full."""
    band = Band(rng, tempo=132, bars=40, home="D")
    riff = "D4 D4:.5 D4:.5 F4 D4 G4 D4 A4 G4 | D4 D4:.5 D4:.5 F4 D4 C4 A3 C4:2"
    riff += " | D4 D4:.5 D4:.5 F4 D4 G4 A4 C5 A4 | G4 A4:.5 G4:.5 F4 C4 D4:4"
    tune = "/D5:3 C5 A4:2 C5 D5 | /F5:2 D5 C5 D5:4 | C5:3 A4 G4:2 A4 C5 | ^A4:2 G4 F4 G4:3 -"
    tune += " | /D5:3 C5 A4:2 C5 D5 | F5:2 G5 /A5:3 G5 F5 | G5 F5 D5 C5 A4:2 C5:2 | /D5:7 -"
    reply = "/A5:4 G5 A5 C6:2 | ^A5:3 G5 F5:2 D5:2 | G5:3 A5 G5 F5 D5 F5 | G5:6 -:2"
    reply += " | /A5:4 G5 A5 C6:2 | /D6:3 C6 A5:2 G5 F5 | G5:2 A5 G5 F5:2 D5 F5 | ^A5:7 -"
    under_reply = "F4:4 A4:4 | /D5:4 A4:4 | G4:4 D4:4 | C4:2 D4:2 G4:2 A4:2"
    under_reply += " | C5:6 A4:2 | F4:4 A4:4 | /D5:4 C5:2 G4:2 | A4:7 -"
    over_tune = "A5:8 | -:4 A5 C6 D6 C6 | A5:4 G5:2 F5:2 | D5:4 -:1 D5 F5 G5"
    over_tune += " | A5:6 G5 A5 | /C6:6 -:2 | D6:2 C6:2 G5:4 | ^A5:7 -"
    tune_chords, reply_chords = "D D F G D F C D", "F D G C F D G A"

    band.tune("lute", 0, f"{riff} | {riff}")
    band.tune("zither", 4, "/D5:6 A4:2 | /C5:4 A4:4 | /D5:4 F5:2 G5:2 | /A5:8", 0.8)
    band.figure("bass", 0, "D D D D D D D D", "0..0..0.0...1.0.")
    band.tune("fiddle", 8, tune)
    band.tune("flute", 16, reply)
    band.tune("fiddle", 16, under_reply, 0.6)
    band.figure("ripple", 16, reply_chords, "12342343")
    band.hold(16, reply_chords)

    # In the break the zither calls and the lute answers, until they run up together.
    band.tune("zither", 24, "/D5:2 C5 A4 /D5:4 | -:8 | /F5:2 D5 C5 /G5:4 | -:8 | A5 G5 F5 D5 -:4 | G5 F5 D5 C5 -:4")
    band.tune("lute", 25, "-:2 A4 G4 F4 G4 D4:2 | -:8 | -:2 C5 A4 G4 F4 G4:2 | -:4 A4 G4 F4 D4 | -:4 G4 F4 D4 C4")
    for player, steps in (("lute", 0), ("zither", 5)):
        band.tune(player, 30, "D4 F4 G4 F4 G4 A4 G4 A4 | C5 A4 G4 A4:5", 0.9, steps)
    band.figure("bass", 24, "D D G G D C G A", "0.....0.........")
    band.beat("taiko", 24, "X.....x......... X.....x...o.O.o.", 3, 0.85)
    band.beat("taiko", 30, "X...x...X...x... X.x.X.x.OoOoXxXX")
    band.beat("wood", 24, "X.xoX.o.X.xoX.o.", 8)
    band.beat("opera_gong", 24, "........X....... ................", 3)

    band.tune("fiddle", 32, tune)
    band.tune("lute", 32, tune, 0.7, steps=-5)
    band.tune("flute", 32, over_tune, 0.65)
    band.hold(32, tune_chords)
    for bar, chords in ((8, tune_chords), (16, reply_chords), (32, tune_chords)):
        band.figure("bass", bar, chords, "0..0..1.0..0..2.")
        band.beat("cymbal", bar, "X...............")
        band.beat("cymbal", bar, "..o...o...o...O.", 7, 0.6)
        band.glissando(bar, "D4", 10)
    for bar in (8, 32):
        band.figure("strum", bar, tune_chords, "1.223.2.1.224.3.")
    for bar in (0, 8, 16, 32):
        band.beat("taiko", bar, "X..x..o.X...O... X..x..o.X.x.O..o", 3)
        band.beat("taiko", bar + 6, "X..x..o.X...O... X..x..O.O.ooX.x.")
        band.beat("tight_drum", bar + 2, "....X..o..x.X... ....X..o..x.X.xx", 3)
    band.beat("wood", 0, "..x...x...x..ox.", 8)
    return band.mixdown(0.27), band.seconds


def final(rng: Rng) -> Loop:
    """The last match: the horn over galloping drums, a chase between fiddle and lute, and a closing climb."""
    band = Band(rng, tempo=156, bars=32, home="G")
    riff = "G3 G3 D4 G3 F4 G3 D4 C4 | G3 G3 D4 G3 F4 G4 A4 F4"
    tune = "/G5:3 F5 D5:2 F5 G5 | /A5:2 G5 F5 G5:4 | F5:3 D5 C5:2 D5 F5 | ^D5:2 C5 A4 D5:3 -"
    tune += " | /G5:3 F5 D5:2 G5 A5 | /C6:3 A5 G5:2 F5:2 | D5 F5 G5 A5 ^F5:2 D5 F5 | /G5:7 -"
    under_tune = "G4:4 D4:4 | F4:2 D4:2 G4 A4 C5 D5 | C5:4 A4:4 | F4:4 A4 G4 F4 D4"
    under_tune += " | G4:4 /D5:4 | C5:4 A4:4 | A4:4 F4:2 A4:2 | G4:7 -"
    chase = "D5 D5 F5 D5 C5 D5 A4:2 | A4:8 | F5 F5 G5 F5 D5 F5 C5:2 | C5:8"
    chase += " | G5 G5 A5 G5 F5 G5 D5:2 | /A5:3 G5 F5 G5 A5:2 | /C6:3 A5 G5 A5 C6:2 | /D6:7 -"
    pursuit = "D4:8 | D5 D5 F5 D5 C5 A4 G4 A4 | F4:8 | F5 F5 G5 F5 D5 C5 A4 C5 | G4:8 | A4:8 | C5:8 | D5:8"
    tune_chords, chase_chords = "G G F D G F D G", "D D F F G F C D"

    band.tune("lute", 0, f"{riff} | {riff}")
    band.tune("fiddle", 2, "-:4 /D5:4 | /F5:4 D5 F5 D5 F5", 0.8)
    band.tune("shawm", 4, tune, 0.9)
    band.tune("fiddle", 12, chase)
    band.tune("lute", 12, pursuit)
    band.figure("ripple", 12, chase_chords, "14342434")
    band.tune("shawm", 20, tune)
    band.tune("fiddle", 20, under_tune, 0.8)
    band.tune("lute", 20, tune, 0.7, steps=-5)
    band.tune("flute", 28, "/G5:8 | F5:4 D5:4 | C5:2 D5:2 F5:2 G5:2 | /A5:6 -:2", 0.8)
    band.tune("lute", 28, "G4 G4 -:1 G4 -:1 F4 G4:2 | F4 F4 -:1 F4 -:1 D4 F4:2 | C4:4 G4:4 | A4:4 D4:4")
    band.figure("bass", 0, f"G G G G {tune_chords} {chase_chords} {tune_chords} G F C D", "0.000.1.0.002.1.")
    band.hold(4, f"{tune_chords} {chase_chords} {tune_chords} G F C D")
    for bar in (4, 20):
        band.figure("strum", bar, tune_chords, "1.223.221.224.33")
        band.beat("opera_gong", bar, "................ ........x...X...", 4)
    for bar in (4, 12, 20, 28):
        band.beat("cymbal", bar, "X...............")
        band.glissando(bar, "G3", 11)
    band.gong(0)
    band.gong(20, 0.8)
    band.beat("taiko", 0, "X.xxO.x.X.xxO.o. X.xxO.x.X..xO.oo X.xxO.x.X.xxO.o. X..X..X.OoOoXxX.", 7)
    band.beat("taiko", 28, "X.X...X...o.X... X.X...X...o.X... X...X...X.x.X.x. OoooOoooXxxxX.X.")
    band.beat("tight_drum", 0, "x.o.X.oxx.o.X.ox", 28)
    band.beat("cymbal", 4, "..O...o...O...o.", 24, 0.7)
    band.beat("wood", 12, "X.xoX.xoX.xoXxxo", 8)
    return band.mixdown(0.25, taiko=1.5, cymbal=1), band.seconds


def brink(rng: Rng) -> Loop:
    """Match point: a pounding heart and a lute that cannot keep still, under a tune that climbs and never lands."""
    band = Band(rng, tempo=168, bars=16, home="D")
    riff = "D4 D4 A4 D4 G4 D4 F4 G4 | D4 D4 A4 D4 C5 A4 G4 A4"
    climb = "/D5:6 F5:2 | /G5:6 F5 G5 | /A5:4 G5:2 A5:2 | /C6:6 -:2"
    height = "/D6:3 C6 A5:2 C6:2 | D6:2 C6 A5 ^G5:4 | A5 G5 F5 G5 A5:2 C6:2 | ^A5:7 -"
    chords = "D D D D D G F C D G F A D G C A"
    band.tune("lute", 0, " | ".join([riff] * 8))
    band.tune("fiddle", 4, f"{climb} | {height}", 0.9)
    band.tune("shawm", 8, f"{height} | {climb}", 0.8, steps=-5)
    band.tune("flute", 12, climb, 0.8)
    band.figure("bass", 0, chords, "0.0...0.0.0...1.")
    band.hold(0, chords)
    band.beat("taiko", 0, "X..x....X..x.... X..x....X..x..oo X..x..o.X..x..o. X.x.X.x.OoOoXxXx", 4)
    band.beat("tight_drum", 4, "x.oxX.o.x.oxX.ox", 12)
    band.beat("wood", 0, "x.o.x.o.x.o.x.oo", 16)
    band.beat("opera_gong", 8, "................ ........x.x.X...", 4)
    for bar in (0, 4, 8, 12):
        band.beat("cymbal", bar, "X...............")
        band.glissando(bar + 4, "D4", 10)
    return band.mixdown(0.24, taiko=2), band.seconds


def ceremony(rng: Rng) -> Loop:
    """The school's theme as a festival march, and a fanfare that leads round to it again."""
    band = Band(rng, tempo=112, bars=16, home="F")
    theme = f"{_THEME} | {_THEME_ANSWER}"
    fanfare = "D5 D5:.5 D5:.5 F5 G5 /A5:4 | C6:2 A5 G5 A5:3 - | G5 G5:.5 G5:.5 A5 C6 /D6:4 | C6:2 A5 F5 G5:3 -"
    close = "/C6:3 A5 C6:2 D6:2 | ^C6:2 A5 G5 A5:2 F5:2 | G5:2 A5 C6 ^G5:2 D5 G5 | F5:6 -:2"
    under_fanfare = "A4:4 F4 G4 A4 D5 | C5:4 F4 G4 A4 C5 | D5:4 G4 A4 C5 D5 | G4:4 C5 D5 C5 G4"
    under_fanfare += " | A4:4 F4:4 | A4:4 D5:4 | C5:4 G4:4 | A4:4 C5 A4 G4 F4"
    chords = f"{_THEME_CHORDS} D F G C F D C F"
    band.tune("shawm", 0, theme)
    band.tune("flute", 0, theme, 0.6, steps=5)
    band.tune("lute", 0, theme)
    band.tune("fiddle", 4, f"{_UNDER_ANSWER} | {under_fanfare}", 0.75)
    band.tune("flute", 8, f"{fanfare} | {close}")
    band.tune("shawm", 12, close, 0.7, steps=-5)
    band.tune("bell", 8, "D6:4 A6:4 | C6:4 A6:4 | D6:4 G6:4 | C6:4 G6:4 | F6:4 C6:4 | A6:4 F6:4 | G6:4 D6:4 | F6:8")
    band.figure("ripple", 0, chords, "12343432")
    band.figure("bass", 0, chords, "0...2..10...2.1.")
    band.hold(0, chords)
    band.gong(0)
    band.beat("taiko", 0, "X...O.ooX.x.O... X...O.ooX.x.O... X...O.ooX.x.O... X.X.O.ooOoOoX.X.", 4)
    band.beat("cymbal", 0, "X...o...o...O... ....o...o.o.O...", 8)
    band.beat("opera_gong", 0, "................ ........x.x.X...", 8)
    band.beat("wood", 0, "..x...x...x..xo.", 16)
    for bar in (4, 8, 12, 16):
        band.glissando(bar, "F4", 10)
    return band.mixdown(0.32, organ=2, cymbal=1, fiddle=-2), band.seconds


def victory(rng: Rng) -> Wave:
    band = Band(rng, tempo=160, bars=2, home="F")
    call = "C5:.5 D5:.5 F5 F5:.5 G5:.5 A5 G5 A5 /C6:2 | F6:5 -:3"
    band.tune("shawm", 0, call, steps=-5)
    band.tune("flute", 0, call, 0.9)
    band.tune("lute", 0, "F4 A4 C5 F5 C5 D5 G5:2 | A5:5 -:3")
    band.beat("taiko", 0, "X...o.o.O.o.OoOo X")
    band.beat("cymbal", 0, "O............... X")
    band.glissando(1, "F4", 10)
    band.figure("bass", 1, "F", "0")
    band.hold(1, "F")
    band.tune("bell", 1, "F6:8")
    return band.mixdown(0.3, flute=-4, cymbal=2, lute=-2, organ=3)


def defeat(rng: Rng) -> Wave:
    band = Band(rng, tempo=96, bars=1, home="D")
    band.tune("fiddle", 0, "A4:1.5 G4:.5 ^F4 C4 /D4:4")
    band.tune("zither", 0, "F4:2 C4 A3 ^D3:4")
    band.beat("taiko", 0, "x.......X")
    band.gong(0.5)
    return band.mixdown(0.35, zither=-4, gong=-4, taiko=-5)
