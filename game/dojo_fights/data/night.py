"""The score of one night's play, across Versus and the party modes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from dojo_fights.data.characters import Character
from dojo_fights.data.players import NamedPlayer
from dojo_fights.data.saved_monks import StoredCharacter
from dojo_fights.system.storage.document import Format, dataclass_format
from dojo_rules import Side
from dojo_rules.plain import require

FOR_BEATING_A_PERSON, FOR_BEATING_THE_AI, FOR_A_TITLE = 2, 1, 3
LONGEST_BREAK_HOURS = 12


class Contest(StrEnum):
    VERSUS = "versus"
    DRAFT = "draft"
    BLIND_BUILD = "blind build"
    BRACKET = "bracket"
    ROUND_ROBIN = "round robin"
    KING = "king"
    SURVIVAL = "survival"


@dataclass(frozen=True)
class NightScore:
    player: NamedPlayer
    wins: int = 0
    losses: int = 0
    titles: int = 0
    points: dict[Contest, int] = field(default_factory=dict)  # For each contest that he has played.
    monk: StoredCharacter | None = None  # The one that he last fought with.

    def __post_init__(self) -> None:
        require(min(self.wins, self.losses, self.titles, *self.points.values()) >= 0, "a score is never below 0")

    @property
    def total(self) -> int:
        return sum(self.points.values())

    @property
    def standing(self) -> tuple[int, int, int]:
        """The greater comes first: by points, then titles, then fewer defeats."""
        return self.total, self.titles, -self.losses


@dataclass(frozen=True)
class Night:
    """The first result after it is `over`, or after a long break, begins the next night. Times are Unix seconds."""

    scores: tuple[NightScore, ...] = ()
    last_played: int = 0
    ended: bool = False

    def over(self, now: int) -> bool:
        return self.ended or now - self.last_played > LONGEST_BREAK_HOURS * 3600

    @property
    def table(self) -> list[tuple[int, NightScore]]:
        """Best first, each with his rank. Equals share one."""
        ranked = sorted(self.scores, key=lambda score: score.standing, reverse=True)
        standings = [score.standing for score in ranked]
        return [(standings.index(score.standing) + 1, score) for score in ranked]

    def with_match(self, now: int, contest: Contest, players: Mapping[Side, NamedPlayer], winner: Side) -> "Night":
        night, prize = self, FOR_BEATING_A_PERSON if winner.other in players else FOR_BEATING_THE_AI
        for side, player in players.items():
            won = side is winner
            night = night._adding(now, contest, player, prize * won, wins=int(won), losses=int(not won))
        return night

    def with_title(self, now: int, contest: Contest, player: NamedPlayer) -> "Night":
        return self._adding(now, contest, player, FOR_A_TITLE, titles=1)

    def showing(self, players: Mapping[Side, NamedPlayer], monks: Mapping[Side, Character]) -> "Night":
        played = {player.number: StoredCharacter.of(monks[side]) for side, player in players.items()}
        scores = (replace(score, monk=played.get(score.player.number, score.monk)) for score in self.scores)
        return replace(self, scores=tuple(scores))

    def without(self, number: int) -> "Night":
        return replace(self, scores=tuple(score for score in self.scores if score.player.number != number))

    def _adding(
        self,
        now: int,
        contest: Contest,
        player: NamedPlayer,
        points: int,
        wins: int = 0,
        losses: int = 0,
        titles: int = 0,
    ) -> "Night":
        scores = {} if self.over(now) else {score.player.number: score for score in self.scores}
        old = scores.get(player.number, NightScore(player))
        by_contest = {**old.points, contest: old.points.get(contest, 0) + points}
        scores[player.number] = NightScore(
            player, old.wins + wins, old.losses + losses, old.titles + titles, by_contest, old.monk
        )
        return Night(tuple(scores.values()), now)


NIGHT: Format[Night] = dataclass_format("night.json", Night, Night())
