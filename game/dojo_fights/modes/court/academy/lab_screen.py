"""The armed lab: a fight in which one person takes both sides, sets any dice, and can take anything back."""

from collections.abc import Sequence

from dojo_fights.app.app import App
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.modes.court.academy.lab_setup_screen import LabSetupScene
from dojo_fights.modes.court.academy.lab_terms import LabTerms
from dojo_fights.modes.court.academy.staged_court import PracticeSetup
from dojo_fights.modes.court.academy.staging import StagedMoment, before_clearing, fight_after
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.system.window import SCREEN
from dojo_rules import Side
from dojo_rules.seats import PersonSeat
from dojo_rules.wuxia import Ask, events
from dojo_rules.wuxia.sets import roll_pool


def open_lab_at(app: App, moment: StagedMoment) -> None:
    app.audio.play("menu_confirm")
    app.push(ArmedLabScene(app, LabTerms.of(moment.situation), moment.keys))


class ArmedLabScene(ArmedFightScene):
    """It stops after every roll. `keys` are the answers given so far, which can be undone like any others."""

    def __init__(self, app: App, terms: LabTerms, keys: Sequence[str]) -> None:
        self.terms = terms
        self.held: Sequence[events.WuxiaEvent] | None = None  # While it stops on a roll: what has yet to be shown.
        self._undone: list[list[str]] = []  # The latest last.
        setup, people = terms.setup, dict.fromkeys(Side, PersonSeat())
        super().__init__(app, PracticeSetup.around(setup, ""), fight_after(setup, keys), lambda _: None, seats=people)

    def controls(self) -> list[Control]:
        own = [Control(Action.PAGE_ON, "", self._step_on), Control(Action.PAGE_BACK, "", self._undo)]
        if self.held is not None:
            own += [Control(Action.CONFIRM, "Go on", self._step_on), Control(Action.KICK, "", self._step_on)]
        if self.entry and self._missing:
            own.append(Control(Action.KICK, "Roll the rest" if self.entry.faces else "Roll", self._roll))
        inherited = (
            each._replace(label="Undo") if each.action is Action.ERASE else each for each in super().controls()
        )
        return [*own, *inherited]

    def hotspots(self) -> list[Hotspot]:
        return super().hotspots() if self.held is None else [Hotspot(SCREEN, self._step_on)]

    def type_text(self, text: str) -> None:
        """A face that is typed at a stop starts the next roll, if nothing comes between."""
        if self.held is not None and not self.held and not self.director.busy:
            self.held = None
            self._go_on()
        super().type_text(text)

    def lose_focus(self) -> None:
        """No pause is needed, as the lab waits for every step."""

    @property
    def _may_undo(self) -> bool:
        return bool(self.fight.choices) and not (self.entry and self.entry.faces)

    @property
    def _missing(self) -> int:
        prompt = self.fight.prompt
        assert self.entry and prompt and prompt.check
        return prompt.check.pool - len(self.entry.faces)

    def _back_controls(self) -> list[Control]:
        if self.menu and self.menu.prompt.menu:
            return super()._back_controls()
        return [Control(Action.ART, "Set up", self._set_up), Control(Action.PAUSE, "Leave", self.back)]

    def _begin(self) -> None:
        self.director.jump_to(self._stop_on_roll(self.fight.events))

    def _perform(self, happened: Sequence[events.WuxiaEvent]) -> None:
        super()._perform(self._stop_on_roll(happened))

    def _stop_on_roll(self, happened: Sequence[events.WuxiaEvent]) -> Sequence[events.WuxiaEvent]:
        """What to show for now: if the last roll is about to be swept away, only as far as that."""
        seen, prompt = before_clearing(happened), self.fight.prompt
        rolled = any(isinstance(event, events.RollSettled) for event in happened[:seen])
        swept = seen < len(happened) or (prompt is not None and prompt.kind is Ask.DICE)
        self.held = happened[seen:] if rolled and swept else None
        return happened if self.held is None else happened[:seen]

    def _go_on(self) -> None:
        if self.held is None:
            super()._go_on()

    def _answer(self, keys: Sequence[str]) -> None:
        if self._undone and self._undone.pop() != keys:
            self._undone.clear()
        super()._answer(keys)

    def _step_on(self) -> None:
        """For a clicker: past a stop; or as before an undo; or else with fair dice, or the card in focus."""
        if self.held is not None:
            self.app.audio.play("menu_confirm")
            self.director.perform(self.held)
            self.held = None
        elif self._undone and (self.menu or self.entry):
            self._answer(self._undone[-1])
        elif self.entry:
            self._roll()
        elif self.menu:
            self._take(self.menu.cards[self.menu.focus])

    def _roll(self) -> None:
        assert self.entry
        self._enter((*self.entry.faces, *roll_pool(self._missing, self.app.dice)))

    def _undo(self) -> None:
        """One roll or one choice, with the menus that led to it."""
        if not (keys := self.fight.choices):
            return
        self.app.audio.play("menu_back")
        fight = self.fight.undone()
        while fight.prompt and fight.prompt.menu:
            fight = fight.undone()
        self._undone.append(keys[len(fight.choices) :])
        self.fight, self.held = fight, None
        self.menu, self.entry, self._opened = None, None, []
        self.director.jump_to(fight.events)

    def _set_up(self) -> None:
        def begin(terms: LabTerms) -> None:
            self.app.pop()
            self.app.replace(ArmedLabScene(self.app, terms, terms.opening_keys))

        self.app.audio.play("menu_confirm")
        self.app.push(LabSetupScene(self.app, self.terms, begin))
