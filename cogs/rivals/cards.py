"""The rivals in words, as far as the reader knows them."""

from collections.abc import Sequence

from bot.chronicle import telling
from bot.text.card import Card, Choice
from bot.text.markup import bold, bullets, code, count, lines, listed, signed, small
from bot.text.routing import PICKED
from cogs.realm import cards as realm_cards
from cogs.rivals import army_cards, design_cards, routes
from cogs.war import diplomacy_cards
from engine.core.known import KnownRealm
from engine.core.ledger import Changed
from engine.core.view import View
from engine.rivals.designs.steps import SignSeen
from engine.state.events import Event

LINES_SHOWN = 6  # of its deeds, and of its reasons; each memory that is shown takes the place of one
MEMORIES_SHOWN = 4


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
    card = Card(
        "The rivals",
        army_cards.league_watch(view) if rivals else "There are none in this world.",
        footer=str(view.date),
    )
    for known in rivals:
        lands = count(len(known.provinces), "province")
        ruler = f"{bold(known.ruler)}{_character(view, known)} · rank of {view.rules.ranks[known.rank].name}"
        card.add(
            known.name,
            f"{ruler} · {lands} · {known.religion}",
            _feeling(view, known),
            army_cards.in_brief(view, known.id),
            design_cards.in_brief(view, known) or "".join(small(deed) for deed in _deeds(known, news)[:1]),
        )
    card.menus.append(
        routes.one_rival(PICKED).menu("Look closer at…", [Choice(known.name, known.id) for known in rivals])
    )
    return card


def dossier(view: View, known: KnownRealm, news: Sequence[Event], reasons: Sequence[Event[Changed]]) -> Card:
    """`reasons` are the latest changes to its relationship with the reader, newest first."""
    card, memories = realm_cards.known(view, known), _memories(view, known)
    room = LINES_SHOWN - len(memories)
    if character := view.character_of(known.id):
        card.text = lines(card.text, small(f"{character.name}. {character.about}"))
    if byname := view.byname_of(known.id):
        card.text = lines(card.text, small(f"Known as {known.ruler} {byname}."))
    card.add("Its army", *army_cards.in_full(view, known.id))
    card.add("What it wants", *design_cards.wants(view, known))
    if view.reader:
        if known.id not in view.realm.learnt:
            card.add("What you have learnt", f"Nothing yet. {code('/project')} Espionage finds out what it hides.")
        card.add("What has passed between you", bullets(memories))
        card.add("Why it feels so", bullets(map(_reason, reasons[:room])) or "Nothing has moved it of late.")
        card.add("What to expect", _outlook(view, known))
    card.add("Pacts and wars", *diplomacy_cards.standing(view, known.id))
    card.add("Of late", bullets(_deeds(known, news)[:room]) or "Nothing that anyone has heard of.")
    card.buttons += [*design_cards.buttons(view, known), routes.every_rival().button("All rivals")]
    return card


def _character(view: View, known: KnownRealm) -> str:
    return f" ({character.name.lower()})" if (character := view.character_of(known.id)) else ""


def _memories(view: View, known: KnownRealm) -> list[str]:
    """The latest first. What both did, such as a pact, is given once."""
    between = (one for one in reversed(view.memories) if {one.by, one.to} == {view.reader, known.id})
    doers: dict[str, set[str]] = {}
    for one in between:
        doers.setdefault(one.dated, set()).add("You" if one.by == view.reader else known.name)
    return [f"{listed(sorted(who))}: {what}" for what, who in doers.items()][:MEMORIES_SHOWN]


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
    if (design := view.design_of(known.id)) and design.toward == reader:
        return "Its design is on you, so expect a move from it most seasons."
    if known.id not in view.neighbours:
        return "With no border between you, it turns to you only in war, in fealty or over a thread."
    if rule.hostile < view.realm.relations.get(known.id, 0) < rule.friendly:
        limits = f"{signed(rule.hostile)} or {signed(rule.friendly)}"
        return f"Little, until it has a design on you or the relationship reaches {limits}."
    return "It feels strongly enough to make a move most seasons."


def _reason(event: Event[Changed]) -> str:
    change = event.fact
    return f"{signed(change.after - change.before)} {change.reason} ({event.happened.season_name})"


def _deeds(known: KnownRealm, news: Sequence[Event]) -> list[str]:
    told = (event for event in reversed(news) if event.weight and known.id in event.about)
    told = (event for event in told if not isinstance(event.fact, SignSeen))  # Signs are shown apart.
    said = ((event, telling.line(event).partition("\n")[0]) for event in told)
    return [f"{event.happened.season_name}: {line}" for event, line in said]
