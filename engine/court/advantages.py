"""Playing Advantage cards, which needs no dice and so happens at once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.characteristics import prestige
from engine.core.effects import lay, total
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.court import offers, roster
from engine.rules.court import Advantage
from engine.rules.effects import Effect, Figure
from engine.state.events import Fact, only
from engine.state.realm import Realm
from engine.world.people import ADVENTURER

_BUYS_DOS = {"internal": Figure.BUYS_INTERNAL_DOS, "subterfuge": Figure.BUYS_SUBTERFUGE_DOS}
_PHASES = {"": "This Chapter", "event": "Events", "proposition": "Propositions", "free-time": "Free Time"}
_NO_USE = {
    "promote": "You have no Aide below the rank of Master",
    "reveal": "No decision or Proposition of yours has anything left to reveal",
}


class AdvantagePlayed(Fact):
    advantage: str
    use: str


@dataclass(frozen=True, slots=True)
class Use:
    """One way in which a card could be played now."""

    id: str
    name: str
    note: str
    apply: Callable[[Play, Realm], object]
    aliases: tuple[str, ...] = ()


def uses(view: View, key: str) -> list[Use]:
    row = view.rules.advantages[key]
    return [*_lasting(view, row), *_on_aides(view, row), *_on_secrets(view, row), *_through_civics(view, key)]


def playable(view: View, key: str) -> list[Use]:
    """The uses of a card that the realm holds, or a Refusal."""
    row = view.rules.advantages[key]
    if not view.realm.advantages.get(key):
        raise Refusal(f"You hold no {row.name}. Advantages come from Projects, Propositions and events.")
    if not (found := uses(view, key)):
        raise Refusal(f"{_NO_USE.get(row.does or '', 'It would add nothing now')}, so you keep your {row.name}.")
    return found


@deed
def play_card(play: Play, realm: Realm, key: str, use_id: str) -> None:
    name = play.rules.advantages[key].name
    use = next((use for use in playable(play.view(realm), key) if use.id == use_id), None)
    if use is None:
        raise Refusal(f"{name} can no longer be played that way. See /advantage.")
    event = play.tell(AdvantagePlayed(advantage=name, use=use.name), only(realm.id))
    use.apply(play, realm)
    ledger.change(play, realm, "advantages", -1, "Played", key=key, cause=event)
    realm.log.played[key] = realm.log.played.get(key, 0) + 1


def _lasting(view: View, row: Advantage) -> Iterator[Use]:
    if not row.effects:
        return
    for phase in row.phases or ("",):
        effects = tuple(effect.altered(against=phase) if phase else effect for effect in row.effects)
        laid = sum((modifier.name, modifier.effects) == (row.name, effects) for modifier in view.realm.modifiers)
        if row.most is None or laid < row.most:
            yield Use(phase or "chapter", _PHASES[phase], row.about, partial(_for_the_chapter, row.name, effects))


def _on_aides(view: View, row: Advantage) -> Iterator[Use]:
    if row.does == "employ":
        for path, post in view.rules.posts.items():
            if path not in (ADVENTURER, view.rules.dynasty.post):
                skills = ", ".join(view.rules.skills[skill].name for skill in post.skills)
                yield Use(path, post.name, skills, partial(roster.employ, path=path))
    elif row.does == "promote":
        for aide in roster.promotable(view.realm):
            yield Use(aide.id, aide.styled, f"now {aide.rank}", partial(_promote, aide.id), (aide.name, aide.title))


def _on_secrets(view: View, row: Advantage) -> Iterator[Use]:
    if row.does != "reveal":
        return
    for decision in view.decisions.values():
        if not decision.revealed:
            yield Use(decision.id, decision.title, "a decision", partial(_reveal, decision.id))
    for job in view.realm.propositions.values():
        if not job.scouted and not job.gm_settles:
            yield Use(job.id, job.name, "a Proposition", partial(offers.scout, job_id=job.id))


def _through_civics(view: View, key: str) -> Iterator[Use]:
    name = view.rules.advantages[key].name
    if military := total(view, Figure.BUYS_MILITARY, [key]).value:
        hired = (Effect(figure=Figure.MILITARY, amount=military),)
        yield Use("military", "Military", f"+{military} this Chapter", partial(_for_the_chapter, name, hired))
    spent = prestige(view).value - view.realm.prestige
    if (regained := min(spent, total(view, Figure.BUYS_PRESTIGE, [key]).value)) > 0:
        yield Use("prestige", "Prestige Points", f"regain {regained}", partial(_add, "prestige", None, regained, name))
    bought = {group: total(view, figure, [key]).value for group, figure in _BUYS_DOS.items()}
    for project_id, project in view.rules.projects.items():
        if dos := bought[project.group]:
            yield Use(project_id, project.name, f"+{dos} DoS", partial(_add, "invested", project_id, dos, name))


def _for_the_chapter(name: str, effects: tuple[Effect, ...], play: Play, realm: Realm) -> None:
    lay(realm, name, effects, play.date.next_turn())


def _add(field: str, key: str | None, amount: int, reason: str, play: Play, realm: Realm) -> None:
    ledger.change(play, realm, field, amount, reason, key=key)


def _promote(aide: str, play: Play, realm: Realm) -> None:
    ledger.change(play, realm.officers[aide], "tier", 1, "Promoted")


def _reveal(decision_id: str, play: Play, realm: Realm) -> None:
    decision = play.game.decisions[decision_id]
    view = play.view(realm)
    if not any(
        one.stakes and (one.stakes.holds_more or not view.foreseen(decision_id, one.key)) for one in decision.options
    ):
        raise Refusal(f"“{decision.title}” hides nothing, so you keep the card.")
    decision.revealed = True
