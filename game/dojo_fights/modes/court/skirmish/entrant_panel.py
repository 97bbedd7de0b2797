"""One fighter's part in a skirmish: who, where, how hurt, and with what duties."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from dojo_fights.app.app import App
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.hud.ruler import BAND
from dojo_fights.fights.armed.show.lane import ruler_x
from dojo_fights.modes.court.editor import own_fighters
from dojo_fights.modes.court.editor.edited_fighter import EditedFighter
from dojo_fights.modes.court.editor.screen import FighterEditorScene
from dojo_fights.modes.court.fighter_list_screen import FighterListScene
from dojo_fights.modes.court.fighter_sheet import sheet_control
from dojo_fights.modes.court.skirmish.draft import SIDE_NAMES, SkirmishDraft
from dojo_fights.modes.court.skirmish.panel_screen import SkirmishPanel
from dojo_fights.screens.dialog import Dialog
from dojo_fights.system.input.actions import Action, Control, Hotspot
from dojo_fights.ui import theme
from dojo_fights.ui.form import FormRow, stepped
from dojo_fights.ui.menu import Button, switch
from dojo_rules.plain import require
from dojo_rules.wuxia import Fighter, limits
from dojo_rules.wuxia.setup import Entrant, Escort, Term
from dojo_rules.wuxia.snapshot import Snapshot
from dojo_rules.wuxia.traits import level_of

_STRIDE = 5  # Of a jump in yards, and of an advantage.
_HINTS = {
    "Fighter": "Put anybody else in this place: one of the game's fighters, or one of yours.",
    "Place": "Yards from the left wall. A walk covers 10, and a blade reaches 5. You can also click on the ruler.",
    "Damage": "What this fighter starts with. Each full Health of it is one wound level.",
    "Side": "The place stays the same, so a foe can start behind your back.",
    "Weapons": "Drawing is a free action, but a weapon that is put away adds no Speed and cannot block.",
    "Guards": "Allies within 10 yards for whom this fighter defends, until the fighter's first turn.",
    "Advantage": "Added to each of this fighter's attacks: high ground, a clear shot, the sun in a foe's eyes.",
    "Escort to": "The side wins if this fighter reaches that yard, and loses if the fighter falls. One escort a fight.",
    "Change the sheet": "Other skills, gear or looks, for this skirmish alone.",
    "Copy to my fighters": "Keep this fighter for other fights.",
    "Add a twin": "One more of the same, on the same side.",
    "Remove": "Take this fighter out of the skirmish.",
}


def _row(
    label: str,
    value: str = "",
    step: Callable[[int], object] | None = None,
    press: Callable[[], object] | None = None,
    verb: str = "Choose",
) -> FormRow:
    return FormRow(label, _HINTS[label], value, step, press, verb, height=14)


class EntrantPanel(SkirmishPanel):
    who: int

    def __init__(self, app: App, draft: SkirmishDraft, who: int) -> None:
        self.who = who
        super().__init__(app, draft)

    @property
    def entrant(self) -> Entrant:
        return self.draft.setup.entrants[self.who]

    def heading(self) -> tuple[str, str, theme.Fill]:
        fighter = self.entrant.fighter
        note = f"{fighter.role.title()}, rank {fighter.rank}, Health {fighter.health}"
        return self._called()[self.who], note, theme.SIDES[self.entrant.side]

    def controls(self) -> list[Control]:
        *form, back = super().controls()
        following = partial(self._turn_to, (self.who + 1) % len(self.draft.setup.entrants))
        sheet = sheet_control(self.app, self.entrant.fighter)
        return [*form, Control(Action.MORE, "Next fighter", following), sheet, back]

    def hotspots(self) -> list[Hotspot]:
        lane = self.draft.setup.numbers.lane
        width = ruler_x(1, lane) - ruler_x(0, lane)
        yards = [
            Hotspot(
                pygame.Rect(ruler_x(yard, lane) - width // 2, BAND.y, width, BAND.h),
                partial(self.menu.attempt, partial(self.draft.place, self.who, yard)),
            )
            for yard in range(lane + 1)
        ]
        return [*super().hotspots(), *yards]

    def rows(self) -> list[FormRow]:
        draft, who, one, called = self.draft, self.who, self.entrant, self._called()
        hurt = f"{one.damage}: {level_of(one.damage, one.fighter.health).label}"
        held = "Put away" if one.sheathed else "Drawn"
        guards = _row("Guards", ", ".join(called[ward] for ward in one.wards) or "Nobody", press=self._choose_wards)
        now = Snapshot.opening(draft.setup).fighters
        far = [called[ward] for ward in one.wards if now[who].gap(now[ward]) > draft.setup.numbers.guard_range]
        best, goal = self._advantage, self._goal
        return [
            _row("Fighter", one.fighter.name, press=self._pick),
            _row("Place", f"Yard {one.place}", lambda by: draft.place(who, one.place + by), self._stride, "Jump 5"),
            _row("Damage", hurt, lambda by: draft.hurt(who, one.damage + by), self._worsen, "Next level"),
            _row("Side", SIDE_NAMES[one.side], lambda _: draft.change_sides(who)),
            _row("Weapons", held, lambda _: draft.change_entrant(who, sheathed=not one.sheathed)),
            replace(guards, warning=f"{far[0]} stands too far away to be guarded." if far else ""),
            _row("Advantage", f"{best.value:+}, {best.label}" if best.value else "None", self._step_advantage),
            _row("Escort to", "Nowhere" if goal is None else f"Yard {goal}", self._step_goal),
            _row("Change the sheet", press=self._edit),
            _row("Copy to my fighters", press=lambda: own_fighters.copy(self.app, one.fighter, lambda _: None)),
            _row("Add a twin", press=lambda: self._turn_to(draft.add(one.fighter, one.side))),
            _row("Remove", press=self._remove),
        ]

    @property
    def _advantage(self) -> Term:
        """His largest advantage, as only that one counts."""
        return max(self.entrant.advantages, key=lambda term: term.value, default=Term("an advantage", 0))

    @property
    def _goal(self) -> int | None:
        escort = self.draft.setup.escort
        return escort.goal if escort and escort.ward == self.who else None

    @property
    def _strides(self) -> set[int]:
        return set(range(0, self.draft.setup.numbers.lane + 1, _STRIDE))

    def _called(self) -> list[str]:
        return wording.names(Snapshot.opening(self.draft.setup))

    def _turn_to(self, who: int) -> None:
        self.app.audio.play("menu_move")
        self.who = who

    def _stride(self) -> None:
        """Wraps round at the lane's ends, and skips his goal, where he cannot start."""
        yards = sorted(yard for yard in self._strides if yard != self._goal)
        self.draft.place(self.who, next((yard for yard in yards if yard > self.entrant.place), yards[0]))

    def _worsen(self) -> None:
        fighter = self.entrant.fighter
        damage = (self.entrant.damage // fighter.health + 1) * fighter.health
        self.draft.hurt(self.who, damage if damage <= self.draft.setup.most_damage(fighter) else 0)

    def _step_advantage(self, by: int) -> None:
        value = (self._advantage.value // _STRIDE + by) * _STRIDE
        require(0 <= value <= limits.MODIFIER, f"an advantage runs from 0 to {limits.MODIFIER}")
        self.draft.change_entrant(self.who, advantages=(Term(self._advantage.label, value),) if value else ())

    def _step_goal(self, by: int) -> None:
        yards = sorted({*self._strides, self._goal or 0} - {self.entrant.place})
        goal = stepped([None, *yards], self._goal, by)
        self.draft.set_escort(None if goal is None else Escort(self.who, goal))

    def _pick(self) -> None:
        def picked(fighter: Fighter) -> None:
            self.menu.attempt(partial(self.draft.recast, self.who, fighter))

        self.app.push(FighterListScene(self.app, "Who fights?", picked, self.entrant.fighter.id))

    def _edit(self) -> None:
        edited = EditedFighter(self.entrant.fighter, partial(self.draft.recast, self.who), lambda _: None)
        self.app.push(FighterEditorScene(self.app, edited, kept="For this skirmish alone"))

    def _choose_wards(self) -> None:
        def guards(ward: int) -> bool:
            return ward in self.entrant.wards

        called, allies = self._called(), [ally for ally in self.draft.on_side(self.entrant.side) if ally != self.who]
        require(allies, f"{called[self.who]} has no ally to guard")
        switches = [
            switch(called[ally], partial(guards, ally), partial(self.draft.toggle_ward, self.who, ally))
            for ally in allies
        ]
        self.app.push(Dialog(self.app, "Guards", [*switches, Button("Done", self.app.pop)], width=360))

    def _remove(self) -> None:
        self.draft.remove(self.who)
        self.app.pop()
