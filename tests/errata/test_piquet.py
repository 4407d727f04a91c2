from tests.errata.findings import at_step, last_step, mends, points


def test_forgotten_tierce(erratum, shown):
    rules = "point", "sequence", "sets", "repique"
    assert [points(shown.events, "Ann", rule) for rule in rules] == [5, 15 + 3, 14, 60]
    mends(erratum, 94, shown.scores["Ann"])


def test_ninety_six(erratum, shown):
    english = at_step(erratum, erratum.step, options={"point_scores": "english"})
    mends(erratum, english.scores["Ben"], shown.scores["Ben"])


def test_below_a_nine(erratum, shown):
    assert last_step(at_step(erratum, erratum.step - 1)) == "Ann play 9S"
    assert points(shown.events, "Ben", "pique") == 30
    ten_led = at_step(erratum, erratum.step - 2)
    ten_led.apply("Ann play TH")
    ten_led.apply("Ben play QH")
    assert points(ten_led.events, "Ben", "pique") == 0
