"""The buttons that many cards lead on with."""

from bot.text.card import Button

GIVE_AN_ORDER = Button("Give an order", "order.kinds", style="primary")
MY_TURN = Button("My turn", "turn", style="primary")
MY_REALM = Button("My realm", "realm")
MY_ORDERS = Button("Orders", "orders")
FOUND_A_REALM = Button("Found a realm", "realm.found", style="primary")
STATUS = Button("Status", "status")
MAP = Button("Map", "map")
MOVE_THE_CLOCK = Button("Move the clock", "tick")
