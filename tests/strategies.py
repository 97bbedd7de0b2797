from hypothesis import strategies as st

from dojo_rules import HouseRule, Matchup, Monk, Side


@st.composite
def monks(draw):
    cuts = sorted(draw(st.lists(st.integers(0, 19), min_size=5, max_size=5)))
    spent = draw(st.just(19) | st.integers(cuts[-1], 19))
    stats = [high - low for low, high in zip([0, *cuts], [*cuts, spent], strict=True)]
    return Monk(*stats, ev=draw(st.just(5) | st.integers(2, 6)))


RULE_SETS = [(), (HouseRule.SPEED_DEFENDS,), (HouseRule.GUARD,), (HouseRule.SPEED_DEFENDS, HouseRule.GUARD)]

matchups = st.builds(Matchup, monks(), monks(), st.sampled_from(RULE_SETS[:2]), st.sampled_from([None, *Side]))
guarded_matchups = st.builds(Matchup, monks(), monks(), st.sampled_from(RULE_SETS[2:]), st.sampled_from([None, *Side]))
