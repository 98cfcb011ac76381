CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables (id),
    found    TEXT NOT NULL,  -- JSON, which names seats and never people
    seconds  REAL NOT NULL   -- of a processor's time, so far
);
