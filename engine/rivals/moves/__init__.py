"""Every kind of move: the test of whether it makes sense, and the deed."""

from typing import Any

from engine.rivals.move import Move
from engine.rivals.moves import goodwill, home, plots, pressure
from engine.rules.rivals import Does

MOVES: dict[Does, Move[Any]] = {
    Does.BUILD: Move(home.sites, home.build),
    Does.FOUND_WORK: Move(home.sites_for_a_work, home.found_work),
    Does.FORTIFY: Move(home.border_sites, home.fortify),
    Does.RECRUIT: Move(home.room_in_the_ranks, home.recruit),
    Does.TRAIN: Move(home.green_troops, home.train),
    Does.HOARD: Move(home.room_in_the_vault, home.hoard),
    Does.BEFRIEND: Move(goodwill.room_for_friendship, goodwill.befriend),
    Does.BEFRIEND_THE_FAITHFUL: Move(goodwill.fellow_believers, goodwill.befriend),
    Does.ASK_ALMS: Move(goodwill.shrine_sites, goodwill.ask_alms),
    Does.UNDERCUT: Move(pressure.competitors, pressure.undercut),
    Does.PREACH: Move(pressure.strongholds_of_error, pressure.preach),
    Does.RAID: Move(pressure.soft_borders, pressure.raid),
    Does.FEIGN: Move(goodwill.room_for_friendship, plots.feign),
    Does.INTRIGUE: Move(plots.unwatched_courts, plots.intrigue),
    Does.BRIBE: Move(plots.venal_aides, plots.bribe),
    Does.SOW_DISSENT: Move(plots.restless_provinces, plots.sow_dissent),
    Does.BACK_REVOLT: Move(plots.rebels_or_pretender, plots.back_revolt),
    Does.FUND_FACTION: Move(plots.wavering_factions, plots.fund_faction),
}
