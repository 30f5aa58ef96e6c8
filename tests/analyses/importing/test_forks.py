"""History that forks and copies share counts once, in whichever order they are imported."""

from itertools import permutations
from unittest.mock import Mock

import pytest

from outcome_contract.analyses.importing import forks, import_transcripts
from outcome_contract.analyses.sessions import show_session
from outcome_contract.analyses.views import analysis_view
from tests.support.analyses import save
from tests.support.transcripts import claude_code, codex, message, said, uuid
from tests.support.trees import segment

RYE = [message("user", "Bake the rye"), message("assistant", "It burned")]
SPELT = [message("user", "Try spelt"), message("assistant", "Fine")]


def own(importer, path):
    events = importer.only(path)["events"]
    return [e["text"] for e in events if e["role"] != "system" and not e.get("inherited")]


@pytest.mark.parametrize("together", [True, False])
def test_a_fork_keeps_its_history_until_its_origin_is_stored(importer, tmp_path, together):
    fork = codex(tmp_path, 1, RYE + SPELT, forked_from_id=uuid(2))
    if not together:
        assert len(own(importer, fork)) == 4
    origin = codex(tmp_path, 2, RYE)
    importer(tmp_path if together else origin)
    session = show_session(importer.store, f"codex-{uuid(1)}")
    assert (session["title"], session["forked_from"]) == ("Try spelt", f"codex-{uuid(2)}")
    assert session["transcript_events"] == 3
    assert (importer(fork).sessions[0].change, own(importer, fork)) == (
        "unchanged",
        ["Try spelt", "Fine"],
    )


def test_a_fork_of_a_fork_and_a_prompt_that_is_tried_again(importer, tmp_path):
    retry = [SPELT[0], message("assistant", "Better")]
    last = codex(tmp_path, 1, RYE + SPELT + retry, forked_from_id=uuid(2))
    middle = codex(tmp_path, 2, RYE + SPELT, forked_from_id=uuid(3))
    codex(tmp_path, 3, RYE + retry)
    importer(tmp_path)
    assert own(importer, middle) == ["Try spelt", "Fine"]
    assert own(importer, last) == ["Try spelt", "Better"]


def turn(name, hour):
    more = {"timestamp": f"2026-03-01T{hour:02}:00:00.000Z"}
    reply = said("assistant", f"Baked {name}", uuid=f"{name}-2", costUSD=1, requestId=name, **more)
    reply["message"] |= {"id": f"msg_{name}", "usage": {"output_tokens": 10}}
    return [said("user", f"Bake {name}", uuid=f"{name}-1", **more), reply]


@pytest.mark.parametrize("order", [[(1, 2, 3, 4)], [(1,), (2,), (3,), (4,)], [(4,), (3, 1), (2,)]])
def test_copies_that_name_no_origin_count_once(importer, tmp_path, order):
    rye, oat = turn("rye", 1), turn("oat", 2)
    files = {1: rye + oat + turn("bun", 3), 2: rye + oat, 3: rye + turn("pie", 4), 4: rye}
    for numbers in order:
        imported = importer(*(claude_code(tmp_path, n, files[n]) for n in numbers))
    assert len(order) > 1 or imported.cost_usd == 4

    def costs():
        shown = [show_session(importer.store, f"claude_code-{uuid(n)}") for n in files]
        return [session["measured"]["cost_usd"] or 0 for session in shown]

    before = costs()
    assert sum(before) == 4
    assert len(order) > 1 or before == [1, 1, 1, 1]
    for number, lines in files.items():
        claude_code(tmp_path, number, lines)
    assert {session.change for session in importer(tmp_path).sessions} == {"unchanged"}
    importer(claude_code(tmp_path, 4, rye + turn("nut", 5)))
    assert sum(costs()) == 5


@pytest.mark.parametrize("named", [{}, {"forkedFrom": {"sessionId": uuid(1)}}])
def test_a_sub_agent_that_a_copy_repeats_counts_once(importer, tmp_path, named):
    repeated = {"type": "agent_progress", "agentId": "helper", "message": turn("side", 1)[1]}
    start = [*turn("rye", 1), {"type": "progress", "data": repeated}]
    for change_expected in ("created", "unchanged"):
        claude_code(tmp_path, 1, start)
        claude_code(tmp_path, 2, [line | named for line in start] + turn("oat", 10))
        assert {session.change for session in importer(tmp_path).sessions} == {change_expected}
        assert [show_session(importer.store, n)["measured"]["cost_usd"] for n in (1, 2)] == [2, 1]


