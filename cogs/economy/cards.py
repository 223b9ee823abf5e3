"""The treasury, the provinces and research in words."""

from collections.abc import Iterator

from bot.text import rank
from bot.text.card import Card
from bot.text.markup import bar, bold, code, count, countdown, figure, lines, listed, signed, small
from bot.text.orders import lapsing
from bot.text.own_figures import figure_lines
from engine.base.calendar import HARVEST_MONTH, Span
from engine.core.effects import Total
from engine.core.orders.kind import Phase
from engine.core.view import View
from engine.economy import collect, feed, governing, growth, holdings, loans, needs, outlook, research, unrest
from engine.economy.payments import coin_due, grain_due
from engine.economy.stability import resting_unrest, stability
from engine.economy.upkeep import hoard_limit, stipends, upkeep
from engine.handlers import ORDERS
from engine.state.economy import BANDS, Payment
from engine.state.holder import show_halves
from engine.state.province import Province
from engine.war import pay


def all_upkeep(view: View) -> Total:
    return Total((*upkeep(view).parts, *pay.upkeep(view).parts))


def at_a_glance(view: View) -> Iterator[str]:
    season = ORDERS.reckon(view)
    allowed = season.at_act.realm.authority
    yield f"Authority {allowed}" + (f" ({season.unspent} left)" if season.unspent != allowed else "")
    yield f"Income {collect.income(view).value}"
    yield f"Upkeep {all_upkeep(view).value}"
    yield f"Stability {stability(view).value}"


def authority_left(view: View) -> str:
    season = ORDERS.reckon(view)
    return f"Authority left this season: {season.unspent} of {season.at_act.realm.authority}."


def treasury(view: View) -> Card:
    realm, turn = view.realm, view.date.next_turn()
    takings, owed, served = collect.income(view), all_upkeep(view), outlook.next_meal(view)
    season = ORDERS.reckon(view)
    after, left = season.at_act.realm.coin, season.after.realm.coin
    card = Card(f"Treasury of {realm.name}", footer=f"{view.date} · /why explains any figure")
    card.text = (
        f"{bold(f'Coin {realm.coin}')} · {view.rules.tax_levels[realm.tax].name}\n"
        f"As things stand, {after} after the Upkeep of {turn}"
        + (f", and {left} after your acts." if left != after else ".")
    )
    card.text = lines(card.text, *lapsing(season, Phase.ACTS), authority_left(view))
    card.add(f"Income {takings.value}", *_parts(takings))
    card.add(f"Upkeep {owed.value}", *_parts(owed))
    card.add("Between realms", *(_payment(view, one, takings.value) for one in realm.payments if not one.route))
    card.add(
        "Loans", *(f"{one.name}: Debt {one.owed}, interest {loans.interest(view, one)}" for one in realm.loans.values())
    )
    harvest = next(one for one in map(view.date.next_turn, range(1, 5)) if one.month == HARVEST_MONTH)
    card.add(
        f"Grain {realm.grain}",
        f"Eaten each season {served.needed}",
        f"Spoilage {feed.spoilage(view).value}%",
        f"Harvest {collect.harvest(view).value}, on {harvest}",
        inline=True,
    )
    met = needs.fulfilment(view).items()
    card.add(
        "Needs", *(f"{view.rules.needs[key].name} {BANDS[one.band]} ({one.percent}%)" for key, one in met), inline=True
    )
    return card.add(
        f"At the year's end, {view.date.end_of(Span.YEAR)}",
        f"Stipends {stipends(view).value}",
        f"The court uses up {view.rules.stipends.hoard_percent}% of any coin above {hoard_limit(view)}.",
        *rank.rising(view),
    )


def provinces(view: View) -> Card:
    card = Card(f"Provinces of {view.realm.name}", footer=str(view.date))
    card.text = lines(f"Stability {stability(view).value}", *_governed(view))
    for province in view.provinces:
        card.add(
            province.name + (" (capital)" if province.id == view.realm.capital else ""), *_province(view, province)
        )
    return card


def studies(view: View) -> Card:
    rule, most = view.rules.study, research.capacity(view).value
    card = Card(f"Research in {view.realm.name}", footer=str(view.date))
    card.text = (
        f"You can study {count(most, 'line')} at a time, each for {view.rules.upkeep.research} coin a season. "
        f"A line with {rule.months} months of study gains a step at the year's end. Start one with {code('/act')}."
    )
    for line, row in view.rules.research.items():
        done = view.realm.research.get(line, 0)
        steps = (
            f"✓ {step.name}: {step.about}" if number < done else small(f"{step.name}: {step.about}")
            for number, step in enumerate(row.steps)
        )
        card.add(f"{row.name} {min(done, len(row.steps))}/{len(row.steps)}", _progress(view, line), *steps)
    return card


