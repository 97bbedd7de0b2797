"""A city as the player finds it, after whatever happened on the road."""

from collections.abc import Sequence

from dojo_rules.campaign.content import CAPTAIN, STABLE, City, Content
from dojo_rules.campaign.progress import CampaignProgress, Visit
from dojo_rules.campaign.rivals import build_stable, with_captain, with_scrolls
from dojo_rules.campaign.road_events import RuleChange, Trade
from dojo_rules.dice import Dice, shuffled


def arrive(
    content: Content,
    progress: CampaignProgress,
    city: City,
    trades: Sequence[Trade],
    other_rule: str | None,
    lots: Dice,
) -> Visit:
    rival, terms = content.rival(city.rival), content.terms
    stable = build_stable(rival, progress.summit_builds, {member.name for member in progress.stable}, lots)
    places = shuffled(range(STABLE), lots)
    if terms.captains:
        stable = with_captain(rival, stable, progress.summit_builds[CAPTAIN], lots)
        places.sort(key=lambda place: place != CAPTAIN)
        if (more := sum(trade.rival_scrolls for trade in trades)) >= 0:
            stable = with_scrolls(rival, stable, city.captain_scrolls, city.pupil_scrolls + more, lots)
    rumours = max(min(1, terms.rumours), terms.captains, terms.rumours + sum(trade.rumours for trade in trades))
    change = next((trade.local_rule for trade in trades if trade.local_rule), None)
    rule = {None: city.local_rule, RuleChange.LIFTED: None, RuleChange.REDRAWN: other_rule}[change]
    warned = terms.retreat_moves if progress.history and progress.history[-1].retreated else 0
    moves = (warned or 0) + sum(trade.rival_moves for trade in trades)
    return Visit(city.id, stable, tuple(sorted(places[:rumours])), (), rule, moves)
