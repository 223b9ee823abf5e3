"""The measures of a province, an officer or a Construction that has been cast."""

from engine.core.measures.measure import Measure, Subject, keyed, number, whether
from engine.state.economy import Gain
from engine.state.realm import Realm


def _beside(s: Subject) -> set[str | None]:
    provinces = s.game.provinces
    return {provinces[near].owner for near in s.province.neighbours}


def last_gain(s: Subject) -> Gain | None:
    gains = s.polity.gains if isinstance(s.polity, Realm) else []
    return next((gain for gain in reversed(gains) if gain.province == s.scene.province), None)


def _seasons_held(s: Subject) -> int:
    return s.seasons_since(gain.date if (gain := last_gain(s)) else None)


def _taken_from_other(s: Subject) -> bool:
    return bool((gain := last_gain(s)) and s.scene.other and gain.taken_from == s.scene.other)


def _is_capital(s: Subject) -> bool:
    return (owner := s.province.owner) is not None and s.game.polity(owner).capital == s.province.id


def _realm(s: Subject) -> Realm:
    return s.game.realms[s.polity.id]


def _seasons_building(s: Subject) -> int:
    begun = _realm(s).begun.get(s.work)
    return s.seasons_since(begun.date) if begun else 0


# fmt: off
PROVINCE: dict[str, Measure] = {
    "ours":          whether("ours", lambda s: s.province.owner == s.polity.id, public=True),
    "theirs":        whether("the other realm's", lambda s: s.scene.other and s.province.owner == s.scene.other,
                             public=True),
    "unclaimed":     whether("unclaimed", lambda s: not s.province.owner, public=True),
    "capital":       whether("a capital", _is_capital, public=True),
    "borders-us":    whether("beside our land", lambda s: s.polity.id in _beside(s), public=True),
    "borders-them":  whether("beside the other realm", lambda s: s.scene.other and s.scene.other in _beside(s),
                             public=True),
    "coastal":       whether("on the coast", lambda s: s.province.coastal, public=True),
    "upland":        whether("in hills or mountains", lambda s: s.province.terrain in ("hills", "mountains"),
                             public=True),
    "wooded":        whether("wooded", lambda s: s.province.terrain == "woods", public=True),
    "marshy":        whether("marshy", lambda s: s.province.terrain == "wetlands", public=True),
    "size":          number("Size", lambda s: s.province.halves // 2, public=True),
    "type":          keyed("of the type {}", "province_types", lambda s, key: s.province.type == key, yes_or_no=True,
                           public=True),
    "resource":      keyed("rich in {}", "resources", lambda s, key: key in s.province.resources, yes_or_no=True,
                           public=True),
    "resources":     number("resources", lambda s: len(s.province.resources), public=True),
    "holding":       keyed("home to a {}", "holdings", lambda s, key: key in s.province.holdings, yes_or_no=True,
                           public=True),
    "holdings":      number("holdings", lambda s: len(s.province.holdings), public=True),
    "building":      number("holdings being built", lambda s: len(s.province.building)),
    "our-faith":     whether("of our religion", lambda s: s.province.religion == s.polity.religion, public=True),
    "our-culture":   whether("of our culture", lambda s: s.province.culture == s.polity.culture, public=True),
    "besieged":      whether("under siege", lambda s: s.province.besieger, public=True),
    "occupied":      whether("occupied", lambda s: s.province.occupier, public=True),
    "unrest":        number("unrest", lambda s: s.province.unrest),
    "pops":          number("pops", lambda s: s.province.pops),
    "burghers":      number("burghers", lambda s: s.province.burghers),
    "since-gained":  number("seasons since we gained it", _seasons_held, public=True),
    "conquered":     whether("taken from another realm", lambda s: (g := last_gain(s)) and g.taken_from, public=True),
    "was-theirs":    whether("taken from the other realm", _taken_from_other, public=True),
}

OFFICER: dict[str, Measure] = {
    "serving":       whether("still in service", lambda s: s.officer),
    "aide":          whether("an Aide", lambda s: not s.officer.adventurer),
    "ruler":         whether("the ruler", lambda s: s.officer.id == _realm(s).ruler),
    "heir":          whether("the heir", lambda s: s.officer.id == _realm(s).heir),
    "post":          keyed("a {}", "posts", lambda s, key: s.officer.post == key, yes_or_no=True),
    "married":       whether("married", lambda s: any(each.officer == s.officer.id for each in _realm(s).marriages)),
    "injured":       whether("injured", lambda s: s.officer.injury),
    "age":           number("age", lambda s: s.officer.age),
    "loyalty":       number("loyalty", lambda s: s.officer.loyalty),
    "trait":         keyed("{}", "traits", lambda s, key: s.officer.trait == key, yes_or_no=True),
    "want":          keyed("wanting {}", "wants", lambda s, key: s.officer.want == key, yes_or_no=True),
    "aggrieved":     whether("nursing a grudge", lambda s: s.officer.grudge),
    "quarrelling":   whether("in a quarrel", lambda s: (q := _realm(s).quarrel) and s.officer.id in q.between),
    "famous":        whether("known by a byname", lambda s: s.officer.byname),
    "tier":          number("tier", lambda s: s.officer.tier),
    "xp":            number("XP", lambda s: s.officer.xp),
}

WORK: dict[str, Measure] = {
    "under-way":     whether("under way", lambda s: s.work in _realm(s).works),
    "finished":      whether("finished", lambda s: s.work in _realm(s).constructions),
    "dos":           number("DoS", lambda s: _realm(s).works.get(s.work, 0)),
    "seasons":       number("seasons since it was begun", _seasons_building),
}
# fmt: on
