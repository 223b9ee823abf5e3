"""`/setting`: the group's own calendar, words, names and figures."""
