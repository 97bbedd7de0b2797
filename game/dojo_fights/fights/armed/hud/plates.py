"""The top of the screen: a fighter from each side, and between them the round and the order of turns."""

from collections.abc import Collection

import pygame

from dojo_fights.fights.armed.hud.chi import draw_aura, draw_bead
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, panel, two_tone
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait, portrait
from dojo_rules import Side
from dojo_rules.look import Look
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.traits import Colour, Level

FILLS = {Side.A: theme.SAFFRON, Side.B: ("#1c5078", "#24709a")}
_PLATES = {Side.A: pygame.Rect(47, 2, 209, 42), Side.B: pygame.Rect(384, 2, 209, 42)}
_PORTRAITS = {Side.A: (4, 3), Side.B: (596, 3)}
ORDER = pygame.Rect(259, 2, 122, 42)
_LIFE = (("#8fdc8e", "#35a373"), ("#ffe27a", "#e0a02c"), ("#fb9c1e", "#dc6218"), ("#f5705a", "#b82838"))
_FACE_CENTRE = (19, 18)
_BELOW_TRACK = 124  # What his condition and Aura can take, and leave room for the word.


def draw_frame(surface: pygame.Surface, side: Side, look: Look, mood: Mood) -> None:
    framed_portrait(surface, look, _PORTRAITS[side], SMALL, mood, side is Side.B)
    pygame.draw.rect(surface, theme.SIDES[side][1], (*_PORTRAITS[side], SMALL + 4, SMALL + 4), 2)
    panel(surface, _PLATES[side])


