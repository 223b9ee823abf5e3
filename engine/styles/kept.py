"""The styles that the tournament plays."""

from dataclasses import replace

from engine.styles.style import NEVER, Bent, Style

SETTLER = Style(
    "oligarchy",
    ("civil-service", "imperialism", "oligopoly"),
    Bent.LAND,
    settles_above=0,
    overreach=1,
    least_gain=0,
    aides=8,
    hoard=1,
    army=15,
)
CONQUEROR = Style(
    "monarchy",
    ("civil-service", "imperialism", "royal-crusade"),
    Bent.WAR,
    overreach=7,
    aides=8,
    hoard=1,
    army=30,
    lead=110,
    fights_above=35,
    attacks=4,
)
BUILDER = Style(
    "monarchy",
    ("civil-service", "corvee", "imperialism"),
    Bent.WORKS,
    settles_above=0,
    overreach=1,
    buys=("monument", "relief", "retinue", "works"),
    least_gain=0,
    aides=8,
    hoard=1,
    army=15,
)
SCHEMER = Style(
    "democracy",
    ("civil-service", "haven", "ideals-of-liberty"),
    Bent.INTRIGUE,
    overreach=1,
    builds_above=48,  # Haven pays only while it is richer than its neighbours.
    buys=("relief", "subsidy", "retinue", "monument", "works"),
    aides=10,
    hoard=3,
    army=15,
    lead=175,
    attacks=2,
    plots=40,
    courts=True,
)
CONTESTANTS = {"settler": SETTLER, "conqueror": CONQUEROR, "builder": BUILDER, "schemer": SCHEMER}

# It settles at every chance and answers nothing. The rest it leaves much as the steward would.
OLIGARCH = Style(
    SETTLER.government, SETTLER.civics, Bent.LAND, settles_above=0, overreach=NEVER, seeks_deeds=False, answers=False
)

# The strongest found so far: it starts no war, settles one province more than it can govern, and spares its ratings.
BEST = replace(
    SETTLER,
    civics=("imperialism", "merchant-leagues", "oligopoly"),
    builds_above=60,
    buys=("works", "retinue"),
)

# Those that are measured against the steward.
LINES = {"oligarch": OLIGARCH, "best": BEST}
