-- Facts take the place of stored English. The functions named format_8_* are in db/format_8.py.
-- A plan's terms are upgraded by its game, when the plan is next read.

-- Only a person's name is stored. An erased one is empty, and a computer has a number.
ALTER TABLE seats ADD COLUMN computer_number INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET computer_number = max(1, CAST(substr(name, 10) AS INTEGER))
WHERE user_id IS NULL AND name LIKE 'Computer%';
UPDATE seats SET name = '' WHERE user_id IS NULL;
UPDATE log SET events = json_set(events, '$[0][2].name', '')
WHERE kind IN ('seat', 'resign')
AND json_extract(events, '$[0][2].name') = 'Former player' AND json_extract(events, '$[0][2].user') IS NULL;

UPDATE seats SET warning = format_8_warning(warning) WHERE warning != '';
UPDATE log SET events = format_8_rewind(events) WHERE kind = 'rewind';
UPDATE tables SET result = format_8_result(result) WHERE result NOTNULL;
UPDATE tables SET polls = format_8_polls(polls) WHERE polls != '{}';
UPDATE tables SET parked = CASE parked
    WHEN 'its channel has been deleted' THEN 'gone'
    WHEN 'I may no longer post in its channel' THEN 'forbidden'
    WHEN 'I am not in its private thread' THEN 'outside'
    WHEN 'its thread is locked' THEN 'locked'
    WHEN 'I am no longer in its server' THEN 'removed'
    ELSE 'failing'
END WHERE parked != '';

-- Each piece of news has a kind of its own. "I can post here again." has none: the board after it says as much.
DELETE FROM outbox WHERE format_8_kind(kind, details) IS NULL;
DELETE FROM deferred WHERE format_8_kind(kind, details) IS NULL;
UPDATE outbox SET kind = format_8_kind(kind, details), details = format_8_details(kind, slot, details);
UPDATE deferred SET kind = format_8_kind(kind, details), details = format_8_details(kind, slot, details);
UPDATE destinations SET unconfirmed = format_8_receipt(unconfirmed) WHERE unconfirmed NOTNULL;
UPDATE messages SET kind = 'away' WHERE kind = 'news' AND slot LIKE 'away %';
DELETE FROM messages WHERE kind = 'news';
UPDATE messages SET kind = 'poll ' || kind WHERE kind IN ('end', 'rewind', 'export', 'late');
UPDATE live_messages SET kind = 'poll ' || kind WHERE kind IN ('end', 'rewind', 'export', 'late');
