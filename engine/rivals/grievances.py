"""A realm that has been wronged twice by the same hand is asked what it will do about it."""

from collections import Counter

from engine.base.optional import required
from engine.base.phrases import listed
from engine.core import decisions, memory, narration, outcomes
from engine.core.play import Play
from engine.economy import means
from engine.rivals import amity, asked
from engine.rules.designs import Grievance, Remedy
from engine.rules.outcomes import Stakes
from engine.state.decisions import Decision, GrievanceTerms, Option, Scene
from engine.state.events import EVERYONE, Fact
from engine.state.memory import WARRING, Memory
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story import voices
from engine.war import claims

GRIEVANCE = "grievance"
REMEDY, AMENDS, PROCLAIM, BEAR = "remedy", "amends", "proclaim", "bear"

_WRONGS_NAMED = 3


class AmendsPaid(Fact, weight=1):
    """The answer's own words tell of it. This is what ends a feud."""

    realm: str
    rival: str


def raise_grievances(play: Play) -> None:
    """One a season for each realm, and none against an enemy while the war lasts."""
    rule, affairs, realms = play.rules.aggrieved, play.game.affairs, play.game.realms
    known = [one for one in play.game.memories if one.to in realms and not one.private]
    # A war is answered in the field, and settled by its peace.
    unanswered = [one for one in known if one.wrong and one.did not in WARRING]
    for realm in play.realms():
        suffered = [one for one in unanswered if one.to == realm.id]
        for other in map(play.game.polity, dict.fromkeys(one.by for one in suffered)):
            since = asked.seasons_since(play, realm, f"wronged:{other.id}")
            settled = amity.made_up(play, realm.id, other.id)
            lately = max(play.date.seasons - min(since, rule.seasons), settled.seasons if settled else -1)
            wrongs = [one for one in suffered if one.by == other.id and one.date.seasons > lately]
            due = len(wrongs) >= rule.wrongs and since >= rule.seasons and other.standing
            if due and not affairs.at_war(realm.id, other.id) and decisions.has_room(play, realm):
                _ask(play, realm, other, wrongs)
                break


def answered(play: Play, decision: Decision, option: Option, cause: str) -> None:
    realm, other = play.game.realms[required(decision.realm)], play.game.polity(required(decision.scene.other))
    terms, worked = decision.terms_as(GrievanceTerms), decisions.passed(play, option, cause)
    if option.key == PROCLAIM:
        claims.grant(play, realm, other, terms.wrong, decision.cause, just=True)
    if not isinstance(other, Rival) or option.key == BEAR:
        return
    remedy = _remedies(play, play.rules.grievances.get(terms.row), other).get(option.key)
    if remedy and worked:
        means.befall(play, other, remedy.on_rival, decision.title, cause)
    if option.key == AMENDS and worked:
        play.tell(AmendsPaid(realm=realm.name, rival=other.name), EVERYONE, [other.id, realm.id], cause)
        amity.make_up(play, other, realm)
    voices.reply(play, other, realm, "your complaint", cause, pleased=option.key == AMENDS and worked)


def _named(wrongs: list[Memory]) -> str:
    times = Counter(wrong.what for wrong in wrongs)
    latest = {wrong.what: wrong for wrong in wrongs}.values()
    return listed(
        [one.dated if times[one.what] == 1 else f"{one.what} (again in {one.date.game_year})" for one in latest]
    )


def _ask(play: Play, realm: Realm, other: Realm | Rival, wrongs: list[Memory]) -> None:
    gravest, scene = required(memory.gravest(wrongs)), Scene(other=other.id)
    fitting = [
        key
        for key, row in play.rules.grievances.items()
        if (not row.over or any(one.did in row.over for one in wrongs))
        and (isinstance(other, Rival) or not row.remedy.on_rival)
    ]
    if not fitting:
        return
    key = max(
        play.dice("grievance", realm.id).shuffled(fitting),
        key=lambda key: (asked.seasons_since(play, realm, f"grievance:{key}"), bool(play.rules.grievances[key].over)),
    )
    row, named = play.rules.grievances[key], _named(wrongs[-_WRONGS_NAMED:])
    options = [_option(play, realm, scene, *each) for each in _remedies(play, row, other).items()]
    for topic in (f"wronged:{other.id}", f"grievance:{key}"):
        asked.note(play, realm, topic)
    decision = Decision(
        kind=GRIEVANCE,
        row=f"grievances.{key}",
        realm=realm.id,
        title=narration.fill(play, realm, scene, row.told_title),
        text=f"{other.name} has wronged you more than once: {named}. {narration.fill(play, realm, scene, row.told)}",
        options=options,
        default=BEAR,
        due=play.date.next_turn(),
        scene=scene,
        terms=GrievanceTerms(row=key, wrong=gravest.what),
        cause=wrongs[-1].cause,
        public=True,
        revealed=True,
    )
    decisions.put(play, decision)


def _remedies(play: Play, row: Grievance | None, other: Realm | Rival) -> dict[str, Remedy]:
    """Amends are rolled for, so only a rival can be asked for them."""
    rule = play.rules.aggrieved
    amends = rule.amends if isinstance(other, Rival) else None
    every = {REMEDY: row.remedy if row else None, AMENDS: amends, PROCLAIM: rule.proclaim, BEAR: rule.bear}
    return {key: remedy for key, remedy in every.items() if remedy}


def _option(play: Play, realm: Realm, scene: Scene, key: str, remedy: Remedy) -> Option:
    cost = 0 if key == BEAR else outcomes.share_of_collect(play.rules, realm, remedy.cost)
    return Option(
        key=key,
        label=narration.fill(play, realm, scene, remedy.label),
        hint=narration.fill(play, realm, scene, remedy.hint),
        price={"coin": cost} if cost else {},
        stakes=Stakes.from_data(remedy),
    )
