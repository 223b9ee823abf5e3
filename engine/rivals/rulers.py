"""Rivals' rulers grow old, die and are succeeded."""

from engine.core import ledger
from engine.core.play import Play
from engine.economy import means
from engine.rivals.designs import steps
from engine.state.events import EVERYONE, GM_ONLY, Fact
from engine.state.rival import Rival
from engine.story.mortality import check_age
from engine.world import naming


class RivalSucceeded(Fact, weight=6):
    rival: str
    ruler: str
    heir: str


class TemperamentChanged(Fact):
    rival: str
    temperament: str


def age_a_year(play: Play) -> None:
    for rival in play.rivals():
        ledger.change(play, rival, "ruler_age", 1, "A year older")
        check = None if rival.scripted else check_age(play, rival.id, "ruler", rival.ruler_age, ruler=True)
        if check and check.fatal:
            _succeed(play, rival)


def _succeed(play: Play, rival: Rival) -> None:
    rule, dice = play.rules.rival_succession, play.dice("succession", rival.id)
    heir = naming.person_name(play, dice, naming.people_in_play(play), rival.culture)
    event = play.tell(RivalSucceeded(rival=rival.name, ruler=rival.ruler, heir=heir), EVERYONE, [rival.id])
    reason = f"The death of {rival.ruler}"
    late, rival.ruler, rival.slights = rival.ruler, heir, {}
    rival.byname, rival.record, rival.about, rival.portrait = "", {}, "", ""
    rival.character = dice.pick(
        [key for key in play.rules.characters if key != rival.character] or [*play.rules.characters]
    )
    steps.pass_on(play, rival, late)
    ledger.put(play, rival, "ruler_age", rule.youngest + dice.roll(*rule.age_dice), reason, cause=event)
    means.befall(play, rival, rule.upheaval, reason, event)
    others = [key for key in play.rules.temperaments if key != rival.temperament]
    if others and dice.chance(rule.new_temperament):
        rival.temperament = dice.pick(others)
        changed = TemperamentChanged(rival=rival.name, temperament=play.rules.temperaments[rival.temperament].name)
        play.tell(changed, GM_ONLY, [rival.id], event)
