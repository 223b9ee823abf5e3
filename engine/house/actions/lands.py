"""Acquire Lands."""

from collections.abc import Iterator

from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.known import KnownProvince
from engine.core.orders.kind import Candidate
from engine.core.play import Play
from engine.core.view import View
from engine.economy import provinces
from engine.house import assets, books, ties
from engine.house.action import Attempt, HouseOrder, progress
from engine.state.events import EVERYONE, Fact
from engine.state.holder import show_halves
from engine.state.house import DEFENSE, LANDS, Fief
from engine.state.orders import Order
from engine.state.province import Province
from engine.war import claims, fronts, pacts


class DomainAcquired(Fact, weight=6):
    realm: str
    house: str
    province: str
    former: str  # none if it was unclaimed


def land_cost(view: View, land: KnownProvince) -> int:
    rules = view.rules
    return assets.terrain_cost(rules, land.terrain) + rules.communities[rules.acquire_lands.community].cost


def stronghold_on(view: View, land: KnownProvince) -> str | None:
    """The greatest defense holding there: another House's, or what its fortress or its Walls count as."""
    rows, level = view.rules.defense_holdings, fronts.fortress(view, land)
    counted = (key for key, row in rows.items() if 0 < row.fortress <= level or set(row.holdings) & set(land.holdings))
    return max((*counted, *view.strongholds(land.id)), key=lambda key: rows[key].cost, default=None)


def ally(view: View) -> str | None:
    """Whoever would put in a word for the House."""
    banners = (banner.name for banner in ties.loyal(view.rules, books.house_of(view)) if banner.uplifted)
    return next((view.names[key] for key in pacts.allies(view, view.realm.id)), None) or next(banners, None)


class AcquireLands(HouseOrder):
    key = "acquire-lands"
    target_question = "Which province?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        house = books.house_of(view)
        known = dict.fromkeys((*(fief.province for fief in house.fiefs), *house.grants, *_border(view)))
        lands = sorted(
            (view.land(key) for key in known if key not in view.realm.provinces), key=lambda p: bool(p.owner)
        )
        return [Candidate(land.id, land.name, f"{land.terrain}, {land_cost(view, land)} Lands") for land in lands]

    def check_means(self, view: View, order: Order) -> None:
        house, land = books.house_of(view), view.land(order.target_id)
        suit = assets.at(house.fiefs, land.id)
        if land.owner and view.polity(land.owner).capital == land.id:
            raise Refusal(f"{land.name} is the capital of {view.names[land.owner]}, and only war can take it.")
        if suit and land.owner not in (None, suit.sought_from):
            raise Refusal(f"{land.name} has changed hands since your suit began.")
        if land.owner and land.id not in house.grants and not suit:
            self._check_beaten(view, land, land.owner)
        if kind := stronghold_on(view, land):
            row = view.rules.defense_holdings[kind]
            books.need(view, DEFENSE, row.cost, f"The {row.name} at {land.name}")
        if not suit or suit.lacking:
            books.need(view, LANDS, 1, "Each Victory Point")

    def lacking(self, view: View, order: Order) -> int:
        suit = assets.at(books.house_of(view).fiefs, order.target_id)
        return suit.lacking if suit else land_cost(view, view.land(order.target_id))

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        walls = stronghold_on(view, view.land(order.target_id))
        return {LANDS: 2 if ally(view) else 1, DEFENSE: view.rules.defense_holdings[walls].cost if walls else 0}

    def expect(self, view: View, order: Order) -> Iterator[str]:
        land, rule = view.land(order.target_id), view.rules.acquire_lands
        suit, friend = assets.at(books.house_of(view).fiefs, land.id), ally(view)
        yield (
            f"Two intrigues a month, with the help of {friend}."
            if friend
            else "One intrigue a month; an ally makes two."
        )
        won, cost = (suit.points, suit.cost) if suit else (0, land_cost(view, land))
        yield from progress(view, LANDS, won, cost, "Each one won is a Victory Point, and")
        halves = land.halves if land.owner else rule.halves
        strain = ", ".join(f"{figure.title()} {signed(by)}" for figure, by in provinces.strain(view, halves).items())
        yield f"It then joins your realm at Size {show_halves(halves)}: {strain}."
        if kind := stronghold_on(view, land):
            yield f"Its stronghold then ties up {view.rules.defense_holdings[kind].cost} Defense."
        if land.owner:
            yield f"{view.names[land.owner]} will resent it, and gain a claim against you."

    def perform(self, attempt: Attempt) -> bool:
        play, house, view = attempt.play, attempt.house, attempt.view
        suit = assets.at(house.fiefs, attempt.target)
        for _ in range(2 if ally(view) else 1):
            if (not suit or suit.lacking) and house.free(LANDS) and (result := attempt.roll()).degrees:
                suit = suit or assets.fief(play, house, attempt.target, land_cost(view, view.land(attempt.target)))
                books.invest(play, house, suit, 1, "A Victory Point", result.event)
        if suit and not suit.lacking:
            _take_possession(attempt, suit)
        return bool(suit and suit.finished)

    def _check_beaten(self, view: View, land: KnownProvince, owner: str) -> None:
        beaten, months = view.affairs.last_defeat.get(owner), view.rules.acquire_lands.defeated_months
        if beaten is None or view.date.months - beaten.months > months:
            raise Refusal(
                f"{land.name} belongs to {view.names[owner]}, which has lost no battle in {months} months. "
                "Choose unclaimed land."
            )
        if not view.polity(owner).is_rival:
            raise Refusal(f"{land.name} belongs to other players, so it needs the GM's leave. Ask with /petition.")


def _border(view: View) -> Iterator[str]:
    return (near for province in view.provinces for near in province.neighbours)


def _take_possession(attempt: Attempt, suit: Fief) -> None:
    play, realm, house, rule = attempt.play, attempt.realm, attempt.house, attempt.play.rules.acquire_lands
    province, walls = play.game.provinces[suit.province], stronghold_on(attempt.view, attempt.view.land(suit.province))
    former = play.game.polity(province.owner) if province.owner else None
    news = DomainAcquired(
        realm=realm.name, house=house.name, province=province.name, former=former.name if former else ""
    )
    cause = play.tell(news, EVERYONE, [realm.id, *([former.id] if former else [])])
    if former:
        ledger.relate(play, realm, former, rule.relationship, f"The title to {province.name}", cause)
        claims.grant(play, former, realm, f"the title to {province.name}", cause)
    else:
        _resize(play, province, rule.halves + play.rules.province_types[province.type].halves, cause)
    provinces.transfer(play, province, realm, rule.name, cause)
    house.grants = [key for key in house.grants if key != province.id]
    suit.finished = True
    # The price included a community, which from now on keeps its own points.
    moved = -ledger.change(play, suit, "points", -play.rules.communities[rule.community].cost, rule.name, cause=cause)
    ledger.put(play, suit, "cost", suit.points, rule.name, cause=cause)
    ledger.change(play, assets.community(play, house, province.id), "points", moved, rule.name, cause=cause)
    if walls:
        site = assets.stronghold(play, house, walls, province.id)
        site.months, site.finished = 0, True
        books.invest(play, house, site, site.cost, rule.name, cause)


def _resize(play: Play, province: Province, halves: int, cause: str) -> None:
    reason = play.rules.acquire_lands.name
    for pops in ("commoners", "burghers"):
        ledger.put(play, province, pops, getattr(province, pops) * halves // province.halves, reason, cause=cause)
    ledger.put(play, province, "halves", halves, reason, cause=cause)
