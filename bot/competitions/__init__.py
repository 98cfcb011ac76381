"""The queue and leagues. They open tables and hear of results, and tables know nothing of them."""
