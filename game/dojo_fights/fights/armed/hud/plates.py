"""The top of the screen: a fighter from each side, and between them the round and the order of turns."""

from collections.abc import Collection

import pygame

from dojo_fights.fights.armed.hud.chi import draw_aura, draw_bead
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim, panel, two_tone
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait, portrait
from dojo_rules import Side
from dojo_rules.look import Look
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.traits import Colour, Level

FILLS = {Side.A: theme.SAFFRON, Side.B: ("#1c5078", "#24709a")}
_PLATES = {Side.A: pygame.Rect(47, 2, 209, 42), Side.B: pygame.Rect(384, 2, 209, 42)}
_PORTRAITS = {Side.A: (4, 3), Side.B: (596, 3)}
_ORDER = pygame.Rect(259, 2, 122, 42)
_LIFE = (("#8fdc8e", "#35a373"), ("#ffe27a", "#e0a02c"), ("#fb9c1e", "#dc6218"), ("#f5705a", "#b82838"))
_FACE_CENTRE = (19, 18)


def draw_plate(surface: pygame.Surface, one: FighterState, look: Look, name: str, tag: str, mood: Mood) -> None:
    """All but the wound track, which moves."""
    plate, right = _PLATES[one.side], one.side is Side.B
    framed_portrait(surface, look, _PORTRAITS[one.side], SMALL, mood, right)
    panel(surface, plate)
    strip = pygame.Rect(plate.x + 3, plate.y + 3, plate.w - 6, 12)
    two_tone(surface, strip, FILLS[one.side])
    outer, inner, way = (strip.right - 4, strip.x + 4, -1) if right else (strip.x + 4, strip.right - 4, 1)
    y = strip.y + 2
    used = draw_text(surface, shorten(name.upper(), 72, theme.STRONG), outer, y, theme.STRONG, right) + 6
    tagged = draw_text(surface, tag, inner, y, theme.HEADING, not right) + 4
    state = shorten(condition(one), strip.w - 8 - used - tagged, theme.WARM)
    draw_text(surface, state, outer + way * used, y, theme.WARM, right)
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
    penalty = f" {one.level.action_penalty}" if one.level.action_penalty else ""
    return f"{one.level.label}{penalty}{', shaken' if one.shaken_until else ''}"


def draw_wounds(surface: pygame.Surface, one: FighterState, ends_at: Level, trailing: float) -> None:
    plate, right = _PLATES[one.side], one.side is Side.B
    track = pygame.Rect(plate.x + (44 if right else 4), plate.y + 17, plate.w - 48, 9)
    draw_track(surface, track, one, ends_at, trailing)
    figures = f"{max(0, ends_at * one.fighter.health - one.damage)} left"
    draw_text(surface, figures, plate.x + 23 if right else plate.right - 23, track.y + 1, theme.BODY, 0.5)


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
    panel(surface, _ORDER, theme.CRIMSON, lit=True)
    title = f"ROUND {now.round}" + (f" OF {limit}" if limit - 5 < now.round <= limit else "")
    draw_text(surface, title if now.round else "READY", _ORDER.centerx, _ORDER.y + 5, theme.HEADING, 0.5)
    order = now.order or range(len(now.fighters))
    roomy = len(order) < 3
    pitch = 56 if roomy else min(30, (_ORDER.w - 8) // len(order))
    for place, who in enumerate(order):
        one = now.fighters[who]
        cell = pygame.Rect(_ORDER.centerx - pitch * len(order) // 2 + pitch * place, _ORDER.y + 15, pitch - 1, 23)
        face = pygame.Rect(cell.topleft, (min(cell.w, 29), cell.h))
        surface.fill(theme.GOLD[4] if who == now.acting else theme.INK, cell)
        surface.fill(FILLS[one.side][1], cell.inflate(-2, -2))
        draw_face(surface, looks[who], face.inflate(-2, -2), Mood.DETERMINED if one.fighting else Mood.BEATEN)
        if roomy and now.order:
            draw_text(surface, ("1st", "2nd")[place], cell.right - 14, cell.y + 3, theme.WARM, 0.5)
            draw_text(surface, str(one.initiative), cell.right - 14, cell.y + 13, theme.STRONG, 0.5)
        if who != now.acting and (who in done or not one.fighting):
            dim(surface, 0.55, cell)