def draw_name(surface: pygame.Surface, one: FighterState, name: str, tag: str) -> None:
    """The plain plate, but for the wound track, which moves."""
    plate, right = _PLATES[one.side], one.side is Side.B
    strip = pygame.Rect(plate.x + 3, plate.y + 3, plate.w - 6, 18)
    two_tone(surface, strip, theme.SIDES[one.side])
    outer, inner = (strip.right - 4, strip.x + 4) if right else (strip.x + 4, strip.right - 4)
    room = strip.w - 12 - draw_text(surface, tag, inner, strip.y + 6, theme.STRONG, not right)
    style = theme.LARGE if text_width(name.upper(), theme.LARGE) <= room else theme.STRONG
    draw_text(surface, shorten(name.upper(), room, style), outer, strip.centery - 7 * style.size // 2, style, right)
    ailing, width = one.level > Level.BATTERED or one.shaken_until or not one.fighting, 10 * one.fighter.aura
    used = draw_text(surface, condition(one), outer, plate.bottom - 11, theme.BAD, right) if ailing else 0
    draw_aura(surface, one.aura, one.fighter.aura, inner + 47 if right else inner - 37 - width, plate.bottom - 7)
    if width and used + width < _BELOW_TRACK:
        x = inner + 44 + width if right else inner - 44 - width
        draw_text(surface, "Aura", x, plate.bottom - 11, theme.MUTED, not right)


def draw_details(surface: pygame.Surface, one: FighterState, name: str, tag: str) -> None:
    plate, right = _PLATES[one.side], one.side is Side.B
    strip = pygame.Rect(plate.x + 3, plate.y + 3, plate.w - 6, 12)
    two_tone(surface, strip, theme.SIDES[one.side])
    outer, inner, way = (strip.right - 4, strip.x + 4, -1) if right else (strip.x + 4, strip.right - 4, 1)
    y = strip.y + 2
    used = draw_text(surface, shorten(name.upper(), 72, theme.STRONG), outer, y, theme.STRONG, right) + 6
    tagged = draw_text(surface, tag, inner, y, theme.STRONG, not right) + 4
    state = shorten(condition(one), strip.w - 8 - used - tagged, theme.OUTLINED)
    draw_text(surface, state, outer + way * used, y, theme.OUTLINED, right)
    y = plate.bottom - 9
    for place, colour in enumerate(Colour):
        x, stopped = plate.x + 11 + 27 * place, colour in one.stopped
        draw_bead(surface, colour, (x, y), stopped)
        draw_text(surface, str(one.chi[colour]), x + 9, y - 3, theme.QUIET_STRONG if stopped else theme.STRONG)
    if one.fighter.aura:
        draw_text(surface, "Aura", plate.x + 146, y - 3, theme.MUTED)
        draw_aura(surface, one.aura, one.fighter.aura, plate.x + 174, y + 1)


def condition(one: FighterState) -> str:
    if not one.fighting:
        return "In a coma" if one.in_coma else one.status.title()
    if one.shaken_until and one.level <= Level.BATTERED:
        return "Shaken"
    penalty = f" {one.level.action_penalty}" if one.level.action_penalty else ""
    return f"{one.level.label}{penalty}{', shaken' if one.shaken_until else ''}"


def draw_wounds(surface: pygame.Surface, one: FighterState, ends_at: Level, trailing: float, detail: bool) -> None:
    """The track, and beside it the damage that would take him out."""
    plate, right = _PLATES[one.side], one.side is Side.B
    track = pygame.Rect(plate.x + (44 if right else 4), plate.y + (17 if detail else 22), plate.w - 48, 9)
    draw_track(surface, track, one, ends_at, trailing)
    left, x = max(0, ends_at * one.fighter.health - one.damage), plate.x + 23 if right else plate.right - 23
    if detail:
        draw_text(surface, f"{left} left", x, track.y + 1, theme.BODY, 0.5)
    else:
        draw_text(surface, str(left), x, track.y + 1, theme.TITLE, 0.5)


def draw_track(surface: pygame.Surface, box: pygame.Rect, one: FighterState, ends_at: Level, trailing: float) -> None:
    """One cell for each Health that he can lose. The damage beyond `trailing` has only just been taken."""
    surface.fill(theme.INK, box)
    inner, most = box.inflate(-2, -2), ends_at * one.fighter.health
    surface.fill("#3c1828", inner)
    light, base = _LIFE[max(0, min(one.level, len(_LIFE) - 1))]
    for damage, fill in ((trailing, ("#fffbee", "#fffbee")), (one.damage, (base, light))):
        bar = pygame.Rect(*inner.topleft, round(inner.w * max(0, 1 - damage / most)), inner.h)
        if bar.w:
            two_tone(surface, bar.move_to(right=inner.right) if one.side is Side.B else bar, fill)
    for cell in range(1, ends_at):
        surface.fill(theme.INK, (inner.x + inner.w * cell // ends_at, inner.y, 1, inner.h))


def draw_face(surface: pygame.Surface, look: Look, box: pygame.Rect, mood: Mood = Mood.DETERMINED) -> None:
    """As much of a small portrait as fits."""
    surface.blit(portrait(look, SMALL, mood), box, box.move_to(center=_FACE_CENTRE))


def draw_order(surface: pygame.Surface, now: Snapshot, looks: list[Look], limit: int, done: Collection[int]) -> None:
    """Faces from first to last. Those who are `done` have had their turn."""
    panel(surface, ORDER, lit=True)
    title = f"ROUND {now.round}" + (f" OF {limit}" if limit - 5 < now.round <= limit else "")
    draw_text(surface, title if now.round else "READY", ORDER.centerx, ORDER.y + 5, theme.HEADING, 0.5)
    order = now.order or range(len(now.fighters))
    roomy = len(order) < 3
    pitch = 56 if roomy else min(30, (ORDER.w - 8) // len(order))
    for place, who in enumerate(order):
        one = now.fighters[who]
        cell = pygame.Rect(ORDER.centerx - pitch * len(order) // 2 + pitch * place, ORDER.y + 15, pitch - 1, 23)
        face = pygame.Rect(cell.topleft, (min(cell.w, 29), cell.h))
        surface.fill(theme.GOLD[4] if who == now.acting else theme.INK, cell)
        surface.fill(FILLS[one.side][1], cell.inflate(-2, -2))
        draw_face(surface, looks[who], face.inflate(-2, -2), Mood.DETERMINED if one.fighting else Mood.BEATEN)
        surface.fill(theme.SIDES[one.side][1], (cell.x + 1, cell.bottom - 4, cell.w - 2, 3))
        if roomy and now.order:
            draw_text(surface, ("1st", "2nd")[place], cell.right - 14, cell.y + 2, theme.WARM, 0.5)
            draw_text(surface, str(one.initiative), cell.right - 14, cell.y + 11, theme.STRONG, 0.5)
        if who != now.acting and (who in done or not one.fighting):
            dim(surface, 0.55, cell)
