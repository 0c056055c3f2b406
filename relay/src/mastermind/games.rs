//! Games by token. The outer error of each function is the database's, and fails a whole group of
//! jobs; the inner one refuses one player.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use shared::{
    ErrorCode, Name, Refusal, Token,
    mastermind::{
        BadGuess, Board, Code, Feedback, Game, Mode,
        message::{Day, Place},
    },
    millis_between,
};

use super::scores::{self, PlayerKind, Standing};
use crate::store::{system_time, today};

pub(super) struct NewGame {
    pub(super) name: Name,
    pub(super) mode: Mode,
    pub(super) board: Board,
    /// Of a puzzle from the archive.
    pub(super) day: Option<Day>,
    /// The browser, if it is a person's.
    pub(super) player: Option<Token>,
}

pub(super) struct StoredGame {
    id: i64,
    started: i64,
    secret: Code,
    /// With tries left and no win, it was given up.
    finished: bool,
    by: PlayerKind,
    player: Option<Token>,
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

impl StoredGame {
    /// The secret, once the game is over.
    pub(super) fn revealed(&self) -> Option<Code> {
        self.finished.then_some(self.secret)
    }
}

pub(super) struct GuessResult {
    pub(super) row: u8,
    pub(super) feedback: Feedback,
    pub(super) resent: bool,
    pub(super) stored: StoredGame,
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
) -> Result<Result<StoredGame, Refusal>> {
    let NewGame { name, mode, board, day, player } = game;
    let mut secret = board.random_code(&mut rand::rng()).to_string();
    let day = (*mode == Mode::Daily).then(today).or(*day).map(|day| day.0);
    if let Some(day) = day {
        // The day's first player draws it for everybody.
        db.prepare_cached("INSERT OR IGNORE INTO daily_secrets VALUES (?, ?)")?
            .execute(params![day, secret])?;
        let mut drawn = db.prepare_cached("SELECT secret FROM daily_secrets WHERE day = ?")?;
        secret = drawn.query_row([day], |row| row.get(0))?;
    }
    // Two sockets can open one new token at once.
    db.prepare_cached(
        "INSERT INTO games (token, name, mode, day, pegs, colours, tries, repeats, secret, started, touched,
                            player, by_person)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?10, ?11, ?11 NOTNULL) ON CONFLICT (token) DO NOTHING",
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
        now,
        player.as_ref().map(Token::as_bytes)
    ])?;
    resume(db, token)
}

pub(super) fn resume(db: &Connection, token: Token) -> Result<Result<StoredGame, Refusal>> {
    let Some(stored) = load(db, token)? else { return Ok(Err(unknown_game())) };
    Ok(Ok(StoredGame {
        record: scores::record(db, stored.mode, stored.player.is_some())?,
        ..stored
    }))
}

/// A game in play from before browsers were told apart goes to the first that opens it.
pub(super) fn adopt(db: &Connection, token: Token, player: Token) -> Result<()> {
    db.prepare_cached("UPDATE games SET player = ? WHERE token = ? AND by_person AND player ISNULL AND NOT finished")?
        .execute([player.as_bytes(), token.as_bytes()])
        .map(drop)
}

pub(super) fn guess(
    db: &Connection,
    token: Token,
    pegs: &[u8],
    row: Option<u8>,
    now: i64,
) -> Result<Result<GuessResult, Refusal>> {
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
        return Ok(feedback.map(|feedback| GuessResult { row, feedback, resent: true, stored }));
    }
    if stored.finished {
        return Ok(Err(Refusal::new(ErrorCode::GameOver, BadGuess::Over)));
    }
    let played = match stored.game.guess(pegs) {
        Ok(played) => played,
        Err(error) => return Ok(Err(Refusal::new(ErrorCode::BadGuess, error))),
    };
    note_move(db, &mut stored, &format!("{} ", played.guess()), now)?;
    if stored.game.is_over() {
        finish(db, &mut stored)?;
    }
    Ok(Ok(GuessResult { row: next, feedback: played.feedback(), resent: false, stored }))
}

/// A game that is already over stays as it ended.
pub(super) fn give_up(
    db: &Connection,
    token: Token,
    now: i64,
) -> Result<Result<StoredGame, Refusal>> {
    let Some(mut stored) = load(db, token)? else { return Ok(Err(unknown_game())) };
    if !stored.finished {
        note_move(db, &mut stored, "", now)?;
        finish(db, &mut stored)?;
    }
    Ok(Ok(stored))
}

