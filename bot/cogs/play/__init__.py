"""Making moves: the panel's controls, typed moves, hints, and the channel's boards and turn notices."""
