"""What a realm's players decide about the realm itself: its name, its civics and who rules it."""

from collections.abc import Sequence

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.gate import deed, deed_while_locked
from engine.core.play import Play
from engine.core.view import View
from engine.court.civics import adopt
from engine.court.government import check_open_to_players
from engine.rules.realm import Civic
from engine.state.events import EVERYONE, Fact
from engine.state.officer import Officer
from engine.state.realm import Realm


class RealmRenamed(Fact, weight=2):
    was: str
    realm: str


class RulerNamed(Fact, weight=4):
    realm: str
    ruler: str


@deed_while_locked
def rename(play: Play, realm: Realm, typed: str) -> None:
    name = names.new_name(typed, (polity.name for polity in play.game.polities() if polity is not realm))
    if name == realm.name:
        raise Refusal(f"Your realm is already called {name}.")
    play.tell(RealmRenamed(was=realm.name, realm=name), EVERYONE, [realm.id])
    realm.name = name


def may_choose_civics(view: View) -> bool:
    return view.date < (view.realm.reformed or view.realm.founded).next_turn()


def civics_for(view: View, government: str) -> dict[str, Civic]:
    return {key: civic for key, civic in view.rules.civics.items() if civic.government in (None, government)}


@deed
def choose_civics(play: Play, realm: Realm, civics: Sequence[str], government: str | None = None) -> None:
    """Both stay open until the realm's first seasonal turn. Civics open again when the GM changes its government."""
    view, rules = play.view(realm), play.rules
    government = government or realm.government
    if not may_choose_civics(view):
        raise Refusal("Civics are settled at a realm's first seasonal turn. Only the GM can change them now.")
    if realm.reformed and government != realm.government:
        raise Refusal("The GM has set your government, so only the civics are yours to choose.")
    if government != realm.government:
        check_open_to_players(rules, government)
    if len(set(civics)) < len(civics):
        raise Refusal("A realm has three different civics. Name each only once.")
    for civic in (rules.civics[key] for key in civics):
        if civic.government and civic.government != government:
            needs, has = rules.governments[civic.government].name, rules.governments[government].name
            raise Refusal(f"{civic.name} needs the government {needs}, not {has}. Change one or the other.")
    adopt(play, realm, government, civics)


@deed
def name_ruler(play: Play, realm: Realm, ruler: Officer, heir: Officer | None = None) -> None:
    """Without a new heir the old one stays, unless that is who now rules."""
    if heir and heir.id == ruler.id:
        raise Refusal("A ruler cannot be their own heir. Name someone else.")
    if realm.ruler != ruler.id:
        play.tell(RulerNamed(realm=realm.name, ruler=ruler.name), EVERYONE, [realm.id])
    realm.ruler = ruler.id
    if heir or realm.heir == ruler.id:
        realm.heir = heir.id if heir else None
