"""The steps of the turn, by which an event says when it happened. `engine.turn` says what each one does."""

from enum import StrEnum, auto


class Step(StrEnum):
    DATE = auto()
    CLOCKS = auto()
    THREADS = auto()
    ARMIES = auto()
    CONTRACTS = auto()
    HOUSE = auto()
    COLLECT = auto()
    FEED = auto()
    NEEDS = auto()
    UPKEEP = auto()
    ACT = auto()
    RIVALS = auto()
    EVENTS = auto()
    DOMAIN = auto()
    GROWTH = auto()
    LEDGERS = auto()
    STIPENDS = auto()
    AGING = auto()
    MARRIAGES = auto()
    RESEARCH = auto()
    LOYALTY = auto()
    RIVAL_GROWTH = auto()
    RANKS = auto()
    DRAGONS = auto()
    RENOWN = auto()
    PEOPLE = auto()
