-- What a seat has chosen in the lobby, such as a deck.
ALTER TABLE seats ADD COLUMN brought TEXT;

-- A user's saved decks. AUTOINCREMENT, because old menus name them by id.
CREATE TABLE kits (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    key      TEXT NOT NULL,
    name     TEXT NOT NULL,
    text     TEXT NOT NULL,
    guild_id INTEGER,
    UNIQUE (user_id, game, key)
);

-- The card sets that a server has added.
CREATE TABLE sets (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (guild_id, game, name)
);
