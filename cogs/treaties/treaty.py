"""`/diplomacy treaty`: the treaties on record, and the way to a draft."""

from bot.text.buttons import MY_REALM
from bot.text.card import MENU_HOLDS, Card, Choice
from bot.text.markup import bold, lines
from bot.text.routing import PICKED
from bot.text.treaties import cost_of_breaking
from bot.ui import Autocomplete, Caller, Cog, deeds
from cogs.treaties import cards, draft_cards, routes
from cogs.war.diplomacy_cards import other_realm, realm_choices
from engine.treaties import keeping
from engine.war import deals

cog = Cog("Treaties")


@cog.command("diplomacy treaty", realm=Autocomplete("With whom to draft one; leave it out to list them", realm_choices))
async def treaty(caller: Caller, realm: str | None = None) -> Card:
    """Draft a treaty, with terms both ways and your own wording, or see those in force."""
    return draft_cards.editor(caller.view, other_realm(caller.view, realm)) if realm else await listing(caller)


@cog.action(routes.listing)
async def listing(caller: Caller) -> Card:
    view = caller.view
    known = sorted(view.treaties.values(), key=lambda one: (view.reader not in one.parties, not one.binds))
    card = Card("Treaties", lines(*(cards.entry(view, one) for one in known)) or "You know of none in force.")
    card.menus = [routes.show(PICKED).menu("Read a treaty", cards.choices(view, known))]
    if not caller.is_seated:
        return card
    card.footer = "A treaty bundles coin, grain, land, tribute, pacts and peace both ways, in your own words."
    others, sent = deals.others(view), {one.parties[1]: one for one in view.treaties_sent}
    drafts = {key: one for key, one in view.drafts.items() if key in others and sent.get(key) != one}
    card.add("Waiting for an answer", *(f"{one.title}, with {others[key]}" for key, one in sent.items()))
    card.add("Your drafts", *(f"{one.title}, with {others[key]}" for key, one in drafts.items()))
    partners = sorted(others, key=lambda key: key not in view.drafts)[:MENU_HOLDS]  # The rest are reached by name.
    card.menus += [
        routes.draft(PICKED).menu(
            "Draft a treaty with…", [Choice(others[key], key, "Your draft" * (key in view.drafts)) for key in partners]
        ),
        routes.withdraw(PICKED).menu(
            "Withdraw one", [Choice(one.title, key, others[key]) for key, one in sent.items()]
        ),
    ]
    card.buttons = [MY_REALM]
    return card


@cog.action(routes.show)
async def show(caller: Caller, treaty_id: str) -> Card:
    view = caller.view
    known = keeping.on_record(view.treaties, treaty_id)
    card = cards.in_full(view, known)
    card.buttons = [routes.listing().button("Treaties")]
    if known.binds and view.reader in known.parties:
        card.buttons.append(routes.ask_to_break(treaty_id).button("Break it", style="danger"))
    return card


@cog.action(routes.ask_to_break)
async def ask_to_break(caller: Caller, treaty_id: str) -> Card:
    view = caller.view
    name = bold(keeping.binding(view, treaty_id).name)
    question = (
        f"Break {name}? All its terms end, and what has changed hands stays. It {cost_of_breaking(view, grave=True)}."
    )
    return routes.broken(treaty_id).confirm(question, "Break it")


@cog.action(routes.broken)
async def broken(caller: Caller, treaty_id: str) -> Card:
    news = await deeds.do(caller, "broke a treaty", lambda play, realm: keeping.renounce(play, realm, treaty_id))
    return Card(text=news, tone="warning", buttons=[routes.listing().button("Treaties")])
