"""The estate's share of Collect, Feed, Needs, Upkeep, Growth and Ledgers."""

from engine.base.calendar import Season
from engine.core.effects import pairs
from engine.core.play import Play
from engine.estate import accounts, dealings, people
from engine.estate.manor import COMMONERS, Manor, manors
from engine.state.events import Fact


class EstateFamine(Fact):
    missing: int
    dead: int


class EstateDisrepair(Fact):
    unpaid: int


def collect(play: Play) -> None:
    for manor in manors(play):
        estate = manor.estate
        estate.turns += 1
        people.fill_jobs(manor)
        opening = estate.revenue
        for label, amount in pairs(accounts.earnings(manor).parts):
            manor.change("revenue", amount, label)
        for row in manor.upgrades():
            if row.revenue_dice:
                manor.change("revenue", manor.dice("takings").roll(row.revenue_dice, 6), row.name)
        manor.change("revenue", -manor.put("beer", 0, "Beer sold"), "Beer sold")
        manor.change("earned", estate.revenue - opening, "Counted toward the Lord's Taxes")
        for stock in ("revenue", "food"):
            manor.change(stock, -manor.put(f"{stock}_due", 0, "The convoy is back"), "The convoy is back")
        for label, amount in pairs(accounts.produce(manor, manor.season).parts):
            manor.change("food", amount, label)
        _farm(manor)
        estate.fermented = estate.drawn = 0


def _farm(manor: Manor) -> None:
    for place, harvest in accounts.ripe(manor, manor.season):
        roll = manor.dice("harvest").d(6)
        word, food = harvest.reaped(roll)
        manor.change("food", food, f"A {word} harvest on {place} (rolled {roll})")
    sown = dict(manor.worked_fields()) if manor.season is accounts.SOWING else {}
    for place, square in manor.estate.squares.items():
        square.sown = place in sown


def feed(play: Play) -> None:
    rule = play.rules.estate_living
    for manor in manors(play):
        needed = accounts.rations(manor)
        if missing := needed + manor.change("food", -needed, "Eaten on the estate"):
            manor.estate.last_famine = play.date
            everyone = (*COMMONERS, "rebels", "men_at_arms")
            dead = manor.take(missing // rule.missing_food_per_death, "Famine", everyone)
            manor.sway(rule.famine_loyalty, "Famine")
            manor.tell(EstateFamine(missing=missing, dead=dead))


def shift_standings(play: Play) -> None:
    """Loyalty, Faith and the King's Favour."""
    for manor in manors(play):
        estate, faith, favour = manor.estate, play.rules.estate_faith, play.rules.kings_favour
        # Taken as one sum, so that Loyalty cannot touch 0 on the way to a higher figure.
        mood = accounts.mood(manor)
        manor.sway(mood.value, " and ".join(part.label for part in mood.parts))
        if not estate.in_revolt:
            manor.put("loyalty", min(estate.loyalty, manor.loyalty_cap), "Too many Hovels")
        kept = sum(row.faith_kept for row in manor.upgrades())
        manor.change("faith", -max(0, faith.decline - kept), "A season passes")
        manor.change("favour", -favour.decline, "A season passes")
        if estate.faith < faith.trouble_under:
            manor.befall(faith.trouble, f"Faith under {faith.trouble_under}")
        if estate.favour < favour.trouble_under:
            manor.befall(favour.trouble, f"King's Favour under {favour.trouble_under}")


def pay_upkeep(play: Play) -> None:
    rule = play.rules.disrepair
    for manor in manors(play):
        due = accounts.upkeep(manor).value
        if unpaid := due + manor.change("revenue", -due, "Upkeep of the estate"):
            manor.tell(EstateDisrepair(unpaid=unpaid))
            manor.sway(rule.loyalty, "Disrepair")
            manor.change("disrepair", 1, "Disrepair")
            if manor.estate.disrepair >= rule.turns_to_ruin:
                manor.ruin_any("Disrepair", built=True)
                manor.put("disrepair", 0, "Disrepair has done its worst")
        else:
            manor.put("disrepair", 0, "Upkeep of the estate")
        due = accounts.knights_upkeep(manor)
        if due + manor.change("revenue", -due, "Upkeep of Knights"):
            manor.change("knights", -manor.dice("unpaid").d(play.rules.knights.most_leaving), "Unpaid Knights leave")
        _pay_the_king(manor)


def _pay_the_king(manor: Manor) -> None:
    estate, rule = manor.estate, manor.rules.lords_taxes
    due = estate.arrears
    if manor.season is accounts.RECKONING:
        due += accounts.lords_taxes(manor, estate.earned)
        manor.put("earned", 0, rule.name)
    manor.put("arrears", due + manor.change("revenue", -due, rule.name), rule.name)
    if estate.arrears:
        manor.change("favour", rule.arrears_favour, f"{rule.name} in arrears")


def grow(play: Play) -> None:
    rule = play.rules.estate_living
    for manor in manors(play):
        estate = manor.estate
        manor.change("knights", -manor.put("squires", 0, "Knighted"), "Knighted")
        room = manor.shelter - estate.people
        content = estate.loyalty >= rule.newcomers_from_loyalty and not estate.in_revolt
        if room < 0:
            manor.take(-(room * rule.homeless_leaving_percent // 100), "No shelter")
            manor.sway(rule.homeless_loyalty, "No shelter")
        elif content and estate.last_famine != play.date:
            manor.change("townsfolk", min(room, manor.dice("newcomers").roll(rule.newcomer_dice, 6)), "Newcomers")
        if manor.season is accounts.RECKONING:
            _waste(manor)


def _waste(manor: Manor) -> None:
    estate, rule = manor.estate, manor.rules.estate_hoards
    safe_food = rule.safe_food + len(Season) * accounts.rations(manor)
    manor.change("revenue", -(max(0, estate.revenue - rule.safe_revenue) * rule.lost_percent // 100), "A hoard leaks")
    manor.change("food", -(max(0, estate.food - safe_food) * rule.lost_percent // 100), "Old stores rot")


def send_reeve(play: Play) -> None:
    """The reeve makes ready for the season to come: food first, then the guard."""
    for manor in manors(play):
        estate = manor.estate
        people.fill_jobs(manor)
        missing = -accounts.spare_food(manor, play.date.next_turn().season)
        if estate.reeve_buys_food and (revenue := min(estate.revenue, accounts.price_of_food(manor, missing))):
            dealings.buy_food(manor, revenue, "The reeve sends for Food")
        if men := people.affordable_men(manor, estate.garrison - estate.men_at_arms, estate.revenue):
            people.muster(manor, men)
