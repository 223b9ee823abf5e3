"""Effects in plain words."""

from collections.abc import Iterator
from string import Template

from bot.text.markup import listed, signed
from engine.base.model import members_of
from engine.base.phrases import capitalised, one_article
from engine.rules import Rules
from engine.rules.conditions import Conditional
from engine.rules.designs import Character, Grievance
from engine.rules.effects import Condition, Count, Effect, Figure, Reach
from engine.rules.rivals import Appeal
from engine.state.holder import show_halves

# {n} is the amount with its sign and {m} without; {half} counts it in halves. {on} is the tags, or what follows `|`.
_WORDS = {
    Figure.TEST: "{n} on {on}|every test",
    Figure.ENEMY_TEST: "{n} on other realms' {on} against it|tests",
    Figure.ASSISTANT_BONUS: "{n} more from each assistant on {on}|every test",
    Figure.EXTRA_DOS: "{n} DoS on {on}|every test",
    Figure.FREE_REROLL: "A free reroll on {on}|every test",
    Figure.TOLERANCE: "No penalty for provinces of another {on}|culture or religion",
    Figure.SIZE: "Size {half}",
    Figure.WEALTH_SIZE: "Size {half} toward Wealth",
    Figure.MILITARY_SIZE: "Size {half} toward Military",
    Figure.PRESTIGE: "Prestige Points {n}",
    Figure.PROVINCE_BONUS_PERCENT: "{n}% to the test bonus of {on}|every province type",
    Figure.VALUE: "Value {n} for {on}|everything",
    Figure.COST: "Cost {n} for {on}|everything",
    Figure.FIXED_COST: "A fixed cost of {m} for {on}|everything",
    Figure.PROSPERITY_YIELD: "Prosperity {n} {each}",
    Figure.ENTHUSIASM_YIELD: "Enthusiasm {n} {each}",
    Figure.ADVANTAGE_YIELD: "{m} {on} {each}|Advantage",
    Figure.BUYS_INTERNAL_DOS: "Spend {on} for {n} DoS on an internal Project|an Advantage",
    Figure.BUYS_SUBTERFUGE_DOS: "Spend {on} for {n} DoS on a subterfuge Project|an Advantage",
    Figure.BUYS_PRESTIGE: "Spend {on} for Prestige Points {n}|an Advantage",
    Figure.BUYS_MILITARY: "Spend {on} for Military {n}|an Advantage",
    Figure.APTITUDE: "Every officer has the {on} Aptitude|chosen",
    Figure.APTITUDE_CHOICE: "Every officer has one more Aptitude, chosen from {on}|any",
    Figure.RULER_APTITUDE_CHOICE: "The ruler has one more Aptitude, chosen from {on}|any",
    Figure.RECRUIT_TIER: "Tier {n} for a new Aide of {on} path|any",
    Figure.CULTIST_CHANCE: "A {m}% chance that a new Aide is a cultist",
    Figure.IMPORTED_RESOURCES: "Counts as having {m} resources of its choice",
    Figure.CONQUEST_ENTHUSIASM: "A new province costs nothing, and gives Enthusiasm {n}",
    Figure.SEA_ROUTES: "Reaches other coasts by sea",
    Figure.RESEARCH_LINES: "Lines of research at a time {n}",
    Figure.FREE_MILITARY: "{n} free Military in {on}|battles",
    Figure.FREE_HORDES: "Free {on} Hordes worth {m} Military|",
    Figure.HORDE_UNLOCK: "Can field {on} Hordes|more kinds of",
    Figure.HIGH_QUALITY: "High Quality arms for {on}|all troops",
    Figure.VICTORY_ENTHUSIASM: "Enthusiasm {n} for each victory",
    Figure.VICTORY_ADVANTAGE: "{m} {on} for each victory|Advantage",
}
_CONDITIONS = {
    Condition.FALLEN: "if the realm is Fallen",
    Condition.NOT_FALLEN: "unless the realm is Fallen",
    Condition.CAPITAL: "in the capital",
    Condition.SHARES_CULTURE: "while the province has the realm's culture",
    Condition.SHARES_RELIGION: "while the province has the realm's religion",
}
_COUNTS = {
    Count.PROVINCES: ("province", "provinces"),
    Count.FAITHFUL_PROVINCES: ("province of the realm's religion", "provinces of the realm's religion"),
    Count.FORTRESSES: ("fortress", "fortresses"),
    Count.RESOURCES: ("resource", "resources"),
    Count.POORER_REALMS: ("poorer realm", "poorer realms"),
}
_REACHES = {Reach.NEIGHBOURS: "for each neighbouring realm", Reach.FALLEN_REALMS: "for each Fallen realm"}
_TAGS = {
    "project": "Projects",
    "internal": "internal Projects",
    "subterfuge": "subterfuge Projects",
    "construction": "Constructions",
    "upgrade": "province upgrades",
    "free-time": "Free Time actions",
    "proposition": "Propositions",
    "event": "event tests",
    "thread": "thread tests",
    "battle": "battles",
    "interaction": "interaction tests",
    "ruler": "the ruler's tests",
    "neighbour": "a neighbour",
    "same-faith": "those of the same faith",
    "other-faith": "those of another faith",
}
_TERMS = {"dos": "DoS", "xp": "XP"}


