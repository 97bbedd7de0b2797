"""One match for its own sake: a quick fight against the AI, or hot-seat versus."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache, partial

from dojo_fights.app.app import App
from dojo_fights.competitions.point_move import fight_screen_for
from dojo_fights.competitions.scoreboard_screen import open_scoreboard
from dojo_fights.competitions.scorekeeping import count_match
from dojo_fights.data import saved_monks, wording
from dojo_fights.data.characters import Character
from dojo_fights.data.entrants import side_tags
from dojo_fights.data.night import Contest
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.fights.unarmed.fixture import Fixture
from dojo_fights.setup.arena_choice import chosen_arena
from dojo_fights.setup.monk_select import SelectScene
from dojo_fights.setup.players.seated_select import SeatedSelect
from dojo_fights.setup.terms import Dial, Terms
from dojo_fights.ui.menu import Button, Setting
from dojo_rules import Matchup, Side
from dojo_rules.unarmed.handicap import EVADES, fairest
from dojo_rules.unarmed.match import Match, match_chance

_HANDICAP_HINT = "A handicap: the roll that he needs to evade a knock-out. The usual is 5+, and lower is a help."
_MOVE_HINT = "The loser of a round may move one of his monk's points before the next. Your saved monk is not changed."
_match_chance = lru_cache(maxsize=4)(match_chance)


def play_match(
    app: App,
    setup: FightSetup,
    terms: Terms,
    change: Button,
    contest: Contest | None = None,
    moves_points: bool = False,
) -> None:
    """Fight, and offer rematches. `change` leads back to choosing monks. A `contest` counts for the night."""

    def fixture() -> Fixture:
        conditions = terms.begin()
        matchup = Matchup(setup.a.monk, setup.b.monk, conditions.rules)
        match = Match(
            matchup, conditions.dice_for(setup.humans, conditions.stream("match")), conditions.best_of, moves_points
        )
        rematch = Button("Rematch", lambda: app.replace(fight_screen_for(app, fixture())))
        buttons = [rematch, change, Button("Title", app.home)]
        if contest and setup.players:
            match.when_won(lambda winner: count_match(app.store, contest, setup, winner, match.real_dice))
            buttons.insert(-1, Button("Scoreboard", partial(open_scoreboard, app)))
        staged = replace(setup, arena=chosen_arena(app, terms.every_arena))
        return Fixture(staged, match, conditions.seats(setup.humans), conditions.seed, buttons)

    fixture().announce(app, fight_screen_for)


class ExhibitionSelect(SelectScene):
    """The monk select, with an evade handicap for either side (U4)."""

    def __init__(self, app: App, title: str, humans: Collection[Side]) -> None:
        self.terms = Terms(app, has_ai=len(humans) == 1, every_arena=len(humans) > 1)
        self._moves_points = Dial([False, True], False)
        self._evades: dict[Side, Dial[int | None]] = {side: Dial([None, *EVADES], None) for side in Side}

        def fight(a: Character, b: Character) -> None:
            setup = FightSetup(a, b, humans, title, players=self.players)
            play_match(
                app,
                setup,
                self.terms,
                Button("Change monks", partial(app.back_to, self)),
                Contest.VERSUS,
                self._moves_points.value,
            )

        monks = saved_monks.everyone(app.store)
        super().__init__(app, title, monks, side_tags(humans), fight, self.terms, two_players=len(humans) > 1)

    def chosen(self, side: Side) -> Character:
        character, ev = super().chosen(side), self._evades[side].value
        return character if ev is None else replace(character, monk=replace(character.monk, ev=ev))

    def extra_terms(self) -> list[Button | Setting]:
        handicaps = [
            dial.setting(f"Evade: {self.cursors[side].tag}", _HANDICAP_HINT, partial(self._describe, side))
            for side, dial in self._evades.items()
        ]
        return [*handicaps, Button("Even the odds", self._even, "Set the handicap that brings this pair nearest 50%.")]

    def _describe(self, side: Side, ev: int | None) -> str:
        chance = wording.percent(_match_chance(self.matchup, side, self.terms.best_of.value), 0)
        return f"{'own ' if ev is None else ''}{self.matchup.monk(side).ev}+, wins {chance}"

    def _even(self) -> None:
        fair = fairest(self.matchup)
        for side, dial in self._evades.items():
            dial.value = fair.monk(side).ev


class VersusSelect(SeatedSelect, ExhibitionSelect):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Versus", list(Side))

    def extra_terms(self) -> list[Button | Setting]:
        moving = self._moves_points.setting("Loser moves a point", _MOVE_HINT, lambda on: "On" if on else "Off")
        return [moving, *super().extra_terms()]
