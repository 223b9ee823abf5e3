"""A rival's design in words, as far as the reader has made it out."""

from bot.text.card import Button, Card
from bot.text.decisions import option_lines
from bot.text.markup import bold, bullets, lines, small
from cogs.orders import routes as order_routes
from cogs.rivals import routes
from engine.core.known import KnownRealm
from engine.core.known_designs import KnownDesign
from engine.core.view import View
from engine.court.projects import PROJECTS
from engine.rivals.designs import meddling
from engine.rules.court import ProjectEffect
from engine.state.design import Way

SIGNS_SHOWN_FOR = 8  # seasons


def in_brief(view: View, known: KnownRealm) -> str:
    """A line for the list of rivals."""
    if design := view.design_of(known.id):
        aim = f"means to {design.aim.words}" if design.aim else _interest(view, design)
        return f"{bold(design.name)}: {aim}"
    return f"Noticed: {signs[-1]}" if (signs := _signs(view, known, dated=False)) else ""


def wants(view: View, known: KnownRealm) -> list[str]:
    """For its own page."""
    design, signs = view.design_of(known.id), bullets(_signs(view, known))
    if not design:
        return [signs or "It has given no sign.", small("Espionage finds out what it is about.") if view.reader else ""]
    return [_summary(view, known, design), "" if design.aim and design.open else signs]


def buttons(view: View, known: KnownRealm) -> list[Button]:
    if not view.reader:
        return []
    design = view.design_of(known.id)
    meddle = routes.design(known.id).button("Take a hand", style="primary")
    return [*[meddle] * bool(meddling.options(view, known.id)), *([] if design and design.spied else _spy(view, known))]


def choice(view: View, known: KnownRealm) -> Card:
    """What the reader can do about it, each way with its cost and odds."""
    question, design = meddling.question(view, known.id), view.design_of(known.id)
    assert design
    card = Card(design.name, lines(_summary(view, known, design, named=False), "\n" + option_lines(view, question)))
    card.buttons = [
        routes.meddle(known.id, Way(way.key)).button(way.label, style="primary") for way in question.options
    ]
    card.buttons += [*([] if design.spied else _spy(view, known)), routes.one_rival(known.id).button("Back")]
    card.footer = f"Each takes effect at once, and can be tried once. You have Coin {view.realm.coin}."
    return card


def _summary(view: View, known: KnownRealm, design: KnownDesign, *, named: bool = True) -> str:
    title = f"{bold(design.name)}. " if named else ""
    if not design.aim:
        eye = f"{title}{known.ruler} {_interest(view, design)}, {design.reason}."
        return lines(f"{eye} At stake: {design.stake}.", small("Espionage would tell what it means to do, and when."))
    when = f"It will try in {design.aim.due.season_name}, at {design.aim.chance}%."
    return lines(
        f"{title}{known.ruler} means to {design.aim.words}, {design.reason}.",
        "It has come to war." if design.at_war else when,
        "" if design.open else small("Your spies found this out. It is not common knowledge."),
    )


def _signs(view: View, known: KnownRealm, *, dated: bool = True) -> list[str]:
    recent = (sign for sign in view.signs_of(known.id) if view.date.seasons - sign.date.seasons < SIGNS_SHOWN_FOR)
    return [f"{sign.date.season_name}: {sign.told}" if dated else sign.told for sign in recent]


def _interest(view: View, design: KnownDesign) -> str:
    whom = "you" if design.toward == view.reader else view.names[design.toward]
    return f"wants something of {whom}" if design.friendly else f"has an eye on {whom}"


def _spy(view: View, known: KnownRealm) -> list[Button]:
    spying = [key for key, row in view.rules.projects.items() if row.does is ProjectEffect.SPY]
    return [order_routes.target(PROJECTS.key, key, known.id).button("Send spies") for key in spying[:1]]
