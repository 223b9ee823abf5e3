"""The ruler asks for what it wants or, in a secret design, holds out a lure."""

from engine.base.optional import look_up, required
from engine.base.phrases import capitalised
from engine.base.refusal import Refusal
from engine.core import decisions, ledger, memory, narration, outcomes
from engine.core.play import Play
from engine.rivals.designs import ending, meddling, strokes
from engine.rivals.designs.ending import Ending
from engine.rivals.designs.scheme import Scheme, scheme_of
from engine.rules.designs import Stroke
from engine.rules.outcomes import NO_OUTCOME, Stakes
from engine.state.decisions import Decision, DesignTerms, Option
from engine.state.design import Phase, Way
from engine.state.events import Fact
from engine.state.memory import Did
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story import voices

# These lead into a design's `threat`.
_UNLESS = (
    "if $realm says no to $rival, ",
    "$rival awaits an answer from $realm; without one, ",
    "should $realm turn $rival down, ",
    "unless $realm obliges $rival, ",
    "$realm may refuse $rival, but then ",
)
_REGARDLESS = "whatever $realm may say to $rival, "
_REFUSED = ("now that $realm has refused $rival, ", "since $rival can expect nothing of $realm, ")

APPROACH = "design"
GRANT, REFUSE = "grant", "refuse"

_GIVES_WAY = 20  # percent, for a rival that is neither overawed nor a friend
_EACH_STEP_OF_FEELING = 12


class DesignDeclared(Fact, weight=6):
    rival: str
    ruler: str
    realm: str
    aim: str
    request: str
    friendly: bool


class DesignRefused(Fact, weight=4):
    rival: str
    ruler: str
    realm: str
    request: str
    friendly: bool


class DesignGranted(Fact, weight=7):
    rival: str
    realm: str
    told: str
    headline: str


def make(scheme: Scheme) -> None:
    """With no room to put the question, or nothing left that could be granted, it goes on without asking."""
    play, rival, design, target = scheme.play, scheme.rival, scheme.design, scheme.target
    design.phase = Phase.ASKED
    if not scheme.secret:
        _declare(scheme)
    if not strokes.possible(scheme, scheme.row.granted):
        return
    if isinstance(target, Rival):
        _settle(scheme, granted=play.dice("design answer", rival.id).chance(_willingness(scheme, target)))
    elif decisions.has_room(play, target):
        decisions.put(play, _question(scheme, target))
        _foretell(scheme, narration.news(play, _UNLESS))


def check_answer(play: Play, decision: Decision, option: Option) -> None:
    if option.key != REFUSE and not _still_asking(play, decision, option):
        raise Refusal("Events have overtaken what was asked. Choose the last answer; it costs nothing.")


def answered(play: Play, decision: Decision, option: Option, cause: str) -> None:
    if not (scheme := _still_asking(play, decision, option)):
        return
    if option.key in (GRANT, REFUSE):
        _settle(scheme, granted=option.key == GRANT, answer=cause)
    else:
        meddling.follow_through(scheme, play.game.realms[required(decision.realm)], Way(option.key), option, cause)


def _still_asking(play: Play, decision: Decision, option: Option) -> Scheme | None:
    """The design behind the question, if it can still be answered so."""
    rival = look_up(play.game.rivals, decision.scene.other)
    scheme = (
        scheme_of(play, rival) if rival and not play.game.affairs.at_war(rival.id, required(decision.realm)) else None
    )
    return scheme if scheme and (option.key != GRANT or strokes.possible(scheme, scheme.row.granted)) else None


def _declare(scheme: Scheme) -> None:
    play, rival, design = scheme.play, scheme.rival, scheme.design
    if story := play.game.storylines.get(design.story):
        story.aim = design.aim
    _foretell(scheme, _REGARDLESS)
    scheme.tell(
        DesignDeclared(
            rival=rival.name,
            ruler=rival.ruler,
            realm=scheme.target.name,
            aim=design.aim,
            request=scheme.say(scheme.row.told.request),
            friendly=scheme.friendly,
        )
    )


