-- Times are Unix milliseconds, days count UTC days from 1970, and a code is one digit a peg.

CREATE TABLE games (
    id       INTEGER PRIMARY KEY,
    token    BLOB NOT NULL UNIQUE,
    name     TEXT NOT NULL,
    mode     TEXT NOT NULL,
    day      INTEGER, -- of a daily puzzle
    pegs     INTEGER NOT NULL,
    colours  INTEGER NOT NULL,
    tries    INTEGER NOT NULL,
    repeats  INTEGER NOT NULL,
    secret   TEXT NOT NULL,
    guesses  TEXT NOT NULL DEFAULT '', -- with a space after each
    started  INTEGER NOT NULL,
    touched  INTEGER NOT NULL, -- the last guess
    finished INTEGER NOT NULL DEFAULT 0,
    -- What a ranked win was told, so that its ending replays the same.
    previous_record INTEGER,
    place_all_time  INTEGER,
    place_week      INTEGER
) STRICT;
CREATE INDEX unfinished_games ON games (started) WHERE NOT finished;

-- The wins on the leaderboards. A score is guesses << 32 | milliseconds, and lower is better.
CREATE TABLE wins (
    id    INTEGER PRIMARY KEY REFERENCES games,
    mode  TEXT NOT NULL,
    day   INTEGER NOT NULL,
    score INTEGER NOT NULL
) STRICT;
CREATE INDEX wins_by_score ON wins (mode, score);
CREATE INDEX wins_by_day ON wins (mode, day, score);

-- Counting the wins ahead of a score would take longer with every game played. So they are counted
-- in nested buckets of score >> shift, and a place is the sum of a few buckets at each level.
CREATE TABLE levels (shift INTEGER PRIMARY KEY, above INTEGER NOT NULL) STRICT;
INSERT INTO levels VALUES (32, 62), (18, 32), (12, 18), (6, 12), (0, 6);

CREATE TABLE win_counts (
    day    INTEGER NOT NULL, -- 0 for all time
    shift  INTEGER NOT NULL,
    mode   TEXT NOT NULL,
    bucket INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (day, shift, mode, bucket)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_win AFTER INSERT ON wins BEGIN
    INSERT INTO win_counts SELECT 0, shift, new.mode, new.score >> shift, 1 FROM levels WHERE true
    ON CONFLICT DO UPDATE SET wins = wins + 1;
    INSERT INTO win_counts SELECT new.day, shift, new.mode, new.score >> shift, 1 FROM levels WHERE true
    ON CONFLICT DO UPDATE SET wins = wins + 1;
END;

CREATE TRIGGER uncount_win AFTER DELETE ON wins BEGIN
    UPDATE win_counts SET wins = wins - 1
    WHERE mode = old.mode AND day IN (0, old.day)
        AND (shift, bucket) IN (SELECT shift, old.score >> shift FROM levels);
END;

CREATE TABLE daily_secrets (day INTEGER PRIMARY KEY, secret TEXT NOT NULL) STRICT;

CREATE TABLE daily_counts (
    day     INTEGER NOT NULL,
    guesses INTEGER NOT NULL, -- 0 for a loss
    games   INTEGER NOT NULL,
    PRIMARY KEY (day, guesses)
) STRICT, WITHOUT ROWID;
