"""Changing a realm's government, and the choices that its civics call for."""

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.characteristics import prestige
from engine.core.effects import total
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.court.chapter import count_poorer_realms
from engine.rules import Rules
from engine.rules.effects import Figure
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm


class GovernmentChanged(Fact, weight=7):
    realm: str
    government: str
    fallen: bool


def change_government(play: Play, realm: Realm, government: str) -> None:
    """The GM's change. Civics that it does not allow give way to its own, and the players may choose again."""
    rules, row = play.rules, play.rules.governments[government]
    if government == realm.government:
        return
    kept = [key for key in realm.civics if rules.civics[key].government in (None, government)]
    realm.civics = list(dict.fromkeys([*kept, *row.civics]))[: len(row.civics)]
    realm.government, realm.reformed = government, play.date
    play.tell(GovernmentChanged(realm=realm.name, government=row.name, fallen=row.fallen), EVERYONE, [realm.id])
    refit(play, realm)


def check_open_to_players(rules: Rules, government: str) -> None:
    if rules.governments[government].fallen:
        raise Refusal("Only the GM can make a realm Fallen. Choose another government.")


def refit(play: Play, realm: Realm) -> None:
    """Bring all that follows from a realm's civics into line with them."""
    del realm.imported[imports_allowed(play.view(realm)) :]
    count_poorer_realms(play, realm)
    ledger.put(play, realm, "prestige", prestige(play.view(realm)).value, "Civics")


def imports_allowed(view: View) -> int:
    return total(view, Figure.IMPORTED_RESOURCES).value


@deed
def import_resource(play: Play, realm: Realm, resource: str) -> None:
    """It takes the place of the oldest import, if there is no room for both."""
    allowed = imports_allowed(play.view(realm))
    if not allowed:
        raise Refusal("None of your civics lets you import resources.")
    if len(realm.imported) >= allowed and any(officer.acquired for officer in realm.officers.values()):
        raise Refusal("This Chapter's acquisitions have begun, so imports stay as they are until the next.")
    realm.imported = [*(key for key in realm.imported if key != resource), resource][-allowed:]
