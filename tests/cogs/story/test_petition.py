async def test_a_petition_leads_on(table):
    sent = await table.ann("petition", text="We would dig a canal.")
    assert "Prosperity 40" in await sent.press("My realm")
