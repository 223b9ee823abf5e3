"""A House's sheet and its queue of actions, in words."""

from collections.abc import Iterator

from bot.text.card import Card
from bot.text.markup import bar, bold, count, lines, listed, signed, small
from bot.text.orders import lapsing
from engine.core.orders.kind import Phase
from engine.core.view import View
from engine.handlers import ORDERS
from engine.house import assets, books, fortunes, ties
from engine.house.actions import QUEUE
from engine.house.pool import percent
from engine.state.house import Banner, Fief, House, Site, Stronghold, Troop, Work
from engine.state.orders import Order

_NOTHING = "No action is ordered. The House has one each month, and an unused one is lost."


def sheet(view: View) -> Card:
    house = books.house_of(view)
    card = Card(house.name, f"Its lord is {view.polity(view.realm.id).ruler}.", footer=str(view.date))
    card.add("Resources", *(_resource(view, house, key) for key in view.rules.house_resources))
    card.add(
        "The lord",
        f"Status {house.status} (Steward bonus dice {house.steward})",
        f"Persuasion {house.persuasion} · Cunning {house.cunning}",
    )
    card.add("Holdings", *(_site(site) for site in house.sites if site.finished))
    card.add("Domains", *_domains(view, house))
    forces: list[Troop | Banner] = [*house.troops, *house.banners]
    card.add("Troops and bannermen", *(_force(view, one) for one in forces))
    card.add("Under way", *(_under_way(view, work) for work in house.works if not work.finished))
    added = fortunes.modifiers(view)
    parts = (f"{part.label} {signed(part.amount)}" for part in added.parts)
    card.add("House Fortunes", f"Each season: {', '.join([str(fortunes.pool(view)), *parts])}.")
    card.add("What your spies have seen", *_sightings(view, house))
    return card.add("Coming months", *(list(_coming(view)) or [_NOTHING]))


def queue(view: View) -> Card:
    house = books.house_of(view)
    text = lines(*_coming(view)) or _NOTHING
    return Card(f"Actions of {house.name}", text, footer=f"It is now {view.date}. {_idle(view) or ''}".strip())


def at_a_glance(view: View) -> Iterator[str]:
    if books.has_house(view):
        yield f"Actions waiting {len(QUEUE.queued(view))}"
        yield from filter(None, [_idle(view)])


def chance(view: View, order: Order) -> str:
    trial = QUEUE.trial_of(view, order)
    return percent(trial.chance()) if trial else "no test"


def _idle(view: View) -> str | None:
    idle = QUEUE.free_months(view)
    return f"{count(idle, 'month')} of this season still free." if idle else None


def _coming(view: View) -> Iterator[str]:
    season, queued = ORDERS.reckon(view), QUEUE.queued(view)
    # One that lapses leaves its month to the next.
    for month, order in QUEUE.dated(view, [order for order in queued if not season.of(order).lapse]):
        what = f"{month or 'Then'}: {bold(ORDERS.describe(view, order))}"
        yield f"{what} · {chance(view, order)}{' · repeats until done' if order.repeat else ''}"
        if doubt := season.doubt(order):
            yield small(doubt)
    yield from lapsing(season, Phase.HOUSE)


def _resource(view: View, house: House, key: str) -> str:
    name, score, invested = view.rules.house_resources[key].name, house.score(key), house.invested(key)
    if invested > score:
        return f"{bold(f'{name} {score}')} · invested {invested}, so none is free until it passes that"
    return bold(f"{name} {score}") + (f" · invested {invested}, free {score - invested}" if invested else "")


def _site(site: Site) -> str:
    return f"{site.name}: free Military {site.cost}" if isinstance(site, Stronghold) else site.name


def _domains(view: View, house: House) -> Iterator[str]:
    for province in view.provinces:
        size, coming = assets.size(view.rules, house, province.id), assets.next_size(view.rules, house, province.id)
        points, title = assets.community_points(house, province.id), assets.at(house.fiefs, province.id)
        growing = points > (size.cost if size else 0)
        parts = (
            province.terrain,
            size.name if size else "",
            f"{points} of {coming.cost} toward a {coming.name}" if growing and coming else "",
            f"its title ties up {title.points} Lands" if title and title.finished else "",
        )
        yield f"{province.name}: {', '.join(filter(None, parts))}"
    if house.grants:
        yield small(f"The GM lets you sue for {listed(view.land(key).name for key in house.grants)}.")


def _force(view: View, force: Troop | Banner) -> str | None:
    strength = f"Strength {ties.strength(view.rules, force.points)}"
    if isinstance(force, Troop):
        return f"{force.name}: {strength}" if force.finished else None
    willing = force.loyalty >= view.rules.uplift_banner_house.marches_from
    what = "banner house" if force.uplifted else "household"
    return f"{force.name} ({what}): Loyalty {signed(force.loyalty)}, {strength if willing else 'will not march'}"


def _under_way(view: View, work: Work) -> str:
    if isinstance(work, Site) and not work.lacking:
        return f"{work.name}: Months left {work.months}, finished on {view.date.next_month(max(1, work.months))}"
    unit = "Victory Points" if isinstance(work, Fief) else view.rules.house_resources[work.resource].name
    return f"{work.name}: {bar(work.points, work.cost)} {unit} {work.points} of {work.cost}"


def _sightings(view: View, house: House) -> Iterator[str]:
    for realm, seen in house.sightings.items():
        scores = (f"{view.rules.house_resources[key].name} {score}" for key, score in seen.resources.items())
        yield f"{view.names.get(realm, 'A fallen realm')} (on {seen.date}): {', '.join(scores)}"
