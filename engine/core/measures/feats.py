"""The measures of what a realm has done, and of how far it has come toward what it might."""

from collections.abc import Callable

from engine.core.measures.cast import last_gain
from engine.core.measures.measure import Measure, Subject, keyed, number, whether
from engine.core.measures.realms import of_realm
from engine.rules.ambitions import Exploit
from engine.state.memory import Did
from engine.state.realm import Realm

_EXPLOITS = {
    Exploit.VICTORIES: "battles won",
    Exploit.UPSETS: "battles won against the odds",
    Exploit.DEFENCES: "attacks thrown back",
    Exploit.SIEGES: "fortresses taken",
    Exploit.CONQUESTS: "provinces conquered",
    Exploit.SETTLEMENTS: "provinces settled",
    Exploit.ASSIMILATIONS: "provinces brought to its culture",
    Exploit.CONVERSIONS: "provinces converted",
    Exploit.GREAT_WORKS: "Constructions that it finished",
    Exploit.UPGRADES: "provinces upgraded",
    Exploit.DISCOVERIES: "discoveries made",
    Exploit.PROMOTIONS: "rises in rank",
    Exploit.FESTIVALS: "festivals held",
    Exploit.ADVENTURES: "Propositions done",
    Exploit.TOURNAMENTS: "tournaments held",
    Exploit.WATCHES: "successes at Counter-Spy",
    Exploit.SPYINGS: "successes at Espionage",
    Exploit.SABOTAGES: "acts of sabotage",
    Exploit.RUMOURS: "rumours spread",
    Exploit.SUBSIDIES: "rivals paid to turn on a neighbour",
    Exploit.UNMASKINGS: "plots uncovered",
}
_YEARLY = (Exploit.DISCOVERIES, Exploit.PROMOTIONS)
_AGAINST_ANOTHER = (Exploit.VICTORIES, Exploit.CONQUESTS, Exploit.SPYINGS, Exploit.SABOTAGES, Exploit.RUMOURS)


def _tally(exploit: Exploit, *, against: bool = False) -> Callable[[Subject], int]:
    return lambda s: of_realm(lambda r: r.exploits.get(f"{exploit} {s.other.id}" if against else exploit, 0))(s)


def _clear_coin(s: Subject) -> int:
    def instalments(realm: Realm) -> int:
        owed = (one for one in realm.payments if one.payer == realm.id and one.until and not one.grain)
        return sum(one.coin * -s.seasons_since(one.until) for one in owed)

    return of_realm(lambda r: r.coin - sum(loan.owed for loan in r.loans.values()) - instalments(r))(s)


def _own_companies(realm: Realm) -> int:
    return sum(army.companies for army in realm.armies.values() if not (army.hired or army.mustering))


def _friendly(s: Subject) -> list[bool]:
    feelings, friendly = s.polity.relations, s.rules.rival_picking.friendly
    return [feelings.get(key, 0) >= friendly for key, rival in s.game.rivals.items() if rival.standing]


def _rival_vassals(s: Subject) -> int:
    return sum(key in s.game.rivals for key in s.game.affairs.vassals_of(s.polity.id))


