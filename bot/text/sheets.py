"""The whole truth about anything in the game, for the GM."""

from collections.abc import Iterator

from bot.campaign import Campaign
from bot.journal import Page, unpack
from bot.text import telling
from bot.text.card import Button, Card, Choice, Menu
from bot.text.effects import label
from bot.text.markup import bar, bold, count, lines, listed, mention
from bot.text.orders import terms
from engine import characteristics, outcomes
from engine.gm import editing, story, targets
from engine.gm.entries import Number, Relationship
from engine.gm.references import tables_of
from engine.handlers import ORDERS
from engine.play import Play
from engine.state.decisions import THREAD_END
from engine.state.holder import Holder, holders_in
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival

SHOW = "gm.show"


def world_card(play: Play, campaign: Campaign) -> Card:
    game, rules = play.game, play.rules
    card = Card(f"Behind the screen · {play.date}")
    card.add("Realms", *(_realm_line(realm, campaign) for realm in game.realms.values()))
    card.add(
        "Rivals",
        *(
            f"{bold(rival.name)}: {rules.temperaments[rival.temperament].name} {rules.ranks[rival.rank].name}, "
            f"{count(len(rival.provinces), 'province')}, Field Power {rival.field_power}, Stability {rival.stability}"
            for rival in play.rivals()
        ),
    )
    card.add("Threads", *(f"{realm.name}: {line}" for realm in play.realms() for line in _threads(play, realm)))
    card.add("Secrets", *_secrets(play))
    polities = [Choice(each.name, each.id, targets.kind_of(each)) for each in (*play.realms(), *play.rivals())]
    card.menus = [Menu("A whole sheet", SHOW, polities)]
    card.buttons = [Button(f"GM's inbox ({len(story.awaiting(play))})", "gm.inbox")]
    return card


def whole_sheet(play: Play, holder: Holder) -> Card:
    """Each label is the one that `/gm set` takes."""
    game = play.game
    entries = [entry for entry in editing.sheet(play, holder) if not entry.is_blank and entry.field != "name"]
    card = Card(f"{holder.name} ({targets.kind_of(holder)})", footer="/gm set, adjust, add and remove change these.")
    for word, part in (("", holder), *targets.parts_of(game, holder)):
        own = [entry for entry in entries if entry.holder is part and not isinstance(entry, Relationship)]
        card.add(
            f"{word} figures".strip().capitalize(), *(f"{e.label} {e.shown}" for e in own if isinstance(e, Number))
        )
        details = (f"{e.label}: {e.shown}" for e in own if not isinstance(e, Number))
        card.add(f"{word} details".strip().capitalize(), *details, *_lists(play, part))
    card.add("Relationships", *(f"{e.label} {e.shown}" for e in entries if isinstance(e, Relationship)))
    near: list[Holder] = []
    if isinstance(holder, Realm | Rival):
        near += game.lands(holder)
        card.add("Secrets", *_secrets(play, holder.id))
    if isinstance(holder, Province):
        near += [game.provinces[key] for key in holder.neighbours]
        card.add("Borders", listed(place.name for place in near))
    if isinstance(holder, Realm):
        _add_affairs(card, play, holder)
        near += outcomes.threads_of(play, holder)
    named = {id(target.holder) for target in targets.targets(game)}
    near += [part for part in holders_in(holder, game.settings.has) if part is not holder and id(part) in named]
    card.menus = [Menu("Look closer", SHOW, [Choice(each.name, each.id, targets.kind_of(each)) for each in near])]
    card.buttons = [Button("The world", SHOW)]
    return card


def unseen(page: Page) -> Iterator[str]:
    """What a tick holds that no realm hears of."""
    for event in unpack(page.packed):
        if not (event.audience.everyone or event.audience.realms) and event.kind != "changed":
            yield telling.line(event)


def _realm_line(realm: Realm, campaign: Campaign) -> str:
    players = listed(map(mention, campaign.players(realm.id))) or "no player"
    figures = f"Coin {realm.coin}, Prosperity {realm.prosperity}, Enthusiasm {realm.enthusiasm}"
    return f"{bold(realm.name)} ({players}): {count(len(realm.provinces), 'province')}, {figures}"


def _lists(play: Play, holder: Holder) -> Iterator[str]:
    for field, table in tables_of(type(holder)).items():
        if isinstance(keys := getattr(holder, field), list) and keys:
            yield f"{label(field)}: {', '.join(getattr(play.rules, table)[key].name for key in keys)}"


def _add_affairs(card: Card, play: Play, realm: Realm) -> None:
    view = play.view(realm)
    wealth, military = characteristics.wealth(view).value, characteristics.military(view).value
    card.add("Worked out", f"Wealth {wealth}", f"Military {military}")
    card.add(
        "Orders", *(lines(bold(ORDERS.describe(view, order)), terms(view, order)) for order in ORDERS.listed(view))
    )
    card.add("Decisions", *(decision.title for decision in view.decisions.values()))
    card.add("Threads", *_threads(play, realm))
    card.add("Lasting effects", *(f"{modifier.name}, until {modifier.until}" for modifier in realm.modifiers))


def _threads(play: Play, realm: Realm) -> Iterator[str]:
    for thread in outcomes.threads_of(play, realm):
        stage = f"at {thread.stage} of {THREAD_END}" + (" (hidden)" if thread.hidden else "")
        yield f"{bar(thread.stage, THREAD_END, THREAD_END)} {thread.name}, {stage}"


def _secrets(play: Play, polity: str | None = None) -> Iterator[str]:
    game = play.game
    for secret in game.covert.secrets:
        if polity in (None, secret.author, secret.victim) and not secret.uncovered:
            author, victim = game.polity(secret.author).name, game.polity(secret.victim).name
            yield f"{secret.date}: {author} was behind {secret.deed}, unknown to {victim}."
    for realm in play.realms():
        for key, officer in realm.officers.items():
            if (master := game.covert.cultists.get(key)) and polity in (None, realm.id, master):
                yield f"{officer.styled} of {realm.name} is a cultist of {game.polity(master).name}."
    for rival in play.rivals():
        if rival.plan and polity in (None, rival.id):
            yield f"The next move of {rival.name} is set: {play.rules.moves[rival.plan.move].name}."
