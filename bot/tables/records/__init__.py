"""Results, ratings and exports."""
