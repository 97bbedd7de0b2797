"""A bout of the meet, on the ordinary fight screen."""

import pygame

from dojo_fights.data.campaign_content import as_character
from dojo_fights.data.characters import Character
from dojo_fights.fights.unarmed.debrief.screen import DebriefScene
from dojo_fights.fights.unarmed.debrief.words import sentence
from dojo_fights.fights.unarmed.director import UnarmedDirector
from dojo_fights.fights.unarmed.fight_screen import FightScene
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.system.input.actions import Action, Control
from dojo_fights.system.window import WIDTH
from dojo_fights.ui import theme
from dojo_fights.ui.panels import dim
from dojo_fights.widgets.portraits import SMALL, Mood, portrait
from dojo_rules import Side
from dojo_rules.campaign import PLAYER, RIVAL, Proceed
from dojo_rules.campaign.content import TEAM

_FACE = pygame.Rect(6, 7, 24, 24)  # Of a small portrait.
_BENCH_X, _BENCH_Y, _BENCH_PITCH = 74, 62, 29
_LEAP = 90
_RESUME_SECONDS = 1.0  # To see how a continued bout stands, before the rival strikes.


def teams_of(run: CampaignRun) -> dict[Side, list[Character]]:
    """Each side's three, the lead first."""
    view, teams = run.view, run.meet_view.teams
    foes = [view.opponents[place] for place in teams[RIVAL]]
    return {
        PLAYER: [as_character(view.stable[place]) for place in teams[PLAYER]],
        RIVAL: [Character(foe.monk, foe.epithet, foe.look) for foe in foes if foe.monk],
    }


class BoutScene(FightScene):
    def __init__(self, run: CampaignRun) -> None:
        meet_view, here = run.meet_view, run.here
        self.run, self._meet, self._teams = run, meet_view, teams_of(run)
        self._out_before = {
            side: [place for place in meet_view.fallen[side] if place != meet_view.fighting[side]] for side in Side
        }
        a, b = (self._teams[side][meet_view.teams[side].index(meet_view.fighting[side])] for side in Side)
        last = meet_view.bout_number == 2 * TEAM - 1
        captain = run.view.opponents[meet_view.fighting[RIVAL]].captain
        music = "final" if last or captain or here is run.view.map[-1] else "fight"
        title = f"{here.city.name}: the meet with {here.master.name}"
        setup = FightSetup(a, b, [PLAYER], title, here.city.arena, music, in_a_run=True)
        super().__init__(run.app, setup, run.campaign.match, run.campaign.seats, lambda _: run.go(Proceed()))
        run.follow_bout()

    @property
    def leaving_costs(self) -> str:
        return self.run.leaving_costs

    def controls(self) -> list[Control]:
        """There is no result screen between bouts, so the debrief is offered over the knock-out."""
        controls = super().controls()
        if not any(map(self._has_fallen, Side)):
            return controls
        debrief = Control(Action.HELP, "Debrief", lambda: self.app.push(DebriefScene(self.app, self.record)))
        return [debrief if control.action is Action.HELP else control for control in controls]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if any(map(self._has_fallen, Side)) and not self.director.hud.question:
            self.director.hud.question = sentence(self.record, self.app.settings.hide_odds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        for side in Side:
            self._draw_bench(surface, side)

    def _take_up(self) -> None:
        """The plates count the meet's bouts. Only the leads walk in and bow; a monk who answers leaps in."""
        self.director = UnarmedDirector(self.app.audio, self.setup, self.match.matchup, TEAM, self.app.settings)
        events, number = self.match.events, self._meet.bout_number
        if len(events) > 1:
            super()._take_up()
            self.director.hud.caption = self.setup.title
            self.director.run(iter([_RESUME_SECONDS]))
        elif number == 1:
            super()._take_up()
        else:
            newcomer = list(self._meet.results.values())[-1].other
            self.director.actors[newcomer].x -= _LEAP * self.director.actors[newcomer].facing
            self.director.hud.caption = f"{self.setup.names[newcomer]} answers"
            self.director.perform(events)
        self.director.hud.round = number
        for side in Side:
            self.director.hud.wins[side] += len(self._out_before[side.other])

    def _has_fallen(self, side: Side) -> bool:
        """The rules are ahead of the show, so it is the HUD that says whether this bout's loser has."""
        return self.director.hud.wins[side.other] > len(self._out_before[side])

    def _draw_bench(self, surface: pygame.Surface, side: Side) -> None:
        fighting, out = self._meet.fighting[side], self._out_before[side]
        if self._has_fallen(side):
            out = [*out, fighting]
        for monk, (character, place) in enumerate(zip(self._teams[side], self._meet.teams[side], strict=True)):
            x = _BENCH_X + _BENCH_PITCH * monk
            box = pygame.Rect((x if side is PLAYER else WIDTH - x - _FACE.w, _BENCH_Y), _FACE.size)
            surface.fill(theme.INK, box.inflate(4, 4))
            surface.fill(theme.GOLD[4] if place == fighting and place not in out else theme.GOLD[1], box.inflate(2, 2))
            surface.fill(theme.BROTHERHOODS[character.look.brotherhood][1], box)
            mood = Mood.BEATEN if place in out else Mood.DETERMINED
            surface.blit(portrait(character.look, SMALL, mood, side is RIVAL), box, _FACE)
            if place in out:
                dim(surface, 0.6, box)
                cross = box.inflate(-8, -8)
                pygame.draw.line(surface, "#f5705a", cross.topleft, cross.bottomright, 3)
                pygame.draw.line(surface, "#f5705a", cross.topright, cross.bottomleft, 3)
