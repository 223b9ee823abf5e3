"""What can be told of a rival's army without spies, and how near the reader is to being leagued against."""

from bot.text.markup import count, listed
from engine.core.view import View
from engine.rivals import arming, estimates, leagues
from engine.state.holder import show_halves
from engine.war import armies

_COMPARED = {200: "far stronger than", 125: "stronger than", 80: "a match for", 50: "weaker than", 0: "far weaker than"}
_ROUNDED_TO = 10


def in_brief(view: View, rival: str) -> str:
    fear = view.fear_of(rival)
    arms = f"Arming against {'you' if fear.of == view.reader else view.names[fear.of]}." if fear else ""
    if not view.reader:
        return arms
    percent = 100 * estimates.supposed_power(view, rival) // max(1, armies.field_power(view).value)
    looks = next(words for least, words in _COMPARED.items() if percent >= least)
    return f"Its army looks {looks} yours. {arms}".strip()


def in_full(view: View, rival: str) -> list[str]:
    if not view.reader:
        return [in_brief(view, rival)]
    reader, rule = view.realm.id, view.rules.arming
    guess = f"Your marshal guesses at Field Power {_roughly(estimates.supposed_power(view, rival))}."
    fear, most = view.fear_of(rival), _roughly(arming.utmost(view, rival, reader))
    if not fear or fear.of != reader:
        return [f"{in_brief(view, rival)} {guess}"]
    percent = arming.share(view, rival, reader)
    roused = "" if percent == rule.roused_percent else f", or {rule.roused_percent}% in war or a coalition"
    return [f"{in_brief(view, rival)} {guess}", f"It aims at {percent}% of yours{roused}, and can bear about {most}."]


def league_watch(view: View) -> str:
    """Nothing, until the reader is two thirds of the way to being overmighty."""
    if not view.reader:
        return ""
    sway, limit = leagues.sway(view, view.reader), leagues.too_great(view, view.reader)
    if league := view.affairs.coalitions.get(view.reader):
        sworn = f"In a coalition against you until {league.until}: {listed(view.names[key] for key in league.members)}."
        wait = leagues.seasons_to_march(view, league)
        threat = f"In {count(wait, 'season')} it will name a day for war, if it is then the stronger."
        return f"{sworn} {threat}" if wait > 0 and sway >= limit else sworn
    if 3 * sway < 2 * limit:
        return ""
    size = f"With any vassals, your Size is {show_halves(sway)}."
    return f"{size} If it is {show_halves(limit)} or more at the year's end, all but friends will league against you."


def _roughly(power: int) -> int:
    return (power + _ROUNDED_TO // 2) // _ROUNDED_TO * _ROUNDED_TO
