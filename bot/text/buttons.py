"""The buttons that many cards lead on with."""

from bot.text import shared_routes

GIVE_AN_ORDER = shared_routes.order_kinds().button("Give an order", style="primary")
MY_TURN = shared_routes.my_turn().button("My turn", style="primary")
WHAT_I_MISSED = shared_routes.missed().button("What I missed", style="primary")
MY_REALM = shared_routes.realm().button("My realm")
MY_ORDERS = shared_routes.orders().button("Orders")
FOUND_A_REALM = shared_routes.found_realm().button("Found a realm", style="primary")
WAYS_TO_PLAY = shared_routes.way_in().button("Ways to play", style="primary")
PLAY_ON = shared_routes.way_in().button("Play on", style="primary")
FIRST_STEPS = shared_routes.first_steps().button("First steps", style="primary")
STATUS = shared_routes.status().button("Status")
MAP = shared_routes.world_map().button("Map")
GM_INBOX = shared_routes.gm_inbox().button("GM's inbox")
MOVE_THE_CLOCK = shared_routes.tick().button("Move the clock")
