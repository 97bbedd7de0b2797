"""A knockout tournament of duels, and its saved form."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dojo_fights.data import wuxia_content
from dojo_fights.data.wuxia_content import character_of
from dojo_fights.fights.armed.fight_setup import require_known
from dojo_fights.system.storage.document import Format
from dojo_rules import SeededDice, Side
from dojo_rules.dice import shuffled
from dojo_rules.plain import Versions, require
from dojo_rules.tournaments.bracket import Bracket
from dojo_rules.tournaments.tournament import Tie
from dojo_rules.wuxia import Fight, Fighter, Setup
from dojo_rules.wuxia.data import from_data, to_data

_VERSIONS = Versions("court-tournament", dict)  # Version 1 had no results from the table.


@dataclass(frozen=True)
class TableResult:
    """Marks one of the winners as entered by hand. That may be for any open tie, and not only the next."""

    number: int
    place: int


@dataclass(frozen=True)
class KnockoutProgress:
    """Holds the fighters and the ground whole, so that retuning them cannot change a tournament that is under way."""

    seed: int
    ground: Setup
    entrants: tuple[Fighter, ...]  # In the order of the draw.
    players: tuple[int, ...]  # The places of the first and any second player.
    winners: tuple[Side, ...] = ()  # Of the ties so far, in the order in which they were fought.
    choices: tuple[str, ...] = ()  # Made so far in the next tie.
    at_table: tuple[TableResult, ...] = ()
    real_dice: bool = False  # In the duels that people fight. The AIs' own keep the game's dice.


def draw_lots(
    seed: int, picks: Sequence[Fighter], real_dice: bool = False, as_written: bool = False
) -> KnockoutProgress:
    """The players' picks, and every hero whom nobody picked, in a random order."""
    picked = {fighter.id for fighter in picks}
    field = [*picks, *(hero.fighter for hero in wuxia_content.heroes() if hero.fighter.id not in picked)]
    draw = shuffled(range(len(field)), SeededDice(seed, "draw"))
    players = tuple(draw.index(player) for player in range(len(picks)))
    ground = wuxia_content.encounters()[wuxia_content.DUEL].setup
    ground = ground.with_rules_as_written() if as_written else ground
    return KnockoutProgress(seed, ground, tuple(field[place] for place in draw), players, real_dice=real_dice)


class Knockout:
    """Each tie has dice of its own, so leaving and coming back cannot change them."""

    def __init__(self, progress: KnockoutProgress, save: Callable[[KnockoutProgress], bool] = lambda _: False) -> None:
        self.progress, self._save = progress, save
        self.saved = save(progress)  # Whether the file holds all that has happened.
        self.characters = [character_of(fighter) for fighter in progress.entrants]
        self._replay_winners()

    @property
    def next_tie(self) -> Tie | None:
        return next(iter(self.tournament.open_ties), None)

    def corners(self, tie: Tie) -> dict[Side, int]:
        """Who stands where: the first player on the left, and a lone second player too."""
        players = self.progress.players
        places = sorted(
            (tie.entrants[side] for side in Side), key=lambda at: players.index(at) if at in players else len(players)
        )
        return dict(zip(Side, places, strict=True))

    def humans(self, tie: Tie) -> tuple[Side, ...]:
        return tuple(side for side, place in self.corners(tie).items() if place in self.progress.players)

    def fight(self, tie: Tie) -> Fight:
        """The next tie's duel, as far as it has gone."""
        progress = self.progress
        setup = progress.ground.casting(*(progress.entrants[place] for place in self.corners(tie).values()))
        typed = progress.real_dice and self.humans(tie)
        fight = Fight(setup, None if typed else SeededDice(progress.seed, f"duel {len(progress.winners)}"))
        for key in progress.choices:
            fight.choose_key(key)
        return fight

    def note(self, fight: Fight) -> None:
        self._keep(replace(self.progress, choices=tuple(fight.choices)))

    def record(self, tie: Tie, fight: Fight) -> None:
        assert fight.winner is not None
        winner = tie.side_of(self.corners(tie)[fight.winner])
        assert winner is not None
        self._enter(tie, winner, self.progress.at_table)

    def record_at_table(self, tie: Tie, score: Mapping[Side, int]) -> None:
        marked = (*self.progress.at_table, TableResult(len(self.progress.winners), tie.place))
        self._enter(tie, max(Side, key=score.__getitem__), marked)

    @property
    def can_take_back(self) -> bool:
        progress = self.progress
        return not progress.choices and any(mark.number == len(progress.winners) - 1 for mark in progress.at_table)

    def take_back(self) -> None:
        self._keep(replace(self.progress, winners=self.progress.winners[:-1], at_table=self.progress.at_table[:-1]))
        self._replay_winners()

    def _enter(self, tie: Tie, winner: Side, at_table: tuple[TableResult, ...]) -> None:
        self.tournament.record(tie, {winner: 1, winner.other: 0})
        self._keep(replace(self.progress, winners=(*self.progress.winners, winner), choices=(), at_table=at_table))

    def _replay_winners(self) -> None:
        self.tournament = Bracket(len(self.progress.entrants), best_of=1)
        places = {mark.number: mark.place for mark in self.progress.at_table}
        for number, winner in enumerate(self.progress.winners):
            require(self.next_tie, "it has more results than ties")
            ties = [tie for tie in self.tournament.open_ties if tie.place == places.get(number, tie.place)]
            require(ties, f"there is no tie for result {number + 1}")
            self.tournament.record(ties[0], {winner: 1, winner.other: 0})

    def _keep(self, progress: KnockoutProgress) -> None:
        self.progress = progress
        self.saved = self._save(progress)


def _read(data: Any) -> KnockoutProgress:
    progress = from_data(KnockoutProgress, _VERSIONS.upgrade(data))
    require([entrant.side for entrant in progress.ground.entrants] == list(Side), "its ground is not for a duel")
    for fighter in progress.entrants:
        require_known(progress.ground.casting(fighter, fighter))
    players, places = progress.players, range(len(progress.entrants))
    require(1 <= len(players) == len({*players} & {*places}) <= len(Side), "it needs one or two players in the draw")
    marked = [mark.number for mark in progress.at_table]
    require(marked == sorted({*marked} & {*range(len(progress.winners))}), "it marks results that it does not have")
    knockout = Knockout(progress)
    if tie := knockout.next_tie:
        require(knockout.fight(tie).prompt, "its duel is over, but has no result")
    return progress


TOURNAMENT: Format[KnockoutProgress | None] = Format(
    "court-tournament.json", None, _read, lambda progress: _VERSIONS.stamp(to_data(progress))
)
