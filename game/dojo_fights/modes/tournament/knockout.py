"""The plain knockout of eight: a party bracket with its terms already set."""

from dojo_fights.app.app import App
from dojo_fights.competitions.dojo_tournament import begin_tournament, open_tournament
from dojo_fights.competitions.tournament_progress import System
from dojo_fights.competitions.tournament_run import SOLO_TOURNAMENT, draw_lots
from dojo_fights.data import characters, saved_monks
from dojo_fights.data.characters import Character
from dojo_fights.data.entrants import MonkEntrant
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.terms import Terms
from dojo_rules import Side
from dojo_rules.dice import shuffled

ENTRANTS = 8
_TITLE = "Knockout"
_ABOUT = (
    "Eight monks, drawn by lot. Win three matches, each the best of 3, and the cup is yours.\nEvery strike is saved."
)


def start_knockout(app: App) -> None:
    terms = Terms(app, best_of=3)

    def enter(player: Character) -> None:
        conditions = terms.begin()
        field = shuffled(characters.built_in(), conditions.stream("field"))
        rivals = [MonkEntrant(rival) for rival in field if rival.name != player.name][: ENTRANTS - 1]
        progress = draw_lots(System.BRACKET, conditions, [MonkEntrant(player, 1), *rivals])
        begin_tournament(app, _TITLE, SOLO_TOURNAMENT, progress)

    select = SelectScene(app, _TITLE, saved_monks.everyone(app.store), {Side.A: "YOU"}, enter, terms, _ABOUT)
    open_tournament(app, _TITLE, SOLO_TOURNAMENT, select)
