"""Ambitions in words."""

from collections.abc import Iterator

from bot.text.ambitions import gauge, next_want, wanting
from bot.text.card import Button, Card
from bot.text.markup import bold, code, count, figure, italic, lines, signed
from cogs.ambitions import routes
from engine.ambitions import oaths, offers
from engine.ambitions.progress import progress, row_of, seasons_left, stakes, term
from engine.core.view import View
from engine.state.ambitions import Aim, Ambition

STANDINGS = routes.standings().button("Standings")
_CELLS = 6
_LAST_SEASONS = 2


def overview(view: View) -> Card:
    realm, on_offer = view.realm, offers.on_offer(view)
    card = Card(f"Ambitions of {realm.name}", renown_line(view))
    for ambition in realm.ambitions.values():
        card.add(f"🎯 {ambition.name}", how_far(view, ambition), _hanging_on(view, ambition))
        card.buttons.append(routes.show(ambition.id).button(f"🎯 {ambition.name}"))
    for number, aim in enumerate(on_offer, 1):
        terms = f"{view.rules.spheres[aim.sphere].name} · Renown {aim.renown} · {count(term(view, aim), 'season')}"
        card.add(f"{number}. {aim.name}", italic(aim.why), terms)
        card.buttons.append(routes.offer(aim.id).button(f"{number}. {aim.name}", style="primary"))
    if on_offer:
        card.text += f"\nWhat {'else ' if realm.ambitions else ''}will {realm.name} be remembered for?"
    if offers.has_room(view) and realm.standing:
        coming = realm.next_draw or view.date.next_month()
        card.footer = f"{'Choose one, or none. Others' if on_offer else 'Offers'} come on {coming}."
        card.buttons.append(routes.ask_words().button("Write our own"))
    if realm.past_ambitions:
        card.buttons.append(routes.record().button("Past ambitions"))
    card.buttons.append(STANDINGS)
    return card


def offer_card(view: View, aim: Aim) -> Card:
    card = Card(aim.name, italic(aim.why))
    seasons = term(view, aim)
    due = f"{_by(view, aim).title()} {view.date.next_turn(seasons).season_name}, which is {count(seasons, 'season')}."
    card.add("To meet it", *wanting(view, aim), due).add("How", _how(view, aim))
    if oaths.may_swear(view, aim):
        gain, loss = stakes(view.rules, aim, sworn=True)
        card.add("Sworn in public", f"Renown {signed(gain)}, or {signed(-loss)} if you fail.", _anger(view, aim))
        card.buttons.append(routes.choose(aim.id, True).button("Swear it", style="primary"))
    card.add("Kept secret", f"Renown {signed(aim.renown)}, and nothing lost. Only a spy can learn of it.")
    card.buttons += [routes.choose(aim.id, False).button("Keep it secret", style="primary"), back()]
    return card


def held_card(view: View, ambition: Ambition) -> Card:
    card = Card(f"🎯 {ambition.name}", lines(how_far(view, ambition), _hanging_on(view, ambition)))
    return card.add("How", _how(view, ambition))


def record_card(view: View) -> Card:
    told = (
        f"{past.ended.game_year}: {bold(past.name)}, {past.fate}"
        + ("" if past.sworn else " in secret")
        + (f" ({signed(past.renown)})" if past.renown else "")
        for past in reversed(view.realm.past_ambitions[-12:])
    )
    return Card(f"Past ambitions of {view.realm.name}", lines(*told) or "There are none yet.", buttons=[back()])


def back() -> Button:
    return routes.ambitions().button("Ambitions")


def invitation(view: View) -> list[Button]:
    """For the cards of a player's turn, while there is one to choose."""
    return [routes.ambitions().button("Choose an ambition")] if offers.on_offer(view) else []


def renown_line(view: View) -> str:
    unsung = view.realm.unsung
    return f"Renown {figure(view.realm.renown)}" + (f", and {signed(unsung)} at the year's end" if unsung else "")


def on_the_sheet(view: View) -> Iterator[str]:
    yield renown_line(view)
    for ambition in view.realm.ambitions.values():
        left = "with the GM" if ambition.awaiting else f"{count(seasons_left(view, ambition), 'season')} left"
        yield f"{gauge(view, ambition, _CELLS) or '✍️'} {ambition.name}, {left}"
    if on_offer := offers.on_offer(view):
        yield f"{count(len(on_offer), 'ambition')} on offer, in {code('/ambition')}"


def for_the_gm(view: View) -> Iterator[str]:
    for ambition in view.realm.ambitions.values():
        yield lines(bold(ambition.name), how_far(view, ambition), _hanging_on(view, ambition))
    if on_offer := offers.on_offer(view):
        yield f"On offer: {'; '.join(aim.name for aim in on_offer)}."


def running_out(view: View) -> Iterator[str]:
    for ambition in view.realm.ambitions.values():
        far, row = progress(view, ambition), row_of(view.rules, ambition)
        if row and row.goal and far and not far.reached and seasons_left(view, ambition) <= _LAST_SEASONS:
            yield f"You have until {ambition.due.season_name} to {bold(ambition.aim)}. {next_want(view, ambition)}"


def how_far(view: View, ambition: Ambition) -> str:
    if ambition.awaiting:
        return "The GM has yet to value it."
    if not (gone := gauge(view, ambition, _CELLS)):
        return "The GM judges it."
    return lines(f"{gone} {count(seasons_left(view, ambition), 'season')} left", *wanting(view, ambition))


def _how(view: View, aim: Aim) -> str:
    row = row_of(view.rules, aim)
    return row.about if row else "Play it out with the GM, and say when it is done."


def _hanging_on(view: View, ambition: Ambition) -> str:
    if ambition.awaiting:
        return "It would be sworn." if ambition.sworn else "It would be secret."
    gain, loss = stakes(view.rules, ambition, sworn=ambition.sworn)
    worth = f"Sworn: Renown {signed(gain)} or {signed(-loss)}" if ambition.sworn else f"Secret: Renown {signed(gain)}"
    return f"{worth} · {_by(view, ambition)} {ambition.due.season_name}"


def _by(view: View, aim: Aim) -> str:
    """One with no goal must be kept up until its term ends."""
    row = row_of(view.rules, aim)
    return "until" if row and not row.goal else "by"


def _anger(view: View, aim: Aim) -> str:
    if not (foe := oaths.foe(view, aim)):
        return "The chronicle will follow it."
    return f"It gives you a claim on {view.names[foe]}, and Relationship {signed(view.rules.oaths.relationship)}."
