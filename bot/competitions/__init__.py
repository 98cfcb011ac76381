"""The queue and leagues, with no Discord. They open tables and hear of results; tables know nothing of them."""
