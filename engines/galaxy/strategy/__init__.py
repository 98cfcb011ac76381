"""How computer players choose their moves."""
