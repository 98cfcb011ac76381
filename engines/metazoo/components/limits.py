"""What keeps any deck list, card set or card from costing more than a moment."""

LIST_BYTES = 20_000
SET_BYTES = 1_000_000
SET_CARDS = 2_000  # also for all of a server's sets together
NESTING = 5  # of operations
ABILITIES = 6  # on a card
OPERATIONS = 30  # on a card
SELECTORS = 12  # on a card

TOKENS = 30  # that one player has in play
UNITS = 60  # the same, with tokens
AMOUNT = 99  # what any amount comes to, at most
TRIGGERS = 200  # in one action (MZ-80)
WORK = 100_000  # in one action: units compared with a selector, and the like
ACTIONS = 100  # in one round, after which only Missions may be declared (MZ-80)
