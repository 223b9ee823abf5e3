"""Questions put to a realm or the GM."""

from engine.base.calendar import Date
from engine.rules.outcomes import RealmFigure, Stakes
from engine.state.holder import Saved


class Scene(Saved):
    """Whom and where something concerns, by id."""

    province: str | None = None
    officer: str | None = None
    other: str | None = None  # another realm or a rival


class Option(Saved):
    key: str
    label: str
    hint: str = ""  # what anyone could foresee
    price: dict[RealmFigure, int] = {}
    stakes: Stakes | None = None


class Decision(Saved):
    id: str = ""
    kind: str
    realm: str | None  # who must answer; none for the GM
    concerns: str | None = None  # in one of the GM's, the realm on which the ruling falls
    title: str
    text: str
    options: list[Option]
    default: str  # the key of an option that costs nothing and cannot be refused
    due: Date | None  # none stays open until it is answered
    scene: Scene = Scene()
    terms: dict[str, int | str] = {}  # for its handler alone
    cause: str | None = None
    public: bool = False  # whether the answer is news for the table
    takes_words: bool = False  # whether a player may write an answer of their own, for the GM
    revealed: bool = False