/// A finished game takes a name only if it had none.
pub(super) fn rename(db: &Connection, token: Token, name: &Name) -> Result<()> {
    let id: Option<i64> = db
        .prepare_cached("SELECT id FROM games WHERE token = ? AND (NOT finished OR name = ?)")?
        .query_row(params![token.as_bytes(), Name::clean("").as_str()], |row| row.get(0))
        .optional()?;
    id.map_or(Ok(()), |id| set_name(db, id, name))
}

pub(super) fn sign(
    db: &Connection,
    player: Token,
    id: i64,
    name: &Name,
) -> Result<Result<(), Refusal>> {
    let mut update = db.prepare_cached("UPDATE games SET name = ? WHERE id = ? AND player = ?")?;
    let message = "That win is not this browser's, so it keeps its name.";
    Ok(match update.execute(params![name.as_str(), id, player.as_bytes()])? {
        0 => Err(Refusal::new(ErrorCode::UnknownGame, message)),
        _ => Ok(()),
    })
}

/// A win is listed anew, since the name may say whose line it is on.
fn set_name(db: &Connection, id: i64, name: &Name) -> Result<()> {
    let win: Option<(i64, i64, i64, i64)> = db
        .prepare_cached("DELETE FROM wins WHERE id = ? RETURNING id, ladder, day, score")?
        .query_row([id], |row| row.try_into())
        .optional()?;
    db.prepare_cached("UPDATE games SET name = ? WHERE id = ?")?
        .execute(params![name.as_str(), id])?;
    win.map_or(Ok(()), |win| {
        db.prepare_cached("INSERT INTO wins VALUES (?, ?, ?, ?)")?.execute(win).map(drop)
    })
}

fn note_move(db: &Connection, stored: &mut StoredGame, guess: &str, now: i64) -> Result<()> {
    stored.millis = millis_between(stored.started, now);
    db.prepare_cached("UPDATE games SET guesses = guesses || ?, touched = ? WHERE id = ?")?
        .execute(params![guess, now, stored.id])
        .map(drop)
}

fn finish(db: &Connection, stored: &mut StoredGame) -> Result<()> {
    stored.finished = true;
    let won_in = stored.game.is_won().then(|| stored.game.rows().len() as u8);
    if let Some(day) = stored.day.filter(|_| stored.mode == Mode::Daily) {
        scores::count_daily(db, day, won_in, stored.by, stored.player)?;
    }
    if let Some(guesses) = won_in.filter(|_| stored.mode.is_ranked()) {
        let (list, score) = ((stored.mode, stored.player.is_some()), (guesses, stored.millis));
        stored.standing = scores::add_win(db, stored.id, list, today(), score)?;
    }
    let (previous, place) = stored.standing.map(|s| (s.previous, s.place)).unzip();
    db.prepare_cached(
        "UPDATE games SET finished = 1, ended = ?, previous_record = ?, place_all_time = ?, place_week = ? WHERE id = ?",
    )?
    .execute(params![system_time(), previous, place.map(|p| p.all_time), place.map(|p| p.week), stored.id])
    .map(drop)
}

/// A row that breaks the rules counts as no game, so that it cannot fail other players' jobs.
fn load(db: &Connection, token: Token) -> Result<Option<StoredGame>> {
    let mut query = db.prepare_cached(
        "SELECT pegs, colours, tries, repeats, id, started, touched, mode, secret, guesses,
                day, place_all_time, place_week, previous_record, finished, by_person, hex(player)
         FROM games WHERE token = ?",
    )?;
    Ok(query.query_row([token.as_bytes()], |row| Ok(read(row))).optional()?.flatten())
}

/// By position, since finding columns by name was a large part of a guess's cost.
fn read(row: &Row<'_>) -> Option<StoredGame> {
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
    Some(StoredGame {
        id,
        started,
        secret,
        finished: game.is_over() || row.get(14).ok()?,
        by: if row.get(15).ok()? { PlayerKind::People } else { PlayerKind::Programs },
        player: text(16)?.parse().ok(),
        game,
        mode: Mode::from_id(mode)?,
        day: day.map(Day),
        millis: millis_between(started, touched),
        standing: place.map(|place| Standing { previous: row.get(13).ok(), place }),
        record: None,
    })
}
