"""A rival speaks, in his own arena: a greeting, a word as he steps into the ring, and the verdict."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from dojo_fights.data import habit_words
from dojo_fights.data.wording import counted
from dojo_fights.modes.campaign.bout_screen import BoutScene
from dojo_fights.modes.campaign.choice_dialog import ChoiceDialog
from dojo_fights.modes.campaign.dialogue_base import DialogueScene
from dojo_fights.modes.campaign.prepare_screen import PrepareScene
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.screen_base import bob
from dojo_fights.modes.campaign.status_bar import draw_lives
from dojo_fights.modes.campaign.trophies import arena_names, draw_belt
from dojo_fights.stage.actor import Actor
from dojo_fights.stage.announcer import Announcer
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.fitted_text import draw_fitted, fitting_style
from dojo_fights.ui.menu import Button, row
from dojo_fights.ui.panels import caption, panel
from dojo_fights.ui.pictures import picture
from dojo_fights.ui.text import draw_text
from dojo_fights.widgets.portraits import Mood
from dojo_fights.widgets.scroll_icons import large_icon, what_it_does
from dojo_rules import HouseRule
from dojo_rules.campaign import PLAYER, RIVAL, Proceed, Retreat
from dojo_rules.campaign.content import CAPTAIN
from dojo_rules.unarmed.arts import ARTS
from dojo_rules.unarmed.scrolls import SCROLLS

_RESULT = pygame.Rect(0, 98, 220, 44).move_to(centerx=SCREEN.centerx)
_WALK_SECONDS, _CARD_SECONDS = 1.0, 0.35


class RivalDialogue(DialogueScene):
    def __init__(self, run: CampaignRun, then: Callable[[], object]) -> None:
        super().__init__(run, run.here.master, run.here.master.epithet, run.here.city.arena, then)


class GreetingScene(RivalDialogue):
    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run, lambda: self.app.replace(PrepareScene(run)))
        view, captain = run.view, run.view.opponents[CAPTAIN]
        rematch = view.history and view.history[-1].city == run.here.city.id
        hints = captain.captain and HouseRule.CHI in view.rules and not rematch
        tell = [habit_words.tell(captain.monk)] if captain.monk and hints else []
        self._tell_page = len(view.speech)
        self.say([*view.speech, *tell], Mood.DETERMINED)
        self.line_up(view.stable, "bow")
        self.app.audio.play("drum")
        if run.here is view.map[-1]:
            self.music = "final"

    def draw(self, surface: pygame.Surface) -> None:
        city = self.run.here.city
        self.draw_dialogue(surface, city.name, self._guidance())
        caption(surface, city.about, SCREEN.centerx, 38)

    def _guidance(self) -> str:
        if self.speech.page == self._tell_page:
            if self.run.campaign.content.rival(self.run.here.master.id).sharper:
                return "That is a hint, but this school keeps to its habit less than any other."
            return "That is a hint. The whole school strikes and guards by its master's habit."
        if self.run.view.history and self.run.here.city.rival_moves:
            return "This rival has trained against the three that you fielded last."
        return "Next: scout, train and pick three for the meet."


class EntranceScene(RivalDialogue):
    """The captain steps into the ring, and what he fights with is laid out card by card."""

    ignore_input_seconds = 0.6

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run, lambda: self.app.replace(BoutScene(run)))
        view, stage = run.view, self.stage
        monk, own = view.opponents[CAPTAIN].monk, view.stable[run.meet_view.fighting[PLAYER]]
        assert monk
        self._scrolls, self._art = monk.scrolls, ARTS[monk.art] if HouseRule.CHI in view.rules else None
        self._summit = run.here is view.map[-1]
        self.music = "final"
        self.say(view.speech, Mood.DETERMINED)
        floor = stage.arena.left[1]
        self._captain = Actor(run.here.master.look, (340, floor), -1)
        stage.actors = [Actor(own.look, (120, floor), 1), self._captain]
        self._captain.walk_in(_WALK_SECONDS)
        stage.gloom = 0.75 if self._summit else 0.45
        self.app.audio.play("drum")

    def update(self, seconds: float) -> None:
        cards, before = self._cards_shown, self.age
        super().update(seconds)
        if before < _WALK_SECONDS <= self.age:
            self._captain.play("entrance")
            self.stage.sound("gong")
            if self._summit:
                self.stage.shake = 9
                self.stage.spawn("aura_gold", self._captain.at((0, 0)), -1, lifetime=math.inf)
        if self._cards_shown > cards:
            self.stage.sound("card_down")

    def draw(self, surface: pygame.Surface) -> None:
        guidance = (
            "Win this bout, and the father's seat is yours." if self._summit else "Win this bout to win the meet."
        )
        self.draw_dialogue(surface, "The last bout" if self._summit else "The captain", guidance)
        cards = [(large_icon(id), SCROLLS[id].name, what_it_does(id, self.run.view.rules)) for id in self._scrolls]
        cards += [(picture("art").frames[0], self._art.name, self._art.does)] if self._art else []
        boxes = row(len(cards), SCREEN.centerx, 33, min(314, 632 // max(1, len(cards)) - 4), 80, 4)
        for box, (icon, name, does) in zip(boxes[: self._cards_shown], cards, strict=False):
            words = pygame.Rect(box.x + 56, box.y + 18, box.w - 60, box.h - 21)
            panel(surface, box, lit=True)
            surface.blit(icon, icon.get_rect(center=(box.x + 28, box.centery + 7)))
            draw_text(surface, name.upper(), box.centerx, box.y + 6, theme.HEADING, 0.5)
            draw_fitted(surface, does, words, fitting_style((text for *_, text in cards), words.size), down=0.5)

    @property
    def _cards_shown(self) -> int:
        return min(len(self._scrolls) + bool(self._art), int(self.age / _CARD_SECONDS))


class VerdictScene(RivalDialogue):
    ignore_input_seconds = 0.6

    def __init__(self, run: CampaignRun) -> None:
        super().__init__(run, self._offer_retreat if run.view.can_retreat else partial(run.go, Proceed()))
        meet, meet_view = run.view.history[-1], run.meet_view
        self.say(run.view.speech, Mood.BEATEN if meet.won else Mood.TRIUMPHANT)
        self.line_up(meet.fielded, "victory" if meet.won else "bow")
        self._won, self._score_line = meet.won, f"{len(meet_view.fallen[RIVAL])}-{len(meet_view.fallen[PLAYER])}"
        word = "victory" if meet.won else "defeat"
        self._announcer = self.animate(Announcer(centre_y=62))
        self._announcer.say(word, math.inf)
        self.app.audio.play(word)
        self.stage.cheer_left = math.inf if meet.won else 0

    def draw(self, surface: pygame.Surface) -> None:
        view, summary, city = self.run.view, self.run.summary, self.run.here.city
        self.draw_dialogue(surface, city.name, self._guidance())
        self._announcer.draw(surface)
        panel(surface, _RESULT, lit=self._won)
        draw_text(surface, self._score_line, _RESULT.x + 30, _RESULT.y + 15, theme.TITLE, 0.5)
        if not self._won:
            draw_text(surface, "YOU LOSE A LIFE", _RESULT.x + 135, _RESULT.y + 9, theme.STRONG, 0.5)
            flickers = self.age < 1.5 and bob(self.age) and not self.app.settings.calm
            draw_lives(surface, (_RESULT.x + 135, _RESULT.y + 29), view.lives + bool(flickers), view.most_lives)
            return
        belt_x = _RESULT.x + (96 if city.seal else 135)
        draw_belt(surface, summary.belt, (belt_x, _RESULT.y + 17))
        draw_text(surface, f"{summary.belt.name} belt", belt_x, _RESULT.y + 32, theme.WARM, 0.5)
        if city.seal:
            picture(f"crest_{city.seal}").draw(surface, (_RESULT.x + 174, _RESULT.y + 17))
            draw_text(surface, f"Seal of {city.seal.title()}", _RESULT.x + 174, _RESULT.y + 32, theme.WARM, 0.5)

    def _guidance(self) -> str:
        view = self.run.view
        if self._won:
            return self._prizes()
        if view.can_retreat:
            return "Fight again, or retreat and take another road."
        if view.lives:
            return "You meet again. What you have seen stays known, but the rival may retrain."
        return "That was your last life."

    def _prizes(self) -> str:
        """What this city has given for good, or else how to get it."""
        master, place, records = self.run.here.master, self.run.here.city.arena, self.run.records
        has_look, arena = any(outfit.id == master.id for outfit in records.outfits), arena_names([place])
        won = [f"the look of {master.name}"] * has_look + [
            f"{name} as an arena" for name in arena if place in records.arenas
        ]
        if won:
            return f"Yours to keep: {', and '.join(won)}."
        how = f"Win here as {master.look.brotherhood.title()} for this rival's look."
        return how + " Win 3-0, or with a second brotherhood, for the arena." * bool(arena)

    def _offer_retreat(self) -> None:
        view, terms = self.run.view, self.run.campaign.content.terms
        moves, scouts = view.retreat_price
        price = (
            f"To retreat costs {counted(moves, 'move')} and {counted(scouts, 'scout')}, and the next rival, "
            f"forewarned, moves {counted(terms.retreat_moves or 0, 'more point')}."
        )
        stay = "The rival retrains against your three. What you have scouted stays known."
        leave = f"Take a road from any city that you have won: to {', '.join(city.name for city in view.retreats)}."
        items = [
            Button("Fight again", partial(self._decide, Proceed()), stay),
            Button("Retreat", partial(self._decide, Retreat()), leave),
        ]
        self.app.push(ChoiceDialog(self.app, "Another road?", items, price))

    def _decide(self, decision: Proceed | Retreat) -> None:
        self.app.pop()
        self.run.go(decision)
