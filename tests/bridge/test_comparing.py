from tests.bridge.asking import OPENING, answer, ask

# Ben holds Low, the two, and Ann wins it. She has High, and Game by 17 to 3; he saves the Jack.
WHOLE = OPENING.replace(
    "Ben play 9C\n",
    "Ben play TC\nAnn play 7S\nBen play QS\nBen play JD\nAnn play 3D\n"
    "Ben play 6H\nAnn play 8D\nAnn play 5H\nBen play 9C\n",
)


def test_two_readings_of_low_part_at_the_count():
    found = ask("compare", record=WHOLE, first="", second="low:captor")
    assert found["parting"] == {"step": 16, "rule": "all-fours.low"}
    assert [side["result"] for side in found["sides"]] == ["Ann 2; Ben 2.", "Ann 3; Ben 1."]
    assert [side["readings"] for side in found["sides"]] == [{"low": "holder"}, {"low": "captor"}]


def test_notes_are_marked_on_a_side_that_plays_otherwise_than_they_were_written_for():
    def notes_for(record, second):
        sides = ask("compare", record=record, first="", second=second)["sides"]
        return [side["notes_for"] for side in sides]

    written = {"edition": "foster-1914", "readings": {"low": "holder"}}
    assert notes_for(WHOLE, "low:captor") == [None, written]
    assert notes_for(OPENING, "low:captor") == [None, None]  # It stops before the count.


def test_an_edition_that_cannot_seat_the_players_has_a_reason_and_no_table():
    three = 'format = 1\ngame = "all-fours"\nplayers = ["A", "B", "C"]\nactions = ""'
    found = ask("compare", record=three, first="", second="cotton-1674")
    assert found["parting"]["step"] == 0
    assert found["sides"][1]["line"] is None
    assert "2 players" in found["sides"][1]["fault"]["reason"]


def test_an_unknown_option_is_refused():
    assert "no option" in answer("compare", record=WHOLE, first="x:1", second="")["fault"]["reason"]
