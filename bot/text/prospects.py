"""What is under way toward a measure that moves only in leaps, such as a rank, a conquest or a pact."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.text import rank as rank_words
from bot.text.markup import count, lines, signed
from engine.core.view import View
from engine.economy import rank, research
from engine.rules.conditions import role_of
from engine.rules.war import Interest
from engine.state.decisions import Scene
from engine.state.province import Province
from engine.treaties.weighing import as_it_seems
from engine.war import fronts, judgement, occupation
from engine.war.terms import Offer

_ALL_BUT = 90  # percent, when only the calendar is wanting
_AT_WAR, _MARCHING, _BESIEGING = 15, 35, 65
_POINT = 25  # percent, for each point by which an offer falls short


class Prospect(NamedTuple):
    percent: int = 0  # of the way to the next leap
    words: str = ""


def prospect(view: View, measure: str, scene: Scene) -> Prospect:
    role, rest = role_of(measure)
    name, _, key = rest.partition(":")
    match role, name:
        case "realm", "rank" | "promotions":
            return _rank(view)
        case "realm", "research":
            return _study(view, [key], view.rules.research[key].name)
        case "realm", "discoveries" | "learning":
            return _study(view, view.rules.research, "anything")
        case "realm", "holding":
            return _building(view, view.provinces, key)
        case "realm", "own-companies" if mustering := sum(
            army.companies for army in view.realm.armies.values() if army.mustering
        ):
            return Prospect(0, f"{mustering} more will count once they have mustered.")
        case "province", "won" if scene.province:
            return _conquest(view, scene.province)
        case "province", "holding" | "our-holdings" | "type" | "fortress" if scene.province:
            return _on_the_site(view, scene.province, key if name == "holding" else "", builds="holding" in name)
        case "other", "our-victories" if scene.other and not view.affairs.at_war(view.realm.id, scene.other):
            return Prospect(0, f"You are not at war with {view.names[scene.other]}.")
        case "other", "pact" | "vassal" | "bound" if scene.other in view.polities and scene.other:
            deal = key or {"vassal": "vassalage", "bound": "non-aggression"}[name]
            return _deal(view, scene.other, deal) if deal in view.rules.deals else Prospect()
    return Prospect()


def _rank(view: View) -> Prospect:
    if not (above := rank.beside(view, 1)):
        return Prospect()
    own = view.rules.ranks[view.realm.rank]
    floors = {"Holdings": own.holdings, "Legitimacy": own.legitimacy, "Income": own.income}
    short = sum(
        min(1, (lack.needs - lack.has) / max(1, lack.needs - floors[lack.what])) for lack in rank.lacks(view, above)
    )
    return Prospect(int(_ALL_BUT * (1 - short / len(floors))), lines(*rank_words.rising(view), rank_words.judged(view)))


def _study(view: View, wanted: Iterable[str], what: str) -> Prospect:
    months, studied, going = view.rules.study.months, view.realm.studied, research.advancing(view)
    steps = {
        line: step
        for line in wanted
        if (line in going or studied.get(line, 0) >= months) and (step := research.next_step(view, line))
    }
    if not steps:
        return Prospect(0, f"Nobody is studying {what}.")
    said = (
        f"{step.name} has {min(months, studied.get(line, 0))} of its {months} months of study, "
        f"and is learnt on {research.step_due(view, line, view.date)}."
        for line, step in steps.items()
    )
    return Prospect(sum(_ALL_BUT * min(months, studied.get(line, 0)) // max(1, months) for line in steps), lines(*said))


def _building(view: View, provinces: Iterable[Province], only: str) -> Prospect:
    rows = view.rules.holdings
    sites = [(one, key, left) for one in provinces for key, left in one.building.items() if only in ("", key)]
    done = sum(_ALL_BUT * max(1, rows[key].months - left) // max(1, rows[key].months) for _, key, left in sites)
    said = (f"The {rows[key].name} in {one.name} has {count(left, 'month')} to go." for one, key, left in sites)
    return Prospect(done, lines(*said))


def _on_the_site(view: View, province: str, holding: str, *, builds: bool) -> Prospect:
    if province not in view.realm.provinces:
        return Prospect(0, f"{view.land(province).name} must first be yours.")
    site = view.province(province)
    if holding and holding not in site.building:
        return Prospect(0, f"No {view.rules.holdings[holding].name} is being built in {site.name}.")
    return _building(view, [site], holding) if builds else Prospect()


def _conquest(view: View, province: str) -> Prospect:
    land, realm = view.land(province), view.realm.id
    holder = fronts.holder(land)
    if holder is None or land.owner == realm:
        return Prospect(0, f"{land.name} was another player's gift, which is no feat." if holder else "")
    if land.occupier == realm:
        return Prospect(_ALL_BUT, f"You occupy {land.name}. Hold it, and it is yours on {occupation.ends(view, land)}.")
    if land.besieger == realm:
        then = count(view.rules.aftermath.occupation_seasons, "season")
        falls = f"It falls on {occupation.ends(view, land)}, and is yours {then} later."
        return Prospect(_BESIEGING, f"You besiege {land.name}. {falls}")
    if holder != land.owner:
        return Prospect(0, f"{view.names[holder]} has an army in {land.name}, and you cannot attack while it stays.")
    for attack in view.affairs.attacks:
        if (attack.attacker, attack.province) == (realm, province):
            return Prospect(_MARCHING, f"You attack {land.name} on {attack.due}.")
    if view.affairs.at_war(realm, holder):
        return Prospect(_AT_WAR, f"You are at war with {view.names[holder]}, and have yet to attack {land.name}.")
    return Prospect(0, f"{view.names[holder]} holds {land.name}, and you are not at war with it.")


def _deal(view: View, other: str, key: str) -> Prospect:
    """It is reckoned as the rival would reckon it, from what the reader knows."""
    row, name = view.rules.deals[key], view.names[other]
    if not view.is_rival(other):
        return Prospect(0, f"The players of {name} must agree to it.")
    mind, offer = as_it_seems(view, other).mind, Offer(key, view.realm.id, other)
    points, _ = judgement.score(view, mind, offer)
    if points >= 0:
        return Prospect(_ALL_BUT, f"By what you know, {name} would accept {row.name} now. Propose it.")
    short = f"By what you know, {name} is {count(-points, 'point')} short of accepting {row.name}. These would add:"
    levers = (f"• {lever}" for lever in _levers(view, mind, offer))
    return Prospect(max(0, _ALL_BUT + _POINT * points), lines(short, *levers))


def _levers(view: View, mind: judgement.Mind, offer: Offer) -> Iterator[str]:
    row, holds = view.rules.deals[offer.kind], judgement.interests(view, mind, offer)
    times, peace = view.rules.pacts.overawed_at, view.rules.peace
    power = f"yours is {mind.facing}, " + (
        "and Espionage would tell you theirs" if mind.power is None else f"and theirs was {mind.power}"
    )
    changes = {
        Interest.OVERAWED: f"{_times(times)} their Field Power ({power})",
        Interest.OUTMATCHED: "more Field Power than theirs" + f" ({power})" * (Interest.OVERAWED not in row.interests),
        Interest.WEARY: f"asking before the peace, in a war in which you have beaten them {_times(peace.defeats)}",
        Interest.DISTANT: "a border with them",
        Interest.LEAGUED: "the end of their coalition against you",
        Interest.COMMON_ENEMY: "a common enemy",
        Interest.CLAIM: "the end of their claim on you",
        Interest.ENTANGLED: "peace with your other enemies",
        Interest.WINNING: "turning the war your way",
    }
    for interest, words in changes.items():
        if (weight := row.interests.get(interest, 0)) and (weight > 0) != holds[interest]:
            yield f"{abs(weight)} for {words}"
    if row.feeling_percent > 0:
        each = f"{row.feeling_percent / 100:g} for each step of Relationship"
        yield f"{each}, now {signed(mind.feeling)}"


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
