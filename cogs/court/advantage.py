"""`/advantage`: seeing and playing Advantage cards."""

from bot.chronicle.report import outcome
from bot.text import shared_routes
from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import lines
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog, deeds
from bot.ui.pages import leads_back
from cogs.court import routes
from cogs.court.cards import advantages_card
from cogs.story import routes as story_routes
from engine.base import names
from engine.core.characteristics import military, wealth
from engine.core.play import Play
from engine.core.view import View
from engine.court import advantages
from engine.rules.row import find
from engine.state.realm import Realm

cog = Cog("Advantages")


def _hand(caller: Caller) -> Card:
    view = caller.view
    card = advantages_card(view)
    held = [key for key, number in view.realm.advantages.items() if number]
    card.buttons = [routes.advantage_pick(key).button(f"Play {view.rules.advantages[key].name}") for key in held]
    return card


def _cards(view: View) -> list[Choice]:
    held = view.realm.advantages
    rows = sorted(view.rules.advantages.items(), key=lambda row: not held.get(row[0]))
    return [Choice(row.name, note=f"you hold {held.get(key, 0)} · {row.about}") for key, row in rows]


def _uses(caller: Caller) -> list[Choice]:
    key = find(caller.typed("name"), caller.view.rules.advantages, "Advantage")
    return [Choice(use.name, note=use.note) for use in advantages.uses(caller.view, key)]


@cog.command(
    "advantage",
    name=Autocomplete("The card to play; leave this out to see your hand", _cards),
    use=Autocomplete("What to play it on: a path, an Aide, a phase or a decision", from_caller=_uses),
)
@leads_back(MY_REALM)
async def advantage(caller: Caller, name: str | None = None, use: str | None = None) -> Card:
    """See your Advantage cards, or play one. It takes effect at once."""
    if not name:
        return _hand(caller)
    key = find(name, caller.view.rules.advantages, "Advantage")
    if not use:
        return await pick(caller, key)
    named = {one.id: (one.name, *one.aliases) for one in advantages.playable(caller.view, key)}
    return await play_on(caller, key, names.match(use, named, "use"))


@cog.action(routes.advantage_pick, stale=_hand)
async def pick(caller: Caller, key: str) -> Card:
    uses, row = advantages.playable(caller.view, key), caller.view.rules.advantages[key]
    if len(uses) == 1:
        return await play_on(caller, key, uses[0].id)
    menu = shared_routes.advantage_play(key, PICKED).menu(
        f"Play {row.name} on…", [Choice(use.name, use.id, use.note) for use in uses]
    )
    return Card(row.name, lines(row.about, "Choose what to play it on."), menus=[menu])


@cog.action(shared_routes.advantage_play, stale=_hand)
async def play_on(caller: Caller, key: str, use: str) -> Card:
    def play_card(play: Play, realm: Realm) -> str:
        before = _means(play.view(realm))
        advantages.play_card(play, realm, key, use)
        view = play.view(realm)
        moved = (f"{label} {before[label]} → {now}" for label, now in _means(view).items() if now != before[label])
        return lines(*outcome(play.events, view), *moved)

    told = await deeds.do(caller, "played an Advantage", play_card)
    card = Card(text=told, tone="good", buttons=_hand(caller).buttons)
    if use in caller.view.decisions:
        card.buttons.insert(0, story_routes.inbox().button("See it in the inbox", style="primary"))
    return card


def _means(view: View) -> dict[str, int]:
    return {"Wealth": wealth(view).value, "Military": military(view).value}
