//! One game against the server, judged line by line.

use anyhow::Result;
use lazy_regex::regex_captures;
use shared::mastermind::{Board, Code, Feedback};

use super::{
    Rule,
    scoring::{Row, Scoring},
    session::{BRIEFLY, PlayedGame, Session},
    wire::{Heard, Wire},
};

pub(super) const TRIES: usize = 8;
/// As the try on which to win, it loses the game.
pub(super) const NEVER: usize = usize::MAX;
const READY: &str = "READY 4 6 8";
/// Lines that are passed over on the way to `READY`.
const MAX_BANNER: usize = 20;

pub(super) struct Game {
    pub(super) wire: Wire,
    /// From 1, as in the log.
    pub(super) number: usize,
    pub(super) rows: Vec<Row>,
    pub(super) state: State,
    pub(super) secret: Option<Code>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Open,
    Won,
    Lost,
    /// Its tries are used up, and the server has not said so.
    Overdue,
    BrokenOff,
}

impl Game {
    /// On a connection of its own.
    pub(super) async fn begin(session: &mut Session<'_>) -> Result<Self> {
        let (wire, heard) = session.connect(session.patience(Rule::Ready)).await?;
        let mut game = Self::new(session, wire);
        game.take_greeting(session, heard).await;
        Ok(game)
    }

    pub(super) fn new(session: &mut Session<'_>, wire: Wire) -> Self {
        session.games.push(PlayedGame::default());
        Self {
            wire,
            number: session.games.len(),
            rows: Vec::new(),
            state: State::Open,
            secret: None,
        }
    }

    pub(super) async fn take_greeting(&mut self, session: &mut Session<'_>, mut heard: Heard) {
        while heard.begins("WAIT ") {
            heard = self.wire.hear(session.check.timeout).await;
        }
        session.show(Rule::Ready);
        if !heard.is(READY) {
            self.fail(session, Rule::Ready, format!("it {heard}, where \"{READY}\" is due. Send that first, with a line feed, and flush it."));
        }
        for _ in 0..MAX_BANNER {
            if !matches!(heard, Heard::Line(_)) || heard.begins("READY") {
                return;
            }
            heard = self.wire.hear(BRIEFLY).await;
        }
    }

    /// `what` is the end of a sentence.
    pub(super) fn fail(&self, session: &mut Session<'_>, rule: Rule, what: String) {
        session.fail(rule, format!("In game {}, {what}", self.number));
    }

    /// Plays on to the end, and tries to win with the guess numbered `winning_try`.
    pub(super) async fn play(&mut self, session: &mut Session<'_>, winning_try: usize) {
        while self.state == State::Open {
            self.guess(session, winning_try, Code::to_string).await;
        }
    }

    /// One guess, written by `spell`.
    pub(super) async fn guess(
        &mut self,
        session: &mut Session<'_>,
        winning_try: usize,
        spell: impl Fn(&Code) -> String,
    ) {
        if self.state != State::Open {
            return;
        }
        let may_win = self.rows.len() + 1 >= winning_try;
        let guess = self.choose(session, may_win);
        let line = spell(&guess);
        self.wire.send(&line).await;
        let heard = self.wire.hear(session.check.timeout).await;
        let line = line.escape_default();
        session.show(Rule::Answer);
        if heard.begins("WON") {
            self.fail(session, Rule::Win, format!("it {heard} with no \"4 0\" before it."));
            (self.state, self.secret) = (State::Won, Some(guess));
        } else if heard.begins("LOST") {
            let what = format!(
                "it {heard} in place of the pegs for guess {}. A game has {TRIES} tries, and each gets its pegs.",
                self.rows.len() + 1
            );
            self.fail(session, Rule::Eighth, what);
            self.take_loss(session, &heard);
        } else if let Some(pegs) = pegs_in(&heard) {
            if !heard.is(&format!("{} {}", pegs.black, pegs.white)) {
                self.fail(session, Rule::Answer, format!("it {heard} for \"{line}\". Send only the two numbers, with a space between them."));
            }
            self.rows.push((guess, pegs));
            self.take_pegs(session, guess, pegs).await;
        } else {
            self.fail(session, Rule::Answer, format!("it {heard} for the guess \"{line}\"."));
            self.state = State::BrokenOff;
        }
        session.had_a_lucky_win |= self.state == State::Won && !may_win;
    }

    fn choose(&self, session: &mut Session<'_>, may_win: bool) -> Code {
        match session.scoring {
            Some(scoring) => scoring.guess(&self.rows, may_win, &mut session.rng),
            None => Board::CLASSIC.random_code(&mut session.rng),
        }
    }

