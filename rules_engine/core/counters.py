"""Games of counters: stakes, pools and payments between players."""

from collections.abc import Iterable

from rules_engine.core.actions import quickly
from rules_engine.core.events import Moved, Paid, PoolWon, Staked
from rules_engine.core.table import OptionsT, Table


class CounterTable(Table[OptionsT]):
    """A table at which each plays for himself, and a score is the counters he has won or lost."""

    def stake(
        self,
        seats: Iterable[int],
        amount: int,
        pools: Iterable[str],
        rule: str,
        why: str = "",
        *details: object,
    ) -> None:
        """Each of the seats pays the amount into each of the pools."""
        pools = tuple(pools)
        names: tuple[str, ...] = ()
        for seat in seats:
            names += (self.players[seat],)
            self.scores[seat] -= amount * len(pools)
        for pool in pools:
            self.pools[pool] += amount * len(names)
        self.log.append(quickly(Staked, (self.rule_ids[rule], names, pools, amount, why, details)))

    def take_pool(
        self,
        seat: int,
        pool: str,
        rule: str,
        why: str = "",
        *details: object,
        amount: int | None = None,
    ) -> None:
        """The seat takes the whole pool, or this amount of it."""
        amount = self.pools[pool] if amount is None else amount
        self.pools[pool] -= amount
        self.scores[seat] += amount
        name = self.players[seat]
        self.log.append(PoolWon(self.rule_ids[rule], name, pool, amount, why, details))

    def move_pool(
        self, amount: int, source: str, target: str, rule: str, why: str = "", *details: object
    ) -> None:
        self.pools[source] -= amount
        self.pools[target] += amount
        self.log.append(Moved(self.rule_ids[rule], amount, source, target, why, details))

    def collect(
        self,
        seat: int,
        amount: int,
        payers: Iterable[int],
        rule: str,
        why: str = "",
        *details: object,
    ) -> None:
        """The seat gets the amount from each of the payers. Nobody pays himself."""
        payers = [payer for payer in payers if payer != seat]
        for payer in payers:
            self.scores[payer] -= amount
            self.scores[seat] += amount
        names = tuple(self.players[payer] for payer in payers)
        self.log.append(Paid(self.rule_ids[rule], names, self.players[seat], amount, why, details))
