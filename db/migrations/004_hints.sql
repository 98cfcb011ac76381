-- Whether /hint is allowed. Until someone chooses, it is where one person plays against computers.
ALTER TABLE tables ADD COLUMN hints INTEGER;
