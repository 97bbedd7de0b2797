"""The records: high scores, what has been unlocked, and the streaks of the party modes."""

from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data import wording
from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import FACES
from dojo_fights.data.records import RECORDS
from dojo_fights.data.streaks import KEPT, STREAKS, Streak
from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.screen_base import GUIDE_Y, draw_button
from dojo_fights.modes.campaign.status_bar import silhouette
from dojo_fights.modes.campaign.trophies import THUMBNAIL, draw_belt, draw_look, thumbnail
from dojo_fights.screens.backdrop import draw_backdrop
from dojo_fights.setup.arena_choice import SHIPPED, open_arenas
from dojo_fights.system.input.actions import HORIZONTAL, Action, Control, Hotspot, steering
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.menu import row
from dojo_fights.ui.panels import caption, panel, paragraph
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text, shorten
from dojo_fights.widgets.menu_actors import MenuActors
from dojo_fights.widgets.portraits import SMALL, Mood, framed_portrait
from dojo_rules.campaign import HighScore
from dojo_rules.campaign.scoring import TABLE_LENGTH

TABS = row(3, SCREEN.centerx, 32, 150)
_PAGE = pygame.Rect(8, 58, 624, 268)
_TABLE = pygame.Rect(164, 58, 468, 268)
_TITLES = pygame.Rect(8, 58, 150, 118)


class RecordsScene(Scene):
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.records, self._streaks = app.store[RECORDS].reload(), app.store[STREAKS].reload()
        self._thumbnails = {name: thumbnail(name) for name in open_arenas(app)}
        self._pages = (
            ("High scores", self._draw_scores, "The ten best campaigns. Harder rivals multiply the score."),
            ("Unlocked", self._draw_unlocks, "Win a city for its arena and its rival's look. Nothing unlocks a stat."),
            ("Streaks", self._draw_streaks, "The longest runs of wins, from the Party menu."),
        )
        self.page = 0
        self._actors = self.animate(MenuActors())
        brotherhoods, best = shipped().brotherhoods, self.records.table[:1]
        leading = next(
            (brotherhood for brotherhood in brotherhoods for entry in best if brotherhood.id == entry.brotherhood),
            brotherhoods[0],
        )
        self._actors.cast({(78, 320): leading.monks[0].look})

    def controls(self) -> list[Control]:
        turns = steering("Page", lambda dx, _: self._turn_to((self.page + dx) % len(TABS)), HORIZONTAL)
        return [*turns, Control(Action.BACK, "Title", self._leave)]

    def hotspots(self) -> list[Hotspot]:
        return [Hotspot(tab, partial(self._turn_to, page)) for page, tab in enumerate(TABS)]

    def draw(self, surface: pygame.Surface) -> None:
        draw_backdrop(surface, self.age, "Records")
        for page, (tab, (name, draw, guidance)) in enumerate(zip(TABS, self._pages, strict=True)):
            draw_button(surface, tab, name, page == self.page)
            if page == self.page:
                draw(surface)
                caption(surface, guidance, SCREEN.centerx, GUIDE_Y)

    def _draw_scores(self, surface: pygame.Surface) -> None:
        records = self.records
        self._actors.draw(surface)
        panel(surface, _TITLES)
        draw_text(surface, "SUMMITS TAKEN", _TITLES.centerx, _TITLES.y + 9, theme.HEADING, 0.5)
        for brotherhood, spot in zip(FACES, row(len(FACES), _TITLES.centerx, _TITLES.y + 28, 25, gap=20), strict=True):
            crest, titles = picture(f"crest_{brotherhood}").frames[0], records.titles.count(brotherhood)
            surface.blit(crest if titles else silhouette(crest), spot)
            draw_text(surface, brotherhood.title(), spot.centerx, spot.y + 30, theme.MUTED, 0.5)
            draw_text(surface, str(titles), spot.centerx, spot.y + 44, theme.TITLE, 0.5)
        finished = f"{counted(records.campaigns, 'campaign')} finished"
        draw_text(surface, finished, _TITLES.centerx, _TITLES.bottom - 17, theme.WARM, 0.5)
        panel(surface, _TABLE)
        for place in range(TABLE_LENGTH):
            line = pygame.Rect(_TABLE.x + 5, _TABLE.y + 4 + 26 * place, _TABLE.w - 10, 25)
            entry = records.table[place] if place < len(records.table) else None
            latest = entry is not None and entry == records.latest
            pygame.draw.rect(surface, theme.CRIMSON[0] if latest else "#2c1e42", line, border_radius=2)
            draw_text(surface, str(place + 1), line.x + 19, line.y + 9, theme.HEADING if entry else theme.FAINT, 1)
            if entry:
                _draw_score(surface, line, entry, latest)
            elif place == 0:
                draw_text(surface, "Finish a campaign to sign the table.", line.x + 30, line.y + 9, theme.MUTED)

    def _draw_unlocks(self, surface: pygame.Surface) -> None:
        content, records = shipped(), self.records
        panel(surface, _PAGE)
        belts = content.terms.belts
        worn = {belts[0].name, *(belt.name for belt in records.belts)}
        _draw_heading(
            surface,
            "Belts",
            sum(belt.name in worn for belt in belts),
            len(belts),
            66,
        )
        for belt, spot in zip(belts, row(len(belts), _PAGE.centerx, 80, 62), strict=True):
            earned = belt.name in worn
            draw_belt(surface, belt, spot.center, earned)
            draw_text(surface, belt.name, spot.centerx, 102, theme.STRONG if earned else theme.QUIET_STRONG, 0.5)
            need = f"summit, {belt.champion}" if belt.champion else counted(belt.wins, "win")
            draw_text(
                surface, "earned" if earned else need, spot.centerx, 114, theme.GOOD if earned else theme.FAINT, 0.5
            )
        _draw_heading(surface, "Arenas", len(self._thumbnails), len(SHIPPED), 134)
        for (name, label), spot in zip(SHIPPED.items(), row(len(SHIPPED), _PAGE.centerx, 149, *THUMBNAIL), strict=True):
            image = self._thumbnails.get(name)
            panel(surface, spot.inflate(2, 2), lit=image is not None)
            if image:
                surface.blit(image, spot)
            else:
                picture("lock").draw(surface, spot.center)
            draw_text(surface, label, spot.centerx, spot.bottom + 6, theme.BODY if image else theme.FAINT, 0.5)
        won = {outfit.id for outfit in records.outfits}
        _draw_heading(surface, "Looks", sum(rival.id in won for rival in content.rivals), len(content.rivals), 230)
        for rival, spot in zip(content.rivals, row(len(content.rivals), _PAGE.centerx, 246, 62), strict=True):
            draw_look(surface, rival.look, (spot.centerx - 20, spot.y), rival.id in won)
            paragraph(
                surface, rival.name, spot.x, spot.y + 46, spot.w, theme.BODY if rival.id in won else theme.FAINT, 0.5
            )

    def _draw_streaks(self, surface: pygame.Surface) -> None:
        tables = (("King of the ring", self._streaks.king), ("Survival", self._streaks.survival))
        for (name, streaks), box in zip(tables, row(2, SCREEN.centerx, _PAGE.y, 309, _PAGE.h), strict=True):
            panel(surface, box)
            draw_text(surface, name.upper(), box.centerx, box.y + 9, theme.HEADING, 0.5)
            for place, streak in enumerate(streaks[:KEPT]):
                _draw_streak(surface, pygame.Rect(box.x + 6, box.y + 25 + 48 * place, box.w - 12, 46), streak)
            if not streaks:
                picture("trophy").loop(surface, (box.centerx, box.centery + 20), self.age)
                draw_text(surface, "No streak yet.", box.centerx, box.centery + 34, theme.MUTED, 0.5)

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.app.audio.play("menu_move")

    def _leave(self) -> None:
        self.app.audio.play("menu_back")
        self.app.home()


