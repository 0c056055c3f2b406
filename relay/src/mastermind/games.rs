//! Games by token. The outer error of each function is the database's, and fails a whole group of
//! jobs; the inner one refuses one player.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use shared::{
    ErrorCode, Name, Refusal, Token,
    mastermind::{
        BadGuess, Board, Code, Feedback, Game, Mode,
        message::{Day, Place},
    },
};

use super::scores::{self, Standing};

/// Keeps one round of expiry short, since guesses wait behind it.
const EXPIRE_AT_ONCE: u32 = 2000;

pub(super) struct NewGame {
    pub(super) name: Name,
    pub(super) mode: Mode,
    pub(super) board: Board,
}

pub(super) struct Stored {
    id: i64,
    started: i64,
    secret: Code,
    /// With tries left and no win, it was given up.
    finished: bool,
    pub(super) game: Game,
    pub(super) mode: Mode,
    pub(super) day: Option<Day>,
    /// From the start to the last move.
    pub(super) millis: u32,
    /// Of a ranked win.
    pub(super) standing: Option<Standing>,
    /// The board's record now. Not looked up for a guess.
    pub(super) record: Option<u8>,
}

impl Stored {
    /// The secret, once the game is over.
    pub(super) fn revealed(&self) -> Option<Code> {
        self.finished.then_some(self.secret)
    }
}

pub(super) struct Guessed {
    pub(super) row: u8,
    pub(super) feedback: Feedback,
    pub(super) resent: bool,
    pub(super) stored: Stored,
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
) -> Result<Result<Stored, Refusal>> {
    let NewGame { name, mode, board } = game;
    let mut secret = board.random_code(&mut rand::rng()).to_string();
    let day = (*mode == Mode::Daily).then(|| Day::at(now).0);
    if let Some(day) = day {
        // The day's first player draws it for everybody.
        db.prepare_cached("INSERT OR IGNORE INTO daily_secrets VALUES (?, ?)")?
            .execute(params![day, secret])?;
        let mut drawn = db.prepare_cached("SELECT secret FROM daily_secrets WHERE day = ?")?;
        secret = drawn.query_row([day], |row| row.get(0))?;
    }
    // Two sockets can open one new token at once.
    db.prepare_cached(
        "INSERT INTO games (token, name, mode, day, pegs, colours, tries, repeats, secret, started, touched)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?10) ON CONFLICT (token) DO NOTHING",
    )?
    .execute(params![
        token.as_bytes(),
        name.as_str(),
        mode.id(),
        day,
        board.pegs(),
        board.colours(),
        board.tries(),
        board.repeats(),
        secret,
        now
    ])?;
    resume(db, token)
}

pub(super) fn resume(db: &Connection, token: Token) -> Result<Result<Stored, Refusal>> {
    let Some(stored) = load(db, token)? else { return Ok(Err(unknown_game())) };
    Ok(Ok(Stored { record: scores::record(db, stored.mode)?, ..stored }))
}

pub(super) fn guess(
    db: &Connection,
    token: Token,
    pegs: &[u8],
    row: Option<u8>,
    now: i64,
) -> Result<Result<Guessed, Refusal>> {
    let Some(mut stored) = load(db, token)? else { return Ok(Err(unknown_game())) };
    let next = stored.game.rows().len() as u8;
    if let Some(row) = row.filter(|&row| row != next) {
        let earlier = stored
            .game
            .rows()
            .get(usize::from(row))
            .filter(|earlier| earlier.guess().pegs() == pegs);
        let message =
            format!("The next row is {next}, counting from 0. Resume the game to see its rows.");
        let feedback = earlier
            .map(|earlier| earlier.feedback())
            .ok_or(Refusal::new(ErrorCode::WrongRow, message));
        return Ok(feedback.map(|feedback| Guessed { row, feedback, resent: true, stored }));
    }
    if stored.finished {
        return Ok(Err(Refusal::new(ErrorCode::GameOver, BadGuess::Over)));
    }
    let played = match stored.game.guess(pegs) {
        Ok(played) => played,
        Err(error) => return Ok(Err(Refusal::new(ErrorCode::BadGuess, error))),
    };
    stored.millis = elapsed(stored.started, now);
    db.prepare_cached("UPDATE games SET guesses = guesses || ? || ' ', touched = ? WHERE id = ?")?
        .execute(params![played.guess().to_string(), now, stored.id])?;
    if stored.game.is_over() {
        finish(db, &mut stored, now)?;
    }
    Ok(Ok(Guessed { row: next, feedback: played.feedback(), resent: false, stored }))
}

