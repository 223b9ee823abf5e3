"""The rivals in words, as far as the reader knows them."""

from collections.abc import Sequence

from bot.chronicle import telling
from bot.text.card import Card, Choice
from bot.text.markup import bold, bullets, code, count, signed, small
from bot.text.routing import PICKED
from cogs.realm import cards as realm_cards
from cogs.rivals import routes
from cogs.war import diplomacy_cards
from engine.core.ledger import Changed
from engine.core.view import KnownRealm, View
from engine.state.events import Event

DEEDS_SHOWN = 6


def in_order(view: View) -> list[KnownRealm]:
    """The reader's neighbours first, and the most hostile first among them."""
    rivals = sorted((known for known in view.polities.values() if known.is_rival), key=lambda known: known.name)
    if view.reader:
        rivals.sort(key=lambda known: (known.id not in view.neighbours, view.realm.relations.get(known.id, 0)))
    return rivals


def choices(view: View) -> list[Choice]:
    return [Choice(known.name, note=_feeling(view, known)) for known in in_order(view)]


def overview(view: View, news: Sequence[Event]) -> Card:
    """`news` is what the reader has heard of late, oldest first."""
    rivals = in_order(view)
    card = Card("The rivals", "" if rivals else "There are none in this world.", footer=str(view.date))
    for known in rivals:
        lands = count(len(known.provinces), "province")
        card.add(
            known.name,
            f"{view.rules.ranks[known.rank].name} {bold(known.ruler)} · {lands} · {known.religion}",
            _feeling(view, known),
            *(small(deed) for deed in _deeds(known, news)[:1]),
        )
    card.menus.append(
        routes.one_rival(PICKED).menu("Look closer at…", [Choice(known.name, known.id) for known in rivals])
    )
    return card


def dossier(view: View, known: KnownRealm, news: Sequence[Event], reasons: Sequence[Event[Changed]]) -> Card:
    """`reasons` are the latest changes to its relationship with the reader, newest first."""
    card = realm_cards.known(view, known)
    if view.reader:
        if known.id not in view.realm.learnt:
            card.add("What you have learnt", f"Nothing yet. {code('/project')} Espionage finds out what it hides.")
        card.add("Why it feels so", bullets(map(_reason, reasons)) or "Nothing has passed between you of late.")
        card.add("What to expect", _outlook(view, known))
    card.add("Pacts and wars", *diplomacy_cards.standing(view, known.id))
    card.add("Of late", bullets(_deeds(known, news)[:DEEDS_SHOWN]) or "Nothing that anyone has heard of.")
    card.buttons.append(routes.every_rival().button("All rivals"))
    return card


def _feeling(view: View, known: KnownRealm) -> str:
    if not view.reader:
        return ""
    feeling, rule = view.realm.relations.get(known.id, 0), view.rules.rival_picking
    if view.affairs.at_war(view.reader, known.id):
        return f"Relationship {signed(feeling)}, at war with you"
    mood = "hostile" if feeling <= rule.hostile else "friendly" if feeling >= rule.friendly else "quiet"
    return f"Relationship {signed(feeling)}, " + (f"a {mood} neighbour" if known.id in view.neighbours else "far off")


def _outlook(view: View, known: KnownRealm) -> str:
    rule, affairs, reader = view.rules.rival_picking, view.affairs, view.realm.id
    if affairs.at_war(reader, known.id) or known.id in (affairs.liege_of(reader), *affairs.vassals_of(reader)):
        return "War and fealty come before all else, so expect a move from it most seasons."
    if known.id not in view.neighbours:
        return "With no border between you, it turns to you only in war, in fealty or over a thread."
    if rule.hostile < view.realm.relations.get(known.id, 0) < rule.friendly:
        return f"Little, until the relationship reaches {signed(rule.hostile)} or {signed(rule.friendly)}."
    return "It feels strongly enough to make a move most seasons."


def _reason(event: Event[Changed]) -> str:
    change = event.fact
    return f"{signed(change.after - change.before)} {change.reason} ({event.happened.season_name})"


def _deeds(known: KnownRealm, news: Sequence[Event]) -> list[str]:
    told = (event for event in reversed(news) if event.weight and known.id in event.about)
    lines = ((event, telling.line(event).partition("\n")[0]) for event in told)
    return [f"{event.happened.season_name}: {line}" for event, line in lines]