def _plain_collect(s: Subject) -> int:
    return of_realm(lambda r: r.last_collect * 100 // max(100, s.rules.tax_levels[r.tax].percent))(s)


def _room(s: Subject) -> int:
    most, seat = s.rules.territory.holdings_in, s.polity.capital
    return sum(len(one.holdings) + len(one.building) < most(one.halves, capital=one.id == seat) for one in s.lands)


def _fit_to_rise(s: Subject) -> bool:
    ladder = list(s.rules.ranks)
    above = [s.rules.ranks[key] for key in ladder[ladder.index(s.polity.rank) + 1 :][:1]]
    holdings = sum(len(province.holdings) + len(province.building) for province in s.lands)
    holdings += max(0, len(s.lands) - s.rules.territory.heartland)
    return all(holdings >= rank.holdings and s.polity.legitimacy >= rank.legitimacy for rank in above)


def _won(s: Subject) -> bool:
    """A gift from another player would be no feat."""
    if s.province.owner != s.polity.id:
        return False
    giver, affairs = (gain := last_gain(s)) and gain.taken_from, s.game.affairs
    return (
        not giver
        or giver not in s.game.realms
        or not s.game.realms[giver].standing
        or bool(affairs.at_war(s.polity.id, giver) or affairs.truce(s.polity.id, giver))
    )


def _once_ours(s: Subject) -> bool:
    ours, here = s.polity.id, s.scene.province
    return any(one.to == ours and one.did is Did.CONQUEST for one in s.game.memories if one.province == here)


def _swayed(trait: str, field: str) -> Callable[[Subject], int]:
    def percent(s: Subject) -> int:
        if s.province.owner != s.polity.id:
            return 0
        if getattr(s.province, trait) == getattr(s.polity, trait):
            return 100
        each = min((row.dos_per_size for row in s.rules.projects.values() if row.trait == trait), default=0)
        return min(99, 200 * int(getattr(s.province, field)) // max(1, each * s.province.halves))

    return percent


def _built(s: Subject) -> int:
    realm = s.game.realms[s.polity.id]
    if s.work in realm.constructions:
        return 100
    return (
        min(99, 100 * realm.works[s.work] // max(1, s.rules.constructions[s.work].dos)) if s.work in realm.works else 0
    )


def _grievances(s: Subject) -> int:
    theirs, ours = s.other.id, s.polity.id
    return sum(one.wrong for one in s.game.memories if one.by == theirs and one.to == ours)


# fmt: off
REALM: dict[str, Measure] = {
    "renown":          number("Renown", of_realm(lambda r: r.renown), public=True),
    "ambitions-met":   number("ambitions met", of_realm(lambda r: r.ambitions_met)),
    "clear-coin":      number("Coin, less debts", _clear_coin),
    "own-companies":   number("mustered companies that are not hired", of_realm(_own_companies)),
    "friends":         number("friendly rivals", lambda s: sum(_friendly(s))),
    "strangers":       number("rivals that are not friendly", lambda s: _friendly(s).count(False)),
    "rival-vassals":   number("rivals that are its vassals", _rival_vassals, public=True),
    "plain-collect":   number("the last Collect, less what high taxes add", _plain_collect),
    "room":            number("provinces with room for a holding", _room),
    "building":        number("holdings being built", lambda s: sum(len(one.building) for one in s.lands)),
    "fit-to-rise":     whether("short of no holdings or Legitimacy for a higher rank", _fit_to_rise),
    "studied":         keyed("months toward the next step of {}", "research",
                             lambda s, key: of_realm(lambda r: r.studied.get(key, 0))(s)),
    **{exploit.value: Measure(words, _tally(exploit), tally=True, yearly=exploit in _YEARLY)
       for exploit, words in _EXPLOITS.items()},
}

OTHER: dict[str, Measure] = {
    "grievances":      number("wrongs that it has done us", _grievances, public=True),
    **{f"our-{exploit}": Measure(f"our {_EXPLOITS[exploit]} against it", _tally(exploit, against=True), public=True,
                                 tally=True)
       for exploit in _AGAINST_ANOTHER},
}

PROVINCE: dict[str, Measure] = {
    "won":             whether("ours, and not by another player's gift", _won, public=True),
    "once-ours":       whether("taken from us by force", _once_ours, public=True),
    "our-holdings":    number("holdings that are ours", lambda s: len(s.province.holdings) * _won(s), public=True),
    "fortress":        number("fortress level", lambda s: s.rules.province_types[s.province.type].fortress,
                              public=True),
    "converted":       number("percent converted to our religion", _swayed("religion", "converted")),
    "assimilated":     number("percent brought to our culture", _swayed("culture", "assimilated")),
}

WORK: dict[str, Measure] = {
    "percent":         number("percent built", _built),
    "is":              keyed("the {}", "constructions", lambda s, key: s.work == key, yes_or_no=True),
}
# fmt: on
