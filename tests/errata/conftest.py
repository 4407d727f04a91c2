"""`test_<name>` in `test_<game>.py` holds the erratum `<game>.<name>` against the engine."""

import pytest

from rules_engine.corpus.loader import load
from tests.errata.findings import at_step, held_by


@pytest.fixture
def erratum(request):
    errata = {held_by(each): each for game in load().games.values() for each in game.errata}
    return errata[request.path.stem, request.node.originalname]


@pytest.fixture
def shown(erratum):
    """The state at the step to which the page sends a reader."""
    return at_step(erratum, erratum.step)
