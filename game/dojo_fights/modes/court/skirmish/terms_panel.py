"""Where a skirmish is fought, to what end, and by which rules and dice."""

from dojo_fights.app.app import App
from dojo_fights.arena import ArenaError, catalogue
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.terms import ArmedTerms
from dojo_fights.modes.court.skirmish.draft import SkirmishDraft
from dojo_fights.modes.court.skirmish.panel_screen import SkirmishPanel
from dojo_fights.setup.arena_choice import SHIPPED
from dojo_fights.ui import theme
from dojo_fights.ui.form import FormRow, stepped
from dojo_rules.plain import require
from dojo_rules.wuxia.traits import Level

_ARENA = "Scenery only: the lane is the same in all. Tiled maps of your own are listed too."
_ENDS = "The wound level that takes a fighter out. Short of Dying, the beaten yield."


class TermsPanel(SkirmishPanel):
    def __init__(self, app: App, draft: SkirmishDraft) -> None:
        self._arenas = [*wuxia_content.shipped_maps(), *catalogue.own_names(app.store)]
        super().__init__(app, draft)

    def heading(self) -> tuple[str, str, theme.Fill]:
        return "Terms", "", theme.INDIGO

    def rows(self) -> list[FormRow]:
        draft, encounter = self.draft, self.draft.encounter
        rules, dice = ArmedTerms(draft.real_dice, draft.setup.as_written).settings()

        def step_end(by: int) -> None:
            level = draft.setup.ends_at + by
            require(Level.INJURED <= level <= Level.DYING, "a fight ends between Injured and Dying")
            draft.end_at(Level(level))

        def step_dice(_: int) -> None:
            draft.real_dice = not draft.real_dice

        def step_arena(by: int) -> None:
            draft.change(map=stepped(self._arenas, encounter.map, by))

        def step_music(by: int) -> None:
            draft.change(music=stepped(wuxia_content.tunes(), encounter.music, by))

        arena = SHIPPED.get(encounter.map) or catalogue.title(encounter.map).title()
        return [
            FormRow("Ends at", _ENDS, draft.setup.ends_at.label, step_end),
            FormRow(rules.label, rules.hint, rules.value(), lambda _: draft.toggle_as_written()),
            FormRow(dice.label, dice.hint, dice.value(), step_dice),
            FormRow("Arena", _ARENA, arena, step_arena, warning=_arena_fault(encounter.map)),
            FormRow("Music", "What plays during the fight.", encounter.music.title(), step_music),
            FormRow("Done", "Back to the sides.", press=self.app.pop),
        ]


def _arena_fault(name: str) -> str:
    try:
        catalogue.open_arena(name)
    except ArenaError as error:
        return f"A plain floor stands in. {error}"
    return ""