def _foretell(scheme: Scheme, condition: str) -> None:
    if not scheme.secret and (story := scheme.play.game.storylines.get(scheme.design.story)):
        story.watch = capitalised(f"{scheme.say(condition)}{scheme.say(scheme.row.told.threat)}.")


def _question(scheme: Scheme, realm: Realm) -> Decision:
    play, rival, design, row = scheme.play, scheme.rival, scheme.design, scheme.row
    cost = outcomes.share_of_collect(play.rules, realm, row.granted.cost)
    grant = Option(
        key=GRANT,
        label=scheme.say(row.granted.label),
        hint=strokes.in_words(scheme, row.granted),
        price={"coin": cost} if cost else {},
        stakes=None if row.granted.outcome == NO_OUTCOME else Stakes(outcome=row.granted.outcome),
    )
    courteous = scheme.friendly or scheme.secret
    text = voices.letter(play, rival, realm, scheme.say(row.told.letter), friendly=courteous)
    if scheme.secret:
        title, ways = f"{rival.name} offers {scheme.say(row.told.request)}", []
        refusal = Option(key=REFUSE, label="Decline with thanks")
    else:
        title = design.name
        ways = [] if scheme.friendly else meddling.options(play.view(realm), rival.id)
        ways = [way for way in ways if way.key != Way.HELP and not _is_dearer(way, cost)]
        due = play.date.next_turn(max(1, design.seasons_left)).season_name
        anyway = "without you" if scheme.friendly else "regardless"
        threat = f"In {due} it tries to {design.aim} {anyway}, at {design.chance}%."
        refusal = Option(key=REFUSE, label="Decline" if scheme.friendly else "Defy it", hint=threat)
    return Decision(
        kind=APPROACH,
        row=f"designs.{design.kind}",
        realm=realm.id,
        title=title,
        text=text,
        options=[grant, *ways, refusal],
        default=REFUSE,
        due=play.date.next_turn(),
        scene=scheme.scene,
        terms=DesignTerms(story=design.story),
        cause=None if scheme.secret else design.cause,
        revealed=True,
    )


def _is_dearer(way: Option, asked: int) -> bool:
    """Nobody gambles a bribe that costs as much as the coin that was asked for."""
    return way.key == Way.BUY_OFF and 0 < asked <= way.price["coin"]


def _willingness(scheme: Scheme, other: Rival) -> int:
    rival = scheme.rival
    if scheme.friendly or scheme.secret:
        return 2 * _GIVES_WAY + _EACH_STEP_OF_FEELING * other.relations.get(rival.id, 0)
    overawed = rival.field_power >= scheme.play.rules.pacts.overawed_at * other.field_power
    return _GIVES_WAY * (3 if overawed else 1)


def _settle(scheme: Scheme, *, granted: bool, answer: str | None = None) -> None:
    play, rival, design, target, row = scheme.play, scheme.rival, scheme.design, scheme.target, scheme.row
    if scheme.secret:
        ledger.change(play, design, "chance", play.rules.designing.lure * granted, "The lure was taken")
        if granted and answer:
            voices.reply(play, rival, target, "your trust", answer, pleased=True)
        return
    request = scheme.say(row.told.request)
    if not granted:
        refused = DesignRefused(
            rival=rival.name, ruler=rival.ruler, realm=target.name, request=request, friendly=scheme.friendly
        )
        event = scheme.tell(refused)
        _foretell(scheme, narration.news(play, _REFUSED))
        memory.remember(play, target, rival, Did.REFUSAL, f"the refusal of {request}", event, insult=False)
        voices.reply(play, rival, target, "your answer", event, pleased=False)
        return
    told, headline = scheme.say(row.granted.told), scheme.say(row.told.headline)
    event = scheme.tell(DesignGranted(rival=rival.name, realm=target.name, told=told, headline=headline))
    if scheme.friendly and row.granted.does is not Stroke.PACT:  # A pact is remembered as that.
        memory.remember(play, target, rival, Did.FAVOUR, f"the help with the plan to {design.aim}", event)
    ending.end(scheme, Ending.GRANTED, scheme.say(row.told.outcome))
    ending.befall(scheme, row.granted, event, outcome_too=False)
    voices.reply(play, rival, target, "your answer", event, pleased=True)
