"""The measures of a realm or a rival, and of how it stands with another."""

from collections.abc import Callable

from engine.base.optional import look_up
from engine.core.measures.measure import Measure, Subject, keyed, number, whether
from engine.state.memory import WARRING
from engine.state.realm import Realm
from engine.state.rival import Rival


def of_realm(read: Callable[[Realm], int]) -> Callable[[Subject], int]:
    """For what only a player's realm has. A rival measures 0."""
    return lambda s: read(s.polity) if isinstance(s.polity, Realm) else 0


def of_rival(read: Callable[[Rival], int]) -> Callable[[Subject], int]:
    return lambda s: read(s.polity) if isinstance(s.polity, Rival) else 0


def _counted(field: str) -> Callable[[Subject, str], int]:
    return lambda s, key: getattr(s.polity, field, {}).get(key, 0)


def _ruler_age(s: Subject) -> int:
    if isinstance(s.polity, Rival):
        return s.polity.ruler_age
    ruler = look_up(s.polity.officers, s.polity.ruler)
    return ruler.age if ruler else 0


def _coin_in_collects(s: Subject) -> int:
    return of_realm(lambda r: r.coin // max(1, r.last_collect or s.rules.ranks[r.rank].income))(s)


def _seasons_at_war(s: Subject) -> int:
    return max((s.seasons_since(war.began) for war in s.game.affairs.wars_of(s.polity.id)), default=0)


def _seasons_since_gain(s: Subject) -> int:
    gains = s.polity.gains if isinstance(s.polity, Realm) else []
    return s.seasons_since(gains[-1].date if gains else None)


def _seasons_since_war(s: Subject) -> int:
    ours = s.polity.id
    wars = (each.date for each in s.game.memories if each.did in WARRING and ours in (each.by, each.to))
    return s.seasons_since(max(wars, default=None))


def _seasons_since_victory(s: Subject) -> int:
    return s.seasons_since(s.game.affairs.last_victory.get(s.polity.id))


def _seasons_since_battle(s: Subject) -> int:
    return min(_seasons_since_victory(s), s.seasons_since(s.game.affairs.last_defeat.get(s.polity.id)))


def _has_fought(s: Subject) -> bool:
    return bool(s.game.affairs.wars_of(s.polity.id)) and _seasons_since_battle(s) <= _seasons_at_war(s)


def _threads(s: Subject) -> int:
    return sum(thread.keeper == s.polity.id for thread in s.game.threads.values())


def _has_pact(s: Subject, kind: str) -> bool:
    return any(pact.kind == kind for pact in s.game.affairs.between(s.polity.id, s.other.id))


def _relationship(s: Subject) -> int:
    return s.polity.relations.get(s.other.id, 0)


def _rank(s: Subject, polity: Realm | Rival) -> int:
    return list(s.rules.ranks).index(polity.rank) + 1


# fmt: off
REALM: dict[str, Measure] = {
    "player":            whether("run by players", lambda s: isinstance(s.polity, Realm), public=True),
    "standing":          whether("still standing", lambda s: s.polity.standing, public=True),
    "rank":              Measure("rank (the lowest is 1)", lambda s: _rank(s, s.polity), public=True, yearly=True),
    "years":             number("years since its founding", lambda s: s.seasons_since(s.polity.founded) // 4),
    "season":            number("the season (spring is 1)", lambda s: s.game.date.seasons % 4 + 1, public=True),
    "legitimacy":        number("Legitimacy", lambda s: s.polity.legitimacy),
    "prosperity":        number("Prosperity", of_realm(lambda r: r.prosperity)),
    "enthusiasm":        number("Enthusiasm", of_realm(lambda r: r.enthusiasm)),
    "government":        keyed("a {}", "governments", lambda s, key: getattr(s.polity, "government", "") == key,
                               yes_or_no=True),
    "civic":             keyed("known for {}", "civics", lambda s, key: key in getattr(s.polity, "civics", ()),
                               yes_or_no=True),
    "loyalty":           keyed("{} loyalty", "factions", _counted("factions")),
    "advantages":        keyed("{} Advantages", "advantages", _counted("advantages")),
    "threads":           number("known threads", _threads),

    "coin":              number("Coin", of_realm(lambda r: r.coin)),
    "collect":           number("the last Collect", of_realm(lambda r: r.last_collect)),
    "savings":           number("Collects in the treasury", _coin_in_collects),
    "debt":              number("debt", of_realm(lambda r: sum(loan.owed for loan in r.loans.values()))),
    "grain":             number("Grain", of_realm(lambda r: r.grain)),
    "hungry":            whether("short of food", of_realm(lambda r: r.fed < 100)),
    "need":              keyed("the {} need (Starved is 0, Abundant 3)", "needs", _counted("needs")),
    "tax":               keyed("on {} taxes", "tax_levels", lambda s, key: getattr(s.polity, "tax", "") == key,
                               yes_or_no=True),
    "routes":            number("trade routes", of_realm(lambda r: sum(each.route for each in r.payments))),
    "studying":          number("lines under study", of_realm(lambda r: len(r.studying))),
    "learning":          Measure("steps of research", of_realm(lambda r: sum(r.research.values())), yearly=True),
    "research":          Measure("steps of {}", _counted("research"), keys="research", yearly=True),
    "works":             number("Constructions under way", of_realm(lambda r: len(r.works))),
    "constructions":     number("finished Constructions", of_realm(lambda r: len(r.constructions))),
    "built":             keyed("home to the {}", "constructions",
                               lambda s, key: key in getattr(s.polity, "constructions", ()), yes_or_no=True),
    "estate":            whether("master of an estate", lambda s: s.game.settings.estates
                                 and getattr(s.polity, "estate", None)),
    "house":             whether("a House", lambda s: s.game.settings.houses and getattr(s.polity, "house", None)),

    "provinces":         number("provinces", lambda s: len(s.polity.provinces), public=True),
    "integrating":       number("provinces not yet integrated", lambda s: sum(p.integration > 0 for p in s.lands)),
    "pops":              number("pops", lambda s: sum(p.pops for p in s.lands)),
    "worst-unrest":      number("the worst unrest", lambda s: max((p.unrest for p in s.lands), default=0)),
    "holdings":          number("holdings", lambda s: sum(len(p.holdings) for p in s.lands), public=True),
    "holding":           keyed("{} holdings", "holdings", lambda s, key: sum(key in p.holdings for p in s.lands),
                               public=True),
    "coasts":            number("coastal provinces", lambda s: sum(p.coastal for p in s.lands), public=True),
    "other-faiths":      number("provinces of another religion",
                                lambda s: sum(p.religion != s.polity.religion for p in s.lands), public=True),
    "other-cultures":    number("provinces of another culture",
                                lambda s: sum(p.culture != s.polity.culture for p in s.lands), public=True),
    "since-gain":        number("seasons since it gained a province", _seasons_since_gain),

    "ruler-age":         number("the ruler's age", _ruler_age),
    "heir":              whether("provided with an heir", of_realm(lambda r: bool(r.heir))),
    "ruler-married":     whether("under a married ruler",
                                 of_realm(lambda r: any(each.officer == r.ruler for each in r.marriages))),
    "children":          number("children", of_realm(lambda r: sum(bool(child.name) for child in r.children))),
    "aides":             number("Aides", of_realm(lambda r: len(r.aides))),

    "at-war":            whether("at war", lambda s: s.game.affairs.wars_of(s.polity.id), public=True),
    "war-length":        number("seasons at war", _seasons_at_war, public=True),
    "since-war":         number("seasons since a war of its began", _seasons_since_war, public=True),
    "since-defeat":      number("seasons since a defeat",
                                lambda s: s.seasons_since(s.game.affairs.last_defeat.get(s.polity.id)), public=True),
    "since-victory":     number("seasons since a victory", _seasons_since_victory, public=True),
    "since-battle":      number("seasons since a battle", _seasons_since_battle, public=True),
    "fought":            whether("at war, and past its first battle", _has_fought, public=True),
    "companies":         number("companies", of_realm(lambda r: r.companies)),
    "hired":             number("hired armies", of_realm(lambda r: sum(army.hired for army in r.armies.values()))),
    "veterans":          number("veteran Hordes", of_realm(lambda r: len(r.veterans))),
    "pacts":             number("pacts", lambda s: len(s.game.affairs.pacts_of(s.polity.id)), public=True),
    "vassals":           number("vassals", lambda s: len(s.game.affairs.vassals_of(s.polity.id)), public=True),
    "sworn":             whether("sworn to a liege", lambda s: s.game.affairs.liege_of(s.polity.id), public=True),
    "encircled":         whether("faced by a coalition", lambda s: s.game.affairs.coalition_against(s.polity.id),
                                 public=True),

    "temperament":       keyed("{}", "temperaments", lambda s, key: getattr(s.polity, "temperament", "") == key,
                               yes_or_no=True),
    "treasury":          number("a rival's treasury (Poor is 0, Rich 2)", of_rival(lambda r: r.treasury)),
    "stability":         number("a rival's Stability", of_rival(lambda r: r.stability)),
    "field-power":       number("a rival's Field Power", of_rival(lambda r: r.field_power)),
}

# The other realm also has each of the measures above, as its own.
OTHER: dict[str, Measure] = {
    "neighbour":         whether("a neighbour", lambda s: s.other.id in s.game.neighbours(s.polity), public=True),
    "relationship":      number("Relationship", _relationship, public=True),
    "enemy":             whether("an enemy in war", lambda s: s.game.affairs.at_war(s.polity.id, s.other.id),
                                 public=True),
    "comrade":           whether("on our side in a war", lambda s: s.other.id in s.game.affairs.comrades(s.polity.id),
                                 public=True),
    "truce":             whether("under a truce with us", lambda s: s.game.affairs.truce(s.polity.id, s.other.id),
                                 public=True),
    "bound":             whether("bound to us by a pact", lambda s: s.game.affairs.between(s.polity.id, s.other.id),
                                 public=True),
    "pact":              keyed("bound to us by {}", "deals", _has_pact, yes_or_no=True, public=True),
    "vassal":            whether("our vassal", lambda s: s.game.affairs.liege_of(s.other.id) == s.polity.id,
                                 public=True),
    "liege":             whether("our liege", lambda s: s.game.affairs.liege_of(s.polity.id) == s.other.id,
                                 public=True),
    "our-claim":         whether("open to our claim", lambda s: s.game.affairs.claim(s.polity.id, s.other.id),
                                 public=True),
    "their-claim":       whether("holding a claim on us", lambda s: s.game.affairs.claim(s.other.id, s.polity.id),
                                 public=True),
    "same-faith":        whether("of our religion", lambda s: s.other.religion == s.polity.religion, public=True),
    "same-culture":      whether("of our culture", lambda s: s.other.culture == s.polity.culture, public=True),
    "larger-by":         number("provinces more than ours", lambda s: len(s.other.provinces) - len(s.polity.provinces),
                                public=True),
    "ranks-above":       number("ranks above ours", lambda s: _rank(s, s.other) - _rank(s, s.polity), public=True),
}
# fmt: on
