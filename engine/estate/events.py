"""What chance brings to an estate: crime, the d20 list of events, and plague."""

from engine.core import decisions, narration
from engine.core.play import Play
from engine.estate import demands, fighting, grid, infestation
from engine.estate.manor import Manor, manors
from engine.rules.estate import EstateEvent
from engine.state.decisions import Scene
from engine.state.events import Fact


class EstateHappening(Fact, weight=3):
    realm: str
    event: str
    told: str


class CampPitched(Fact):
    square: str


def roll(play: Play) -> None:
    for manor in manors(play):
        if manor.estate.turns > play.rules.new_estate.quiet_turns:
            _crime(manor)
            if manor.dice("chance").d(6) <= play.rules.estate_chance.event_on:
                face = manor.dice("event").d(20)
                rows = [row for row in play.rules.estate_events.values() if face in row.rolls and _can_come(manor, row)]
                if rows:
                    _happen(manor, manor.dice("event").pick(rows))
        if manor.estate.plague:
            _plague(manor)


def _crime(manor: Manor) -> None:
    rule, dice = manor.rules.estate_crime, manor.dice("crime")
    bands = sorted(rule.bands, key=lambda band: -band.from_loyalty)
    result = dice.d(6) + next((band.modifier for band in bands if manor.estate.loyalty >= band.from_loyalty), 0)
    if result >= rule.major_from:
        manor.change("revenue", -dice.roll(rule.major_dice, 6), f"Major crime (rolled {result})")
    elif result >= rule.minor_from:
        manor.change("revenue", -dice.d(rule.minor_most), f"Minor crime (rolled {result})")


def _can_come(manor: Manor, row: EstateEvent) -> bool:
    estate = manor.estate
    return (
        estate.faith >= row.needs_faith
        and estate.favour >= row.needs_favour
        and (not row.needs_lodging or any(upgrade.lodges_visitors for upgrade in manor.upgrades()))
        and not (row.brings_plague and estate.plague)
        and not (row.brings_camp and not _camp_sites(manor))
        and (not row.brings_demand or decisions.has_room(manor.play, manor.realm))
    )


def _happen(manor: Manor, row: EstateEvent) -> None:
    play, realm = manor.play, manor.realm
    fortune = manor.dice("fortune").pick(row.fortunes)
    told, audience = narration.tell_of(play, realm, Scene(), fortune.told)
    event = play.tell(EstateHappening(realm=realm.name, event=row.name, told=told), audience, [realm.id])
    manor.befall(fortune, row.name)
    if row.attack_dice and not fighting.defend(manor, row.attack_dice, row.name):
        manor.befall(row.if_broken, row.name)
    if row.brings_plague:
        manor.put("plague", 1, row.name)
    if row.brings_camp:
        place = manor.dice("camp").pick(_camp_sites(manor))
        infestation.infest(manor, place)
        manor.tell(CampPitched(square=place))
    if row.brings_demand:
        demands.make(manor, row.name, event)


def _camp_sites(manor: Manor) -> list[str]:
    estate, within = manor.estate, manor.rules.estate_chance.camps_within
    wild = (place for place in grid.PLACES if place not in estate.squares and place not in estate.infested)
    return [place for place in wild if any(grid.distance(place, own) <= within for own in estate.squares)]


def _plague(manor: Manor) -> None:
    estate, rule = manor.estate, manor.rules.estate_plague
    # The count is capped only so that a population the GM has typed cannot stall the turn.
    dice = min(estate.people // rule.people_per_die, 1000)
    manor.take(manor.dice("plague").roll(dice, rule.sides), "Plague")
    manor.sway(rule.loyalty, "Plague")
    face = manor.dice("plague-ends").d(6)
    if face >= max(rule.never_ends_under, rule.first_ends_on + 1 - estate.plague):
        manor.put("plague", 0, f"The plague ends (rolled {face})")
    else:
        manor.change("plague", 1, f"The plague goes on (rolled {face})")
