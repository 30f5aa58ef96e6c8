"""A run's tree must cite real events, however it is saved."""

import json

import pytest

from outcome_contract.analyses.analyzer import save_answer
from outcome_contract.analyses.runs import analyze, cancel_run, wait_for_run
from outcome_contract.analyses.views import analysis_view
from outcome_contract.errors import Refused
from tests.support.batches import OPERATOR, add
from tests.support.programs import OUTCOMES
from tests.support.trees import tree


def session(store, steps, prefix="s"):
    said = [("opening", f"script: {steps}"), ("middle", "Working"), ("closing", "Done")]
    transcript = [{"id": id_, "role": "user", "text": text} for id_, text in said]
    return add(store, "", prefix=prefix, transcript=transcript)[0]


def outcome_of(store, target):
    """The error of a run on `target`, and the range that was saved."""
    error = wait_for_run(store, analyze(store, target, OPERATOR)["analyzer_session_id"])
    saved = analysis_view(store, target)["analysis"]
    return error, saved and saved["root"]["meta"]["event_range"]


def citing(*ends):
    return tree(1) | {"meta": {"event_range": list(ends)}}


@pytest.mark.parametrize("way", ["ok", "cli"])
def test_an_ungrounded_range_earns_the_retry_and_then_fails(sqlite_store, analyzer, way):
    store = sqlite_store
    error, saved = outcome_of(store, session(store, f"cite=#1,ghost {way}"))
    assert error.startswith("The analyzer's tree was invalid twice.\n/root/meta/event_range/1: ")
    assert (saved, len(analyzer.started())) == (None, 2)

    mended = session(store, f"no-id cite=#3,#1 recite=#1,closing {way}", prefix="mended")
    assert outcome_of(store, mended) == (None, ["opening", "closing"])
    told = analyzer.events("start")[-1]["prompt"].partition("was rejected")[2]
    assert "segment.range-order" in told
    assert "closing" not in told  # It is told of the labels that it used.


def test_a_save_through_mcp_is_held_to_the_same(store, analyzer):
    target = session(store, "mcp")
    calls = [("save_outcome_analysis", {"session_id": target, "root": citing("#1", "#4")})]
    plan = {"command": [OUTCOMES, "mcp"], "calls": calls}
    (analyzer.folder / "mcp.json").write_text(json.dumps(plan))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OUTCOMES_ANALYZER", analyzer.command("mcp"))
        error, saved = outcome_of(store, target)
    assert ("invalid twice" in error, saved) == (True, None)
    refusals = [talk["results"][0]["problems"][0] for talk in analyzer.events("mcp")]
    assert [(each["code"], each["severity"]) for each in refusals] == [
        ("segment.unknown-event", "error")
    ] * 2


def test_outside_a_run_labels_are_resolved_and_the_rest_is_a_warning(sqlite_store):
    target = session(sqlite_store, "ok")
    saved = save_answer(sqlite_store, {"session_id": target, "root": citing("#2", "ghost")})
    assert saved.analysis["root"]["meta"]["event_range"] == ["middle", "ghost"]
    assert [warning.code for warning in saved.warnings] == ["segment.unknown-event"]


def test_a_run_that_was_ended_saves_nothing(sqlite_store, analyzer):
    target = session(sqlite_store, "hang")
    run_id = analyze(sqlite_store, target, OPERATOR)["analyzer_session_id"]
    cancel_run(sqlite_store, target)
    with pytest.raises(Refused, match="it has ended"):
        save_answer(sqlite_store, {"session_id": target, "root": tree(1)}, run_id)
