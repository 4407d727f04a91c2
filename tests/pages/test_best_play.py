from urllib.parse import urljoin

from rules_engine import parse_record
from rules_engine.corpus.loader import load


def test_each_slip_links_to_the_step_at_which_its_card_is_played(built):
    rows = built("best-play/").select("#figure-cinch-slips tbody tr")
    assert rows
    for row in rows:
        deal, step, printed, *_ = (" ".join(cell.text.split()) for cell in row.select("th, td"))
        address = urljoin("/best-play/", row.select_one("td a")["href"])
        assert address == f"/deals/cinch/foster-{deal}/#step-{step}"
        record = parse_record(load().games["cinch"].deals[f"foster-{deal}"].record)
        played = record.steps[int(step) - 1]
        assert printed == f"{played.player} plays {played.action.card.sign}"
