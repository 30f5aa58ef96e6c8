"""What the second stored format changes for transcripts."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