/// A game that is already over stays as it ended.
pub(super) fn give_up(db: &Connection, token: Token, now: i64) -> Result<Result<Stored, Refusal>> {
    let Some(mut stored) = load(db, token)? else { return Ok(Err(unknown_game())) };
    if !stored.finished {
        stored.millis = elapsed(stored.started, now);
        db.prepare_cached("UPDATE games SET touched = ? WHERE id = ?")?
            .execute([now, stored.id])?;
        finish(db, &mut stored, now)?;
    }
    Ok(Ok(stored))
}

/// A finished game keeps the name that it was listed under.
pub(super) fn rename(db: &Connection, token: Token, name: &Name) -> Result<()> {
    db.prepare_cached("UPDATE games SET name = ? WHERE token = ? AND NOT finished")?
        .execute(params![name.as_str(), token.as_bytes()])
        .map(drop)
}

fn finish(db: &Connection, stored: &mut Stored, now: i64) -> Result<()> {
    stored.finished = true;
    let won_in = stored.game.is_won().then(|| stored.game.rows().len() as u8);
    if let Some(day) = stored.day {
        scores::count_daily(db, day, won_in)?;
    }
    if let Some(guesses) = won_in.filter(|_| stored.mode.is_ranked()) {
        stored.standing = Some(scores::add_win(
            db,
            stored.id,
            stored.mode,
            Day::at(now),
            guesses,
            stored.millis,
        )?);
    }
    let (previous, place) = stored.standing.map(|s| (s.previous, s.place)).unzip();
    db.prepare_cached(
        "UPDATE games SET finished = 1, previous_record = ?, place_all_time = ?, place_week = ? WHERE id = ?",
    )?
    .execute(params![previous, place.map(|p| p.all_time), place.map(|p| p.week), stored.id])
    .map(drop)
}

pub(super) fn expire(db: &Connection, before: i64) -> Result<usize> {
    db.prepare_cached(
        "DELETE FROM games WHERE id IN
         (SELECT id FROM games WHERE NOT finished AND started < ?1 AND touched < ?1 LIMIT ?2)",
    )?
    .execute(params![before, EXPIRE_AT_ONCE])
}

/// A row that breaks the rules counts as no game, so that it cannot fail other players' jobs.
fn load(db: &Connection, token: Token) -> Result<Option<Stored>> {
    let mut query = db.prepare_cached(
        "SELECT pegs, colours, tries, repeats, id, started, touched, mode, secret, guesses,
                day, place_all_time, place_week, previous_record, finished
         FROM games WHERE token = ?",
    )?;
    Ok(query.query_row([token.as_bytes()], |row| Ok(read(row))).optional()?.flatten())
}

/// By position, since finding columns by name was a large part of a guess's cost.
fn read(row: &Row<'_>) -> Option<Stored> {
    let text = |column: usize| row.get_ref(column).ok()?.as_str().ok();
    let (pegs, colours, tries, repeats, id, started, touched) = row.try_into().ok()?;
    let (mode, secret, guesses) = (text(7)?, text(8)?, text(9)?);
    let [day, all_time, week] = [10, 11, 12].map(|column| row.get::<_, u32>(column).ok());
    let board = Board::new(pegs, colours, tries, repeats).ok()?;
    let secret = board.parse_code(secret).ok()?;
    let mut game = Game::new(board, secret).ok()?;
    for guess in guesses.split_whitespace() {
        game.guess(board.parse_code(guess).ok()?.pegs()).ok()?;
    }
    let place = all_time.zip(week).map(|(all_time, week)| Place { all_time, week });
    Some(Stored {
        id,
        started,
        secret,
        finished: game.is_over() || row.get(14).ok()?,
        game,
        mode: Mode::from_id(mode)?,
        day: day.map(Day),
        millis: elapsed(started, touched),
        standing: place.map(|place| Standing { previous: row.get(13).ok(), place }),
        record: None,
    })
}

fn elapsed(from: i64, to: i64) -> u32 {
    to.saturating_sub(from).clamp(0, u32::MAX.into()) as u32
}
