import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_rules import IllegalMonk, MalformedMonk, Monk, parse_monk
from tests.strategies import monks

LI_SHAN = Monk(4, 2, 1, 5, 4, 3)


@pytest.mark.parametrize(
    "text",
    [
        "4/2/1/5/4/3/1",
        "4 2 1 5 4 3 1",
        "4,2,1,5,4,3",
        "4 2 1 5 4 3 1 5+",
        "4 2 1 5 4 3 5+",
        "4 2 1 5 4 3 1 5",
        " 4 / 2 /1/\u00a05\t4; 3,\r\n",
        "\ufeff４／２／１／５／４／３",
        "4.0, 2.0, 1.0, 5.0, 4.0, 3.0",
        "Sp4 Fsk2 Fstr1 Ksk5 Kstr4 T3 W1",
        "t3 KSTR4 ksk5 fstr1 fsk2 sp4",
        "Sp: 4, Fsk: 2, Fstr: 1, Ksk: 5, Kstr: 4, T: 3",
        "sp=4 fsk=2 fstr=1 ksk=5 kstr=4 t=3 ev=5 +",
    ],
)
def test_every_spelling_is_one_monk(text):
    assert (parse_monk(text), parse_monk(text).name) == (LI_SHAN, "")


@pytest.mark.parametrize("name", ["Li Shan", "T", "李山", "Renée Müller", "No. 7", "Li: the Great", "[bold]"])
@pytest.mark.parametrize("line", ["4/2/1/5/4/3/1", "sp 4, fsk 2, fstr 1, ksk 5, kstr 4, t 3, w 1, ev 5+"])
def test_a_name_goes_before_a_colon(name, line):
    monk = parse_monk(f"{name}: {line}")
    assert (monk, monk.name) == (LI_SHAN, name)


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("", MalformedMonk, "no stats are given"),
        ("Li Shan:", MalformedMonk, "no stats are given"),
        ("4/2/1/5", MalformedMonk, "Kstr, T are missing"),
        ("Li: 4/2/1/5/4", MalformedMonk, "T is missing"),
        ("T Rex: 4/2/1/5/4", MalformedMonk, "T is missing"),
        ("4/2//5/4/3/1", MalformedMonk, "Fstr is empty"),
        ("4/2/x/5/4/3", MalformedMonk, "Fstr is 'x'"),
        ("4/2+/1/5/4/3", MalformedMonk, "Fsk is '2+'"),
        ("4-2-1-5-4-3", MalformedMonk, "dashes"),
        ("1/1/1/1/1/1/1/5/9", MalformedMonk, "'9' is one too many"),
        ("Sp4 Sp3 Fsk2 Fstr1 Ksk5 Kstr4 T3", MalformedMonk, "Sp is given twice"),
        ("T: 1, T: 3, Sp: 4, Fsk: 2, Fstr: 1, Ksk: 5, Kstr: 4", MalformedMonk, "T is given twice"),
        ("Sp4 Fsk Fstr1 Ksk5 Kstr4 T3", MalformedMonk, "Fsk has no number"),
        ("Sp4 Luck2", MalformedMonk, "'Luck' is not a stat"),
        ("4/2/1/5/4/-3", IllegalMonk, "T is -3"),
        ("4/2/1/5/4/−3", IllegalMonk, "T is -3"),
        ("4/2.5/1/5/4/2", IllegalMonk, "Fsk is 2.5"),
        ("4/2/1/5/4/6", IllegalMonk, "23 points"),
        ("9" * 5000 + "/0/0/0/0/0", IllegalMonk, "Sp has 5000 digits"),
        ("4/2/1/5/4/2/2", IllegalMonk, "W is 2"),
        ("4/2/1/5/4/3/1/7+", IllegalMonk, "Ev is 7+"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_the_stat_and_the_rule(text, error, message):
    with pytest.raises(error, match=re.escape(message) + r".*\(U\d\)"):
        parse_monk(text)


def test_only_a_special_monk_prints_his_evade():
    assert (str(LI_SHAN), str(Monk(4, 2, 1, 5, 4, 3, ev=3))) == ("4/2/1/5/4/3/1", "4/2/1/5/4/3/1/3+")


@given(monks(), st.randoms())
def test_notation_round_trips(monk, random):
    labelled = [f"{stat} {value}" for stat, value in monk.stats.items()]
    random.shuffle(labelled)
    assert parse_monk(str(monk)) == parse_monk(", ".join(labelled)) == monk


@given(st.text() | st.lists(st.sampled_from([*"0123/, :+-.²٣", "sp", "T", "ev", "4/2/1/5/4/"])).map("".join))
def test_any_text_gives_a_monk_or_a_message_with_a_rule(text):
    try:
        monk = parse_monk(text)
    except (MalformedMonk, IllegalMonk) as error:
        assert re.search(r"\(U\d\)$", str(error))
    else:
        assert parse_monk(str(monk)) == monk
