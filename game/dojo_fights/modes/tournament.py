"""The single-player knockout of eight: a party bracket with its terms already set."""

from dojo_fights import roster, saved_monks
from dojo_fights.app import App
from dojo_fights.party.contest import SOLO_TOURNAMENT, draw_lots
from dojo_fights.party.entrants import Entrant
from dojo_fights.party.hall import begin_tournament, open_tournament
from dojo_fights.party.progress import System
from dojo_fights.party.terms import Terms
from dojo_fights.roster import Character
from dojo_fights.scenes.select import SelectScene
from dojo_rules import Side
from dojo_rules.dice import shuffled

ENTRANTS = 8
_TITLE = "Tournament"
_ABOUT = (
    "Eight monks, drawn by lot. Win three matches, each the best of 3, and the cup is yours.\nEvery strike is saved."
)


def start_tournament(app: App) -> None:
    terms = Terms(app, best_of=3)

    def enter(player: Character) -> None:
        conditions = terms.begin()
        field = shuffled(roster.built_in(), conditions.stream("field"))
        rivals = [Entrant(rival) for rival in field if rival.name != player.name][: ENTRANTS - 1]
        progress = draw_lots(System.BRACKET, conditions, [Entrant(player, 1), *rivals])
        begin_tournament(app, _TITLE, SOLO_TOURNAMENT, progress)

    select = SelectScene(app, _TITLE, saved_monks.everyone(app.store), {Side.A: "YOU"}, enter, terms, _ABOUT)
    open_tournament(app, _TITLE, SOLO_TOURNAMENT, select)
