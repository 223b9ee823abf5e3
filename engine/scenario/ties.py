"""What lies between a scenario's realms and rivals: relationships, wars, pacts and designs."""

from engine.base.refusal import Refusal
from engine.core import storylines
from engine.core.play import Play
from engine.gm.additions import affairs
from engine.gm.additions.designs import decree
from engine.rivals.designs import forming
from engine.rivals.designs.scheme import Scheme
from engine.rules.war import Gives
from engine.scenario import carried
from engine.scenario.draft import Draft
from engine.scenario.outline import DesignOutline, Outline, PactOutline, WarOutline
from engine.state.design import Design
from engine.state.rival import Rival
from engine.war import pacts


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
        carried.restore(draft, place, affairs.under_way(draft.play, war.name, *sides), war.saved)


def sign(draft: Draft, place: str, pact: PactOutline) -> None:
    tributes = {key: row for key, row in draft.rules.deals.items() if row.gives is Gives.TRIBUTE}
    for kind in draft.rows(place, [pact.kind], affairs.pact_rows(draft.rules) | tributes, "pact"):
        with draft.at(place):
            if bool(pact.coin) != (kind in tributes):
                raise Refusal("A tribute has the coin that is paid each season, and no other pact has any.")
            made = affairs.bind(draft.play, kind, *draft.pair(pact.between), coin=pact.coin, seasons=pact.seasons)
            carried.restore(draft, place, made, pact.saved)


def resume_secret_pacts(play: Play) -> None:
    """They come back with the world's `saved` table, but their payments do not. None stands without its treaty."""
    covert = play.game.covert
    covert.pacts = [pact for pact in covert.pacts if pacts.treaty_of(play.game.treaties, pact)]
    for pact in covert.pacts:
        pacts.start_payments(play, pact)


def plot(draft: Draft, place: str, design: DesignOutline) -> None:
    for kind in draft.rows(place, [design.kind], draft.rules.designs, "design"):
        with draft.at(place):
            rival, toward = draft.find(design.rival, (Rival,), "rival"), draft.polity(design.against)
            if begun := _under_way(draft, place, design, rival, (kind, toward.id)):
                forming.take_up(begun)
                if begun.open:
                    storylines.reveal(draft.play, begun.design.story)
            else:
                decree(draft.play, rival, kind, draft.game.polity(toward.id), design.reason)


def _under_way(draft: Draft, place: str, written: DesignOutline, rival: Rival, meant: tuple[str, str]) -> Scheme | None:
    """A downloaded design goes on from where it stood, unless the file has been edited under it."""
    design = Design(
        id=f"{rival.id}.design", name="", kind="", toward="", began=draft.game.date, seasons_left=1, chance=1
    )
    if not carried.restore(draft, place, design, written.saved) or (design.kind, design.toward) != meant:
        return None
    design.name, design.reason = written.name or draft.rules.designs[design.kind].name, written.reason
    return Scheme(draft.play, rival, design)
