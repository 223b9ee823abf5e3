"""What the rivals add to the game."""

from engine.core.decisions import Checked
from engine.core.feature import Feature
from engine.rivals import acting, arming, borders, changing_hands, coalitions, grievances, growth, move, rising, rulers
from engine.rivals.answering import resuming
from engine.rivals.designs import approach, ending, forming, meddling, steps, strokes
from engine.rivals.move import decision_kind
from engine.rivals.moves import challenge, demand, goodwill, home, mediation, plots, pressure, warpath
from engine.rules.rivals import Does
from engine.story import voices

FEATURE = Feature(
    decisions={
        approach.APPROACH: Checked(approach.answered, approach.check_answer),
        meddling.MEDDLING: meddling.answered,
        grievances.GRIEVANCE: Checked(grievances.answered),
        decision_kind(Does.ASK_ALMS): resuming(goodwill.alms_answered),
        decision_kind(Does.CHALLENGE): resuming(challenge.answered, challenge.check_answer),
        decision_kind(Does.DEMAND): resuming(demand.answered),
        decision_kind(Does.MEDIATE): resuming(mediation.answered),
    },
    on_takeover=changing_hands.on_takeover,
    on_retirement=changing_hands.on_retirement,
    deeds=(meddling.meddle,),
    facts=(
        approach,
        ending,
        forming,
        meddling,
        steps,
        strokes,
        voices,
        acting,
        arming,
        borders,
        challenge,
        coalitions,
        demand,
        goodwill,
        grievances,
        growth,
        home,
        mediation,
        move,
        plots,
        pressure,
        rising,
        rulers,
        warpath,
    ),
)
