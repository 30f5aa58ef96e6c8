"""Secrets are masked on the way in, and on the way out if 0.1.0 stored them."""

import json
import random
import string
from pathlib import Path

from sqlalchemy import text

from outcome_contract._text.secrets import mask, mask_all
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.importing import import_transcripts
from outcome_contract.analyses.sessions import show_session, transcript_page, upsert_session
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.views import ledger_view
from tests.support.analyses import add
from tests.support.transcripts import called, claude_code, returned, said

CHANCE = random.Random(15)


def jumble(length, alphabet=string.ascii_letters + string.digits):
    return "".join(CHANCE.choices(alphabet, k=length))


def private_key(body):
    lines = "\n".join(body[at : at + 64] for at in range(0, len(body), 64))
    return f"-----BEGIN RSA PRIVATE KEY-----\n{lines}\n-----END RSA PRIVATE KEY-----"


#: Each kind's form, and its made-up random part.
KINDS = {
    "github": ("ghp_{}".format, jumble(36)),
    "gitlab": ("glpat-{}".format, jumble(20)),
    "anthropic": ("sk-ant-api03-{}AA".format, jumble(93)),
    "openai": ("sk-proj-{}".format, jumble(48)),
    "aws id": ("AKIA{}".format, jumble(16, string.ascii_uppercase + "234567")),
    "aws secret": ("aws_secret_access_key = {}".format, jumble(40)),
    "google": ("AIza{}".format, jumble(35)),
    "slack": ("xoxb-288618467569-896986326512-{}".format, jumble(24)),
    "stripe": ("sk_live_{}".format, jumble(24)),
    "npm": ("npm_{}".format, jumble(36)),
    "hugging face": ("hf_{}".format, jumble(34, string.ascii_letters)),
    "jwt": (
        "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiIxMjM0NTY3ODkwIn0.{}".format,
        jumble(43),
    ),
    "login": ("postgres://shop:{}@db.internal.io/shop".format, jumble(18)),
    "header": ("Authorization: Bearer {}".format, jumble(40)),
    "private key": (private_key, jumble(3200)),
    "password": ("DB_PASSWORD={}".format, jumble(20, string.ascii_lowercase)),
    "json": ('{{"api_key": "{}"}}'.format, jumble(20)),
}


def test_a_secret_across_two_windows_of_the_scanner_is_masked_whole():
    words, token = "x " * ((1 << 19) - 10), f"ghp_{jumble(36)}"
    masked, count = mask_all([f"{words}{token} {token}"])
    assert (masked[0].removeprefix(words), count) == (" ".join(["[secret: github-pat]"] * 2), 2)


def test_a_private_key_without_its_end_is_masked():
    head = "\n".join(private_key(jumble(640)).splitlines()[:5])
    assert mask(f"$ head id_rsa\n{head}\n$") == "$ head id_rsa\n[secret: private-key]\n$"


def test_no_secret_is_in_the_bytes_of_a_new_database(sqlite_store, tmp_path):
    lines, events = [], []
    for number, (form, value) in enumerate(KINDS.values()):
        secret, call = form(value), f"t{number}"
        into = min(len(secret) - 10, 900)
        across_the_head = f"{'x' * (999 - into)} {secret} {'word ' * 4000}"
        across_the_tail = f"{'word ' * 4000}{secret}\n{'x' * 990}"
        lines += [said("user", f"{'x' * 100} {secret}"), called(call, command=f"ls\n{secret}\n")]
        lines += [returned(call, across_the_head), returned(call, across_the_tail)]
        events.append({"id": call, "role": "user", "text": f"{'x' * 15_850} {secret}"})
    token = KINDS["github"][0](KINDS["github"][1])
    path = claude_code(tmp_path, 1, [*lines, {"customTitle": f"{'x' * 1980} {token}"}])
    assert import_transcripts(sqlite_store, [path]).secrets == 4 * len(KINDS) + 1
    record = {"slug": "added", "title": token, "transcript": events}
    assert upsert_session(sqlite_store, record)[1].secrets == len(KINDS) + 1

    database = Path(sqlite_store.engine.url.database)
    stored = b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))
    assert b"[secret: github-pat]" in stored
    for kind, (_, value) in KINDS.items():
        pieces = (value[at : at + 8].encode() for at in range(0, len(value) - 7, 4))
        assert not any(piece in stored for piece in pieces), kind


def test_text_cleaned_from_a_file_leaves_the_database(sqlite_store, tmp_path):
    database = Path(sqlite_store.engine.url.database)
    for word, change in (("swordfish", "created"), ("*********", "updated")):
        path = claude_code(tmp_path, 1, [said("user", f"The door opens to {word}")])
        assert import_transcripts(sqlite_store, [path]).sessions[0].change == change
    assert not any(b"swordfish" in f.read_bytes() for f in database.parent.glob("*.db*"))


def test_what_the_last_release_stored_stays_whole_and_is_shown_masked(store):
    add(store, transcript=[{"id": "e", "role": "user", "text": "x" * 20_000}])
    pages = [
        [{"id": "e", "role": "user", "text": "Use API_TOKEN=made-"}],
        [{"id": "e", "role": "user", "continued": True, "text": "up-value now"}],
    ]
    with store.write() as db:
        db.execute(text("""UPDATE sessions SET title = '"API_TOKEN=made-up-value"'"""))
        page = text("UPDATE transcript_pages SET events = :e, masked = false WHERE position = :p")
        db.execute(page, [{"e": json.dumps(each), "p": at} for at, each in enumerate(pages)])
    add(store, model="another")

    shown = [{"id": "e", "role": "user", "text": "Use API_TOKEN=[secret: token] now"}]
    assert transcript_page(store, "a")["events"] == shown
    assert transcript_page(store, "a", from_event="e")["events"] == shown
    assert show_session(store, "a")["title"] == "API_TOKEN=[secret: token]"
    assert "made-up" not in json.dumps(ledger_view(store, Filters()))
    with store.read() as db:
        assert load_transcript(db, 1) == shown
        assert db.scalar(text("SELECT title FROM sessions")) == '"API_TOKEN=made-up-value"'
        assert "made-" in db.scalar(text("SELECT events FROM transcript_pages WHERE position = 0"))
