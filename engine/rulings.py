"""The GM's answer to something that awaited them, once its effects have been read."""

from engine import handlers
from engine.base import names, phrases
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import decisions, outcomes
from engine.core.gate import Verdict
from engine.core.ledger import Changed
from engine.core.play import Play
from engine.rules.outcomes import Outcome
from engine.state.decisions import AmbitionTerms, Decision, PropositionTerms, Scene
from engine.state.events import EVERYONE, Event, facts_of, only
from engine.state.realm import Realm
from engine.story import matters
from engine.story.petitions import PETITION, notify
from engine.war import approval

OWN_WORDS = "-"  # a ruling in place of any of the options
REASON = "The GM's ruling"


def subject(play: Play, decision: Decision) -> Realm | None:
    """The standing realm that something put to the GM is about."""
    terms = decision.terms
    named = look_up(play.game.realms, terms.realm if isinstance(terms, PropositionTerms) else decision.scene.other)
    return decisions.concerned(play, decision) or (named if named and named.standing else None)


def open_to_ruling(play: Play, decision_id: str) -> tuple[Decision, Realm]:
    decision = decisions.waiting(play, None, decision_id)
    if (realm := subject(play, decision)) is None:
        raise Refusal("The realm that this concerned has fallen. Open /gm inbox again to close it.")
    return decision, realm


def takes_own_words(decision: Decision) -> bool:
    """Other kinds wait on one of their options: a death is confirmed or it is not."""
    return decision.kind == matters.SCENE


@Verdict
def give(
    play: Play,
    decision_id: str,
    option: str,
    words: str,
    outcome: Outcome | None,
    scene: Scene,
    public: bool,
    link: str,
) -> None:
    """The realm that it concerns finds the words in its inbox."""
    decision, realm = open_to_ruling(play, decision_id)
    answer = next((f"{one.label}." for one in decision.options if one.key == option), "")
    told, asked = len(play.events), _awaited(realm, decision, option)
    if option == OWN_WORDS and takes_own_words(decision):
        decision.scene = scene
        decisions.rule(play, decision, words, outcome or Outcome(), public=public, link=link)
    else:
        handlers.answer_as_gm(play, decision_id, option)
        ruled = decisions.Ruled(title=decision.title, told=words if public else f"{answer} {words}".strip(), link=link)
        cause = play.tell(ruled, EVERYONE if public else only(realm.id), [realm.id])
        outcomes.apply(play, realm, outcome or Outcome(), scene, REASON, cause)
    if words or outcome or asked:
        effects = what_moved(realm, play.events[told:]) or ("none, as things stood" if outcome else "")
        parts = (
            asked or decision.title,
            names.clean(f"The GM's answer: {answer}") + f"\n{words}",
            effects and f"Effects: {effects}",
        )
        notify(play, realm, "\n\n".join(part.strip() for part in parts if part))


def _awaited(realm: Realm, decision: Decision, option: str) -> str | None:
    """What the realm asked, where it must hear the answer even if that comes with no words."""
    if isinstance(decision.terms, AmbitionTerms) and (ambition := realm.ambitions.get(decision.terms.ambition)):
        return f"Your ambition to {ambition.aim}"
    if decision.kind == PETITION:
        return f"You asked: {decision.text}"
    return decision.title if (decision.kind, option) == (approval.KIND, "forbid") else None


def what_moved(realm: Realm, events: list[Event]) -> str:
    """`Coin −140`: a figure goes only as far as its range allows, which may be less than was ruled."""
    changes = facts_of(Changed, (event for event in events if event.audience.includes(realm.id)))
    return ", ".join(
        f"{'' if one.holder == realm.id else f'{one.holder_name} '}{one.label} {phrases.signed(one.after - one.before)}"
        for one in changes
    )
