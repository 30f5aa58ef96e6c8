"""Finding secrets in text, and masking them as `[secret: KIND]`. Needs the `analyses` extra."""

from outcome_contract._text.secrets.masking import MARK, mask, mask_all, mask_json, suspects

__all__ = ["MARK", "mask", "mask_all", "mask_json", "suspects"]
