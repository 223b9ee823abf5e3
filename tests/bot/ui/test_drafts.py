"""A refusal leads on, and costs nothing that was typed."""


async def test_a_refused_form_reopens_holding_what_was_typed(table):
    await table.ann("petition", text="A fair")
    coin = (await table.ann.realm()).coin
    form = await (await table.gm("gm inbox")).press("Grant it")
    picked = [option["value"] for option in form.result.modal["components"][1]["component"]["options"][-2:]]
    typed = {"words": "Hold it\nat midsummer.", "picked": picked, "effects": "Cion +7"}
    again = await (await form.fill(**typed)).press("Correct it")
    assert again.form == form.form | typed
    assert "Settled" in await again.fill(effects="Coin +7", picked=[])
    assert (await table.ann.realm()).coin == coin + 7


async def test_a_refused_name_or_amount_is_corrected_in_a_form_and_counts_once(table):
    coin = (await table.ann.realm()).coin
    refused = await table.gm("gm adjust", target="Aldmrak", field="Coin", by=5)
    form, twin = await refused.press("Correct it"), await refused.press("Correct it")
    assert form.form == {"target": "Aldmrak", "field": "Coin", "by": "5"}
    again = await form.fill(target="Aldmark", by="five")
    assert again.refused and "By is a number" in again
    await (await again.press("Correct it")).fill(by="−6")
    assert "no longer have that form" in await twin.fill(target="Aldmark")
    assert (await table.ann.realm()).coin == coin - 6


async def test_a_correction_is_checked_as_the_command_was(table):
    refused = await table.ann("gm adjust", target="Aldmark", field="Coin", by=5)
    assert refused.refused and not refused.buttons
    form = await (await table.gm("game extend", hours=1)).press("Correct it")
    assert "Hours is at most 2,160" in await form.fill(hours="9999")


async def test_a_newcomer_is_shown_the_ways_to_play(table):
    cat = table.join("Cat")
    for refused in (await (await table.tick()).press("My realm", by=cat), await cat("orders")):
        assert "Found a realm" in (await refused.press("Ways to play")).buttons


async def test_a_restart_loses_the_form_but_none_of_the_words(table):
    words = "We beg leave to hold a fair at midsummer, and to keep the tolls of the bridge while it lasts."
    letter = await table.ann("diplomacy message", realm="Nowhere", text=words)
    await table.ann("petition", text="A fair")
    inbox = await table.gm("gm inbox")
    forms = [await inbox.press("Grant it") for _ in range(2)]
    ruling = await forms[0].fill(words=words, effects="Cion +7")
    await table.restart()
    for refusal in (letter, ruling):
        assert "copy in anything that you wrote" in await refusal.press("Correct it")
        (kept,) = table.env.backend.get_message(table.channel.id, refusal.messages[0].id).embeds
        assert words in kept["fields"][0]["value"]
    assert words in await forms[1].fill(words=words, effects="Cion +7")  # It was open all along.
    assert "Settled" in await (await inbox.press("Grant it")).fill(words=words)


async def test_a_command_that_waits_to_hear_its_campaign_shows_its_words_too(table):
    words = "A comet hung over the coast for nine nights, and on the tenth the herring did not come."
    await table.moved_to("second").gm("game setup", name="Second")
    asked = await table.moved_to("lobby").gm("gm narrate", text=words)
    assert "Which campaign" in asked and words in asked
