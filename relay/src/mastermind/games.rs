//! Solo games by token. The outer error of each function is the database's, and fails a whole group
//! of jobs; the inner one refuses one player.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use shared::{
    ErrorCode, KeyHash, Name, Refusal, Token,
    mastermind::{
        Board, Mode, NewRecord, Solo, SoloRules,
        message::{Day, Place},
    },
    player::Kind,
};

use super::scores::{self, PlayerKind, Standing};
use crate::{
    history::{identity::player_of, lines, lines::Line},
    store::{system_time, today},
};

pub(super) struct NewGame {
    pub(super) name: Name,
    pub(super) mode: Mode,
    pub(super) board: Board,
    /// Of a puzzle from the archive.
    pub(super) day: Option<Day>,
    pub(super) is_hard: bool,
    /// If it is a person's.
    pub(super) key: Option<KeyHash>,
    pub(super) needs_key: bool,
}

pub(crate) struct StoredGame {
    pub(super) id: i64,
    pub(crate) token: Token,
    pub(crate) name: Name,
    by: PlayerKind,
    pub(crate) player: Option<KeyHash>,
    /// Its token is an address, and so no credential.
    pub(super) needs_key: bool,
    pub(crate) solo: Solo,
    /// Of a ranked win.
    pub(super) standing: Option<Standing>,
}

impl NewGame {
    pub(super) fn new(rules: SoloRules, name: Name) -> Result<Self, Refusal> {
        let (mode, board) = rules.mode_and_board()?;
        let day = rules.day.filter(|_| mode == Mode::Archive);
        if mode == Mode::Archive && day.is_none_or(|day| day >= today()) {
            let message =
                "The archive has the puzzles of the days before today. Choose one of those.";
            return Err(Refusal::new(ErrorCode::BadBoard, message));
        }
        if rules.secret.is_some() {
            let message =
                "The relay draws the secret of a solo game. Leave it out, or open a challenge.";
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        }
        Ok(Self { name, mode, board, day, is_hard: rules.hard, key: None, needs_key: false })
    }

    pub(super) fn day(&self) -> Option<Day> {
        (self.mode == Mode::Daily).then(today).or(self.day)
    }
}

impl StoredGame {
    pub(super) fn new_record(&self) -> Option<NewRecord> {
        let (previous, guesses) = (self.standing?.previous, self.solo.won_in()?);
        previous.is_none_or(|record| guesses < record).then_some(NewRecord { previous })
    }

    /// The board's record now.
    pub(super) fn record(&self, db: &Connection) -> Result<Option<u8>> {
        scores::record(db, self.solo.mode, self.player.is_some())
    }

    /// For a player's history. `at` is the last move, in Unix milliseconds.
    pub(super) fn line(&self, at: i64) -> Line {
        let status = (self.solo.moves() > 0).then(|| self.solo.standing().into());
        Line {
            room: self.token,
            seat: Some(0),
            status,
            at,
            record: self.solo.record(self.token, at),
        }
    }

    pub(super) fn write_line(&self, db: &Connection, at: i64) -> Result<()> {
        self.player
            .map_or(Ok(()), |player| lines::write(db, player, Kind::Mastermind, &self.line(at)))
    }
}

pub(super) fn unknown_game() -> Refusal {
    Refusal::new(
        ErrorCode::UnknownGame,
        "The relay has no such game; it may have expired. Start a new one.",
    )
}

pub(super) fn start(
    db: &Connection,
    token: Token,
    game: &NewGame,
    now: i64,
) -> Result<Option<StoredGame>> {
    let NewGame { name, mode, board, key, needs_key, .. } = game;
    let mut secret = board.random_code(&mut rand::rng()).to_string();
    let day = game.day().map(|day| day.0);
    if let Some(day) = day {
        // The day's first player draws it for everybody.
        db.prepare_cached("INSERT OR IGNORE INTO daily_secrets VALUES (?, ?)")?
            .execute(params![day, secret])?;
        let mut drawn = db.prepare_cached("SELECT secret FROM daily_secrets WHERE day = ?")?;
        secret = drawn.query_row([day], |row| row.get(0))?;
    }
    let player = key.map(|key| player_of(db, key)).transpose()?;
    // Two sockets can open one new token at once.
    let added = db
        .prepare_cached(
            "INSERT INTO games (token, name, mode, day, pegs, colours, tries, repeats, secret, started, touched,
                 player, by_person, needs_key, hard)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?10, ?11, ?11 NOTNULL, ?12, ?13)
             ON CONFLICT (token) DO NOTHING",
        )?
        .execute(params![
            token.as_bytes(), name.as_str(), mode.id(), day, board.pegs(), board.colours(), board.tries(),
            board.repeats(), secret, now, player.map(|player| player.0), needs_key,
 game.is_hard
        ])?;
    let stored = load(db, token)?;
    if let Some(stored) = stored.as_ref().filter(|_| added > 0) {
        stored.write_line(db, system_time())?;
    }
    Ok(stored)
}

/// The one that counts, if the player has several.
pub(super) fn of_day(db: &Connection, player: KeyHash, day: Day) -> Result<Option<Token>> {
    db.prepare_cached(
        "SELECT token FROM games WHERE player = ? AND day = ?
         ORDER BY guesses = '' AND NOT finished, mode != 'daily', coalesce(began, started) LIMIT 1",
    )?
    .query_row(params![player.0, day.0], |row| row.get::<_, [u8; 16]>(0).map(Token::from))
    .optional()
}

/// For a puzzle of the day that was opened before. It changes nothing once that has a move.
pub(super) fn set_hard_mode(db: &Connection, token: Token, is_hard: bool) -> Result<()> {
    db.prepare_cached("UPDATE games SET hard = ?1 WHERE token = ?2 AND hard != ?1 AND guesses = '' AND NOT finished")?.execute(params![is_hard, token.as_bytes()]).map(drop)
}

