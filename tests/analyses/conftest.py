from tests.support.databases import clock, database_url, postgres, sqlite_store, store  # noqa: F401
