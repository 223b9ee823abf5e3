"""A game's stored text in parts, so that each order of a run does not write out the whole world again."""

from dataclasses import dataclass, field
from itertools import groupby

from pydantic_core import to_json

from engine.base.model import fields_of, json_of
from engine.state.game import Game

_FIELDS = tuple(fields_of(Game))
_BEYOND_ORDERS = ("provinces", "uncharted", "rivals")


@dataclass(frozen=True)
class Parts:
    """The JSON of what is large and is left alone when another realm gives an order. It starts out empty."""

    fields: dict[str, str] = field(default_factory=dict)  # each with its name
    realms: dict[str, str] = field(default_factory=dict)
    done: tuple[str, ...] = ()

    def after_orders(self, game: Game, of: str) -> "Parts":
        """Those of the same game once this realm has given or cancelled orders, and nothing else has happened."""
        others = self.realms | {of: ""}
        return Parts(
            self.fields or {name: _fields(game, name) for name in _BEYOND_ORDERS},
            {key: others.get(key) or realm.to_json() for key, realm in game.realms.items()},
            (*self.done, *(deed.to_json() for deed in game.done[len(self.done) :])),
        )

    def document(self, game: Game) -> str:
        """Exactly what `game.to_json()` gives."""
        realms = ",".join(f"{to_json(key).decode()}:{realm}" for key, realm in self.realms.items())
        written = self.fields | {"realms": f'"realms":{{{realms}}}', "done": f'"done":[{",".join(self.done)}]'}
        parts = []
        for is_written, run in groupby(_FIELDS, written.__contains__):
            names = list(run)
            parts += [written[name] for name in names] if is_written else [_fields(game, *names)]
        parts[0], parts[-1] = "{" + parts[0], parts[-1] + "}"  # It spares a copy of the whole.
        return ",".join(parts)


def _fields(game: Game, *names: str) -> str:
    return json_of({name: getattr(game, name) for name in names}).decode()[1:-1]
