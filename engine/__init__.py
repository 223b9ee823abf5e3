"""The game itself: no Discord, database, clock, file write or global random.

Its layers, each importing only from those below it:

    steward                     advice and forecasts, made from one player's view
    turn | gm | scenario        the printed step lists; the GM's edits; hand-written worlds
    founding                    new games and new realms
    handlers                    the tables of order kinds and decision handlers
    rivals                      picking, moves, coalitions, growth
    estate | house              the two modules
    war                         armies, battles, pacts, peace
    court                       officers, Projects, Constructions, Advantages, Free Time, Propositions
    story                       threads, the event tables, factions, the dynasty
    dominion                    provinces, Collect, Feed, Needs, Upkeep, Authority, unrest
    decisions | orders          the one way to ask a realm something, and the one way for it to act
    outcomes                    what an event, an option or a thread does
    d100 | world                tests; the map and the people on it
    characteristics
    ledger | effects            how a figure changes, and how one is totalled
    play                        one change to a game in progress
    view                        what one reader may see
    state                       everything that is saved
    rules                       every table and number, as data
    calendar | dice | names
    refusal
"""
