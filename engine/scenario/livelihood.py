"""Makes a scenario's realm solvent, whatever its size, with the figures that its file leaves out."""

from collections.abc import Collection

from engine.base.model import fields_of
from engine.economy import collect
from engine.gm import solvency
from engine.scenario.draft import Draft
from engine.state.province import Province
from engine.state.realm import Realm
from engine.world import homeland


def enlarge(draft: Draft, realm: Realm, unsized: Collection[str]) -> None:
    """Fewer provinces than a new realm has are made larger, to be as much land. `unsized` were given no Size."""
    lands = draft.game.lands(realm)
    free = [province for province in lands if province.id in unsized]
    lacking = (homeland.PROVINCES - len(lands)) * fields_of(Province)["halves"].default
    if free and lacking > 0:
        for half in range(lacking):
            free[half % len(free)].halves += 1
        draft.remarks.guess(f"A larger Size for the land of {realm.name}, so that it can pay its way")


def provide(draft: Draft, realm: Realm, given: Collection[str]) -> None:
    """`given` are the fields that the file sets, which stay as they are."""
    play, army = draft.play, next(iter(realm.armies.values()), None)

    def figures() -> dict[str, int]:
        return {"Companies": realm.companies, "Prosperity": realm.prosperity, "Coin": realm.coin, "Grain": realm.grain}

    before = figures()
    if army and "companies" not in given:
        solvency.trim(play, realm, army)
    if "prosperity" not in given:
        solvency.enrich(play, realm)
    view = play.view(realm)
    if "last_collect" not in given:
        realm.last_collect = collect.income(view).value
    if "coin" not in given and len(realm.provinces) > homeland.PROVINCES:
        realm.coin = max(realm.coin, realm.last_collect)
    if "grain" not in given and realm.grain < solvency.grain_for(view, spare=0):
        realm.grain = solvency.grain_for(view, spare=1)
    changed = [f"{label} {value}" for label, value in figures().items() if value != before[label]]
    draft.remarks.guess(f"Means to suit the land of {realm.name}", changed)
    if (short := -solvency.surplus(play.view(realm))) > 0:
        draft.remarks.guess(f"That {realm.name} is meant to run at a loss, of about {short} coin a year")
