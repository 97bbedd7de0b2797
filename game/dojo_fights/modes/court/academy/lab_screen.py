"""The armed lab: a fight in which one person takes both sides, sets any dice, and can take anything back."""

from collections.abc import Sequence

from dojo_fights.app.app import App
from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_fights.modes.court.academy.lab_terms import LabTerms
from dojo_fights.modes.court.academy.staged_court import PracticeSetup
from dojo_fights.modes.court.academy.staging import Moment, fight_after
from dojo_rules.wuxia import Ask
from dojo_rules.wuxia.sets import roll_pool


def open_lab_at(app: App, moment: Moment) -> None:
    app.audio.play("menu_confirm")
    app.push(ArmedLabScene(app, LabTerms.of(moment.situation), moment.keys))


class ArmedLabScene(ArmedFightScene):
    def __init__(self, app: App, terms: LabTerms, keys: Sequence[str]) -> None:
        super().__init__(app, PracticeSetup.around(terms.setup, ""), fight_after(terms.setup, keys), lambda _: None)

    def _ask_person(self) -> None:
        prompt = self.fight.prompt
        if prompt and prompt.check and prompt.kind is Ask.DICE:
            self._perform(self.fight.enter(roll_pool(prompt.check.pool, self.app.dice)))
        else:
            super()._ask_person()
