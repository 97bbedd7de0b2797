"""The dojo's ceremony, with everyone in the gear that he fought in."""

from collections.abc import Sequence

from dojo_fights.app.app import App
from dojo_fights.data.wuxia_content import character_of
from dojo_fights.fights.armed.show.actors import embody
from dojo_fights.screens.ceremony_screen import CeremonyScene, Honours
from dojo_fights.stage.actor import Actor
from dojo_fights.ui.menu import Button
from dojo_rules.wuxia import Fighter


class ArmedCeremonyScene(CeremonyScene):
    def __init__(
        self, app: App, champion: Fighter, beaten: Sequence[Fighter], arena: str, buttons: Sequence[Button]
    ) -> None:
        """`beaten` is in the order in which they were fought."""
        citation = f"Champion of arms. Beat {', '.join(rival.name for rival in beaten)}"
        rivals = beaten[::-1]
        super().__init__(app, Honours(character_of(champion), citation, [*map(character_of, rivals)], arena), buttons)
        self._champion = _armed(self._champion, champion)
        self._stage.actors = [*map(_armed, self._stage.actors, rivals)]


def _armed(actor: Actor, fighter: Fighter) -> Actor:
    armed = embody(fighter, actor.look, actor.at((0, 0)), actor.facing)
    armed.play(actor.playing)
    return armed