def _draw_heading(surface: pygame.Surface, name: str, have: int, of: int, y: int) -> None:
    used = draw_text(surface, f"{name.upper()}  {have}/{of}", _PAGE.x + 10, y, theme.HEADING)
    surface.fill(theme.GOLD[1], (_PAGE.x + used + 18, y + 4, _PAGE.w - used - 28, 1))


def _draw_score(surface: pygame.Surface, line: pygame.Rect, entry: HighScore, latest: bool) -> None:
    if entry.brotherhood in FACES:
        picture(f"crest_{entry.brotherhood}").draw(surface, (line.x + 38, line.centery))
    used = draw_text(surface, shorten(entry.name, 190, theme.STRONG), line.x + 57, line.y + 3, theme.STRONG)
    if latest:
        draw_text(surface, "◀ latest", line.x + used + 65, line.y + 3, theme.WARM)
    terms = f"{entry.difficulty.title()}  ·  {wording.house_rules(entry.rules)}"
    draw_text(surface, terms, line.x + 57, line.y + 14, theme.MUTED)
    draw_belt(surface, entry.belt, (line.x + 300, line.centery))
    draw_text(surface, shorten(entry.belt.name, 40, theme.MUTED), line.x + 325, line.y + 9, theme.MUTED)
    draw_text(surface, shorten(f"{entry.score:,}", 90, theme.TITLE), line.right - 6, line.y + 5, theme.TITLE, 1)


def _draw_streak(surface: pygame.Surface, line: pygame.Rect, streak: Streak) -> None:
    character, conditions = streak.character.character(), streak.conditions
    pygame.draw.rect(surface, "#2c1e42", line, border_radius=2)
    framed_portrait(surface, character.look, (line.x + 3, line.y + 3), SMALL, Mood.TRIUMPHANT, lit=False)
    draw_text(surface, shorten(character.name.upper(), 180, theme.STRONG), line.x + 51, line.y + 6, theme.STRONG)
    draw_text(surface, f"{character.monk}  ·  seed {conditions.seed}", line.x + 51, line.y + 19, theme.WARM)
    terms = f"{conditions.difficulty.title()}  ·  {wording.house_rules(conditions.rules)}"
    draw_text(surface, terms, line.x + 51, line.y + 31, theme.MUTED)
    draw_text(surface, str(streak.wins), line.right - 8, line.y + 9, theme.TITLE, 1)
    draw_text(surface, "in a row", line.right - 8, line.y + 31, theme.MUTED, 1)
