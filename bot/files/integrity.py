"""Whether a game from outside hangs together: its types can all be right and its ids still point nowhere."""

from collections.abc import Iterator

from engine.base import names, own_words
from engine.base.refusal import Refusal
from engine.gm.mistakes import Mistake
from engine.gm.references import loose_ids, models_in
from engine.handlers import DECISIONS, ORDERS
from engine.realms.founding import MOST_REALMS
from engine.rules import Rules
from engine.state.decisions import Decision
from engine.state.game import Game
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.state.polity import Polity
from engine.state.province import Province

MOST_PLACES = 5000


def loose_ends(game: Game, rules: Rules) -> Iterator[Mistake]:
    if sum(realm.standing for realm in game.realms.values()) > MOST_REALMS:
        yield "game.realms", f"A game holds at most {MOST_REALMS} realms"
    if len(game.provinces) + len(game.uncharted) > MOST_PLACES:
        yield "game.provinces", f"A game holds at most {MOST_PLACES:,} provinces and uncharted sites"
    yield from loose_ids(game, rules)
    yield from _misfiled(game)
    yield from _malformed(game)
    yield from _disputed(game)


def _misfiled(game: Game) -> Iterator[Mistake]:
    tables = {table: getattr(game, table) for table in ("provinces", "realms", "rivals", "threads", "decisions")}
    for key, realm in game.realms.items():
        tables |= {f"realms.{key}.officers": realm.officers, f"realms.{key}.armies": realm.armies}
    for place, table in tables.items():
        for key, listed in table.items():
            if listed.id != key:
                yield f"game.{place}.{key}.id", f"This must be “{key}”, as it is listed"


def _malformed(game: Game) -> Iterator[Mistake]:
    for place, model, _ in models_in(game, "game"):
        match model:
            case Polity() | Province() | Officer():
                try:
                    if (name := names.new_name(model.name)) != own_words.bare(model.name):
                        model.name = name
                except Refusal as refusal:
                    yield f"{place}.name", str(refusal)
            case Order() if model.kind not in ORDERS.kinds:
                yield f"{place}.kind", f"There is no kind of order called “{model.kind}”"
            case Decision() if model.kind not in DECISIONS:
                yield f"{place}.kind", f"There is no kind of decision called “{model.kind}”"
            case Decision() if all(option.key != model.default for option in model.options):
                yield f"{place}.default", "This must be the key of one of its options"


def _disputed(game: Game) -> Iterator[Mistake]:
    """A province and its owner each name the other."""
    listed = {(polity.id, key) for polity in game.polities() for key in polity.provinces}
    known = game.realms.keys() | game.rivals.keys()
    for key, province in game.provinces.items():
        if province.owner in known and (province.owner, key) not in listed:
            yield f"game.provinces.{key}.owner", f"{province.owner} does not list this among its provinces"
    for owner, key in sorted(listed):
        if key in game.provinces and game.provinces[key].owner != owner:
            table = "realms" if owner in game.realms else "rivals"
            yield f"game.{table}.{owner}.provinces", f"{key} has another owner"
