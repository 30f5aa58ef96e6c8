"""The two `outcome/1` kits build, print and judge alike."""

import json
import random

from outcome_contract import actions, dumps
from outcome_contract.models import Human
from tests.support import documents
from tests.support.differential import OWN_EXITS, oddly_worded
from tests.support.mutations import mutate


def outcomes(rng, count):
    """This kit, like Ouro's, also takes an outcome that is not valid."""
    for _ in range(count):
        o = oddly_worded(rng)
        o["postcondition"]["checked"] = rng.random() < 0.5
        o["postcondition"]["holds"] = rng.choice([True, False, None])
        if error := o.get("error"):
            error["exit"] = rng.choice([error["exit"], error["exit"], 1.5, "3", None])
            if rng.random() < 0.5:
                del error[rng.choice(["thing", "problem", "fix", "exit"])]
        if rng.random() < 0.2:
            o["human"] = rng.choice([None, 7, {"reason": "Sign in."}])
        if rng.random() < 0.2:
            o["state"] = rng.choice(documents.STATES)
        yield o


def test_text_and_exit_codes_are_equal(project):
    given = list(outcomes(random.Random(1), 1000))
    theirs = project.evaluate(
        """const [outcomes, own] = input;
        return outcomes.map((o) => [outcomeText(o, "t"), outcomeExit(o), outcomeExit(o, ...own)]);
        """,
        [given, OWN_EXITS],
    )
    assert theirs == [
        [actions.outcome_text(o, "t"), actions.outcome_exit(o), actions.outcome_exit(o, *OWN_EXITS)]
        for o in given
    ]


def test_verdicts_are_equal(project):
    rng = random.Random(2)
    given = [mutate(rng, documents.action(rng))[0] for _ in range(500)]
    given += [None, [], {"ax": "outcome/2"}, {"next": [0] * 1001}]
    theirs = project.evaluate(
        """const places = (messages) => messages.map((message) => message.split(/[:;]/)[0]).sort();
        return input.map((value) => {
          const { ok, errors, warnings } = validateOutcome(value);
          return [isOutcome(value), ok, places(errors), places(warnings)];
        });""",
        given,
    )

    def places(messages):
        return sorted(message.replace(";", ":").split(":")[0] for message in messages)

    for value, answer in zip(given, theirs, strict=True):
        verdict = actions.validate_outcome(value)
        ours = [verdict.ok, places(verdict.errors), places(verdict.warnings)]
        assert answer == [actions.is_outcome(value), *ours], value


def test_builders_write_the_same_text(project):
    error = {
        "code": "gone",
        "exit": 2,
        "thing": "room 7",
        "problem": " it is gone. ",
        "fix": "ls .",
    }
    fields = {"action": "message.send", "state": "refused", "summary": "Not sent."}
    theirs = project.evaluate(
        """const [fields, error] = input, human = { reason: "Ask.", resume: nextStep("a", "b") };
        return [fields, { human, error, ...fields }].map((given) => JSON.stringify(outcome(given)));
        """,
        [fields, error],
    )
    human = Human(reason="Ask.", resume=actions.next_step("a", "b"))
    full = actions.outcome(**fields, error=actions.action_error(**error), human=human)
    assert theirs == [dumps(actions.outcome(**fields)), dumps(full)]
    assert json.loads(theirs[1])["error"]["message"] == "room 7: it is gone. Fix: ls."


def test_constants_and_generic_audiences_are_equal(project):
    whos = ["Everyone", "\ufeff users. ", "users..", "users .", "uſers", "\x85user", "the team", ""]
    theirs = project.evaluate(
        "return [OUTCOME_VERSION, OUTCOME_STATES, DEFAULT_OUTCOME_EXITS,"
        " input.map(isGenericAudience)];",
        whos,
    )
    assert theirs == [
        actions.OUTCOME_VERSION,
        list(actions.OUTCOME_STATES),
        actions.DEFAULT_OUTCOME_EXITS,
        [actions.is_generic_audience(who) for who in whos],
    ]


def test_an_exit_name_without_a_code_is_refused(project):
    project.evaluate(
        """const unsure = outcome({ action: "a", state: "uncertain", summary: "s" });
        for (const name of ["possibly-done", "constructor"]) {
          assert.throws(() => outcomeExit(unsure, {}, { uncertain: name }), /add that name/);
        }"""
    )
