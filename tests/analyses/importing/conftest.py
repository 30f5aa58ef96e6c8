import pytest

from outcome_contract.analyses.importing import import_transcripts, transcript_files
from outcome_contract.analyses.sessions import show_session
from outcome_contract.analyses.sessions.transcript import load_transcript


class Importer:
    def __init__(self, store):
        self.store = store

    def __call__(self, *paths):
        return import_transcripts(self.store, transcript_files(paths))

    def only(self, *paths):
        """The one session that these paths give, with its events."""
        [imported] = self(*paths).sessions
        with self.store.read() as db:
            events = load_transcript(db, imported.id)
        return show_session(self.store, imported.id) | {"events": events}

    def said(self, *paths):
        return [(event["role"], event["text"]) for event in self.only(*paths)["events"]]


@pytest.fixture
def importer(sqlite_store):
    return Importer(sqlite_store)
