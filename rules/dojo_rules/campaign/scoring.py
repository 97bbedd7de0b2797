"""Score, belts, unlocks and the high-score table. Nothing here ever changes a stat."""

from dataclasses import dataclass, field, replace

from dojo_rules.campaign.content import TEAM, Belt, Content, Member, seals
from dojo_rules.campaign.progress import CampaignProgress
from dojo_rules.look import Look
from dojo_rules.plain import Versions, from_plain, to_plain
from dojo_rules.unarmed.ai import Difficulty
from dojo_rules.unarmed.checks import HouseRule

TABLE_LENGTH = 10
BROTHERHOODS_FOR_AN_ARENA = 2
_VERSIONS = Versions("records", lambda records: records)  # Version 2 adds entries, which version 1 would drop.


@dataclass(frozen=True)
class ScoreLine:
    label: str
    count: int
    points: int


@dataclass(frozen=True)
class Outfit:
    """A look to wear in the builder: a rival's own, won by beating them with their own brotherhood."""

    id: str
    name: str
    look: Look


@dataclass(frozen=True)
class Summary:
    """What a campaign has earned so far. The `score` is the sum of the `lines`, times the `multiplier`."""

    seed: int
    brotherhood: str
    difficulty: Difficulty
    rules: tuple[HouseRule, ...]
    champion: bool
    wins: int
    losses: int
    lines: tuple[ScoreLine, ...]
    multiplier: int
    score: int
    belt: Belt
    belts: tuple[Belt, ...]  # Those earned, from the lowest.
    arenas: tuple[str, ...]  # Those opened by this campaign alone.
    outfits: tuple[Outfit, ...]
    stable: tuple[Member, ...]
    won_in: tuple[str, ...]  # The arena of every city won.
    scrolls: tuple[str, ...]
    as_written: bool


def summarise(content: Content, progress: CampaignProgress) -> Summary:
    route, points = progress.route(content), content.terms.points
    champion = progress.champion(content)
    counts = (
        ("Meets won", len(route), points.meet),
        ("Monks left standing", sum(meet.standing for meet in progress.history), points.standing),
        ("Seals", len(seals(route)), points.seal),
        ("The summit", int(champion), points.summit),
        ("Lives to spare", champion * progress.lives(content), points.life),
    )
    lines = tuple(ScoreLine(label, count, count * each) for label, count, each in counts)
    if progress.road_points:
        lines += (ScoreLine("Strangers met", len(progress.strangers), progress.road_points),)
    multiplier = content.terms.multipliers[progress.difficulty]
    levels = list(Difficulty)
    played = levels[: levels.index(progress.difficulty) + 1]
    belts = tuple(
        belt
        for belt in content.terms.belts
        if belt.wins <= len(route) and belt.on in played and belt.champion in (None, *played * champion)
    )
    paced, beaten = content.terms.paced_unlocks, map(content.rival, dict.fromkeys(city.rival for city in route))
    opened = [content.city(meet.city) for meet in progress.history if meet.standing == TEAM] if paced else route
    return Summary(
        seed=progress.seed,
        brotherhood=progress.brotherhood,
        difficulty=progress.difficulty,
        rules=progress.rules,
        champion=champion,
        wins=len(route),
        losses=len(progress.history) - len(route),
        lines=lines,
        multiplier=multiplier,
        score=multiplier * sum(line.points for line in lines),
        belt=belts[-1],
        belts=belts,
        arenas=tuple(dict.fromkeys(city.arena for city in opened)),
        outfits=tuple(
            Outfit(rival.id, rival.name, rival.look)
            for rival in beaten
            if not paced or rival.look.brotherhood == progress.brotherhood
        ),
        stable=progress.stable,
        won_in=tuple(dict.fromkeys(city.arena for city in route)),
        scrolls=progress.found,
        as_written=not content.scrolls,
    )


@dataclass(frozen=True)
class HighScore:
    name: str
    score: int
    brotherhood: str
    difficulty: Difficulty
    rules: tuple[HouseRule, ...]
    belt: Belt
    seed: int
    as_written: bool = True


@dataclass(frozen=True)
class Records:
    """What outlasts a campaign. `Records()` is a new player's."""

    campaigns: int = 0
    titles: tuple[str, ...] = ()  # The brotherhood of each campaign won.
    table: tuple[HighScore, ...] = ()  # From the best.
    belts: tuple[Belt, ...] = ()
    arenas: tuple[str, ...] = ()
    outfits: tuple[Outfit, ...] = ()
    latest: HighScore | None = None
    scrolls: tuple[str, ...] = ()
    won_in: dict[str, tuple[str, ...]] = field(default_factory=dict)  # The brotherhoods that have, by arena.

    def rank(self, score: int) -> int | None:
        """The place from 1 that a new score would take in the table, if any. The earlier of equals stays ahead."""
        place = 1 + sum(entry.score >= score for entry in self.table)
        return place if score > 0 and place <= TABLE_LENGTH else None

    def unlocking(self, run: Summary) -> "Records":
        """With the belts, arenas, looks and scrolls of a campaign, which need not be finished."""
        won_in = self.won_in | {
            arena: tuple(dict.fromkeys((*self.won_in.get(arena, ()), run.brotherhood))) for arena in run.won_in
        }
        shared = tuple(arena for arena, orders in won_in.items() if len(orders) >= BROTHERHOODS_FOR_AN_ARENA)
        return replace(
            self,
            belts=tuple({belt.name: belt for belt in self.belts + run.belts}.values()),
            arenas=tuple(dict.fromkeys(self.arenas + run.arenas + shared)),
            scrolls=tuple(dict.fromkeys(self.scrolls + run.scrolls)),
            won_in=won_in,
            outfits=tuple({outfit.id: outfit for outfit in self.outfits + run.outfits}.values()),
        )

    def after(self, run: Summary, name: str) -> "Records":
        """With a finished campaign added. Adding it again, as after a crash on the last screen, changes nothing."""
        entry = HighScore(
            name, run.score, run.brotherhood, run.difficulty, run.rules, run.belt, run.seed, run.as_written
        )
        if self.latest and replace(self.latest, name=name) == entry:
            return self
        table = list(self.table)
        if place := self.rank(run.score):
            table.insert(place - 1, entry)
        return replace(
            self.unlocking(run),
            campaigns=self.campaigns + 1,
            titles=(*self.titles, run.brotherhood) if run.champion else self.titles,
            table=tuple(table[:TABLE_LENGTH]),
            latest=entry,
        )

    def to_data(self) -> dict[str, object]:
        return _VERSIONS.stamp(to_plain(self))

    @staticmethod
    def from_data(data: object) -> "Records":
        return from_plain(Records, _VERSIONS.upgrade(data), "records")
