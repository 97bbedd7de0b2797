"""One campaign's own map and scrolls, dealt from the shipped content by the seed."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import cycle

from dojo_rules.campaign.content import City, Content
from dojo_rules.dice import Dice, shuffled
from dojo_rules.unarmed.checks import HouseRule
from dojo_rules.unarmed.scrolls import SCROLLS


def deal(content: Content, brotherhood: str, rules: Collection[HouseRule], as_written: bool, lots: Dice) -> Content:
    def in_play(scrolls: Iterable[str]) -> tuple[str, ...]:
        return tuple(id for id in scrolls if not as_written and (HouseRule.CHI in rules or not SCROLLS[id].chi))

    cities = _with_events(_with_rewards(_with_rivals(content, lots), lots), content.terms.eventful_roads, lots)
    local_rules = in_play(content.local_rules)
    if local_rules:
        drawn = cycle(shuffled(local_rules, lots))
        cities = [replace(city, local_rule=next(drawn)) for city in cities]
    if as_written:
        cities = [replace(city, captain_scrolls=0, pupil_scrolls=0) for city in cities]
    return replace(
        content,
        cities=tuple(cities),
        rivals=tuple(replace(rival, scrolls=in_play(rival.scrolls)) for rival in content.rivals),
        scrolls=in_play((*content.scrolls, *content.brotherhood(brotherhood).scrolls)),
        local_rules=local_rules,
        events=tuple(event for event in content.events if not (as_written and event.bends_rules)),
    )


def _with_rivals(content: Content, lots: Dice) -> list[City]:
    """Rivals who wander change cities, and each takes his danger with him."""
    homes = [city for city in content.cities if content.rival(city.rival).wanders]
    guests = dict(zip((city.id for city in homes), shuffled(homes, lots), strict=True))
    return [_hosting(city, guests.get(city.id, city)) for city in content.cities]


def _hosting(city: City, home: City) -> City:
    return replace(city, rival=home.rival, danger=home.danger, training=home.training, scouts=home.scouts)


def _with_rewards(cities: list[City], lots: Dice) -> list[City]:
    def varied(amount: int) -> int:
        return amount and amount + lots.roll(3) - 2

    return [replace(city, training=varied(city.training), scouts=varied(city.scouts)) for city in cities]


def _with_events(cities: list[City], count: int, lots: Dice) -> list[City]:
    drawn = shuffled([(city.id, road) for city in cities for road in city.roads], lots)[:count]
    return [replace(city, eventful=tuple(road for road in city.roads if (city.id, road) in drawn)) for city in cities]
