"""Rivals' designs, for `/gm add` and `/gm remove` and for scenarios."""

import re
from collections.abc import Iterator

from engine.base import names
from engine.base.dice import Dice
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import targets
from engine.gm.additions.kind import Kind
from engine.rivals.designs import ending, forming
from engine.rivals.designs.scheme import Scheme, scheme_of
from engine.rules import row
from engine.state.realm import Realm
from engine.state.rival import Rival

_LINK = " against "
_RESPITE = 4  # seasons, before a rival whose design is removed takes up another


def decree(play: Play, rival: Rival, kind: str, toward: Realm | Rival, reason: str = "") -> None:
    """Any kind, whatever the temperament, in place of the design that it has."""
    name = play.rules.designs[kind].name
    if toward is rival or not toward.standing:
        raise Refusal(f"A design is aimed at another realm or rival that still stands. Name one for {rival.name}.")
    if not (scheme := _draft(play, rival, kind, toward)):
        raise Refusal(
            f"“{name}” makes no sense between {rival.name} and {toward.name} as things stand: they are at war, or "
            "it lacks the province, the third party or the freedom from pacts that it needs. /rules has the design."
        )
    if former := scheme_of(play, rival):
        ending.drop(former, "for another")
    scheme.design.reason = reason or scheme.design.reason
    forming.take_up(scheme)


class DesignAdditions(Kind):
    """`name` is the kind of design and whom it is aimed at, and `target` the rival."""

    label = "design"
    targets = (Rival,)

    def addable(self, play: Play, target: str | None) -> list[str]:
        if not target:
            return [design.name for design in play.rules.designs.values()]
        return [f"{each.row.name}{_LINK}{each.target.name}" for each in _possible(play, _rival(play, target))]

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [rival.design.name for rival in ([_rival(play, target)] if target else play.rivals()) if rival.design]

    def add(self, play: Play, name: str, target: str | None) -> None:
        if not target:
            raise Refusal("Name the rival whose design it is, in target.")
        rival, (design, *aimed) = _rival(play, target), re.split(_LINK, name, maxsplit=1, flags=re.IGNORECASE)
        kind = row.find(design, play.rules.designs, "design")
        if not aimed:
            raise Refusal(f"Say whom it is aimed at, as in “{play.rules.designs[kind].name}{_LINK}Aldmark”.")
        decree(play, rival, kind, targets.find_polity(play.game, aimed[0]))

    def remove(self, play: Play, name: str, target: str | None) -> None:
        rivals = [_rival(play, target)] if target else play.rivals()
        schemes = {rival.id: scheme for rival in rivals if (scheme := scheme_of(play, rival))}
        if not schemes:
            raise Refusal("There is no such design. /gm show lists those that there are.")
        spellings = {key: (one.design.name, one.row.name, one.rival.name) for key, one in schemes.items()}
        scheme = schemes[names.match(name, spellings, "design")]
        ending.drop(scheme, "having thought better of it")
        scheme.rival.rests_until = play.date.next_turn(_RESPITE)


def _rival(play: Play, typed: str) -> Rival:
    return targets.find(play.game, typed, Rival, "rival")


def _draft(play: Play, rival: Rival, kind: str, toward: Realm | Rival) -> Scheme | None:
    dice = Dice(play.game.seed, play.date, "decreed design", rival.id)
    return forming.draft(play, rival, kind, toward, dice, decreed=True)


def _possible(play: Play, rival: Rival) -> Iterator[Scheme]:
    near = sorted(map(play.game.polity, play.game.neighbours(rival)), key=lambda one: isinstance(one, Rival))
    drafts = (_draft(play, rival, kind, other) for other in near for kind in play.rules.designs)
    return filter(None, drafts)
