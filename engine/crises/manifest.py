"""What crises add to the game."""

from engine.core.feature import Feature
from engine.crises import omens, responses, seasons

FEATURE = Feature(decisions={responses.CRISIS: responses.answered}, facts=(omens, responses, seasons))
