"""What happens between two cities."""

from dojo_rules.campaign.content import STABLE, City, Content
from dojo_rules.campaign.progress import CampaignProgress
from dojo_rules.campaign.road_events import RoadStop, Trade
from dojo_rules.dice import Dice, one_of, shuffled
from dojo_rules.errors import RulesError
from dojo_rules.unarmed.checks import SIDES


def draw_scrolls(content: Content, progress: CampaignProgress, count: int, lots: Dice) -> tuple[str, ...]:
    """Draws only scrolls that nobody in the stable carries."""
    carried = {scroll for member in progress.stable for scroll in member.monk.scrolls}
    return tuple(shuffled([scroll for scroll in content.scrolls if scroll not in carried], lots)[:count])


def meet_stranger(content: Content, progress: CampaignProgress, city: City, lots: Dice) -> RoadStop | None:
    """Nobody is met twice in a campaign."""
    carried = [(scroll, place) for place in range(STABLE) for scroll in progress.stable[place].monk.scrolls]
    wanted, wanted_from = one_of(carried, lots) if carried else (None, 0)
    scroll = next(iter(draw_scrolls(content, progress, 1, lots)), None)
    rule = next((rule for rule in shuffled(content.local_rules, lots) if rule != city.local_rule), None)
    for event in shuffled(content.events, lots):
        stop = RoadStop(event.id, city.id, scroll, wanted, wanted_from, rule)
        first = event.offers[0].trade
        pointless = (first.rival_moves and not city.rival_moves) or (first.rival_scrolls < 0 and not city.pupil_scrolls)
        if event.id not in progress.strangers and not pointless and not obstacle(content, progress, stop, first):
            return stop
    return None


def obstacle(content: Content, progress: CampaignProgress, stop: RoadStop, trade: Trade) -> str | None:
    """Why the trade cannot be made, if it cannot."""
    lives = progress.lives(content) + trade.lives
    obstacles = {
        "you have too few moves": progress.training + trade.training < 0,
        "you have too few scouts": progress.scouts + trade.scouts < 0,
        "you are on your last life": lives < 1,
        "you have lost no life": lives > content.terms.lives,
        "you carry no scroll": trade.loses_scroll and stop.wanted is None,
    }
    return next((why for why, holds in obstacles.items() if holds), None)


def accept(content: Content, progress: CampaignProgress, stop: RoadStop, number: int, dice: Dice) -> None:
    event = content.event(stop.event)
    if stop.chosen is not None:
        raise RulesError("you have made your choice")
    if type(number) is not int or not 0 <= number < len(event.offers):
        raise RulesError(f"{event.name} has offers 0 to {len(event.offers) - 1}, and no {number!r}")
    if why := obstacle(content, progress, stop, event.offers[number].trade):
        raise RulesError(why)
    stop.chosen, stop.die = number, dice.roll(SIDES) if event.offers[number].wager else None
    for trade in stop.made(event):
        progress.training += trade.training
        progress.scouts += trade.scouts
        progress.traded_lives += trade.lives
        progress.road_points += trade.points
        if trade.loses_scroll:
            member = progress.stable[stop.wanted_from]
            progress.put(stop.wanted_from, member.carrying(id for id in member.monk.scrolls if id != stop.wanted))


def gift(content: Content, stop: RoadStop) -> str | None:
    """The scroll that the player's choice has gained."""
    return stop.scroll if any(trade.gains_scroll for trade in stop.made(content.event(stop.event))) else None
