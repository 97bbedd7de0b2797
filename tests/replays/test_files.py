import json
import tempfile
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_fights.fights.unarmed.replay.stored import MOST_STRIKES
from dojo_fights.launch.entry_points import REPLAY_READERS
from dojo_fights.replays.files import MOST_BYTES, ReplayError, decode, encode
from dojo_fights.replays.tally import TALLY
from dojo_fights.stage.stage import arena
from dojo_rules import Side
from tests.launch.test_saved_formats import holds
from tests.replays.samples import BOUT, GUARD, SAMPLES, data, load, record, reload

GONE = object()
STRIKES = ("match", "bouts", 0, "strikes")


def changed(content, path, value):
    holder = reduce(getitem, path[:-1], content)
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return content


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from paths(child, (*path, key))


def test_the_samples_open_whole():
    bout, match = load(BOUT), load(GUARD)
    assert [strike["result"] for strike in bout.summary()["strikes"]] == ["missed", "shrugged", "evaded", "ko"]
    assert (bout.card.outcome, bout.card.looks[Side.B].face) == ("Li Shan wins", "buns")
    assert (match.card.outcome, match.setup.arena) == ("Zoë 李小龍 wins 2-1", "taj")
    assert match.card.notes == ("1P v 2P", "Best of 3, 16 strikes", "Read the Guard")
    for replay, sample in ((bout, BOUT), (match, GUARD)):
        assert holds(json.loads(encode(replay))["match"], data(sample)["match"])
    tally = TALLY.read(data(SAMPLES / "dice.json"))
    assert (tally.matches, [sum(faces.ai) for faces in tally.dice]) == (57, [655, 1320])


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        (("format",), GONE, "it is not a replay"),
        (("version",), 99, "from a newer release"),
        (("system",), "os", "replay.system is 'os'"),
        (("match", "a", "monk"), "9/9/9/9/9/9", "match.a.monk: Sp 9"),
        (("match", "b", "face"), "../x", "there is no face"),
        (("match", "rules"), ["guard"], "bout 1, strike 1: the defender must guard"),
        (("match", "best_of"), 3, "it is cut off: bout 2 is missing"),
        (("match", "best_of"), 10**9 + 1, "at most 15"),
        (("match", "winner"), "b", "the winner is given as b, but by the rules it is a"),
        (("match", "bouts", 0, "first_die"), 3, "bout 1, first_die: die 1 is given, but the rules do not roll it"),
        ((*STRIKES, 3), GONE, "bout 1 is cut off: strike 4 is missing"),
        ((*STRIKES, 1), GONE, "bout 1, strike 2: it is given to b, but it is the turn of a"),
        ((*STRIKES, 0, "rolls"), [7], "bout 1, strike 1: die 1 is 7, but a d6 shows 1 to 6"),
        ((*STRIKES, 0, "rolls"), [1, 1], "bout 1, strike 1: die 2 is given"),
        ((*STRIKES, 3, "rolls"), [6, 5], "bout 1, strike 4: the rules call for die 3, which is missing"),
        ((*STRIKES, 2, "rolls"), [5, 6, 1], "strike 3: the result is given as 'evaded', but by the rules it is 'ko'"),
        ((*STRIKES, 1, "limb"), "elbow", r"strikes\[1\].limb is 'elbow'"),
    ],
)
def test_the_first_thing_wrong_is_named(tmp_path, path, value, fault):
    with pytest.raises(ReplayError, match=f"changed.json: .*{fault}"):
        reload(changed(data(), path, value), tmp_path)


def test_nothing_may_follow_the_end(tmp_path):
    for path, fault in ((STRIKES, "strike 5: it comes after the knock-out"), (STRIKES[:2], "bout 2 comes after")):
        content = data()
        items = reduce(getitem, path, content)
        items.append(items[-1])
        with pytest.raises(ReplayError, match=fault):
            reload(content, tmp_path)


def test_an_unknown_arena_or_tune_does_not_stop_the_show(player, tmp_path):
    reload(changed(changed(data(), ("match", "arena"), "../levels/taj"), ("match", "music"), "polka"), tmp_path)
    player.drop(tmp_path / "changed.json")
    assert (player.screen_name, player.scene.music) == ("ViewerScene", "fight")
    assert player.scene.playback.timeline.director.stage.arena is not arena("taj")


def test_a_fault_that_quotes_the_file_stays_one_short_line():
    assert ReplayError(Path("x.json"), "\x1b\n" + "W" * 9999).fault == "??" + "W" * 298


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_save_it_again(tmp_path, encoding):
    text = json.dumps(data(GUARD), indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert reload(text.encode(encoding), tmp_path).to_data() == load(GUARD).to_data()


def test_the_limits(tmp_path):
    assert len(reload(encode(record(MOST_STRIKES)), tmp_path).summary()["strikes"]) == MOST_STRIKES
    too_much = {
        "it has 5,001 strikes": changed(data(), STRIKES, [0] * (MOST_STRIKES + 1)),
        "larger than 1 MB": BOUT.read_bytes().ljust(MOST_BYTES + 1),
        "nested too deeply": b"[" * 100_000,
    }
    for fault, content in too_much.items():
        with pytest.raises(ReplayError, match=fault):
            reload(content, tmp_path)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(["a", "b", "ko"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


def opens_or_is_refused(content):
    with tempfile.TemporaryDirectory() as folder:
        try:
            replay = reload(content, Path(folder))
        except ReplayError as error:
            assert error.fault
            return
    assert decode(json.loads(encode(replay)), REPLAY_READERS).summary() == replay.summary()
    assert replay.review.winner is replay.card.winner


@given(st.sampled_from(list(paths(data(GUARD)))), JUNK | st.just(GONE) | st.integers(0, 7))
def test_any_changed_value_gives_a_replay_or_a_clear_error(path, value):
    opens_or_is_refused(changed(data(GUARD), path, value))


@given(st.integers(0, len(GUARD.read_bytes())), st.integers(0, 3000), st.binary(max_size=4))
def test_any_damaged_bytes_give_a_replay_or_a_clear_error(start, lost, junk):
    content = GUARD.read_bytes()
    opens_or_is_refused(content[:start] + junk + content[start + lost :])


@given(st.sampled_from(list(paths(data(SAMPLES / "dice.json")))), JUNK | st.just(GONE))
def test_a_damaged_tally_is_refused_or_can_be_added_to(path, value):
    try:
        tally = TALLY.read(changed(data(SAMPLES / "dice.json"), path, value))
    except ValueError as error:
        assert "dice" in str(error)
    else:
        assert tally.with_match(record().throws()).matches == tally.matches + 1
