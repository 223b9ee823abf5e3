"""What a fight costs the lord's soldiers."""

from engine.estate.manor import Manor
from engine.state.events import Fact


class EstateFight(Fact):
    fight: str
    rolled: int
    eased: dict[str, int]  # each defence, and the losses that were left after it
    knights: int
    men: int
    held: bool


def casualties(losses: int, men: int, knights: int, worth: int) -> tuple[int, int]:
    """How many Knights and how many Men-At-Arms die when the rules call for so many men."""
    fallen = min(knights, losses // worth)
    rest = losses - fallen * worth
    if rest > men and knights > fallen:
        return fallen + 1, 0
    return fallen, min(men, rest)


def fight(manor: Manor, dice: int, name: str) -> bool:
    """A fight in the open, where no building helps. Returns whether any soldier is left."""
    return _take_losses(manor, name, manor.dice("losses").roll(dice, 6), [])


def defend(manor: Manor, dice: int, name: str) -> bool:
    """An attack on the estate. Returns whether it was thwarted."""
    attack, keep = manor.dice("losses"), manor.rules.keep
    losses = rolled = attack.roll(dice, 6)
    eased = []
    for row in manor.upgrades():
        if row.attack_reroll_dice:
            losses = min(losses, *(attack.roll(dice, 6) for _ in range(row.attack_reroll_dice)))
            eased.append((row.name, losses))
    for row in manor.upgrades():
        if row.men_saved_dice:
            losses = max(0, losses - manor.dice("drill").roll(row.men_saved_dice, row.men_saved_sides))
            eased.append((row.name, losses))
    if manor.estate.keep:
        eased.append((keep.name, losses // keep.losses_divisor))
    return _take_losses(manor, name, rolled, eased)


def _take_losses(manor: Manor, name: str, rolled: int, eased: list[tuple[str, int]]) -> bool:
    estate, losses = manor.estate, eased[-1][1] if eased else rolled
    knights, men = casualties(losses, estate.men_at_arms, estate.knights, manor.rules.knights.worth_in_men)
    held = estate.soldiers > knights + men
    manor.tell(EstateFight(fight=name, rolled=rolled, eased=dict(eased), knights=knights, men=men, held=held))
    manor.change("knights", -knights, name)
    manor.change("men_at_arms", -men, name)
    return held
