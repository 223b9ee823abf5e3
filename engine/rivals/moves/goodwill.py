"""Moves that court a neighbour."""

from string import Template

from engine.base.phrases import signed
from engine.court import secrets
from engine.rivals import asked
from engine.rivals.move import Anyone, OpenMove, RivalTurn, first_found
from engine.rules.outcomes import NO_OUTCOME, Stakes
from engine.rules.war import Deal, Gives
from engine.state.decisions import AlmsTerms, Decision, Option, Scene
from engine.state.holder import figures_of
from engine.state.memory import Did
from engine.state.province import Province
from engine.state.rival import POOR, Rival
from engine.war import deals, judgement, pacts
from engine.war.terms import Offer

Proposal = tuple[RivalTurn, str]


class EnvoysCame(OpenMove, weight=3):
    """Honest friendship and feigned friendship are the same fact, so that nothing tells them apart."""

    capital: str  # where they came to


class ShrineAsked(OpenMove, weight=3):
    province: str
    work: str = "shrine"


class ShrineFunded(OpenMove, weight=3):
    province: str
    work: str = "shrine"


class ShrineRefused(OpenMove, weight=3):
    province: str
    work: str = "shrine"


def room_for_friendship(turn: RivalTurn) -> list[Anyone]:
    """Envoys are not received while a plot of its own is fresh in the mind."""
    exposed = secrets.last_uncovered(turn.play, turn.rival, turn.other)
    if exposed and turn.play.date.seasons - exposed.seasons < turn.row.seasons:
        return []
    return [turn.other] if turn.at_peace and turn.feeling < figures_of(Rival)["relations"].high else []


def fellow_believers(turn: RivalTurn) -> list[Anyone]:
    return room_for_friendship(turn) if turn.same_faith else []


def send_envoys(turn: RivalTurn, other: Anyone) -> str:
    event = turn.tell(EnvoysCame(**turn.cast, capital=turn.capital_of(other)))
    turn.relate(turn.row.amount, f"Envoys from {turn.rival.name}", event)
    return event


def shrine_sites(turn: RivalTurn) -> list[Province]:
    on_good_terms = turn.at_peace and not (turn.insult or turn.aggrieved)
    return turn.play.game.lands(turn.rival) if on_good_terms and turn.can_ask else []


def ask_alms(turn: RivalTurn, site: Province) -> None:
    play, rival, row = turn.play, turn.rival, turn.row
    first, *others = play.rules.appeals
    appeals = (first, *play.dice("appeal", rival.id).shuffled(others))
    key = max(appeals, key=lambda key: asked.seasons_since(play, turn.other, f"appeal:{key}"))
    appeal = play.rules.appeals[key]
    work = appeal.name.lower()
    asked.note(play, turn.other, f"appeal:{key}")
    if isinstance(turn.other, Rival):
        _settle_alms(turn, site.name, work, turn.feeling > 0 and turn.other.treasury > POOR, None)
        return
    gains = (
        f"Relationship {signed(row.outcome.relationship)}, Legitimacy {signed(row.outcome.realm.get('legitimacy', 0))}."
    )
    boon = None if appeal.boon == NO_OUTCOME else Stakes(outcome=appeal.boon)
    turn.ask(
        f"{rival.name} asks alms: {appeal.name}",
        turn.letter(Template(appeal.told).safe_substitute(province=site.name), friendly=True),
        [
            Option(key="give", label=f"Endow the {work}", hint=gains, price={"coin": row.coin}, stakes=boon),
            Option(key="refuse", label="Give nothing", hint=f"Relationship {signed(row.otherwise.relationship)}."),
        ],
        turn.tell(ShrineAsked(**turn.cast, province=site.name, work=work)),
        Scene(),
        AlmsTerms(move=turn.move, site=site.name, work=work),
        f"appeals.{key}",
    )


def alms_answered(turn: RivalTurn, decision: Decision, answer: str) -> None:
    terms = decision.terms_as(AlmsTerms)
    _settle_alms(turn, terms.site, terms.work, answer == "give", decision.cause)


def proposals(turn: RivalTurn) -> list[Proposal]:
    """It does not ask again soon after an insult, nor for a promise of peace where it has one."""
    play = turn.play
    if turn.insult or turn.aggrieved or not turn.can_ask:
        return []
    promised = bool(pacts.binding(pacts.with_secrets(play), turn.rival.id, turn.other.id))
    kinds = (kind for kind in turn.row.offers if not (promised and _only_keeps_the_peace(play.rules.deals[kind])))
    return [
        (turn, kind) for kind in kinds if deals.can_offer(play, turn.rival, turn.other, kind) and _welcome(turn, kind)
    ]


def proposals_around(turn: RivalTurn) -> list[Proposal]:
    """To the other or, failing that, to the neighbour that it likes best."""
    return proposals(turn) or first_found(
        (near for near in turn.around if near.other is not turn.other), lambda near: -near.feeling, proposals
    )


def offer(_turn: RivalTurn, proposal: Proposal) -> None:
    turn, kind = proposal
    deals.offer(turn.play, turn.rival, turn.other, kind, turn.story.cause if turn.story else None)


def _welcome(turn: RivalTurn, kind: str) -> bool:
    """A rival sounds out another rival first, and makes no offer that would be refused."""
    other = turn.other
    return (
        not isinstance(other, Rival) or judgement.weigh(turn.play, other, Offer(kind, turn.rival.id, other.id)).accepts
    )


def _only_keeps_the_peace(deal: Deal) -> bool:
    return deal.gives is Gives.PROMISE and not deal.defends


def _settle_alms(turn: RivalTurn, site: str, work: str, given: bool, cause: str | None) -> None:
    row = turn.row
    event = turn.tell((ShrineFunded if given else ShrineRefused)(**turn.cast, province=site, work=work), cause)
    reason = f"The {work} at {site} {'endowed' if given else 'refused'}"
    turn.suffer(row.outcome if given else row.otherwise, reason, event)
    if given:
        turn.take(row.coin, reason, event)
        turn.remember_answer(Did.GIFT, f"the endowing of the {work} at {site}", event)
    else:
        turn.remember_answer(Did.REFUSAL, f"the refusal to endow the {work} at {site}", event)
