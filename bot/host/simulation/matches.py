"""The tournament's games, and what its targets need to know of each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from bot.host.simulation import latecomer
from bot.host.simulation.groups import EARLY
from engine import turn
from engine.base.calendar import Date, Span
from engine.core.characteristics import military, wealth
from engine.core.ledger import Changed
from engine.core.play import Play
from engine.economy.upkeep import WASTE
from engine.realms.founding import found, new_game
from engine.rules import load_rules
from engine.state.events import Event, facts_of
from engine.state.game import GameSettings, Wars
from engine.state.realm import Realm
from engine.styles import playing
from engine.styles.kept import CONTESTANTS
from engine.styles.style import Style
from engine.war import aftermath, armies, fronts, marshal
from engine.war.reports import BattleReported


class Position(NamedTuple):
    """A realm at a year's end. One that has fallen has nothing but its Renown."""

    renown: int
    standing: int = 0  # Wealth + Military
    power: int = 0
    provinces: int = 0
    coin: int = 0
    collect: int = 0
    wasted: int = 0  # all the coin that its court has used up


@dataclass
class Match:
    years: list[list[Position]] = field(default_factory=list)  # by seat
    rival_power: int = 0  # the strongest rival's, at the end
    attacks: list[bool] = field(default_factory=list)  # whether each was won, on a rival with no deployment
    spent: Counter[str] = field(default_factory=Counter)  # Military, by the Horde that it bought
    names: Sequence[str] = ()  # of the styles, by seat
    latecomer: bool | None = None  # whether it lasted; None if there was no conqueror to found it beside


class Table:
    """A game in which each seat is played in a style or, for None, by the steward. Nobody needs leave for a war."""

    def __init__(self, seed: int, styles: Sequence[Style | None]) -> None:
        rules = load_rules()
        self.play = Play(new_game(seed, rules, settings=GameSettings(wars=Wars.OPEN)), rules)
        self.realms = [found(self.play, f"Seat {number + 1}") for number in range(len(styles))]
        self.seats = {realm.id: style for realm, style in zip(self.realms, styles, strict=True) if style}
        for key, style in self.seats.items():
            playing.adopt(self.play, self.play.game.realms[key], style)
        self.match, self._wasted = Match(), Counter[str]()

    def play_years(self, years: int, *, watch_attacks: bool = False) -> Match:
        for _ in range(years):
            self.play_until(self.play.date.end_of(Span.YEAR), watch_attacks=watch_attacks)
            self.match.years.append([self._position(realm) for realm in self.realms])
        self.match.rival_power = max((rival.field_power for rival in self.play.rivals()), default=0)
        return self.match

    def play_until(self, end: Date, *, watch_attacks: bool = False) -> None:
        while self.play.date < end:
            self._play_a_month(watch_attacks=watch_attacks)

    def _play_a_month(self, *, watch_attacks: bool) -> None:
        play = self.play = Play(self.play.game, self.play.rules)
        playing.act(play, self.seats)
        undeployed = _without_deployments(play) if watch_attacks else None
        turn.advance(play, Span.MONTH)
        if watch_attacks:
            self.match.attacks += attacks_on_rivals(play, play.events if undeployed is None else undeployed)
        for report in facts_of(BattleReported, play.events):
            self.match.spent.update(report.spent)
        for change in (one for one in facts_of(Changed, play.events) if one.reason == WASTE):
            self._wasted[change.holder] += change.before - change.after

    def _position(self, realm: Realm) -> Position:
        if not realm.standing:
            return Position(realm.renown)
        view = self.play.view(realm)
        standing, power = wealth(view).value + military(view).value, armies.field_power(view).value
        purse = realm.coin, realm.last_collect, self._wasted[realm.id]
        return Position(realm.renown, standing, power, len(realm.provinces), *purse)


def seating(seed: int) -> list[str]:
    """Any four seeds from a multiple of 4 give each style each seat, and any 24 give every order."""
    first, *rest = CONTESTANTS
    orders = list(permutations(rest))
    order, turned = [first, *orders[seed // len(CONTESTANTS) % len(orders)]], seed % len(CONTESTANTS)
    return order[turned:] + order[:turned]


def contest(seed: int, years: int, *, with_latecomer: bool) -> Match:
    """The four styles against each other. The latecomer is founded in a copy, so that it sways no other figure."""
    names = seating(seed)
    table = Table(seed, [CONTESTANTS[name] for name in names])
    match = table.play_years(EARLY)
    match.names = names
    if with_latecomer:
        copy = Play(table.play.game.copied(), table.play.rules)
        match.latecomer = latecomer.lasts(copy, table.seats, table.realms[names.index("conqueror")].id)
    return table.play_years(years - EARLY, watch_attacks=True)


def mirror(seed: int, years: int) -> Match:
    """One style in all four seats, each style in turn."""
    name = list(CONTESTANTS)[seed % len(CONTESTANTS)]
    match = Table(seed, [CONTESTANTS[name]] * len(CONTESTANTS)).play_years(years)
    match.names = [name] * len(CONTESTANTS)
    return match


def alone(seed: int, years: int, style: Style | None) -> list[int]:
    """Wealth + Military at each year's end, as the only player's realm."""
    return [only.standing for (only,) in Table(seed, [style]).play_years(years).years]


def attacks_on_rivals(play: Play, events: Iterable[Event]) -> list[bool]:
    """Whether each attack that a realm led against a rival was won."""
    results = []
    for event in (one for one in events if isinstance(one.fact, aftermath.Battle)):
        won = not isinstance(event.fact, aftermath.AttackRepelled)
        attacker, defender = event.about if won else reversed(event.about)
        if attacker in play.game.realms and defender in play.game.rivals:
            results.append(won)
    return results


def _without_deployments(play: Play) -> list[Event] | None:
    """The coming month as it would go if those who attack a rival left all to the marshal, unless they have."""
    if not play.date.next_month().ends_season:
        return None
    due = (front for front in fronts.coming(play.onlooker()) if front.defender in play.game.rivals)
    attackers = {key for front in due for key in front.attackers if key in play.game.realms}
    if not any(order.kind == marshal.DEPLOY for key in attackers for order in play.game.realms[key].orders):
        return None
    copy = Play(play.game.copied(), play.rules)
    for realm in (copy.game.realms[key] for key in attackers):
        realm.orders = [order for order in realm.orders if order.kind != marshal.DEPLOY]
    turn.advance(copy, Span.MONTH)
    return copy.events
