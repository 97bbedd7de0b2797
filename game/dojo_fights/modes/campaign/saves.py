"""The campaign under way, as a file."""

from collections.abc import Iterator

from dojo_fights.data.campaign_content import shipped
from dojo_fights.data.characters import FACES, look_fault
from dojo_fights.data.names import text_fault
from dojo_fights.setup.arena_choice import SHIPPED
from dojo_fights.system.storage.document import Format
from dojo_fights.system.storage.store import Store
from dojo_fights.system.window import HEIGHT, WIDTH
from dojo_rules.campaign import Campaign, Content
from dojo_rules.look import Look
from dojo_rules.plain import require

_LONGEST_TEXT = 200
_MOST_LIVES = 99


Saved = dict[str, object]  # From `Campaign.to_data`.


def saved_campaign(store: Store) -> Campaign | None:
    data = store[CAMPAIGN].reload()
    return Campaign.from_data(data) if data else None


def _read(data: object) -> Saved | None:
    """The rules check the game. This adds what the screens need: that all of it can be drawn."""
    campaign = Campaign.from_data(data)
    _check_content(campaign.content)
    for look in _looks(campaign):
        fault = look_fault(look)
        require(fault is None, f"save: {fault}")
    for text in _texts(data):
        fault = text_fault(text, "text", _LONGEST_TEXT)
        require(fault is None, f"save: {fault}")
    return campaign.to_data()


CAMPAIGN: Format[Saved | None] = Format("campaign.json", None, _read, lambda saved: saved)


def _check_content(content: Content) -> None:
    pictures = {page.picture for page in shipped().story}
    require(content.story, "save: the story has no pages")
    require(content.terms.lives <= _MOST_LIVES, f"save: a campaign has at most {_MOST_LIVES} lives")
    for page in content.story:
        require(page.picture in pictures, f"save: there is no picture {page.picture!r}")
    for order in content.brotherhoods:
        require(order.id in FACES, f"save: there is no brotherhood {order.id!r}")
        require(order.ending, f"save: {order.name} has no ending")
    for event in content.events:
        require(
            event.arena in (*SHIPPED, *(known.arena for known in shipped().events)),
            f"save: there is no arena {event.arena!r}",
        )
    for city in content.cities:
        require(city.arena in SHIPPED, f"save: there is no arena {city.arena!r}")
        require(city.seal in (None, *FACES), f"save: there is no seal {city.seal!r}")
        require(0 <= city.x < WIDTH and 0 <= city.y < HEIGHT, f"save: {city.name} is off the map")
        for road in city.roads:
            require(any(road == other.id for other in content.cities), f"save: there is no city {road!r}")


def _looks(campaign: Campaign) -> list[Look]:
    content, view = campaign.content, campaign.view()
    return [
        *(event.look for event in content.events),
        *(rival.look for rival in content.rivals),
        *(pupil.look for rival in content.rivals for pupil in rival.monks),
        *(member.look for order in content.brotherhoods for member in order.monks),
        *(member.look for meet in view.history for member in meet.fielded),
        *(member.look for member in view.stable),
        *(opponent.look for opponent in view.opponents),
    ]


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)
