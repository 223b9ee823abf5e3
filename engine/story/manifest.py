"""What the story adds to the game."""

from engine.core import custom_answers
from engine.core.feature import Feature
from engine.story import (
    dragons,
    events,
    factions,
    family,
    matters,
    mortality,
    petitions,
    quotations,
    scenes,
    service,
    threads,
)

FEATURE = Feature(
    orders=(threads.WORK,),
    decisions={
        custom_answers.KIND: custom_answers.answer_ruled,
        custom_answers.SCENE: custom_answers.answer_ruled,
        factions.DEMAND: None,
        matters.SCENE: matters.scene_settled,
        mortality.DEATH: mortality.death_ruled,
        petitions.NOTICE: None,
        petitions.PETITION: None,
        quotations.KIND: quotations.judged,
        scenes.EVENT: None,
    },
    deeds=(
        custom_answers.answer_in_words,
        custom_answers.claim_as_scene,
        family.marry_at_home,
        matters.claim,
        petitions.petition,
        quotations.offer,
    ),
    facts=(dragons, events, family, matters, mortality, petitions, quotations, service, threads),
)
