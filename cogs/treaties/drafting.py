"""The controls of a treaty's draft."""

from bot.chronicle.report import outcome
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.decisions import decision_card
from bot.text.markup import bold, lines
from bot.text.routing import Expired, checksum
from bot.ui import Caller, Cog, Field, Form, deeds
from bot.ui.amounts import amount_field, number
from cogs.treaties import draft_cards as cards
from cogs.treaties import routes
from engine.base import names
from engine.base.model import members_of
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.rules.war import Gives
from engine.state.events import events_of
from engine.state.realm import Realm
from engine.state.treaty import Term
from engine.treaties import drafting, signing

cog = Cog("Drafting treaties")


@cog.action(routes.draft)
async def draft(caller: Caller, other: str) -> Card:
    return cards.editor(caller.view, other)


@cog.action(shared_routes.counter_treaty)
async def counter(caller: Caller, decision_id: str) -> Card:
    other = await caller.play(lambda play, realm: drafting.turn_round(play, realm, decision_id))
    return cards.editor(caller.view, other).noting("Change it, and propose it back. Their offer stands until you do.")


@cog.action(routes.add)
async def add(caller: Caller, other: str, giver: str | None, kind: str) -> Card | Form:
    view = caller.view
    kept, row = drafting.draft_for(view, other), view.rules.deals.get(kind)
    if row is None:
        raise Expired
    if giver and row.gives is Gives.LAND:
        return cards.lands(view, other, giver, kind)
    if not (giver and row.takes_amount):
        return await _add(caller, other, Term(kind=kind, giver=giver))
    now = next((term for term in kept.terms if (term.kind, term.giver) == (kind, giver)), Term(kind=kind))
    title = f"{view.names[giver]} gives {row.gives}"
    if row.gives is not Gives.TRIBUTE:
        return routes.amount(other, giver, kind, amount=amount_field(row.gives.title(), now.amount)).form(title)
    seasons = amount_field(f"Seasons, at most {view.rules.treaty_making.longest_tribute}", now.seasons or 8)
    each = amount_field("Coin each season", now.amount)
    return routes.tribute(other, giver, kind, amount=each, seasons=seasons).form(title)


@cog.action(routes.land)
async def land(caller: Caller, other: str, giver: str, kind: str, province: str) -> Card:
    return await _add(caller, other, Term(kind=kind, giver=giver, province=province))


@cog.action(routes.amount)
async def amount(caller: Caller, other: str, giver: str, kind: str, amount: str) -> Card:
    return await _add(caller, other, Term(kind=kind, giver=giver, amount=number(amount)))


@cog.action(routes.tribute)
async def tribute(caller: Caller, other: str, giver: str, kind: str, amount: str, seasons: str) -> Card:
    term = Term(kind=kind, giver=giver, amount=number(amount), seasons=number(seasons, "A number of seasons"))
    return await _add(caller, other, term)


async def _add(caller: Caller, other: str, term: Term) -> Card:
    await caller.play(lambda play, realm: drafting.add(play, realm, other, **members_of(term)))
    return cards.editor(caller.view, other)


@cog.action(routes.remove)
async def remove(caller: Caller, other: str, key: str) -> Card:
    await caller.play(lambda play, realm: drafting.remove(play, realm, other, key))
    return cards.editor(caller.view, other)


@cog.action(routes.words)
async def words(caller: Caller, other: str) -> Form:
    kept, longest = drafting.draft_for(caller.view, other), caller.view.rules.treaty_making.longest_wording
    name = Field("Name", kept.title, required=False, limit=names.NAME_LIMIT)
    hint = "In your own words. Only the terms are enforced."
    wording = Field("Wording", kept.wording, hint=hint, required=False, long=True, limit=longest)
    return routes.worded(other, name=name, wording=wording).form("Name and wording")


@cog.action(routes.worded)
async def worded(caller: Caller, other: str, name: str, wording: str) -> Card:
    await caller.play(lambda play, realm: drafting.word(play, realm, other, name, wording))
    return cards.editor(caller.view, other)


@cog.action(routes.secret)
async def secret(caller: Caller, other: str, secret: bool) -> Card:
    await caller.play(lambda play, realm: drafting.set_secret(play, realm, other, secret))
    return cards.editor(caller.view, other)


@cog.action(routes.discard)
async def discard(caller: Caller, other: str) -> Card:
    question = f"Discard your draft of {bold(drafting.draft_for(caller.view, other).name)}?"
    return routes.discarded(other).confirm(question, "Discard it")


@cog.action(routes.discarded)
async def discarded(caller: Caller, other: str) -> Card:
    await caller.play(lambda play, realm: drafting.discard(play, realm, other))
    return Card(text="The draft is discarded.", buttons=[routes.listing().button("Treaties")])


@cog.action(routes.review)
async def review(caller: Caller, other: str) -> Card:
    return cards.review(caller.view, other)


@cog.action(routes.send)
async def send(caller: Caller, other: str, reviewed: int) -> Card:
    def propose(play: Play, realm: Realm) -> str | None:
        if checksum(drafting.draft_for(play.view(realm), other).to_json()) != reviewed:
            raise Refusal("The draft has changed since you looked, so nothing was sent. See /diplomacy treaty.")
        signing.send(play, realm, other)
        counters = [one for one in events_of(signing.TreatyAnswered, play.events) if one.fact.countered]
        return lines(*outcome(counters, play.view(realm))) or None

    news = await deeds.do(caller, "proposed a treaty", propose)
    view = caller.view
    if counter := next(
        (one for one in view.decisions.values() if (one.kind, one.scene.other) == (signing.TREATY, other)), None
    ):
        return decision_card(view, counter).noting(news)
    card = Card("Your treaty", news, buttons=[routes.listing().button("Treaties")], tone="good")
    if not view.polity(other).is_rival:
        until = view.date.next_turn(view.rules.treaty_making.waits)
        card.footer = f"It waits in their inbox until {until}. Nothing moves until they accept."
        card.buttons.insert(0, routes.withdraw(other).button("Withdraw it"))
    elif other in view.drafts:
        card.tone, card.buttons = "plain", [routes.draft(other).button("Back to the draft"), *card.buttons]
    return card


@cog.action(routes.withdraw)
async def withdraw(caller: Caller, other: str) -> Card:
    await caller.play(lambda play, realm: signing.take_back(play, realm, other))
    return cards.editor(caller.view, other).noting("Your treaty is withdrawn.")
