"""Propositions: the officers who go on them, what they risk, and what they bring back."""

from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import d100, decisions, ledger, narration
from engine.core.effects import Part, total
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, CrewedKind, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.court import health, offers
from engine.rules.effects import Figure
from engine.state.court import Proposition
from engine.state.decisions import Decision, Option, PropositionTerms, Scene
from engine.state.events import EVERYONE, Fact, only
from engine.state.officer import HEAVILY_INJURED, LETHALLY_INJURED, Officer
from engine.state.orders import Order
from engine.state.realm import Realm

_VERDICTS = {"done": "They succeed", "hurt": "They succeed, at a risk", "failed": "They fail"}


class PropositionAdvanced(Fact):
    proposition: str
    dos: int
    needed: int


class PropositionAwaitsGm(Fact):
    proposition: str


class PropositionDone(Fact, weight=4):
    realm: str
    proposition: str
    officers: list[str]
    told: str


class PropositionLost(Fact):
    proposition: str


class Propositions(CrewedKind):
    key = offers.PROPOSITION
    label = "Proposition"
    about = "A job on offer, with a reward and a risk."
    needs_training = False

    def choices(self, view: View) -> list[Candidate]:
        return [Candidate(job.id, job.name, offers.reward(view.rules, job)) for job in view.realm.propositions.values()]

    def called(self, view: View, name: str) -> str | None:
        return job.name if (job := view.realm.propositions.get(name)) else None

    def skills(self, view: View, order: Order) -> tuple[str, ...]:
        job = view.realm.propositions.get(order.name)
        return job.skills if job else ()

    def check(self, view: View, order: Order) -> None:
        if order.name not in view.realm.propositions:
            raise Refusal("That Proposition is no longer on offer.")
        if view.realm.propositions[order.name].party:
            raise Refusal("Your officers have already gone, and the GM is yet to say how they fared.")

    def odds(self, view: View, order: Order, officer: Officer) -> d100.Odds:
        job = view.realm.propositions[order.name]
        extra = [Part("How things stand", job.twist or 0), Part("Secret Intel", view.rules.offers.intel * job.scouted)]
        each = (d100.odds(view, officer, [skill], [self.key], len(order.assistants), extra) for skill in job.skills)
        return max(each, key=d100.TARGET)

    def leaders_odds(self, view: View, order: Order) -> d100.Odds | None:
        return None if view.realm.propositions[order.name].gm_settles else super().leaders_odds(view, order)

    def preview(self, view: View, order: Order) -> Preview:
        job = view.realm.propositions[order.name]
        lines = [job.text, f"Reward: {offers.reward(view.rules, job)}."]
        if job.gm_settles:
            return Preview((*lines, "The GM will say how it goes."))
        lines.append(f"It has {job.dos} of the {job.needed} DoS needed. Risk of injury on a failure {job.risk}%.")
        if job.twist is None:
            lines.append("It may be harder or easier than it looks. Secret Intel would tell.")
        return Preview(tuple(lines), self.leaders_odds(view, order))

    def continues(self, view: View, order: Order) -> bool:
        job = view.realm.propositions.get(order.name)
        return job is not None and not job.party

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        job, party = realm.propositions[order.name], [realm.officers[officer] for officer in order.crew]
        if job.gm_settles:
            _ask_the_gm(play, realm, job, party)
            return
        offers.learn_twist(play, job)
        view = play.view(realm)
        odds = self.odds(view, order, party[0])
        result = d100.test(play, realm, odds, job.name, self.key, job.id, reroll=order.reroll)
        dos = result.dos + total(view, Figure.EXTRA_DOS, odds.tags).value
        ledger.change(play, job, "dos", dos, f"Work by {party[0].styled}", cause=result.event)
        if not result.passed:
            _endanger(play, realm, job, party, result.event)
        if job.dos >= job.needed:
            _succeed(play, realm, job, party)
        else:
            advanced = PropositionAdvanced(proposition=job.name, dos=job.dos, needed=job.needed)
            play.tell(advanced, only(realm.id), cause=result.event)


PROPOSITIONS = Propositions()


def run(play: Play) -> None:
    """Work on them, withdraw those whose time is up, and see that the table has one on offer."""
    steps.carry_out(play, PROPOSITIONS)
    for realm in play.realms():
        for job in [job for job in realm.propositions.values() if job.until <= play.date and not job.party]:
            if job.dos or steps.waiting(realm, PROPOSITIONS, job.id):
                play.tell(PropositionLost(proposition=job.name), only(realm.id))
            offers.withdraw(play, realm, job)
        offers.keep_one_on_offer(play, realm)


def party_ruled(play: Play, decision: Decision, option: Option, cause: str) -> None:
    """The GM's word on how a party fared."""
    terms = decision.terms_as(PropositionTerms)
    realm = play.game.realms[terms.realm]
    if not (job := realm.propositions.get(terms.proposition)):
        return
    party = [realm.officers[officer] for officer in job.party if officer in realm.officers]
    if option.key != "done":
        _endanger(play, realm, job, party, None)
    if option.key != "failed" and party and realm.standing:
        _succeed(play, realm, job, party)
    else:
        play.tell(PropositionLost(proposition=job.name), only(realm.id))
        offers.withdraw(play, realm, job)


def _ask_the_gm(play: Play, realm: Realm, job: Proposition, party: list[Officer]) -> None:
    job.party = [officer.id for officer in party]
    decision = Decision(
        kind=PROPOSITIONS.key,
        realm=None,
        title=job.name,
        text=f"{realm.name} sent {', '.join(officer.styled for officer in party)}. How do they fare?",
        options=[Option(key=key, label=label) for key, label in _VERDICTS.items()],
        default="failed",
        due=None,
        terms=PropositionTerms(realm=realm.id, proposition=job.id),
    )
    decisions.put(play, decision)
    play.tell(PropositionAwaitsGm(proposition=job.name), only(realm.id))


def _endanger(play: Play, realm: Realm, job: Proposition, party: list[Officer], cause: str | None) -> None:
    """The armory's best suits go to the party, the leader first."""
    suits = (play.rules.items[key].protection for key, count in realm.armory.items() for _ in party[:count])
    for officer, protection in zip(party, [*sorted(suits, reverse=True), *[0] * len(party)], strict=False):
        if (risk := job.risk - protection) <= 0:
            continue
        dice = play.dice("injury", realm.id, job.id, officer.id)
        roll = dice.d(100)
        rolled = d100.Rolled(
            what=f"{officer.styled} at Risk {risk}%",
            dice="d100",
            roll=roll,
            result="hurt" if roll <= risk else "unhurt",
        )
        event = play.tell(rolled, only(realm.id), cause=cause)
        if roll <= risk:
            tiers = LETHALLY_INJURED if dice.chance(play.rules.offers.lethal) else HEAVILY_INJURED
            health.injure(play, officer, tiers, job.name, event)


def _succeed(play: Play, realm: Realm, job: Proposition, party: list[Officer]) -> None:
    row = look_up(play.rules.propositions, job.row)
    scene = Scene(officer=party[0].id, province=play.dice("proposition place", realm.id, job.id).pick(realm.provinces))
    told = narration.fill(play, realm, scene, row.told) if row else ""
    done = PropositionDone(realm=realm.name, proposition=job.name, officers=[one.styled for one in party], told=told)
    event = play.tell(done, EVERYONE, [realm.id])
    for key, count in job.advantages.items():
        ledger.change(play, realm, "advantages", count, job.name, key=key, cause=event)
    for officer in party:
        ledger.change(play, officer, "xp", job.xp, job.name, cause=event)
    offers.withdraw(play, realm, job)
