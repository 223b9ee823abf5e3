"""The Chapter: officers, Projects, Constructions, Advantages, Free Time and Propositions."""

from engine.core.decisions import Handler
from engine.core.orders.kind import OrderKind
from engine.court.constructions import CONSTRUCTIONS
from engine.court.free_time import FREE_TIME
from engine.court.projects import PROJECTS
from engine.court.propositions import PROPOSITIONS, party_ruled
from engine.court.upgrades import UPGRADES

ORDER_KINDS: tuple[OrderKind, ...] = (PROJECTS, CONSTRUCTIONS, UPGRADES, PROPOSITIONS, FREE_TIME)
DECISION_HANDLERS: dict[str, Handler] = {PROPOSITIONS.key: party_ruled}
