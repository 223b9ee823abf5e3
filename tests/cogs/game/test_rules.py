async def test_a_row_is_shown_with_its_numbers_even_before_a_game_is_set_up(server):
    reply = await server.ann("rules", name="grand palace")
    assert all(words in reply for words in ("Grand Palace", "Value 100", "DoS 30", "Prosperity 15", "Printed"))
    assert "House rule" in await server.ann("rules", name="A new realm")
    assert "Did you mean Corvée?" in await server.ann("rules", name="Corvea")
    assert "Corvée" in await server.ann.suggest("rules", "name", "corve")

    civics = await (await server.ann("rules", name="corvee")).press("All Civics")
    assert "Size +0.5, for every 3 provinces of the realm's religion" in await civics.pick("Religious Tithes")


async def test_a_word_that_names_no_row_finds_those_that_speak_of_it(server):
    assert "Wealth +20" in await (await server.ann("rules", name="next Chapter")).pick("Windfall")


async def test_an_events_answers_are_shown_without_what_follows_them(server):
    reply = await server.ann("rules", name="Silver in the hills")
    assert "Leave it to the finders" in reply and "Prosperity +2" not in reply