    async fn take_pegs(&mut self, session: &mut Session<'_>, guess: Code, pegs: Feedback) {
        let count = self.rows.len();
        if session.scoring.is_some_and(|scoring| scoring.secrets(&self.rows).next().is_none()) {
            let scoring = Scoring::of(&[session.plain_rows(), vec![&self.rows]].concat());
            match session.trying {
                None => session.scoring = scoring,
                Some((tried, what)) => {
                    session.fail(
                        tried,
                        format!(
                            "{what} In game {}, no secret fits its answers: {}.",
                            self.number,
                            listed(&self.rows)
                        ),
                    );
                    self.state = State::BrokenOff;
                    return;
                }
            }
        }
        let black =
            if session.scoring == Some(Scoring::WhiteFirst) { pegs.white } else { pegs.black };
        if black == 4 {
            let rule = if count == TRIES
                && session.shown.contains(&Rule::Win)
                && !session.is_broken(Rule::Win)
            {
                Rule::Eighth
            } else {
                Rule::Win
            };
            let heard = self.wire.hear(session.patience(rule)).await;
            session.show(rule);
            session.shown.extend((count == TRIES).then_some(Rule::Eighth));
            if !heard.is(&format!("WON {count}")) {
                self.fail(
                    session,
                    rule,
                    format!(
                        "guess {count} won, and then it {heard}, where \"WON {count}\" is due."
                    ),
                );
            }
            (self.state, self.secret) =
                (if heard.begins("LOST") { State::Lost } else { State::Won }, Some(guess));
            if let (true, Heard::Line(line)) = (heard.begins("RECORD"), heard) {
                self.wire.put_back(line);
            }
        } else if count == TRIES {
            let wait = if session.is_broken(Rule::NoNinth) {
                BRIEFLY
            } else {
                session.patience(Rule::Lose)
            };
            let heard = self.wire.hear(wait).await;
            if matches!(heard, Heard::Silence(_)) {
                self.state = State::Overdue;
                self.try_a_ninth(session).await;
            } else {
                self.take_loss(session, &heard);
            }
        }
    }

    fn take_loss(&mut self, session: &mut Session<'_>, heard: &Heard) {
        self.state = State::Lost;
        session.show(Rule::Lose);
        let told = if let Heard::Line(line) = heard {
            regex_captures!(r"(?i)^LOST (\d{4})$", line)
        } else {
            None
        };
        self.secret = told.and_then(|(_, digits)| Board::CLASSIC.parse_code(digits).ok());
        if self.secret.is_none() {
            self.fail(session, Rule::Lose, format!("the last try missed, and it {heard}, where LOST and the secret are due, as in \"LOST 3525\"."));
        }
    }

    /// For a game whose tries are used up.
    pub(super) async fn try_a_ninth(&mut self, session: &mut Session<'_>) {
        // A ninth guess that won would set a record.
        let guess = self.choose(session, false);
        self.wire.send(&guess.to_string()).await;
        let heard = self
            .wire
            .hear(if session.shown.contains(&Rule::NoNinth) {
                BRIEFLY
            } else {
                session.check.timeout / 5
            })
            .await;
        session.show(Rule::NoNinth);
        if pegs_in(&heard).is_some() || heard.begins("WON") {
            self.fail(
                session,
                Rule::NoNinth,
                format!("it {heard} for a ninth guess. After eight, a guess gets ERROR."),
            );
            session.excused.push(Rule::Lose);
        } else if self.state == State::Overdue {
            self.fail(session, Rule::Lose, "the eighth guess missed, and it sent no LOST.".into());
        }
    }

    /// Sends `QUIT`, and takes what the server still has to say.
    pub(super) async fn quit(mut self, session: &mut Session<'_>) {
        self.wire.send("QUIT").await;
        let is_sound = self.state != State::BrokenOff;
        let wait = if is_sound { session.patience(Rule::Quit) } else { BRIEFLY };
        let mut record = None;
        loop {
            match self.wire.hear(wait).await {
                Heard::Line(line) => {
                    record = record.or(line.to_uppercase().starts_with("RECORD").then_some(line))
                }
                Heard::Silence(_) if is_sound => {
                    break self.fail(
                        session,
                        Rule::Quit,
                        "it kept the connection open after QUIT.".into(),
                    );
                }
                Heard::Silence(_) | Heard::Closed => break,
            }
        }
        session.shown.extend(is_sound.then_some(Rule::Quit));
        self.file(session, record.as_deref());
    }

    /// Enters it among the session's games, with the `RECORD` line that followed it. Gives back the connection.
    pub(super) fn file(mut self, session: &mut Session<'_>, record: Option<&str>) -> Wire {
        // A win that was told without its pegs has no row.
        let guesses = self.rows.len()
            + usize::from(
                self.state == State::Won && self.rows.last().map(|row| row.0) != self.secret,
            );
        let fault = match self.state {
            State::Won => session.record.add(guesses, record),
            _ if self.secret.is_some() && self.rows.last().map(|row| row.0) == self.secret => None,
            _ => record.map(|line| format!("It sent \"{line}\", though the game was not won.")),
        };
        if let Some(fault) = fault {
            session.fail(Rule::Record, format!("{fault} That was game {}.", self.number));
        }
        session.shown.extend(session.record.was_told.then_some(Rule::Record));
        session.may_have_crashed = self.state == State::BrokenOff;
        let ending = match self.state {
            State::Won => format!("the check won in {guesses}"),
            State::Lost | State::Overdue => "the check lost".into(),
            State::Open | State::BrokenOff => "not finished".into(),
        };
        let played = PlayedGame {
            rows: self.rows,
            secret: self.secret,
            ending,
            log: self.wire.take_log(),
            is_plain: session.trying.is_none(),
        };
        session.games[self.number - 1] = played;
        self.wire
    }
}

/// The two numbers of an answer, however they are set out.
fn pegs_in(heard: &Heard) -> Option<Feedback> {
    let Heard::Line(line) = heard else { return None };
    let (_, black, white) = regex_captures!(r"^\D*(\d)\D+(\d)\D*$", line)
        .filter(|_| !heard.begins("ERROR") && !heard.begins("RECORD"))?;
    Some(Feedback { black: black.parse().ok()?, white: white.parse().ok()? })
}

pub(super) fn listed(rows: &[Row]) -> String {
    rows.iter()
        .map(|(guess, pegs)| format!("{guess} got {} {}", pegs.black, pegs.white))
        .collect::<Vec<_>>()
        .join(", ")
}
