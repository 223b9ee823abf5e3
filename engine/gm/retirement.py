"""A player realm becomes a rival, or is struck from the map."""

from engine.base import names
from engine.core import ledger
from engine.core.known import NO_RULER
from engine.core.play import Play
from engine.economy.provinces import RealmFell
from engine.economy.stability import stability
from engine.features import FEATURES
from engine.gm import lands
from engine.gm.takeover import shared
from engine.state.events import EVERYONE, Fact
from engine.state.holder import figures_of
from engine.state.realm import Realm
from engine.state.rival import POOR, RICH, STEADY, Rival
from engine.war import armies
from engine.world import naming


class Retired(Fact, weight=6):
    realm: str
    ruler: str


class StruckOut(Fact, weight=6):
    realm: str


def retire(play: Play, realm: Realm, temperament: str | None = None) -> Rival:
    """It keeps its id, land, ruler, Field Power, pacts and wars. Its court, orders and waiting questions go."""
    rival = _as_rival(play, realm, temperament)
    play.tell(Retired(realm=rival.name, ruler=rival.ruler), EVERYONE, [rival.id])
    return rival


def strike_out(play: Play, realm: Realm) -> None:
    """Its land is left unclaimed. What already names it needs something to point to, so a fallen rival stays."""
    new, capital = play.rules.new_realm, play.game.provinces[realm.capital]
    if realm.standing and capital.type == new.capital:
        capital.type = "undeveloped"
        capital.holdings = [holding for holding in capital.holdings if holding not in new.holdings]
    rival = _as_rival(play, realm, None)
    for province in sorted(play.game.lands(rival), key=lambda province: province is capital):
        lands.give(play, province, None)
    play.events[:] = [event for event in play.events if not isinstance(event.fact, RealmFell)]
    play.tell(StruckOut(realm=rival.name), EVERYONE, [rival.id])
    note = " (removed)"  # which frees the name
    rival.name = rival.name[: names.NAME_LIMIT - len(note)] + note


def _as_rival(play: Play, realm: Realm, temperament: str | None) -> Rival:
    game, view, dice = play.game, play.view(realm), play.dice("retirement", realm.id)
    ruler = realm.officers.get(realm.ruler or "")
    income = play.rules.ranks[realm.rank].income
    rich = realm.coin > play.rules.rival_means.year_of_income * income
    rival = Rival.from_data(
        shared(realm)
        | ({"ruler_age": ruler.age} if ruler else {})
        | {
            "ruler": ruler.name
            if ruler
            else naming.person_name(play, dice, [NO_RULER, *naming.people_in_play(play)], realm.culture),
            "temperament": temperament or dice.pick(list(play.rules.temperaments)),
            "stability": figures_of(Rival)["stability"].clamp(stability(view).value),
            "treasury": RICH if rich else POOR if realm.coin < income else STEADY,
            "field_power": armies.power_of(play, realm),
        }
    )
    _wind_up(play, realm)
    game.rivals[rival.id] = rival
    del game.realms[realm.id]
    for feature in FEATURES:
        if feature.on_retirement:
            feature.on_retirement(play, realm, rival)
    return rival


def _wind_up(play: Play, realm: Realm) -> None:
    """End all that only a player realm can have. Players who lent to it are repaid as far as its coin goes."""
    game, covert = play.game, play.game.covert
    for loan in realm.loans.values():
        if lender := game.realms.get(loan.lender or ""):
            realm.coin -= ledger.change(play, lender, "coin", min(loan.owed, realm.coin), f"Repaid by {realm.name}")
    game.threads = {key: thread for key, thread in game.threads.items() if thread.realm != realm.id}
    game.decisions = {
        key: one for key, one in game.decisions.items() if realm.id not in (one.realm, one.concerns, one.scene.other)
    }
    covert.cultists = {
        aide: by for aide, by in covert.cultists.items() if by != realm.id and aide not in realm.officers
    }
    covert.twists = {key: twist for key, twist in covert.twists.items() if key not in realm.propositions}
    for province in game.lands(realm):
        province.building, province.idle, province.integration, province.in_revolt = {}, [], 0, False
