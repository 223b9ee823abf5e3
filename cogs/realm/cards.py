"""A realm's sheet in words."""

from collections.abc import Iterator

from bot.text.card import Card
from bot.text.markup import bold, count, listed, packed, signed, small
from bot.text.own_figures import HEADING, abroad_lines
from cogs.voice.cards import bannered, people_menu
from engine.core.characteristics import military, wealth
from engine.core.effects import size
from engine.core.known import KnownRealm
from engine.core.view import View
from engine.court.spying import clues
from engine.realms.latecomers import sheltered_until
from engine.state.holder import show_halves
from engine.state.learnt import Learnt


def sheet(view: View) -> Card:
    """The reader's own realm at a glance."""
    realm, rules = view.realm, view.rules
    government, rank = rules.governments[realm.government].name, rules.ranks[realm.rank].name
    card = Card(realm.name, f"{rank} · {government} · ruled by {bold(view.polity(realm.id).ruler)}")
    card.footer = f"{view.date} · orders are for {view.date.next_turn().season_name}"
    characteristics = packed(
        f"Prosperity {realm.prosperity}",
        f"Enthusiasm {realm.enthusiasm}",
        f"Size {show_halves(size(view).value)}",
        f"Wealth {wealth(view).value}",
        f"Military {military(view).value}",
    )
    in_hand = packed(
        f"Coin {realm.coin}",
        f"Grain {realm.grain}",
        f"Legitimacy {realm.legitimacy}",
        f"Prestige Points {realm.prestige}",
        f"Companies {realm.companies}",
    )
    return bannered(card, view.polity(realm.id)).add("Realm", characteristics).add("In hand", in_hand)


def sheltered(view: View) -> Iterator[str]:
    if until := sheltered_until(view):
        yield f"Your founder's truce holds until {until}. Find friends or arm before then: see /diplomacy list."


def identity_card(view: View) -> Card:
    realm, rules = view.realm, view.rules
    card = Card(f"Identity of {realm.name}")
    card.add("Government", rules.governments[realm.government].name, inline=True)
    card.add("Culture", realm.culture, inline=True).add("Religion", realm.religion, inline=True)
    for civic in (rules.civics[key] for key in realm.civics):
        card.add(civic.name, civic.about or small("A civic"))
    return card


def known(view: View, other: KnownRealm) -> Card:
    """Another realm, as far as the reader knows it."""
    card = Card(
        other.name, f"{view.rules.ranks[other.rank].name} · ruled by {bold(other.ruler)}", footer=str(view.date)
    )
    card.text = "\n\n".join(filter(None, (bannered(card, other).text, other.description)))
    card.menus = [people_menu(view, other.id)]
    card.add("Culture", other.culture, inline=True).add("Religion", other.religion, inline=True)
    lands = (view.land(key).name + (" (capital)" if key == other.capital else "") for key in other.provinces)
    card.add(count(len(other.provinces), "province"), listed(lands))
    card.add(HEADING, *abroad_lines(view, other))
    if view.reader:
        border = "It borders you." if other.id in view.neighbours else "It does not border you."
        card.add("With you", f"Relationship {signed(view.realm.relations.get(other.id, 0))}", border)
        learnt = clues(view.realm.learnt.get(other.id, Learnt()))
        card.add("What you have learnt", *(f"{clue.label} {clue.shown} (on {clue.date})" for clue in learnt))
    return card
