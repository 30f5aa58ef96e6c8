"""What the second stored format changes for the pages."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "sign_outs",
        sa.Column("cookie_id", sa.Text, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_index("sign_outs_cookie", "sign_outs", ["cookie_id"])
