"""What an answer may bring, and what that is worth to realms in different straits. It owes nothing to the steward."""

from collections import Counter

from engine.rules import load_rules

RULES = load_rules()
FACTIONS = tuple(RULES.factions)

# For a middling realm, in hundredths of a Collect. Unrest and the other ills are counted so that more is better.
WORTH = {
    "coin": 1,
    "grain": 1.2,
    "prosperity": 25,
    "enthusiasm": 22,
    "legitimacy": 7,
    "calm": 1.1,
    "people": 14,
    "loyalty": 8,
    "health": 25,
    "xp": 0.1,
    "friendship": 13,
    "claim": 15,
    "arms": 20,
    "work": 8,
    "order": 11,
    "learning": 70,
    "holding": 60,
    "unity": 70,
    "authority": 10,
    "faith": 0.3,
    "skill": 1.2,
    **dict.fromkeys(FACTIONS, 13),
    **dict.fromkeys(RULES.advantages, 20),
}
# What a point of a lasting effect brings in a season, and in which of the above.
_LASTING = {
    "trade": ("coin", 1),
    "trade-percent": ("coin", 0.35),
    "tax-percent": ("coin", 0.65),
    "goods": ("calm", 0.7),
    "harvest-percent": ("grain", 0.4),
    "resting-unrest": ("calm", -0.7),
    "faith": ("faith", 1),
    "test": ("skill", 1),
    "military": ("arms", 0.03),
    "strength-percent": ("arms", 0.04),
    "authority": ("authority", 1),
}

# Each realm prizes some things at two or three times the usual, or at a half or a third.
REALMS = {
    "middling": {},
    "in debt": {"coin": 3},
    "rich": {"coin": 1 / 3},
    "hungry": {"grain": 3, "people": 1 / 2},
    "at war": {"arms": 3, "enthusiasm": 2, "friendship": 2, "patience": 1 / 2},
    "spoiling for war": {"claim": 3, "arms": 2, "friendship": 1 / 3},
    "outmatched": {"friendship": 3, "claim": 1 / 3},
    "seething": {"calm": 3, "order": 3, "unity": 2},
    "placid": {"calm": 1 / 3, "order": 1 / 2, "arms": 1 / 3},
    "a rank in reach": {"legitimacy": 3, "holding": 2},
    "secure": {"legitimacy": 1 / 3, "loyalty": 1 / 2},
    "building": {"work": 3, "prosperity": 2, "authority": 2},
    "a divided court": {"loyalty": 3, "health": 2, "camaraderie": 2},
    "an able court": {"chance": 0.7},
    "a raw court": {"chance": 0.25},
    "scheming": {"secret-intel": 3},
    "in its last years": {"patience": 0},
    **{f"{key} near revolt": {key: 3} for key in FACTIONS},
    **{f"{key} devoted": {key: 1 / 3} for key in FACTIONS},
}


def gains(outcome):
    """What it brings at once, by kind. A realm is taken to have four provinces, six Collects and a loan of one."""
    got = Counter(outcome.realm | outcome.factions | outcome.advantages)
    got.update({key: by * (6 if key == "coin" else 1) for key, by in outcome.percent.items()})
    got.update(coin=outcome.collects - outcome.debt, arms=outcome.companies, work=outcome.work)
    for changes, times in ((outcome.province, 1), (outcome.every_province, 4)):
        people = changes.get("commoners", 0) + 2 * changes.get("burghers", 0)
        got.update(calm=-times * changes.get("unrest", 0), people=times * people)
    officer = outcome.officer
    got.update(loyalty=officer.get("loyalty", 0), health=-officer.get("injury", 0), xp=officer.get("xp", 0))
    got.update(friendship=outcome.relationship + (bool(outcome.favour) - bool(outcome.wrong)) / 2)
    got.update(order=-outcome.stage - 3 * bool(outcome.thread), claim=bool(outcome.claim), unity=bool(outcome.adopts))
    got.update(learning=bool(outcome.discovery), holding=bool(outcome.builds) - bool(outcome.ruins))
    for effect in outcome.lasting.effects if outcome.lasting else ():
        kind, each = _LASTING[effect.figure]
        got[kind] += each * effect.amount * outcome.lasting.seasons
    return got


def _price(answer):
    return Counter({key: -by for key, by in (Counter(answer.price) + Counter(coin=answer.cost)).items()})


def _sequels(outcome):
    key = outcome.later and outcome.later.sequel
    while key:
        yield RULES.sequels[key]
        key = RULES.sequels[key].otherwise


def _own(row):
    got = gains(row.outcome)
    got.update(employ=1.5 * bool(row.joins) - 3 * row.leaves)
    return got


def _added(one, other, tag=""):
    got = Counter(one)
    got.update({tag + key: by for key, by in other.items()})
    return got


def prospects(answer):
    """Every way in which it can turn out. What comes years later is a kind of its own, since some cannot wait."""
    for outcome in (answer.outcome, answer.failure) if answer.skills else (answer.outcome,):
        now = _added(_price(answer), gains(outcome))
        ends = [
            _added(_own(row), then)
            for row in _sequels(outcome)
            for then in [end for each in row.answers.values() for end in prospects(each)] or [{}]
        ]
        yield from (_added(now, end, "later ") for end in ends or [{}])


def worth_of(got, taste):
    return sum(WORTH[key] * taste.get(key, 1) * by for key, by in got.items())


def value(answer, taste):
    chance = min(0.9, taste.get("chance", 0.5) + answer.modifier / 100) if answer.skills else 1
    either = chance * _in_time(answer.outcome, taste) + (1 - chance) * _in_time(answer.failure, taste)
    return worth_of(_price(answer), taste) + either


def _in_time(outcome, taste):
    """Today's straits will have passed by the time of a sequel, which is discounted by 5% a season."""
    ends = [
        worth_of(_own(row), {}) + max((value(each, {}) for each in row.answers.values()), default=0)
        for row in _sequels(outcome)
    ]
    later = sum(ends) / len(ends) * 0.95**outcome.later.seasons if ends else 0
    return worth_of(gains(outcome), taste) + later * taste.get("patience", 1)
