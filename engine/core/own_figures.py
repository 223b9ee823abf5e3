"""Moving the figures that a GM has added."""

from engine.base.optional import look_up
from engine.core import ledger
from engine.core.play import Play
from engine.rules.outcomes import Outcome
from engine.state import own_figures
from engine.state.decisions import Scene
from engine.state.events import GM_ONLY, Audience
from engine.state.holder import Holder
from engine.state.realm import Realm


def audience(play: Play, holder: Holder, key: str) -> Audience:
    """Who is told when the figure changes."""
    return GM_ONLY if play.rules.figures[key].seen_by == "gm" else play.privately(holder.keeper)


def change(play: Play, holder: Holder, key: str, by: int, reason: str, cause: str | None = None) -> None:
    """One who lacked the figure has it from now on."""
    row = play.rules.figures[key]
    before = own_figures.number(play.game, play.rules, holder, key)
    tracked = own_figures.tracked(row)
    after = tracked.clamp(before + by)
    play.game.figures.setdefault(holder.id, {})[key] = after
    if after != before:
        changed = ledger.movement(holder, ledger.figure_name("figures", key), row.name, tracked, before, after, reason)
        play.tell(changed, audience(play, holder, key), cause=cause)


def apply(play: Play, realm: Realm, outcome: Outcome, scene: Scene, reason: str, cause: str | None) -> None:
    province = scene.province or realm.capital
    bearers: dict[str, Holder | None] = {
        "realm": realm,
        "province": play.game.provinces[province] if province in realm.provinces else None,
        "officer": look_up(realm.officers, scene.officer),
    }
    for key, by in outcome.figures.items():
        if (row := play.rules.figures.get(key)) and (holder := bearers[row.of]):
            change(play, holder, key, by, reason, cause)


def pass_a_season(play: Play) -> None:
    game = play.game
    if not play.rules.figures:
        return
    bearers = {holder.id: holder for holder in own_figures.bearers(game)}
    game.figures = {key: kept for key, kept in game.figures.items() if key in bearers}
    for holder in bearers.values():
        for key in own_figures.of(game, play.rules, holder):
            if by := play.rules.figures[key].each_season:
                change(play, holder, key, by, "The passing season")
