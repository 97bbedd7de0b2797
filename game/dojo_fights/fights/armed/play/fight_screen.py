"""A live fight: asks the seats, and hands the events to the director."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.fights.armed.character_sheet import open_sheet
from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
from dojo_fights.fights.armed.hud.log import full_log
from dojo_fights.fights.armed.hud.ruler import Stretch
from dojo_fights.fights.armed.play.automatic import open_automatic, seats_for
from dojo_fights.fights.armed.play.card_text import concerned
from dojo_fights.fights.armed.play.dealing import OptionCard
from dojo_fights.fights.armed.play.face_entry import FaceEntry
from dojo_fights.fights.armed.play.hand import Hand
from dojo_fights.fights.armed.rules_screen import open_rules, rules_control
from dojo_fights.fights.armed.show.director import ArmedDirector
from dojo_fights.fights.pause_menu import FIGHT_IS_LOST, PauseScene
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui.menu import Button
from dojo_fights.ui.panels import arrow
from dojo_rules import Side
from dojo_rules.seats import Seats, choose, step
from dojo_rules.wuxia import Ask, Fight, Prompt, events, prompts
from dojo_rules.wuxia.sets import Faces

_OWN, _AIM = "#fff3b0", "#f5705a"


class ArmedFightScene(Scene):
    """Calls `on_choice` after a player's decisions, `on_over` as the rules finish, and `on_end` once that is shown.

    Unless `seats` are given, people take the sides that the setup names, and the AI the rest.
    """

    is_fight = True
    leaving_costs = FIGHT_IS_LOST

    def __init__(
        self,
        app: App,
        fight_setup: ArmedFightSetup,
        fight: Fight,
        on_end: Callable[["ArmedFightScene"], object],
        on_over: Callable[[], object] = lambda: None,
        on_choice: Callable[[], object] = lambda: None,
        seats: Seats[Prompt] | None = None,
    ) -> None:
        super().__init__(app)
        self.fight_setup, self.fight, self.music = fight_setup, fight, fight_setup.music
        self.seats = seats or seats_for(app, fight, fight_setup.humans)
        self.director = ArmedDirector(app.audio, fight_setup, fight.opening, app.settings.calm)
        self.menu: Hand | None = None  # Only while a player may choose, so that an early press finds nothing.
        self.entry: FaceEntry | None = None  # Likewise, while real dice are being typed in.
        self.director.hud.detail = app.settings.detail
        self._on_end: Callable[[ArmedFightScene], object] | None = on_end
        self._on_over, self._on_choice = on_over, on_choice
        self._opened: list[int] = []  # How many nested menus each press opened, so that Back closes as many.
        self._begin()

    def controls(self) -> list[Control]:
        choices = self.entry.controls() if self.entry else []
        if self.menu:
            player = self.fight_setup.keys_of(self.fight.now.fighters[self.menu.prompt.who].side)
            choices = [control._replace(player=player) for control in self.menu.controls()]
        if self._may_undo and not (self.menu and self.menu.prompt.menu):  # In a menu, that key means Back.
            choices.append(Control(Action.ERASE, "Undo roll", self._undo))
        return [
            *choices,
            Control(Action.HURRY, "" if choices else "Hold: faster", lambda: None),
            Control(Action.MORE, "Less" if self.app.settings.detail else "Detail", self._toggle_detail),
            Control(Action.SHEET, "Sheet", self.open_sheet),
            rules_control(self.app),
            *self._back_controls(),
        ]

    def hotspots(self) -> list[Hotspot]:
        asking = self.menu or self.entry
        return asking.hotspots() if asking else []

    def type_text(self, text: str) -> None:
        if self.entry:
            self.entry.type_text(text)

    def lose_focus(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.director.update(seconds * self.app.pace)
        if not self.director.busy and self.menu is None and self.entry is None:
            self._go_on()
        self._preview()

    def draw(self, surface: pygame.Surface) -> None:
        self.director.draw(surface)
        if self.entry:
            self.entry.draw(surface)
        if self.menu:
            self.menu.draw(surface)
        if self.menu and (self.director.hud.detail or self.menu.prompt.kind is Ask.ACTION):  # Else dice are there.
            crowd = len(self.fight.now.fighters) > len(Side)
            for who, colour in ((self.menu.prompt.who, _OWN), *((who, _AIM) for who in concerned(self.menu.option))):
                x, y = self.director.cast.over(who)
                arrow(
                    surface,
                    (x, y - ((30 if self.director.hud.detail else 18) if crowd else 10) - round(self.age * 4) % 2 * 2),
                    (0, 1),
                    colour,
                )

    def open_sheet(self) -> None:
        asking = self.menu or self.entry
        open_sheet(self.app, self.director.hud, asking.prompt.who if asking else None)

    def open_log(self) -> None:
        self.app.push(full_log(self.app, self.director.hud.lines))

    def _back_controls(self) -> list[Control]:
        if self.menu and self.menu.prompt.menu:
            back = partial(self._take, self.menu.cards[-1])
            return [Control(Action.BACK, "Back", back), Control(Action.PAUSE, "", back)]
        return [Control(Action.PAUSE, "Pause", self._pause)]

    def _begin(self) -> None:
        """Start the fight, or catch up with one that is under way."""
        if self.fight.choices:
            self.director.jump_to(self.fight.events)
        else:
            self.director.perform(self.fight.events[:])

    def _go_on(self) -> None:
        if self.fight.prompt:
            self._ask_seat()
        elif on_end := self._on_end:
            self._on_end = None
            on_end(self)

    def _ask_seat(self) -> None:
        """One answer a frame at most, so that no frame does much thinking."""
        if (happened := step(self.fight, self.seats)) is not None:
            self._perform(happened)
        elif self.fight.prompt and self.fight.prompt.kind is Ask.DICE:
            self._ask_dice(self.fight.prompt)
        else:
            self._ask_person()

    def _ask_dice(self, prompt: Prompt) -> None:
        self.entry = FaceEntry(self.app, self.director.hud, prompt, self._enter)

    def _enter(self, faces: Faces) -> None:
        self._answer([prompts.dice_key(faces)])

    @property
    def _may_undo(self) -> bool:
        waiting = self.menu or (self.entry and not self.entry.faces)
        return bool(waiting) and self.fight.can_take_back_roll

    def _undo(self) -> None:
        self.app.back_to(self)
        self.app.audio.play("menu_back")
        self.fight.take_back_roll()
        self.menu, self.entry, self._opened = None, None, []
        self.director.jump_to(self.fight.events)
        self._on_choice()

    def _toggle_detail(self) -> None:
        self.app.audio.play("menu_move")
        self.app.change_settings(detail=not self.app.settings.detail)
        self.director.hud.detail = self.app.settings.detail
        if self.menu:
            self.menu.set_detail(self.app.settings.detail)

    def _ask_person(self) -> None:
        self.menu = Hand(self.app, self.fight, self._take)

    def _perform(self, happened: Sequence[events.WuxiaEvent]) -> None:
        self.director.perform(happened)
        if self.fight.prompt is None:
            self._on_over()

    def _take(self, card: OptionCard) -> None:
        keys = card.keys
        if isinstance(card.option, prompts.Back):
            keys *= self._opened.pop() if self._opened else 1
        else:
            self._opened = [*self._opened, len(keys)] if isinstance(card.option, prompts.SubMenu) else []
        self._answer(keys)

    def _answer(self, keys: Sequence[str]) -> None:
        self.menu = self.entry = None
        [side] = self.fight.prompts
        for key in keys:
            self._perform(choose(self.fight, self.seats, side, key))
        if self.fight.prompt:
            self._on_choice()
        if not self.director.busy:
            self._go_on()

    def _preview(self) -> None:
        """Point out what the card in focus would do."""
        hud = self.director.hud
        hud.stretch = None
        for table in hud.tables.values():
            table.preview = None
        hud.shows_log = self.menu is None and self.entry is None
        if self.menu is None:
            return
        option, me = self.menu.option, self.fight.now.fighters[self.menu.prompt.who]
        for target in concerned(option):
            hud.feature(target)
        hud.feature(me.who)
        match option:
            case prompts.RiverOption(play=play):
                hud.table_of(me.who).preview = play
            case prompts.Sprint(stops=stops):
                hud.stretch = Stretch(me.place, [place for place, _ in stops])
            case (
                prompts.WalkOn(to=to)
                | prompts.Walk(to=to)
                | prompts.Attack(step_to=int(to))
                | prompts.Treat(step_to=int(to))
            ):
                hud.stretch = Stretch(me.place, [to])

    def _pause(self) -> None:
        app, below = self.app, self.app.scenes[self.app.scenes.index(self) - 1]
        items = [
            Button("Rules", partial(open_rules, app)),
            Button("Character sheets", self.open_sheet),
            Button("Every sum so far", self.open_log),
            Button("Prompts", self._set_prompts),
            *([Button("Undo the last roll", self._undo)] if self._may_undo else []),
        ]
        app.audio.play("menu_back")
        app.push(PauseScene(app, self.leaving_costs, items, leave_to=below))

    def _set_prompts(self) -> None:
        self.menu = None  # The prompt in hand may be about to become automatic.
        open_automatic(self.app)