def warnings(view: View) -> Iterator[str]:
    served, turn = outlook.next_meal(view), view.date.next_turn()
    if served.dead:
        yield f"Famine on {turn}: there is neither grain nor coin enough, and {count(served.dead, 'pop')} will starve."
    elif served.spent:
        yield f"Grain runs out on {turn}. Buying what is missing will take {served.spent} coin."
    elif empty := outlook.grain_runs_out(view):
        price = view.rules.feed.grain_per_coin
        yield f"Grain will run out on {empty}. What is missing is then bought, at {price} grain a coin."
    owed, has = all_upkeep(view).value, outlook.coin_for_feed(view) - served.spent
    if owed > has:
        yield f"Upkeep cannot be met: it needs {owed} coin, and you will have {has}. Raise taxes or borrow with /act."
    yield from _revolts(view)
    if governing.ungoverned(view):
        yield " ".join([governing.troubles(view), *governing.burden(view)])
    yield from rank.falling(view)


def _governed(view: View) -> Iterator[str]:
    yield f"You hold {count(len(view.provinces), 'province')}, and can govern {governing.reach(view).value}."
    if loose := governing.ungoverned(view):
        yield governing.troubles(view)
        if governing.TOO_FAR in loose.values():
            yield from rank.rising(view)
    yield from governing.burden(view)


def _revolts(view: View) -> Iterator[str]:
    rule = view.rules.revolt
    risen = {thread.scene.province for thread in view.threads.values() if thread.kind == unrest.REVOLT}
    for province in view.provinces:
        if province.id in risen:
            cure = f", or bring Unrest {province.unrest} under {rule.closes_under}" if province.in_revolt else ""
            yield f"{province.name} is in revolt. Set an officer on it with /threads{cure}."
        elif unrest.drifted(view, province) >= rule.opens_at:
            yield f"{province.name} will revolt this season, at Unrest {rule.opens_at} or more. Calm it with /act."
        elif resting_unrest(view, province).value >= rule.opens_at:
            yield f"{province.name} is drifting toward revolt. See /why Resting unrest."


def _parts(total: Total) -> list[str]:
    return [f"{part.label} {figure(part.amount)}" for part in total.parts] or ["Nothing"]


def _payment(view: View, payment: Payment, takings: int) -> str:
    flows = ((coin_due(view, payment, takings), "coin"), (grain_due(view, payment), "grain"))
    about = "about " if payment.percent and payment.payer != view.reader else ""
    term = f"until {payment.until}" if payment.until else "with no end date"
    amounts = listed(f"{signed(amount)} {what}" for amount, what in flows if amount) or "nothing"
    return f"{payment.name}: {about}{amounts} a season, {term}"


def _province(view: View, province: Province) -> Iterator[str]:
    rules = view.rules
    kind = [rules.province_types[province.type].name, f"Size {show_halves(province.halves)}"]
    yield " · ".join(
        [*kind, *(["coast"] if province.coastal else []), *(rules.resources[r].name for r in province.resources)]
    )
    yield f"{province.culture} culture · {province.religion} religion"
    most = growth.most_pops(rules, province)
    yield f"Commoners {province.commoners} · Burghers {province.burghers} · grows to {most} pops"
    yield f"Unrest {province.unrest}, resting at {resting_unrest(view, province).value}"
    yield from figure_lines(view, province.id)
    built = [rules.holdings[key].name + (" (idle)" if key in province.idle else "") for key in province.holdings]
    room = holdings.room(rules, view.realm, province)
    yield f"Holdings: {listed(built) or 'none'}" + (f" · room for {room} more" if room else "")
    for key, left in province.building.items():
        yield f"{countdown(left, rules.holdings[key].months)} {rules.holdings[key].name} in {count(left, 'month')}"
    if left := province.integration:
        clock = countdown(left, max(left, rules.territory.integration_months))
        yield f"{clock} Pays {rules.territory.integrating_percent}% for {count(left, 'more month')}"
    if why := governing.ungoverned(view).get(province.id):
        yield f"{bold('Ungoverned')}: {why}"
    if province.occupier:
        yield bold(f"Occupied by {view.polity(province.occupier).name}")
    elif province.besieger:
        yield bold(f"Besieged by {view.polity(province.besieger).name}")


def _progress(view: View, line: str) -> str:
    months, needed = view.realm.studied.get(line, 0), view.rules.study.months
    so_far = f"{bar(months, needed, min(needed, 12))} {count(months, 'month')}"
    if line in research.advancing(view):
        return f"{bold('Being studied')} {so_far}; the next step comes on {research.step_due(view, line, view.date)}"
    if line in view.realm.studying:
        why = "unpaid" if line in view.realm.unfunded else "for want of an Academy"
        return f"{bold('Idle')}, {why} {so_far}"
    return f"Set aside {so_far}" if months else ""
