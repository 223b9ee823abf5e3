"""Who may work on an order."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.base import names, phrases
from engine.base.refusal import Refusal
from engine.core import d100
from engine.core.orders.kind import CrewedKind
from engine.core.view import View
from engine.state.officer import Officer
from engine.state.orders import Order


@dataclass(frozen=True, slots=True)
class Giver:
    """Whoever gives an order: a player, known by their Adventurer, or the GM."""

    adventurer: str | None = None
    is_gm: bool = False
    unplayed: frozenset[str] = frozenset()  # the realm's Adventurers who have no player

    def commands(self, officer: Officer) -> bool:
        return self.is_gm or not officer.adventurer or officer.id in (self.adventurer, *self.unplayed)


def find_officer(view: View, typed: str) -> Officer:
    officers = view.realm.officers
    named = {key: (*o.spellings, *([o.title] if o.title else [])) for key, o in officers.items()}
    return officers[names.match(typed, named, "officer")]


def qualified(view: View, kind: CrewedKind, order: Order) -> list[Officer]:
    """The officers who could lead it, the best first."""
    return sorted(_able(view, kind, order), key=lambda officer: -kind.odds(view, order, officer).target)


def _able(view: View, kind: CrewedKind, order: Order) -> list[Officer]:
    skills = kind.skills(view, order)
    officers = view.realm.officers.values() if skills else ()
    return [o for o in officers if o.fit and (not kind.needs_training or d100.trained(o, skills))]


def staff(view: View, kind: CrewedKind, order: Order, giver: Giver, busy: dict[str, str]) -> None:
    """Give an order that names no officer the best free one, and refuse a crew that is not the giver's to send.

    `busy` says what each officer with another order is doing.
    """
    skills = kind.skills(view, order)
    if not skills:
        order.officer, order.assistants = None, []
        return
    if order.officer is None:
        # Not even the GM takes another player's Adventurer without naming them.
        commands = (replace(giver, is_gm=False) if giver.is_gm else giver).commands
        own = [one for one in _able(view, kind, order) if commands(one) and one.id not in order.assistants]
        if not (free := [officer for officer in own if officer.id not in busy]):
            raise Refusal(_nobody_free(view, skills, own, busy))
        # Odds are costly to work out, and one candidate needs none.
        best = max(free, key=lambda officer: kind.odds(view, order, officer).target) if free[1:] else free[0]
        order.officer = best.id
    for officer in _officers(view, order.crew):
        check_commands(giver, officer)
        if officer.id in busy:
            raise Refusal(
                f"{officer.styled} is already on {busy[officer.id]}. Cancel that in /orders, or name another."
            )


def check_crew(view: View, kind: CrewedKind, order: Order) -> None:
    skills, crew = kind.skills(view, order), order.crew
    if skills and order.officer is None:  # Its row had no test when it was given.
        raise Refusal("It now needs an officer. Give it again.")
    if len(set(crew)) < len(crew):
        raise Refusal("An officer can take only one place in a crew. Name different officers.")
    if len(order.assistants) > view.rules.tests.most_assistants:
        raise Refusal(f"An officer can have at most {view.rules.tests.most_assistants} assistants.")
    for officer in _officers(view, crew):
        if not officer.fit:
            raise Refusal(f"{officer.styled} is injured, and an injured Aide cannot be assigned.")
        if kind.needs_training and not d100.trained(officer, skills):
            needed = d100.either_skill(view, skills)
            raise Refusal(f"{officer.styled} is not trained in {needed}. See /officer list for who is.")


def check_commands(giver: Giver, officer: Officer) -> None:
    if not giver.commands(officer):
        raise Refusal(f"{officer.name} is another player's Adventurer. Only that player or the GM can assign them.")


def _officers(view: View, crew: Iterable[str]) -> list[Officer]:
    officers = view.realm.officers
    try:
        return [officers[officer] for officer in crew]
    except KeyError:
        raise Refusal("An officer who was assigned to it no longer serves the realm.") from None


def _nobody_free(view: View, skills: tuple[str, ...], able: list[Officer], busy: dict[str, str]) -> str:
    if not able:
        return f"That needs an officer trained in {d100.either_skill(view, skills)}, and you have none to send."
    doing = phrases.listed([f"{officer.styled} is on {busy[officer.id]}" for officer in able])
    return f"Nobody who could do that is free: {doing}. Cancel an order in /orders first."
