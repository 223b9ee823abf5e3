"""What crises add to the game."""

from engine.core.decisions import Checked
from engine.core.feature import Feature
from engine.crises import omens, responses, seasons

FEATURE = Feature(decisions={responses.CRISIS: Checked(responses.answered)}, facts=(omens, responses, seasons))
