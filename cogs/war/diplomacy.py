"""`/diplomacy`: relations, deals and letters between realms."""

from bot.model.change import Change
from bot.text import shared_routes
from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import bold, lines, small
from bot.text.routing import PICKED
from bot.text.treaties import cost_of_breaking
from bot.ui import Autocomplete, Caller, Cog, deeds
from bot.ui.actions import follow
from bot.ui.council import echo
from bot.ui.ordering import place
from bot.ui.pages import leads_back
from bot.ui.wiring import Response
from cogs.treaties import routes as treaty_routes
from cogs.war import diplomacy_cards as words
from cogs.war import routes
from engine.base import names
from engine.core.view import View
from engine.rules.row import find
from engine.state.orders import Order, WarDetails
from engine.war import acts, deals, fronts, letters, pacts, terms
from engine.war.fronts import find_land
from engine.war.terms import Offer

cog = Cog("Diplomacy")

_ONWARD = (shared_routes.page(routes.DIPLOMACY_PAGE).button("Diplomacy"), MY_REALM)


@cog.command("diplomacy list")
@leads_back(MY_REALM)
async def relations(caller: Caller) -> Card:
    """See your relationships, pacts, claims and truces, and who is at war."""
    view = caller.view
    card = words.relations(view)
    own = [
        Choice(words.pact_name(view, p), f"{p.other(view.realm.id)} {p.kind}")
        for p in view.affairs.pacts_of(view.realm.id)
    ]
    sent = [
        Choice(words.offer_name(view, one), f"{one.receiver} {one.kind}")
        for one in map(deals.offer_in, view.offers_sent)
    ]
    card.menus = [
        routes.diplomacy_break(PICKED).menu("Break a pact", own),
        routes.diplomacy_take_back(PICKED).menu("Withdraw an offer", sent),
    ]
    card.buttons.append(shared_routes.order_name("envoy envoy").button("Send an envoy", style="primary"))
    card.buttons.append(treaty_routes.listing().button("Treaties"))
    return card


def _deals(caller: Caller) -> list[Choice]:
    named = {names.fold(name): key for key, name in deals.others(caller.view).items()}
    return words.deal_choices(caller.view, named.get(names.fold(caller.typed("realm"))))


@cog.command(
    "diplomacy offer",
    realm=Autocomplete("To whom", words.realm_choices),
    deal=Autocomplete("A pact, a gift, a loan or peace", from_caller=_deals),
    amount="The coin or grain of a gift, or coin to send with peace",
    province=Autocomplete("Land to give, or to give or demand with peace", words.land_choices),
)
async def offer(caller: Caller, realm: str, deal: str, amount: int | None = None, province: str | None = None) -> Card:
    """Offer another realm a pact, a trade route, a marriage, a loan, a gift or peace."""
    view = caller.view
    kind, other = find(deal, view.rules.deals, "deal"), words.other_realm(view, realm)
    wanted = Offer(kind, view.realm.id, other, amount or 0, find_land(view, province) if province else None)
    deals.check_alone(view, wanted)
    if view.rules.deals[kind].formal:
        return await place(caller, lambda _: Order(kind=acts.Propose.key, name=kind, target=other))
    if question := words.before_offering(view, wanted):
        return routes.diplomacy_offer(kind, other, wanted.amount, wanted.province).confirm(question, "Offer it")
    return await send(caller, kind, other, wanted.amount, wanted.province)


@cog.action(routes.diplomacy_offer)
async def send(caller: Caller, kind: str, other: str, amount: int, province: str | None) -> Card:
    view = caller.view
    wanted = Offer(kind, view.realm.id, other, amount, province or None)
    earlier = [one for one in map(deals.offer_in, view.offers_sent) if (one.kind, one.receiver) == (kind, other)]
    news = await deeds.do(caller, "made an offer", lambda play, realm: deals.send(play, realm, wanted))
    swaps = (f"It takes the place of your earlier offer of {terms.in_words(view, one)}." for one in earlier)
    card = Card("Your offer", lines(news, *swaps, small(terms.what_it_means(view, wanted))), tone="good")
    if not caller.view.polity(other).is_rival:
        card.footer = f"It waits in their inbox until {caller.view.date.next_turn()}. Nothing moves until they accept."
        card.buttons = [routes.diplomacy_withdraw(kind, other).button("Withdraw it")]
    return card


@cog.action(routes.diplomacy_take_back)
async def take_back(caller: Caller, chosen: str) -> Card:
    other, _, kind = chosen.partition(" ")
    return await withdraw(caller, kind, other)


@cog.action(routes.diplomacy_withdraw)
async def withdraw(caller: Caller, kind: str, other: str) -> Card:
    await caller.play(lambda play, realm: deals.take_back(play, realm, other, kind))
    return Card(text="Your offer is withdrawn.", buttons=[*_ONWARD])


@cog.command("diplomacy message", realm=Autocomplete("To whom", words.realm_choices), text="Your letter")
async def message(caller: Caller, realm: str, text: str) -> Card:
    """Write a private letter to another realm. The GM reads those to rivals."""
    other = words.other_realm(caller.view, realm)
    name = caller.view.names[other]

    def write(change: Change) -> None:
        letters.send(change.play, caller.realm_in(change), change.play.game.polity(other), text)
        echo(caller, change, f"wrote to {name}", text)

    await caller.change(write)
    where = f"with the GM, who speaks for {name}" if caller.view.polity(other).is_rival else f"in the inbox of {name}"
    return Card(text=f"Your letter is {where}.", tone="good", buttons=[*_ONWARD]).add("What you wrote", text)


def _first_blows(caller: Caller) -> list[str]:
    view = caller.view
    return [
        land.name for land in fronts.within_reach(view, view.realm.id, words.other_realm(view, caller.typed("realm")))
    ]


@cog.command(
    "diplomacy war",
    realm=Autocomplete("On whom", words.foe_choices),
    province=Autocomplete(
        "Where to strike first; its most open border if you leave this out", from_caller=_first_blows
    ),
)
async def war(caller: Caller, realm: str, province: str | None = None) -> Card:
    """Declare war at the seasonal turn. It takes Authority, and may need the GM's approval."""
    other = words.other_realm(caller.view, realm)

    def wanted(view: View) -> Order:
        order = Order(kind=acts.DECLARE.key, name=acts.DECLARE.key, target=other)
        acts.DECLARE.check(view, order)
        if province:
            reached = {land.id: land.name for land in fronts.within_reach(view, view.realm.id, other)}
            first = names.match(province, reached, f"province of {view.names[other]} in reach")
            order.details = WarDetails(province=first)
        return order

    return await place(caller, wanted)


@cog.action(routes.diplomacy_break)
async def ask_to_break(caller: Caller, chosen: str) -> Response:
    view, (other, _, kind) = caller.view, chosen.partition(" ")
    pact = pacts.in_force(view, other, kind)
    if treaty := pacts.treaty_of(view.treaties, pact):
        return await follow(caller, treaty_routes.ask_to_break(treaty.id))
    cost = cost_of_breaking(view, grave=view.rules.deals[kind].binds)
    question = f"Break your {bold(words.pact_name(view, pact))}? It {cost}."
    return routes.diplomacy_broken(other, kind).confirm(question, "Break it")


@cog.action(routes.diplomacy_broken)
async def broken(caller: Caller, other: str, kind: str) -> Card:
    news = await deeds.do(caller, "broke a pact", lambda play, realm: pacts.renounce(play, realm, other, kind))
    return Card(text=news, tone="warning")
