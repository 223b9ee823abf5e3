"""A House's season: its Fortune, and closing its books."""

from dataclasses import replace

from engine.base.dice import Dice
from engine.core.effects import Part, Total, pairs
from engine.core.play import Play
from engine.core.view import View
from engine.house import books, ties, works
from engine.house.actions import QUEUE
from engine.house.actions.abroad import WageWars
from engine.house.pool import SIDES, Pool
from engine.rules import Rules
from engine.rules.house import Ability, HouseFortune, WealthHolding
from engine.state.events import Fact, only
from engine.state.house import WEALTH, House
from engine.state.realm import Realm


class FortuneRolled(Fact):
    house: str
    kept: list[int]
    modifiers: list[tuple[str, int]]
    total: int
    fortune: str


def pool(view: View) -> Pool:
    house = books.house_of(view)
    own = Pool.of(house, Ability.STATUS, steward=True)
    return replace(own, keep=own.keep + view.rules.house_fortunes.banner_dice * sum(b.uplifted for b in house.banners))


def modifiers(view: View, dice: Dice | None = None) -> Total:
    """What is added to the coming roll. Without dice, the holdings that roll their own are left out."""
    house, rules, parts = books.house_of(view), view.rules, []
    for key, resource in rules.house_resources.items():
        reached = [band for band in resource.fortunes if band.from_score <= house.score(key)]
        parts += [Part(resource.name, band.modifier) for band in sorted(reached, key=lambda b: b.from_score)[-1:]]
    for row in _holdings(rules, house):
        if dice or not row.fortune_dice:
            parts.append(Part(row.name, row.fortunes + (dice.roll(row.fortune_dice, SIDES) if dice else 0)))
    warred, season = house.last.get(WageWars.key), (view.date if dice else view.date.next_month()).seasons
    return Total.of(
        *parts, Part(rules.wage_wars.name, rules.wage_wars.fortunes if warred and warred.seasons == season else 0)
    )


def fortune_at(rules: Rules, total: int) -> HouseFortune:
    return min(rules.fortunes.values(), key=lambda row: min(abs(total - listed) for listed in row.totals))


def roll(play: Play) -> None:
    works.write_off(play)
    for realm, house in books.houses(play):
        _befall(play, realm, house)
        ties.muster(play, realm, house)
        QUEUE.remember(realm, house)


def _befall(play: Play, realm: Realm, house: House) -> None:
    view, dice = play.view(realm), play.dice("fortunes", realm.id)
    kept, _ = pool(view).throw(dice)
    added = modifiers(view, dice)
    total = sum(kept) + added.value
    fortune = fortune_at(play.rules, total)
    parts = pairs(added.parts)
    rolled = FortuneRolled(house=house.name, kept=kept, modifiers=parts, total=total, fortune=fortune.name)
    cause, reason = play.tell(rolled, only(realm.id)), f"House Fortunes ({fortune.name})"
    if open_to_it := [key for key in play.rules.house_resources if fortune.gain or house.free(key)]:
        resource, points = dice.pick(open_to_it), dice.d(fortune.die)
        if fortune.gain:
            extra = _windfall(play.rules, house, dice) if resource == WEALTH else 0
            books.gain(play, house, resource, points + extra, reason, cause)
        else:
            books.spend(play, house, resource, points, reason, cause)
    ties.sway_banners(play, realm, house, fortune.banner_loyalty, reason, cause)


def _holdings(rules: Rules, house: House) -> list[WealthHolding]:
    return [rules.wealth_holdings[site.kind] for site in house.investments if site.finished]


def _windfall(rules: Rules, house: House, dice: Dice) -> int:
    rows = _holdings(rules, house)
    return dice.roll(sum(row.windfall for row in rows), max([1, *(row.windfall_die for row in rows)]))
