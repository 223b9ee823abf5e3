"""`/standings`: every realm by Renown. It reads only what anyone may know."""

from collections.abc import Iterator

from bot.text.card import Card, Choice
from bot.text.markup import bold, bullets, code, figure, lines, signed, small
from bot.text.routing import PICKED
from bot.ui import Caller, Cog
from cogs.ambitions import cards, routes
from engine.ambitions.standings import Standing, standings
from engine.core.view import View
from engine.state.storyline import StoryKind

cog = Cog("Standings")

_IN_FULL = 6  # realms; at a larger table each has one line
_FEATS_SHOWN = 10


@cog.command("standings")
async def command(caller: Caller) -> Card:
    """Every realm by Renown, best first, and what each is known for."""
    return await show(caller)


@cog.action(routes.standings)
async def show(caller: Caller, realm_id: str | None = None) -> Card:
    view, table = caller.view, standings(caller.view)
    if one := next((one for one in table if one.realm == realm_id), None):
        return _realm_card(view, one)
    entries = (_entry(view, one, in_full=len(table) <= _IN_FULL) for one in table)
    card = Card(f"The standings · {view.date.season_name}", lines(*entries) or "No realm has been founded yet.")
    if not any(one.renown for one in table):
        card.text += f"\n\nRenown is won by great deeds, and by the ambitions in {code('/ambition')}."
    card.footer = "What is won in secret is counted at the year's end."
    card.menus = [routes.standings(PICKED).menu("A realm's deeds", [Choice(one.name, one.realm) for one in table])]
    card.buttons = [cards.back()] if view.reader else []
    return card


def _entry(view: View, one: Standing, *, in_full: bool) -> str:
    gain = f" ({signed(one.gain)} this year)" if one.gain else ""
    heading = f"{one.place}. {bold(one.name)} · Renown {figure(one.renown)}{gain}"
    if not in_full:
        return f"{heading} · {_repute(view, one)}"
    best = [f"It {feat.what} in {feat.date.game_year}." for feat in one.feats[:1]]
    return lines(heading, small(" ".join([_repute(view, one), *best, *_oaths(view, one)])))


def _repute(view: View, one: Standing) -> str:
    if one.realm not in view.polities:
        return f"Fallen, and remembered for {one.known_for}." if one.known_for else "Fallen."
    return f"Known for {one.known_for}." if one.known_for else "Not yet known for anything."


def _oaths(view: View, one: Standing) -> Iterator[str]:
    for story in view.storylines.values():
        if story.kind is StoryKind.AMBITION and story.parties[0] == one.realm and not story.ended:
            yield f"Sworn to {story.aim}."


def _realm_card(view: View, one: Standing) -> Card:
    card = Card(f"{one.name} · Renown {figure(one.renown)}", lines(_repute(view, one), *_oaths(view, one)))
    feats = (f"It {feat.what} in {feat.date.game_year} ({signed(feat.renown)})" for feat in one.feats[:_FEATS_SHOWN])
    card.buttons = [cards.STANDINGS]
    return card.add("Its greatest deeds", bullets(feats))
