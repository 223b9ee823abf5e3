"""What lies between a scenario's realms and rivals: relationships, wars, pacts and designs."""

from engine.gm.additions import affairs
from engine.gm.additions.designs import decree
from engine.scenario.draft import Draft
from engine.scenario.outline import DesignOutline, Outline, PactOutline, WarOutline
from engine.state.rival import Rival


def tie(draft: Draft, outline: Outline) -> None:
    for number, relationship in enumerate(outline.relationships, 1):
        with draft.at(f"relationships, number {number}"):
            one, other = draft.pair(relationship.between)
            one.relations[other.id] = other.relations[one.id] = relationship.value
    for number, war in enumerate(outline.wars, 1):
        wage(draft, f"wars, number {number}", war)
    for number, pact in enumerate(outline.pacts, 1):
        sign(draft, f"pacts, number {number}", pact)


def wage(draft: Draft, place: str, war: WarOutline) -> None:
    with draft.at(place):
        sides = ([draft.polity(name) for name in side] for side in (war.attackers, war.defenders))
        affairs.under_way(draft.play, war.name, *sides)


def sign(draft: Draft, place: str, pact: PactOutline) -> None:
    for kind in draft.rows(place, [pact.kind], affairs.pact_rows(draft.rules), "pact"):
        with draft.at(place):
            affairs.bind(draft.play, kind, *draft.pair(pact.between))


def plot(draft: Draft, place: str, design: DesignOutline) -> None:
    for kind in draft.rows(place, [design.kind], draft.rules.designs, "design"):
        with draft.at(place):
            rival = draft.find(design.rival, (Rival,), "rival")
            decree(draft.play, rival, kind, draft.game.polity(draft.polity(design.against).id), design.reason)
