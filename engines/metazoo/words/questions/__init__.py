"""The prompt for each kind of decision."""
