"""What spies bring home."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.base.calendar import Date
from engine.core import storylines
from engine.core.characteristics import military, wealth
from engine.core.effects import halves
from engine.core.play import Play
from engine.state.events import only
from engine.state.holder import figures_of
from engine.state.learnt import Learnt, RealmFigures, RivalFigures, SeenTemperament
from engine.state.realm import Realm
from engine.state.rival import Rival


class Clue(NamedTuple):
    label: str
    shown: str
    date: Date


def learn_temperament(play: Play, realm: Realm, rival: Rival) -> Clue:
    name = play.rules.temperaments[rival.temperament].name
    seen = SeenTemperament(date=play.date, row=rival.temperament, name=name)
    realm.learnt.setdefault(rival.id, Learnt()).temperament = seen
    return _temperament(seen)


def learn_everything(play: Play, realm: Realm, target: Realm | Rival) -> list[Clue]:
    learnt = realm.learnt[target.id] = Learnt()
    if isinstance(target, Rival):
        learn_temperament(play, realm, target)
        learnt.rival = RivalFigures(
            date=play.date,
            stability=target.stability,
            legitimacy=target.legitimacy,
            treasury=target.treasury,
            field_power=target.field_power,
            veterancy=target.veterancy,
        )
    else:
        view = play.view(target)
        learnt.realm = RealmFigures(
            date=play.date,
            size=halves(view),
            prosperity=target.prosperity,
            enthusiasm=target.enthusiasm,
            wealth=wealth(view).value,
            military=military(view).value,
            officers=", ".join(f"{officer.styled} ({officer.rank})" for officer in target.officers.values()),
            ambitions=[one.name for one in target.ambitions.values() if not (one.sworn or one.awaiting)],
        )
    found = [*clues(learnt), *_learn_treaties(play, realm, target)]
    if isinstance(target, Rival):
        found.append(_learn_design(play, realm, target))
    return found


def _learn_treaties(play: Play, realm: Realm, target: Realm | Rival) -> Iterator[Clue]:
    for treaty in play.game.treaties.values():
        if treaty.secret and target.id in treaty.parties and realm.id not in treaty.parties:
            treaty.spies = sorted({*treaty.spies, realm.id})
            other = play.game.polity(treaty.other(target.id)).name
            yield Clue("Secret treaty", f"{treaty.name}, with {other} ({treaty.summary})", play.date)


def _learn_design(play: Play, realm: Realm, rival: Rival) -> Clue:
    """Spies who have found a design keep watch on it until it ends."""
    if not (design := rival.design):
        return Clue("Design", "none at present", play.date)
    design.spies = sorted({*design.spies, realm.id})
    storylines.reveal(play, design.story, only(realm.id))
    return Clue("Design", f"to {design.aim}, {design.reason}", play.date)


def clues(learnt: Learnt) -> Iterator[Clue]:
    """All that is known, in words."""
    if learnt.temperament:
        yield _temperament(learnt.temperament)
    if figures := learnt.rival or learnt.realm:
        for field, tracked in figures_of(type(figures)).items():
            yield Clue(tracked.label, tracked.show(getattr(figures, field)), figures.date)
    if learnt.realm:
        yield Clue("Officers", learnt.realm.officers, learnt.realm.date)
        yield from (Clue("Secret ambition", f"“{name}”", learnt.realm.date) for name in learnt.realm.ambitions)


def _temperament(seen: SeenTemperament) -> Clue:
    return Clue("Temperament", seen.name, seen.date)
