"""The Propositions that a realm has on offer: how they come, what they promise and hide, and how they go."""

from engine.base.refusal import Refusal
from engine.core.orders import steps
from engine.core.play import Play
from engine.rules import Rules
from engine.rules.court import PropositionRow
from engine.rules.row import counted
from engine.state.court import Proposition
from engine.state.events import Fact, only
from engine.state.realm import Realm

PROPOSITION = "proposition"  # the kind of order that takes one up


class PropositionOffered(Fact):
    proposition: str
    text: str
    reward: str


class PropositionScouted(Fact):
    proposition: str
    twist: int
    bonus: int


def keep_one_on_offer(play: Play, realm: Realm) -> None:
    rows = play.rules.propositions
    if any(job.row for job in realm.propositions.values()) or len(realm.propositions) >= play.rules.offers.most:
        return
    if fresh := [key for key in rows if key not in realm.recent_propositions] or list(rows):
        key = play.dice("proposition offered", realm.id).pick(fresh)
        # A quarter of the table stays open, so that the jobs do not come round in a fixed order.
        realm.recent_propositions = [key, *realm.recent_propositions][: len(rows) * 3 // 4]
        offer(play, realm, rows[key], key)


def offer(
    play: Play,
    realm: Realm,
    row: PropositionRow,
    key: str | None = None,
    *,
    gm_settles: bool = False,
    seasons: int | None = None,
) -> Proposition:
    """Put a job to a realm. Only a row of the table, named by `key`, hides a twist."""
    offers = play.rules.offers
    if len(realm.propositions) >= offers.most:
        raise Refusal(f"{realm.name} already has {offers.most} Propositions on offer, which is the most.")
    job = Proposition(
        id=play.game.new_id(realm.id, "j"),
        name=row.name,
        realm=realm.id,
        text=row.about,
        skills=(*row.skills, *row.characteristics),
        needed=row.dos,
        advantages=row.advantages,
        xp=row.xp,
        risk=row.risk,
        until=play.date.next_turn(seasons or offers.seasons),
        row=key,
        gm_settles=gm_settles,
        twist=None if key else 0,
    )
    realm.propositions[job.id] = job
    if key:
        play.game.covert.twists[job.id] = play.dice("twist", realm.id, job.id).pick(offers.twists)
    play.tell(PropositionOffered(proposition=job.name, text=job.text, reward=reward(play.rules, job)), only(realm.id))
    return job


def withdraw(play: Play, realm: Realm, job: Proposition) -> None:
    del realm.propositions[job.id]
    play.game.covert.twists.pop(job.id, None)
    steps.withdraw(realm, PROPOSITION, job.id)


def scout(play: Play, realm: Realm, job_id: str) -> None:
    job = realm.propositions[job_id]
    job.scouted = True
    scouted = PropositionScouted(proposition=job.name, twist=learn_twist(play, job), bonus=play.rules.offers.intel)
    play.tell(scouted, only(realm.id))


def reward(rules: Rules, job: Proposition) -> str:
    return ", ".join([*counted(rules.advantages, job.advantages), *([f"XP {job.xp}"] if job.xp else [])]) or "thanks"


def skill_names(rules: Rules, job: Proposition) -> list[str]:
    return [(rules.skills.get(key) or rules.characteristics[key]).name for key in job.skills]


def learn_twist(play: Play, job: Proposition) -> int:
    job.twist = play.game.covert.twists.pop(job.id, job.twist or 0)
    return job.twist
