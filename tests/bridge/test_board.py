"""The board and the cards in the middle, as Python describes them and as the widget places pegs."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import eldest_site
from eldest_site.bridge.table import describe_table
from rules_engine.core.position import table_of
from tests.games.worked import go_on, played

LAID_OUT = """
    deal Ann 4S 3D 5C 4C AS TC; deal Ben 2D AH 2H 3C JC JS; Ann discard AS TC; Ben discard JC JS
"""
TO_FIFTEEN = "turn QS; Ann play 4S; Ben play 2D; Ann play 3D; Ben play AH; Ann play 5C"


def described(state):
    return describe_table(table_of(state))


def pegs(state):
    return [(it["name"], it["back"], it["front"]) for it in described(state)["board"]["tracks"]]


def middle(state):
    return [(it["label"], it["cards"]) for it in described(state)["zones"] if it["middle"]]


def test_the_back_peg_stands_behind_all_that_one_step_scored():
    state = played("cribbage", "Ann Ben", LAID_OUT + TO_FIFTEEN, scores={"Ann": 20})
    assert pegs(state) == [("Ann", 23, 30), ("Ben", 0, 4)]  # Her five made 2 and 5.
    assert pegs(go_on(state, "Ben play 2H")) == [("Ann", 23, 30), ("Ben", 0, 4)]


def test_partners_share_a_track_and_a_game_without_a_board_has_none():
    board = described(played("don", "Ann Ben Cy Di", scores={"Di": 7}))["board"]
    tracks = [(it["name"], it["seats"], it["front"]) for it in board["tracks"]]
    assert tracks == [("Ann & Cy", [0, 2], 0), ("Ben & Di", [1, 3], 7)]
    assert described(played("all-fours", "Ann Ben"))["board"] is None


def test_the_middle_holds_the_crib_then_the_count_and_then_the_crib_itemised():
    state = played("cribbage", "Ann Ben", LAID_OUT)
    assert middle(state.view("Ann")) == [("Ben’s crib", "AS TC ?? ??")]
    assert middle(go_on(state, TO_FIFTEEN)) == [("count 15", "4S 2D 3D AH 5C")]
    go_on(state, "Ben play 2H; Ann play 4C; Ben play 3C")
    assert middle(state.view("Ann")) == [("Ben’s crib 9: pairs 2, runs 6, nob 1", "AS TC JS JC")]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_peg_goes_up_the_outer_row_and_down_the_inner_and_may_go_round_again():
    module = (Path(eldest_site.__file__).parent / "web/widget/board.js").as_uri()
    script = f"""
        const {{ hole }} = await import({json.dumps(module)});
        const board = {{ row: 30, group: 5, target: 121 }};
        console.log(JSON.stringify(Array.from({{ length: 125 }}, (_, at) => hole(at, board))));
    """
    run = ["node", "--input-type=module", "-e", script]
    holes = json.loads(subprocess.run(run, capture_output=True, check=True).stdout)
    along = [it["along"] for it in holes]
    assert [it["row"] for it in holes[:61]] == ["game"] + ["outer"] * 30 + ["inner"] * 30
    assert along[:31] == sorted(set(along[:31]))
    assert along[31:61] == along[30:0:-1]
    assert holes[61:121] == holes[1:61]
    assert holes[121] == holes[124] == holes[0]
