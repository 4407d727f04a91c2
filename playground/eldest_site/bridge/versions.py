"""An edition and readings as an address or a form gives them: `cotton-1674,low:captor`."""

from rules_engine.records.versions import parse_version, spelt

__all__ = ["parse_version", "spelt"]
