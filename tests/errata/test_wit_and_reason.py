from tests.errata.findings import last_step
from tests.games.worked import go_on, legal


def test_third_two(shown):
    assert last_step(shown) == "Ann play 7H"
    assert legal(shown) <= {"play AS", "play AC"}
    assert go_on(shown, "Ben play AS; Ann play AH").winners == ("Ann",)
