"""What everything else is built on: the calendar, dice, names, phrases and refusals."""
