"""The cookies that have been signed out, each kept until it would have run out anyway."""

from sqlalchemy import Column, Index, Table, Text

from outcome_contract.store.columns import Instant
from outcome_contract.store.tables.common import metadata

sign_outs = Table(
    "sign_outs",
    metadata,
    Column("cookie_id", Text, nullable=False),
    Column("expires_at", Instant, nullable=False),
)

Index("sign_outs_cookie", sign_outs.c.cookie_id)
