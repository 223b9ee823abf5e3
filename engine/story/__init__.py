"""What befalls a realm: threads, the event tables, factions, domain matters and the dynasty."""

from engine.core.decisions import Handler
from engine.core.orders.kind import OrderKind
from engine.story import matters, mortality
from engine.story.threads import WORK

ORDER_KINDS: tuple[OrderKind, ...] = (WORK,)
DECISION_HANDLERS: dict[str, Handler] = {
    matters.SCENE: matters.scene_settled,
    mortality.DEATH: mortality.death_ruled,
}
