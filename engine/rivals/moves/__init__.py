"""Every kind of move: the test of whether it makes sense, and the deed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.rivals import coalitions
from engine.rivals.move import RivalTurn, least
from engine.rivals.moves import challenge, demand, goodwill, home, mediation, plots, pressure, sides, warpath
from engine.rules.rivals import Does

T = TypeVar("T")


@dataclass(frozen=True)
class Move(Generic[T]):
    openings: Callable[[RivalTurn], Sequence[T]]  # what it could act on, all equally good; none if it makes no sense
    deed: Callable[[RivalTurn, T], object]

    def make(self, turn: RivalTurn, openings: Sequence[T]) -> None:
        best = least(openings, lambda opening: not turn.has_in_mind(opening)) if len(openings) > 1 else openings
        self.deed(turn, turn.play.dice("opening", turn.rival.id).pick(best))


MOVES: dict[Does, Move[Any]] = {
    Does.BUILD: Move(home.sites, home.build),
    Does.FOUND_WORK: Move(home.sites, home.found_work),
    Does.FORTIFY: Move(home.border_sites, home.fortify),
    Does.RECRUIT: Move(home.room_to_recruit, home.recruit),
    Does.TRAIN: Move(home.room_to_train, home.train),
    Does.HOARD: Move(home.room_to_hoard, home.hoard),
    Does.BEFRIEND: Move(goodwill.room_for_friendship, goodwill.send_envoys),
    Does.BEFRIEND_THE_FAITHFUL: Move(goodwill.fellow_believers, goodwill.send_envoys),
    Does.ASK_ALMS: Move(goodwill.shrine_sites, goodwill.ask_alms),
    Does.OFFER: Move(goodwill.proposals, goodwill.offer),
    Does.OFFER_AROUND: Move(goodwill.proposals_around, goodwill.offer),
    Does.MEDIATE: Move(mediation.feuds, mediation.mediate),
    Does.DEMAND: Move(demand.coveted, demand.demand),
    Does.CHALLENGE: Move(challenge.insults, challenge.challenge),
    Does.UNDERCUT: Move(pressure.competitors, pressure.undercut),
    Does.PREACH: Move(pressure.unbelieving_provinces, pressure.preach),
    Does.RAID: Move(pressure.soft_borders, pressure.raid),
    Does.FEIGN: Move(goodwill.room_for_friendship, plots.feign),
    Does.INTRIGUE: Move(plots.unwatched_courts, plots.intrigue),
    Does.BRIBE: Move(plots.venal_aides, plots.bribe),
    Does.SOW_DISSENT: Move(plots.restless_provinces, plots.sow_dissent),
    Does.BACK_REVOLT: Move(plots.rebels_or_pretender, plots.back_revolt),
    Does.FUND_FACTION: Move(plots.wavering_factions, plots.fund_faction),
    Does.BUY_VASSAL: Move(plots.vassals_for_sale, plots.buy_vassal),
    Does.FABRICATE: Move(warpath.unclaimed_neighbours, warpath.fabricate),
    Does.HOLY_CAUSE: Move(warpath.heretics, warpath.call_holy_cause),
    Does.BREAK_PACT: Move(warpath.pacts_worth_breaking, warpath.break_pact),
    Does.WAR_ON_WEAKEST: Move(warpath.weakest_neighbours, warpath.declare),
    Does.WAR_IF_STRONGER: Move(warpath.outmatched, warpath.declare),
    Does.CRUSADE: Move(warpath.claimed_heretics, warpath.crusade),
    Does.STAB: Move(warpath.distracted, warpath.stab),
    Does.JUST_WAR: Move(warpath.wrongdoers, warpath.give_warning),
    Does.ANSWER_MUSTER: Move(sides.musters, sides.take_side),
    Does.DEFEND_THE_WEAK: Move(sides.nearest_defenders, sides.take_side),
    Does.JOIN_COALITION: Move(coalitions.strongest, coalitions.join),
}


def openings_of(turn: RivalTurn) -> Sequence[Any]:
    return MOVES[turn.row.does].openings(turn)


def makes_sense(turn: RivalTurn) -> bool:
    return bool(openings_of(turn))
