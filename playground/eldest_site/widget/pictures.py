"""Cards and pools for a page, in the markup that the widget's own style sheet draws."""

from collections.abc import Iterable
from html import escape

from eldest_site.bridge.table import pool_label
from rules_engine import Card
from rules_engine.core.display import Pool


def card_row(cards: Iterable[Card], *, small: bool = False) -> str:
    """Cards side by side. Small ones suit a line of text; `--eh-card` sets any other width."""
    return f'<span class="cd-row{" cd-small" if small else ""}">{_cards(cards)}</span>'


def pool_row(pools: Iterable[Pool]) -> str:
    """Each pool's vessel, marked with its cards, above its name."""
    return f'<span class="cd-pools">{"".join(map(_pool, pools))}</span>'


def _cards(cards: Iterable[Card]) -> str:
    return "".join(
        f'<span class="cd-card" data-card="{card}" role="img" aria-label="{card.name}"></span>'
        for card in cards
    )


def _pool(pool: Pool) -> str:
    vessel = f'<span class="cd-vessel" data-vessel="{pool.vessel}">{_cards(pool.cards)}</span>'
    label = f'<span class="cd-label">{escape(pool_label(pool))}</span>'
    return f'<span class="cd-pool">{vessel}{label}</span>'