def label(field: str) -> str:
    """A field's name as a sheet would show it: `upgrade_cost` is `Upgrade cost`."""
    return capitalised(" ".join(_TERMS.get(word, word) for word in field.replace("-", "_").split("_")))


def effect_words(effect: Effect, rules: Rules) -> str:
    name, percent = label(effect.figure.removesuffix("-percent")), "%" * effect.figure.endswith("-percent")
    usual = f"{name} {{n}}{percent}" + (" for {on}" if effect.on else "")
    template, _, anything = _WORDS.get(effect.figure, usual).partition("|")
    words = template.format(
        n=signed(effect.amount),
        m=effect.amount,
        half=("+" if effect.amount >= 0 else "−") + show_halves(abs(effect.amount)),
        on=listed(_tag(tag, rules) for tag in effect.on) or anything,
        each="each Chapter" if effect.chapters == 1 else f"every {effect.chapters} Chapters",
    )
    return ", ".join([words, *_clauses(effect, rules)])


def _clauses(effect: Effect, rules: Rules) -> Iterator[str]:
    if effect.per:
        one, many = _COUNTS.get(effect.per) or (effect.per.replace("-", " "),) * 2
        yield f"for each {one}" if effect.every == 1 else f"for every {effect.every} {many}"
    if effect.floor:
        yield f"down to {effect.floor}"
    if effect.against:
        yield f"toward {_tag(effect.against, rules)}"
    if effect.local:
        yield "in that province"
    if effect.only:
        yield _CONDITIONS.get(effect.only) or f"only if {effect.only.replace('-', ' ')}"
    if effect.faith:
        yield one_article(f"for a realm of the {effect.faith} religion")
    if effect.reach in _REACHES:
        yield _REACHES[effect.reach]


def _tag(tag: str, rules: Rules) -> str:
    if tag in _TAGS:
        return _TAGS[tag]
    rows = (table[tag] for table in members_of(rules).values() if isinstance(table, dict) and tag in table)
    rows = (row for row in rows if not isinstance(row, Conditional | Grievance | Appeal | Character))  # never tags
    return str(getattr(next(rows, None), "name", tag.replace("-", " ")))


def without_names(wording: str) -> str:
    """A line of the rules with `a province` and the like where play would put names."""
    words = Template(wording).safe_substitute(_ANYONE)
    return capitalised(words) if wording.startswith("$") else words


_ANYONE = {
    "realm": "the realm",
    "ruler": "the ruler",
    "capital": "the capital",
    "province": "a province",
    "officer": "an officer",
    "other": "a neighbour",
    "work": "Construction",
    "person": "somebody",
    "season": "the season",
    "began": "earlier",
}
