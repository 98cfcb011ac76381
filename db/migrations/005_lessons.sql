-- The kinds of decision that have been explained to a learner, as JSON. NULL for anyone else.
ALTER TABLE seats ADD COLUMN lessons TEXT;
