"""The whole truth about anything in the game, for the GM."""

from collections.abc import Iterator

from bot.chronicle import telling
from bot.model.campaign import Campaign
from bot.model.journal import Page, unpack
from bot.text import people
from bot.text.card import Card, Choice
from bot.text.effects import label
from bot.text.markup import bar, bold, count, lines, listed, mention
from bot.text.orders import terms
from bot.text.routing import PICKED
from cogs.ambitions import cards as ambition_cards
from cogs.gm import routes
from cogs.gm.cards import in_the_inbox, inbox_button
from engine.base.calendar import Span
from engine.core import characteristics, outcomes
from engine.core.known_designs import is_open
from engine.core.ledger import Changed
from engine.core.play import Play
from engine.gm import editing, targets
from engine.gm.entries import Number, RelationshipLine
from engine.gm.references import tables_of
from engine.handlers import ORDERS
from engine.state.design import Design
from engine.state.holder import Holder, holders_in
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.thread import THREAD_END

SECRETS = "secrets"
_LATEST = 5  # secrets, beside the rest of the world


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
    card.add(
        "Designs", *(f"{bold(rival.name)}: {_design(play, rival.design)}" for rival in play.rivals() if rival.design)
    )
    card.add("Crisis", _crisis(play))
    card.add("Wars and threats", *_strife(play))
    card.add("Pacts", *_pacts(play))
    secrets = list(_secrets(play))
    card.add("Secrets", *secrets[-_LATEST:])
    polities = [Choice(each.name, each.id, targets.kind_of(each)) for each in (*play.realms(), *play.rivals())]
    card.menus = [routes.show(PICKED).menu("A whole sheet", polities)]
    card.buttons = [inbox_button(in_the_inbox(play, campaign)), routes.preview(Span.SEASON).button("Preview")]
    if len(secrets) > _LATEST:
        card.buttons.append(routes.show(None, SECRETS).button(f"All {len(secrets)} secrets"))
    return card


def _crisis(play: Play) -> str | None:
    crises = play.game.crises
    if crisis := crises.current:
        stage = f"season {crisis.round}" if crisis.round else f"{count(crisis.omens_left, 'season')} off"
        return f"{bold(crisis.name)}: {stage}, Severity {crisis.severity}"
    return f"The next omens are due in {crises.due.season_name}." if crises.due else None


def secrets_card(play: Play) -> Card:
    return Card("Secrets", lines(*_secrets(play)) or "There are none.", buttons=[routes.show().button("The world")])


def whole_sheet(play: Play, holder: Holder, word: str = "") -> Card:
    """Each label is the one that `/gm set` takes. A part, such as the estate, has its own page under its `word`."""
    game, parts = play.game, dict(targets.parts_of(play.game, holder))
    part = parts.get(word, holder)
    entries = [e for e in editing.sheet(play, holder) if e.holder is part and not e.is_blank and e.field != "name"]
    own = [entry for entry in entries if not isinstance(entry, RelationshipLine)]
    card = Card(f"{holder.name} ({targets.kind_of(part)})", footer="/gm set, adjust, add and remove change these.")
    card.add("Figures", *(f"{e.label} {e.shown}" for e in own if isinstance(e, Number)), inline=True)
    details = (f"{e.label}: {e.shown}" for e in own if not isinstance(e, Number))
    card.add("Details", *details, *_lists(play, part), inline=True)
    card.add("Relationships", *(f"{e.label} {e.shown}" for e in entries if isinstance(e, RelationshipLine)))
    card.buttons = [routes.show(holder.id, other).button(other) for other in parts if other != word]
    card.buttons.append(
        routes.show().button("The world") if part is holder else routes.show(holder.id).button(holder.name)
    )
    if isinstance(holder, Rival) and holder.design:
        card.add(holder.design.name, _design(play, holder.design), _hands_in(play, holder.design))
    if part is not holder:
        return card
    near: list[Holder] = []
    if isinstance(holder, Realm | Rival):
        near += game.lands(holder)
        card.add("Secrets", *_secrets(play, holder.id))
    if isinstance(holder, Province):
        near += [game.provinces[key] for key in holder.neighbours]
        card.add("Borders", listed(place.name for place in near if place.id not in holder.seas))
        card.add("By sea", listed(f"{game.provinces[key].name} (the {sea})" for key, sea in holder.seas.items()))
    if isinstance(holder, Realm):
        _add_affairs(card, play, holder)
        near += outcomes.threads_of(play, holder)
    named = {id(target.holder) for target in targets.targets(game)}
    near += [part for part in holders_in(holder, game.settings.has) if part is not holder and id(part) in named]
    card.menus = [
        routes.show(PICKED).menu("Look closer", [Choice(each.name, each.id, targets.kind_of(each)) for each in near])
    ]
    return card


def unseen(page: Page) -> Iterator[str]:
    """What a tick holds that no realm hears of."""
    for event in unpack(page.packed):
        if not (event.audience.everyone or event.audience.realms) and event.kind != Changed.kind:
            yield telling.line(event).partition("\n")[0]  # the result, without the workings


def _design(play: Play, design: Design) -> str:
    seen = "" if is_open(play.rules, design) else " Hidden."
    when = "At war" if design.marched else f"{count(design.seasons_left, 'season')} left, at {design.chance}%"
    return f"to {design.aim}, {design.reason}. {when}.{seen}"


def _hands_in(play: Play, design: Design) -> str:
    spies = (f"{play.game.polity(key).name} has spied it out." for key in design.spies)
    tried = (f"{play.game.polity(key).name} has tried: {listed(ways)}." for key, ways in design.tried.items())
    return lines(*spies, *tried)


def _strife(play: Play) -> Iterator[str]:
    game = play.game

    def named(*keys: str) -> str:
        return listed(game.polity(key).name for key in keys)

    for war in game.affairs.wars.values():
        yield f"{named(*war.attackers)} against {named(*war.defenders)}, in {war.name}."
    for attack in game.affairs.attacks:
        yield f"Attack: {named(attack.attacker)} on {game.provinces[attack.province].name}, on {attack.due}."
    for against, coalition in game.affairs.coalitions.items():
        yield f"Coalition: {named(*coalition.members)} against {named(against)}, until {coalition.until}."
    for rival in play.rivals():
        if rival.ultimatum:
            yield f"Ultimatum: {rival.name} against {named(rival.ultimatum.against)}."


def _pacts(play: Play) -> Iterator[str]:
    for pact in play.game.affairs.pacts:
        yield f"{play.rules.deals[pact.kind].name}: {listed(play.game.polity(key).name for key in pact.parties)}"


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
    card.add("Ambitions", *ambition_cards.for_the_gm(view))
    card.add("People", *people.for_the_gm(view))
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
