"""The game as it is offered to a GM who also plays: shaped like the whole, but made only from their realm's view."""

from msgspec.structs import asdict

from engine.core.known import KnownRealm
from engine.core.view import View
from engine.state.crisis import Crises
from engine.state.decisions import Decision
from engine.state.game import Game
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival


def screened(game: Game, view: View) -> Game:
    """Every figure that the reader may not know is a blank. It is for listing names, and cannot be played."""
    own = {province.id: province for province in view.provinces}
    others = [known for known in view.polities.values() if known.id != view.reader]
    return Game(
        seed=0,
        date=view.date,
        settings=view.settings,
        setting=view.setting,
        overrides=game.overrides,
        provinces={key: own.get(key) or Province.from_data(asdict(land)) for key, land in view.lands.items()},
        realms={view.realm.id: view.realm} | {one.id: _realm(view, one) for one in others if not one.is_rival},
        rivals={one.id: _rival(view, one) for one in others if one.is_rival},
        threads=view.threads,
        decisions={key: _whole(one, game) for key, one in view.decisions.items()},
        crises=Crises(current=view.crisis),
        affairs=view.affairs,
        fealties=view.fealties,
    )


def _whole(seen: Decision, game: Game) -> Decision:
    """A view leaves out the terms. Nothing lists them, but a game that lacks them cannot be copied."""
    return seen.altered(terms=game.decisions[seen.id].terms)


def _polity(view: View, known: KnownRealm) -> dict[str, object]:
    public = {field: getattr(known, field) for field in ("id", "name", "rank", "culture", "religion", "capital")}
    return public | {"provinces": known.provinces, "founded": view.date, "legitimacy": 0}


def _realm(view: View, known: KnownRealm) -> Realm:
    blanks = dict.fromkeys(("prosperity", "enthusiasm", "coin", "grain"), 0)
    court = {"government": view.rules.new_realm.government, "civics": []}
    return Realm.from_data(_polity(view, known) | blanks | court)


def _rival(view: View, known: KnownRealm) -> Rival:
    blanks = {"temperament": next(iter(view.rules.temperaments)), "field_power": 0}
    return Rival.from_data(_polity(view, known) | blanks | {"ruler": known.ruler})
