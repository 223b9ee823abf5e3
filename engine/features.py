"""Every feature of the game. Menus offer the kinds of order in this order."""

from engine.ambitions import manifest as ambitions
from engine.court import manifest as court
from engine.crises import manifest as crises
from engine.economy import manifest as economy
from engine.estate import manifest as estate
from engine.house import manifest as house
from engine.people import manifest as people
from engine.realms import manifest as realms
from engine.rivals import manifest as rivals
from engine.sifting import manifest as sifting
from engine.spending import manifest as spending
from engine.story import manifest as story
from engine.treaties import manifest as treaties
from engine.voice import manifest as voice
from engine.war import manifest as war

FEATURES = (
    court.FEATURE,
    economy.FEATURE,
    story.FEATURE,
    war.FEATURE,
    spending.FEATURE,
    treaties.FEATURE,
    rivals.FEATURE,
    estate.FEATURE,
    house.FEATURE,
    realms.FEATURE,
    sifting.FEATURE,
    people.FEATURE,
    ambitions.FEATURE,
    crises.FEATURE,
    voice.FEATURE,
)
