"""A stranger's offer, as what it gives and what it takes."""

from typing import NamedTuple

from dojo_fights.data.wording import counted
from dojo_rules.campaign import CampaignView
from dojo_rules.campaign.road_events import RoadStop, RuleChange, Trade
from dojo_rules.unarmed.scrolls import SCROLLS


class TradeLine(NamedTuple):
    words: str
    good: bool
    scroll: str | None = None  # The one that it names, or the local rule.


def trade_lines(trade: Trade, stop: RoadStop, view: CampaignView) -> list[TradeLine]:
    """The price first."""
    supplies = ((trade.training, "move"), (trade.scouts, "scout"), (trade.lives, "life"), (trade.points, "point"))
    lines = [TradeLine(f"{'+' if by > 0 else '-'}{counted(abs(by), noun)}", by > 0) for by, noun in supplies if by]
    if trade.loses_scroll:
        name, holder = SCROLLS[stop.wanted].name if stop.wanted else None, view.stable[stop.wanted_from].name
        lines.append(TradeLine(f"{holder} loses {name}" if name else "Lose a scroll", False, stop.wanted))
    if trade.gains_scroll and stop.scroll:
        lines.append(TradeLine(f"Learn {SCROLLS[stop.scroll].name}", True, stop.scroll))
    if by := trade.rival_moves:
        lines.append(TradeLine(f"Rival trains {counted(abs(by), 'point')} {'more' if by > 0 else 'less'}", by < 0))
    if by := trade.rumours:
        lines.append(TradeLine(f"{abs(by)} {'more' if by > 0 else 'fewer'} of his five known", by > 0))
    if by := trade.rival_scrolls:
        lines.append(TradeLine(f"{by} more rivals carry scrolls" if by > 0 else "Rivals lose their scrolls", by < 0))
    if trade.local_rule is RuleChange.LIFTED:
        lines.append(TradeLine("No local rule", True))
    if trade.local_rule is RuleChange.REDRAWN and stop.local_rule:
        lines.append(TradeLine(f"The rule is {SCROLLS[stop.local_rule].name}", True, stop.local_rule))
    return sorted(lines, key=lambda line: line.good)
