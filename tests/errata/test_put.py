import pytest

from rules_engine import IllegalActionError, replay
from tests.errata.findings import last_step, record_of


def test_high_game(erratum, shown):
    assert last_step(shown) == "Rook play 2C"
    assert replay(record_of(erratum)).winners == ("Rook",)
    with pytest.raises(IllegalActionError, match="does not hold ♣2"):
        replay(record_of(erratum, "3H 3S 2C", "3H 3S 3C"))
