"""Which of his lines a rival says. Each fits the state of the run, and a rematch moves on to the next."""

from dojo_rules.campaign.content import TEAM, Content, Cue, Rival, Trait
from dojo_rules.campaign.progress import CampaignProgress, PastMeet
from dojo_rules.unarmed.monk import Monk

_WINS_TO_IMPRESS = 3


def greeting(content: Content, progress: CampaignProgress, city: str) -> tuple[str, ...]:
    rival, history = content.rival(content.city(city).rival), progress.history
    met = [number for number, meet in enumerate(history) if content.city(meet.city).rival == rival.id]
    losses = sum(not history[number].won for number in met)
    cornered = progress.lives(content) == 1 and progress.traded_lives <= 0  # Not after a bought life: it could repeat.
    if not met:
        unbeaten = len(history) >= _WINS_TO_IMPRESS and all(meet.won for meet in history)
        aside = Cue.LAST_LIFE if cornered else Cue.UNBEATEN if unbeaten else None
        said = [*_say(rival, 0, Cue.GREETING), *(_say(rival, 0, aside) if aside else ())]
    else:
        last = history[met[-1]]
        first_return = last.retreated and sum(history[number].retreated for number in met) == 1
        fitting = {Cue.REUNION: last.won, Cue.RETURNED: first_return, Cue.LAST_LIFE: cornered}
        said = _say(rival, losses - 1, *(occasion for occasion, fits in fitting.items() if fits), Cue.REMATCH)
    if history:
        said.append(remark(rival, *(history[number - 1] for number in (*met, len(history)) if number)))
    return tuple(said)


def entrance(content: Content, progress: CampaignProgress, city: str) -> tuple[str, ...]:
    """What the captain says as he steps into the ring."""
    rival = content.rival(content.city(city).rival)
    return tuple(_say(rival, len(_meets_with(rival, content, progress)), Cue.ENTRANCE))


def verdict(content: Content, progress: CampaignProgress) -> tuple[str, ...]:
    rival = content.rival(content.city(progress.history[-1].city).rival)
    *earlier, meet = _meets_with(rival, content, progress)
    alike = sum(past.won is meet.won for past in earlier)
    if not meet.won:
        return tuple(_say(rival, alike, *[Cue.FINAL] * (progress.lives(content) == 0), Cue.WINNING))
    fitting = {Cue.AVENGED: bool(earlier) and not earlier[-1].won, Cue.SWEPT: meet.standing == TEAM}
    return tuple(_say(rival, alike, *(occasion for occasion, fits in fitting.items() if fits), Cue.LOSING))


def remark(rival: Rival, *teams: PastMeet) -> str:
    """His remark on the strongest trait of the last of these teams, passing over those that he named lately."""
    used: list[Trait] = []
    for team in teams:
        used = used[-(len(Trait) - 1) :]
        _, trait, name = max(
            (weight, trait, member.name)
            for member in team.fielded
            for trait, weight in _traits(member.monk).items()
            if trait not in used
        )
        used.append(trait)
    return rival.remarks[trait].replace("{monk}", name)


def _meets_with(rival: Rival, content: Content, progress: CampaignProgress) -> list[PastMeet]:
    return [meet for meet in progress.history if content.city(meet.city).rival == rival.id]


def _say(rival: Rival, times_before: int, *occasions: Cue) -> list[str]:
    """For the first occasion that he has words for, if any."""
    lines = next((rival.lines[occasion] for occasion in occasions if rival.lines.get(occasion)), ())
    return [lines[times_before % len(lines)]] if lines else []


def _traits(monk: Monk) -> dict[Trait, int]:
    # A limb is two stats, and sound builds spend about half as much again on theirs as on Sp or T.
    return {
        Trait.SPEED: 3 * monk.sp,
        Trait.FIST: 2 * (monk.fsk + monk.fstr),
        Trait.KICK: 2 * (monk.ksk + monk.kstr),
        Trait.TOUGHNESS: 3 * monk.t,
    }
