"""What the second stored format changes for runs."""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    pass
