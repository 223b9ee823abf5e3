"""What the story adds to the game."""

from engine.core import custom_answers
from engine.core.feature import Feature
from engine.story import dragons, events, factions, family, matters, mortality, petitions, scenes, service, threads

FEATURE = Feature(
    orders=(threads.WORK,),
    decisions={
        custom_answers.KIND: custom_answers.answer_ruled,
        factions.DEMAND: None,
        matters.SCENE: matters.scene_settled,
        mortality.DEATH: mortality.death_ruled,
        petitions.NOTICE: None,
        petitions.PETITION: None,
        scenes.EVENT: None,
    },
    deeds=(custom_answers.answer_in_words, family.marry_at_home, matters.claim, petitions.petition),
    facts=(dragons, events, family, matters, mortality, petitions, service, threads),
)
