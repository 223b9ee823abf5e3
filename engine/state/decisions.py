"""Questions put to a realm or the GM, and the terms that some kinds keep for their handlers."""

from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from engine.base.calendar import Date
from engine.rules.outcomes import RealmFigure, Stakes
from engine.state.holder import Saved
from engine.state.payloads import P, Payload, by_kind, parse, read_as
from engine.state.treaty import Draft
from engine.state.voice import Words


class Scene(Saved):
    """Whom and where something concerns, by id."""

    province: str | None = None
    officer: str | None = None
    other: str | None = None  # another realm or a rival
    work: str | None = None  # a Construction
    person: str | None = None  # by name: somebody who is on no roster


class Option(Saved):
    key: str
    label: str
    hint: str = ""  # what anyone could foresee
    price: dict[RealmFigure, int] = {}
    stakes: Stakes | None = None


class CustomAnswerTerms(Payload):
    kinds = ("written", "event-scene")

    decision: "Decision"  # that a player answered in their own words, or claimed as a scene


class PropositionTerms(Payload):
    kinds = ("proposition",)

    realm: str
    proposition: str


class MatterTerms(Payload):
    kinds = ("scene",)

    matter: str


class QuotationTerms(Payload):
    kinds = ("quotation",)

    realm: str
    words: str
    speaker: str
    link: str


class DeathTerms(Payload):
    kinds = ("death",)

    ruled: bool  # when the aging check was missed


class ApprovalTerms(Payload):
    kinds = ("war-approval",)

    against: str
    at_once: bool = False  # its order's turn has passed, so the war begins as soon as it is allowed
    province: str | None = None  # to attack first
    line: Words = ""  # of the order that it comes from


class OfferTerms(Payload):
    kinds = ("offer",)

    deal: str
    amount: int = 0
    province: str | None = None
    war: str | None = None  # between the two, when it was made


class TreatyTerms(Payload):
    kinds = ("treaty",)

    draft: Draft


class CallToArmsTerms(Payload):
    kinds = ("call-to-arms",)

    war: str


class DesignTerms(Payload):
    kinds = ("design",)

    story: str


class GrievanceTerms(Payload):
    kinds = ("grievance",)

    row: str
    wrong: str  # the gravest


class MoveTerms(Payload):
    kinds = ("rival-demand",)

    move: str


class AlmsTerms(MoveTerms):
    kinds = ("rival-ask-alms",)

    site: str
    work: str = "shrine"


class ChallengeTerms(MoveTerms):
    kinds = ("rival-challenge",)

    insult: str


class MediationTerms(MoveTerms):
    kinds = ("rival-mediate",)

    foe: str


class AmbitionTerms(Payload):
    kinds = ("ambition-valuing", "ambition-judging")

    ambition: str


Terms = (
    AmbitionTerms
    | CustomAnswerTerms
    | PropositionTerms
    | MatterTerms
    | QuotationTerms
    | DeathTerms
    | ApprovalTerms
    | OfferTerms
    | TreatyTerms
    | CallToArmsTerms
    | DesignTerms
    | GrievanceTerms
    | MoveTerms
    | AlmsTerms
    | ChallengeTerms
    | MediationTerms
)
TERMS = by_kind(Terms)


class Decision(Saved):
    id: str = ""
    kind: str
    realm: str | None  # who must answer; none for the GM
    concerns: str | None = None  # in one of the GM's, the realm on which the ruling falls
    row: str = ""  # what is asked, as `events.flood`, where that is more than its kind says
    title: str
    text: str
    options: list[Option]
    default: str  # the key of an option that costs nothing and cannot be refused
    due: Date | None  # none stays open until it is answered
    scene: Scene = Scene()
    terms: Annotated[Terms | None, Field(validate_default=True)] = None  # a view leaves out all that are secret
    cause: str | None = None
    public: bool = False  # whether the answer is news for the table
    takes_words: bool = False  # whether a player may write an answer of their own, for the GM
    revealed: bool = False

    @field_validator("terms", mode="before")
    @classmethod
    def _shaped_by_kind(cls, value: object, info: ValidationInfo) -> Payload | None:
        return parse(TERMS.get(info.data.get("kind", "")), value)

    def terms_as(self, shape: type[P]) -> P:
        return read_as(shape, self.terms)
