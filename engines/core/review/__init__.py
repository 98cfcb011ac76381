"""Going over a finished game: who stood how, what luck did, and which choices cost the most."""
