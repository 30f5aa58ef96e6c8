"""Search: the words of a text, and the index that finds sessions by them."""

from outcome_contract.analyses.search.index import index_sessions
from outcome_contract.analyses.search.words import fact_terms, query_terms, text_terms

__all__ = ["fact_terms", "index_sessions", "query_terms", "text_terms"]
