"""A rival's levies: what its land keeps under arms, and what it raises against a realm that it fears."""

from engine.core import ledger
from engine.core.play import Play
from engine.core.view import View, remembered
from engine.economy import means
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm
from engine.state.rival import POOR, Fear, Rival
from engine.war import armies, pacts


class RivalArms(Fact, weight=4):
    rival: str
    ruler: str
    realm: str


class RivalStoodDown(Fact, weight=1):
    rival: str
    ruler: str
    realm: str


def standing_army(view: View, rival: str) -> int:
    """What it keeps when it fears nobody."""
    return means.full_muster(view, rival) * view.rules.arming.standing_percent // 100


def levy(view: View, rival: str) -> int:
    """What it can raise in a season."""
    return means.full_muster(view, rival) * view.rules.arming.levy_percent // 100


def utmost(view: View, rival: str, against: str) -> int:
    """The most that its land can bear, with what a coalition pays toward it."""
    rule, leagued = view.rules.arming, rival in view.affairs.coalition_against(against)
    return means.full_muster(view, rival) * (rule.leagued_percent if leagued else rule.utmost_percent) // 100


def needed(view: View, rival: str, against: str, power: int) -> int:
    """What it would raise against a realm of this Field Power."""
    return min(power * share(view, rival, against) // 100, utmost(view, rival, against))


def share(view: View, rival: str, against: str) -> int:
    """The percent of a realm's Field Power that it aims at. In peace, only the greatest neighbour keeps pace."""
    rule, affairs = view.rules.arming, view.affairs
    if affairs.at_war(rival, against) or rival in affairs.coalition_against(against):
        return rule.roused_percent
    lesser = _greatest_muster_near(view, against) > means.full_muster(view, rival)
    return rule.lesser_percent if lesser else rule.wary_percent


@remembered
def _greatest_muster_near(view: View, realm: str) -> int:
    others = _threatened_by(view, realm).intersection(view.neighbours_of(realm))
    return max([means.full_muster(view, key) for key in others], default=0)


@remembered
def _threatened_by(view: View, realm: str) -> set[str]:
    """The rivals that may fear it. Secret pacts are passed over, or their arming would give those away."""
    near = (*view.neighbours_of(realm), *view.affairs.enemies(realm), *view.affairs.coalition_against(realm))
    return set(filter(view.is_rival, near)).difference(pacts.allies(view, realm))


def aim(play: Play, rival: Rival) -> int:
    """The Field Power that its levies make up."""
    view, feared = play.onlooker(), play.game.realms.get(rival.fear.of) if rival.fear else None
    against = needed(view, rival.id, feared.id, armies.power_of(play, feared)) if feared else 0
    return max(against, standing_army(view, rival.id))


def looks_elsewhere(rival: Rival, other: Realm | Rival) -> bool:
    """Whether its army was raised against another players' realm, on which it will not turn its back."""
    return isinstance(other, Realm) and rival.fear is not None and rival.fear.of != other.id


def raise_levies(play: Play) -> None:
    view, powers = play.onlooker().still(), {realm.id: armies.power_of(play, realm) for realm in play.realms()}
    threatened = {key: _threatened_by(view, key) for key in powers}
    for rival in play.rivals():
        threats = [] if rival.scripted else [key for key in powers if rival.id in threatened[key]]
        needs = {key: needed(view, rival.id, key, powers[key]) for key in threats}
        feared = _most_feared(view, rival, needs)
        cause = _turn_against(play, rival, play.game.realms[feared] if feared else None)
        short = (needs[feared] if feared else standing_army(view, rival.id)) - rival.field_power
        if short > 0 and not rival.scripted:
            most = levy(view, rival.id) // (play.rules.rival_means.poor_divisor if rival.treasury == POOR else 1)
            ledger.change(play, rival, "field_power", min(short, most), "Levies", cause=cause, routine=True)


def resent(play: Play, rival: Rival) -> None:
    """A year's levies sour it on the realm that made them needful, as far as hostility."""
    if rival.fear and (feared := play.game.realms.get(rival.fear.of)):
        left = max(0, rival.relations.get(feared.id, 0) - play.rules.rival_picking.hostile)
        ledger.relate(play, rival, feared, -min(left, play.rules.arming.resentment), f"Fear of {feared.name}")


def _most_feared(view: View, rival: Rival, needs: dict[str, int]) -> str | None:
    """It takes more to begin a fear, or to turn it, than to keep it, so that the news does not go to and fro."""
    worst, present = max(needs, key=needs.__getitem__, default=None), rival.fear.of if rival.fear else ""
    if needs.get(present, 0) > (standing := standing_army(view, rival.id)):
        return worst if needs[worst or present] > needs[present] + standing else present
    return worst if worst and needs[worst] > means.full_muster(view, rival.id) else None


def _turn_against(play: Play, rival: Rival, feared: Realm | None) -> str | None:
    was = rival.fear
    if (was and was.of) == (feared and feared.id):
        return None
    rival.fear = Fear(of=feared.id, since=was.since if was else play.date) if feared else None
    if feared:
        news = RivalArms(rival=rival.name, ruler=rival.ruler, realm=feared.name)
        return play.tell(news, EVERYONE, [rival.id, feared.id])
    if was and (spared := play.game.realms.get(was.of)) and spared.standing:
        play.tell(RivalStoodDown(rival=rival.name, ruler=rival.ruler, realm=spared.name), EVERYONE, [rival.id, was.of])
    return None
