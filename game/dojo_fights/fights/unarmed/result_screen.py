"""The end of a match, over the winner's pose."""

from collections.abc import Sequence

import pygame

from dojo_fights.app.scene import Scene
from dojo_fights.data.lines import Occasion, line
from dojo_fights.fights.unarmed.debrief.screen import DebriefScene
from dojo_fights.fights.unarmed.debrief.words import sentence
from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.fights.unarmed.rival_notes import draw_learned
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_fights.ui import theme
from dojo_fights.ui.layer import CachedLayer
from dojo_fights.ui.menu import Button, Menu, row
from dojo_fights.ui.panels import panel
from dojo_fights.ui.prompts import draw_key, key_width
from dojo_fights.ui.text import draw_text, shorten, text_width
from dojo_fights.widgets.speech_bubble import draw_speech

_BOX = pygame.Rect(4, 292, 632, 55)
_LONGEST_SENTENCE = 440  # Modes write in the corners beside it.
_SPEECH, _TWO_LINES = pygame.Rect(6, 124, 628, 104), 50
_CLEAR_OF_HIM = 62
_SPEAKS_AT = (0.3, 1.3)  # The winner, then the loser.
_DEAF_SECONDS = 0.6  # So that a press meant for the fight does not dismiss its result.


class ResultScene(Scene):
    """Back does what the last button does."""

    overlay = True
    lets_run = True

    def __init__(self, fight: FightScene, buttons: Sequence[Button]) -> None:
        super().__init__(fight.app)
        winner, setup, score = fight.match.winner, fight.setup, fight.match.score
        assert winner is not None
        self._fight, self._leave = fight, buttons[-1]
        player = setup.players.get(winner)
        name = player.name if player and not player.is_guest else setup.names[winner]
        self._headline = f"{name.upper()} WINS"
        if fight.match.wins_needed > 1:
            self._headline += f" {score[winner]}-{score[winner.other]}"
        self.sentence = shorten(sentence(fight.record, self.app.settings.hide_odds), _LONGEST_SENTENCE, theme.WARM)
        width = min(140, (_BOX.w - 16) // len(buttons) - 6)
        self.menu = Menu(self.app.audio, buttons, row(len(buttons), SCREEN.centerx, _BOX.y + 28, width))
        mood = "defeat" if list(setup.humans) == [winner.other] else "victory"
        fight.director.hud.shows_choices = fight.director.hud.shows_chi = False
        fight.director.announcer.say(mood, float("inf"))
        self.app.audio.play(mood)
        self.words = {
            side: line(setup.character(side), setup.character(side.other), occasion, len(fight.match.choices))
            for side, occasion in ((winner, Occasion.WIN), (winner.other, Occasion.LOSS))
        }
        self._speech = CachedLayer(_SPEECH.inflate(4, 24))

    def controls(self) -> list[Control]:
        if self.age < _DEAF_SECONDS:
            return []
        log = Control(Action.MORE, "Log", self._fight.open_log)
        debrief = Control(Action.HELP, "Debrief", self._open_debrief)
        # The fist keys also confirm elsewhere, and whoever is still hammering one must not start a rematch.
        no_fist = Control(Action.FIST, "", lambda: None)
        return [no_fist, *self.menu.controls(), debrief, log, Control(Action.BACK, self._leave.label, self._leave.run)]

    def hotspots(self) -> list[Hotspot]:
        return [*self.menu.hotspots(), Hotspot(self._tab, self._open_debrief)] if self.age >= _DEAF_SECONDS else []

    def draw(self, surface: pygame.Surface) -> None:
        spoken = sum(self.age >= seconds for seconds in _SPEAKS_AT)
        self._speech.draw(surface, spoken, lambda layer: self._paint_speech(layer, spoken))
        match = self._fight.match
        if self._fight.learned_habits and match.matchup.has_chi and match.winner:
            draw_learned(surface, match.matchup.monk(match.winner.other), match.winner.other)
        panel(surface, _BOX, lit=True)
        draw_text(surface, self._headline, SCREEN.centerx, _BOX.y + 7, theme.TITLE, 0.5)
        self.menu.draw(surface)
        tab = self._tab
        panel(surface, tab, lit=True)
        x = tab.x + 15 + draw_text(surface, self.sentence, tab.x + 9, tab.y + 5, theme.WARM)
        draw_key(surface, self.app.input.name_of(Action.HELP), x, tab.y + 4, self.app.input.on_pad(None))

    def _paint_speech(self, surface: pygame.Surface, spoken: int) -> None:
        """Both bubbles go in the room that the loser has left by lying down."""
        (winner, boast), (loser, moan) = (
            (self._fight.director.actors[side], said) for side, said in self.words.items()
        )
        edge, _ = winner.at((_CLEAR_OF_HIM, 0))
        room = _SPEECH.clip(_SPEECH.move_to(**{"left" if winner.facing > 0 else "right": edge}))
        if spoken:
            upper = room.move_to(height=_TWO_LINES)
            mouth = min(max(winner.y - winner.body.height + 12, upper.top), upper.bottom)
            draw_speech(surface, boast, upper, (round(winner.x), mouth))
        if spoken > 1:
            draw_speech(surface, moan, room, loser.at(loser.frame.head))

    @property
    def _tab(self) -> pygame.Rect:
        width = text_width(self.sentence, theme.WARM) + key_width(self.app.input.name_of(Action.HELP)) + 23
        return pygame.Rect(SCREEN.centerx - width // 2, _BOX.y - 16, width, 17)

    def _open_debrief(self) -> None:
        self.app.audio.play("menu_confirm")
        self.app.push(DebriefScene(self.app, self._fight.record))