/// Stores the move that has just been made in `stored.solo`.
pub(super) fn store_move(db: &Connection, stored: &mut StoredGame, now: i64) -> Result<()> {
    let solo = &mut stored.solo;
    let is_first = solo.moves() == 1;
    if is_first && solo.mode == Mode::Daily && solo.day < Some(today()) {
        // It was only looked at on its day.
        solo.mode = Mode::Archive;
    }
    let guesses: String = solo.rows().iter().map(|row| format!("{} ", row.guess())).collect();
    db.prepare_cached("UPDATE games SET guesses = ?, mode = ?, touched = ?, began = coalesce(?, began) WHERE id = ?")?
        .execute(params![guesses, solo.mode.id(), now, is_first.then_some(now), stored.id])?;
    if solo.is_over() {
        finish(db, stored)?;
    }
    if is_first || stored.solo.is_over() {
        stored.write_line(db, system_time())?;
    }
    Ok(())
}

/// A finished game takes a name only if it had none.
pub(super) fn rename(db: &Connection, token: Token, name: &Name) -> Result<()> {
    let id: Option<i64> = db
        .prepare_cached("SELECT id FROM games WHERE token = ? AND (NOT finished OR name = ?)")?
        .query_row(params![token.as_bytes(), Name::clean("").as_str()], |row| row.get(0))
        .optional()?;
    let Some(id) = id else { return Ok(()) };
    scores::relist(db, id, || {
        db.prepare_cached("UPDATE games SET name = ? WHERE id = ?")?
            .execute(params![name.as_str(), id])
    })
}

pub(super) fn sign(
    db: &Connection,
    key: KeyHash,
    id: i64,
    name: &Name,
) -> Result<Result<(), Refusal>> {
    let mut update = db.prepare_cached("UPDATE games SET name = ? WHERE id = ? AND player = ?")?;
    let message = "That win is not this player's, so it keeps its name.";
    Ok(match update.execute(params![name.as_str(), id, player_of(db, key)?.0])? {
        0 => Err(Refusal::new(ErrorCode::UnknownGame, message)),
        _ => Ok(()),
    })
}

fn finish(db: &Connection, stored: &mut StoredGame) -> Result<()> {
    let Solo { mode, day, .. } = stored.solo;
    let won_in = stored.solo.won_in();
    if let Some(day) = day.filter(|_| mode == Mode::Daily) {
        scores::count_daily(db, day, won_in, stored.by, stored.player)?;
    }
    if let Some(guesses) = won_in.filter(|_| mode.is_ranked()) {
        let (list, score) = ((mode, stored.player.is_some()), (guesses, stored.solo.millis()));
        stored.standing = scores::add_win(db, stored.id, list, today(), score)?;
    }
    let (previous, place) = stored.standing.map(|s| (s.previous, s.place)).unzip();
    db.prepare_cached(
        "UPDATE games SET finished = 1, name = ?, ended = ?, previous_record = ?, place_all_time = ?, place_week = ?
         WHERE id = ?",
    )?
    .execute(params![stored.name.as_str(), system_time(), previous, place.map(|p| p.all_time), place.map(|p| p.week), stored.id])
    .map(drop)
}

/// A row that breaks the rules counts as no game, so that it cannot fail other players' jobs.
pub(crate) fn load(db: &Connection, token: Token) -> Result<Option<StoredGame>> {
    let mut query = db.prepare_cached(
        "SELECT pegs, colours, tries, repeats, games.id, coalesce(began, started), touched, needs_key, player,
             mode, secret, guesses, coalesce(players.name, games.name),
             day, place_all_time, place_week, previous_record, finished, by_person, hard
         FROM games LEFT JOIN players ON needs_key AND players.id = player WHERE token = ?",
    )?;
    Ok(query.query_row([token.as_bytes()], |row| Ok(read(row, token))).optional()?.flatten())
}

/// By position, since finding columns by name was a large part of a guess's cost.
fn read(row: &Row<'_>, token: Token) -> Option<StoredGame> {
    let text = |column: usize| row.get_ref(column).ok()?.as_str().ok();
    let (pegs, colours, tries, repeats, id, began, touched, needs_key, player) =
        row.try_into().ok()?;
    let (mode, secret, guesses, name) = (text(9)?, text(10)?, text(11)?, text(12)?);
    let [day, all_time, week] = [13, 14, 15].map(|column| row.get::<_, u32>(column).ok());
    let board = Board::new(pegs, colours, tries, repeats).ok()?;
    let (mode, secret) = (Mode::from_id(mode)?, board.parse_code(secret).ok()?);
    let rules = SoloRules {
        mode: Some(mode),
        board: Some(board),
        day: day.map(Day),
        hard: row.get(19).ok()?,
        secret: Some(secret),
    };
    let mut solo = Solo::new(&rules).ok()?;
    for guess in guesses.split_whitespace() {
        solo.play(Some(board.parse_code(guess).ok()?.pegs()), began).ok()?;
    }
    if row.get(17).ok()? && !solo.is_over() {
        solo.play(None, began).ok()?;
    }
    solo.set_times(began, touched);
    let place = all_time.zip(week).map(|(all_time, week)| Place { all_time, week });
    Some(StoredGame {
        id,
        token,
        name: Name::clean(name),
        by: if row.get(18).ok()? { PlayerKind::People } else { PlayerKind::Programs },
        player: Option::map(player, KeyHash),
        needs_key,
        solo,
        standing: place.map(|place| Standing { previous: row.get(16).ok(), place }),
    })
}