def test_history_that_a_tree_cites_stays_but_is_not_counted(importer, tmp_path):
    fork = codex(tmp_path, 1, RYE + SPELT, forked_from_id=uuid(2))
    root = segment() | {"meta": {"event_range": ["line-2", "line-5"]}}
    save(importer.store, importer.only(fork)["id"], root=root)
    importer(codex(tmp_path, 2, RYE))
    events = importer.only(fork)["events"]
    assert [event["id"] for event in events if event.get("inherited")] == ["line-2", "line-3"]
    assert not analysis_view(importer.store, 1)["analysis"]["stale"]


def total_cost(importer, numbers):
    shown = [show_session(importer.store, f"claude_code-{uuid(n)}") for n in numbers]
    return sum(session["measured"]["cost_usd"] or 0 for session in shown)


@pytest.mark.parametrize("order", [[(1, 2, 3)], *permutations([(1,), (2,), (3,)])])
@pytest.mark.parametrize(
    "turns",
    [
        ("a b c", "b c d", "c d e"),
        ("a b c", "b d", "b c e"),
        ("a b", "b c d", "a b c e"),
        ("a b c d e", "b", "d"),
    ],
    ids=str,
)
def test_copies_that_begin_later_than_their_origin_count_once(importer, tmp_path, turns, order):
    def write(number):
        names = turns[number - 1].split()
        lines = [line for name in names for line in turn(name, "abcde".index(name))]
        return claude_code(tmp_path, number, lines)

    for numbers in order:
        importer(*map(write, numbers))
    assert total_cost(importer, (1, 2, 3)) == 5
    assert {session.change for session in importer(*map(write, (1, 2, 3))).sessions} == {
        "unchanged"
    }
    assert total_cost(importer, (1, 2, 3)) == 5


@pytest.mark.parametrize("origin_has_it", [True, False])
def test_a_copy_may_open_with_a_summary(importer, tmp_path, origin_has_it):
    summary = said("user", "So far: rye", isCompactSummary=True, uuid="summary")
    claude_code(tmp_path, 1, turn("rye", 1) + turn("oat", 2) + [summary] * origin_has_it)
    copy = claude_code(tmp_path, 2, [summary, *turn("oat", 2), *turn("bun", 3)])
    assert importer(tmp_path).cost_usd == 3
    session = importer.only(copy)
    kept = ["forked-from", *["summary"] * (not origin_has_it), "bun-1", "bun-2"]
    assert [event["id"] for event in session["events"]] == kept
    assert (session["title"], session["forked_from"]) == ("Bake bun", f"claude_code-{uuid(1)}")


def test_what_an_origin_gains_later_leaves_its_fork(importer, tmp_path):
    rye, oat = turn("rye", 1), turn("oat", 2)
    importer(claude_code(tmp_path, 1, rye), claude_code(tmp_path, 2, rye + oat + turn("bun", 3)))
    importer(claude_code(tmp_path, 1, rye + oat))
    assert total_cost(importer, (1, 2)) == 3


def test_an_import_that_was_stopped_is_finished_by_the_next(store, tmp_path):
    paths = [claude_code(tmp_path, 1, turn("rye", 1) + turn("oat", 2))]
    paths.append(claude_code(tmp_path, 2, turn("oat", 2) + turn("bun", 3)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(forks, "trimming", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            import_transcripts(store, paths)
    changes = [session.change for session in import_transcripts(store, paths).sessions]
    assert changes == ["unchanged", "updated"]
    assert show_session(store, 2)["measured"]["cost_usd"] == 1


def test_sessions_that_only_say_the_same_are_not_copies(importer, tmp_path):
    again = turn("rye", 5)
    again[1]["message"]["id"] = "msg_another"
    claude_code(tmp_path, 1, turn("oat", 1) + turn("rye", 2))
    claude_code(tmp_path, 2, again)
    assert importer(tmp_path).cost_usd == 3
