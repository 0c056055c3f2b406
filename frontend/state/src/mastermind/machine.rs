//! Which game is on the board.

use shared::{
    Token,
    mastermind::{Board, Mode, message::Day},
};

use super::{
    choice::{self, Choice},
    connection::Connection,
    draft::Edit,
    game::{self, Game, Phase},
    play::{Play, Stage},
    scores::Scores,
    shelf::{self, Shelf},
    statistics::Statistics,
};
use crate::world::{Machine, News, Ticket, World};

const GONE: &str = "The relay no longer has your last game, so this is a new one.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// The page is shown, at an address that may name a game or a mode.
    Enter {
        game: Option<Token>,
        mode: Option<Mode>,
    },
    Leave,
    Choose(Mode),
    /// A new game of this mode, or today's puzzle. It asks first if that would give a game up.
    StartOver,
    /// [`Intent::StartOver`] on a custom board.
    PlayBoard(Board),
    /// The daily puzzle of a day that has passed.
    PlayDay(Day),
    /// The answer to whether to give up.
    Confirm(bool),
    Edit(Edit),
    Guess,
    Hint,
    /// After a pause.
    GoOn,
    RetryReview,
    RetryScores,
    /// Whether the leaderboard is that of programs.
    ListPrograms(bool),
    /// Put the player's name on their win with this id.
    Sign(i64),
}

/// Which game of a mode to show, if there is one.
#[derive(Clone, Copy, Default, PartialEq)]
enum Wanted {
    #[default]
    Latest,
    InPlay,
    New,
}

#[derive(Default)]
pub struct Mastermind {
    /// `None` while the page is not shown, or while the relay is asked what day it is.
    pub play: Option<Play>,
    pub scores: Scores,
    pub statistics: Statistics,
    pub(super) choice: Choice,
    connection: Connection,
    /// Which daily to show, once the relay has said what day it is.
    wanted: Wanted,
    /// What the scores and the statistics were last loaded for.
    loaded_for: Option<(Token, Mode, Option<Day>, bool)>,
    /// For the next game on the board to tell.
    apology: Option<&'static str>,
}

impl Machine for Mastermind {
    type Intent = Intent;

    fn act(&mut self, intent: Intent, world: &mut World) {
        self.reread(world);
        match (intent, &mut self.play) {
            (Intent::Enter { game, mode }, _) => self.enter(game, mode, world),
            (Intent::Leave, _) => {
                self.scores.stop_signing(world);
                std::mem::take(self).connection.close(world);
            }
            (Intent::Choose(mode), _) => self.choose(mode, Wanted::Latest, world),
            (Intent::StartOver, _) => self.start_over(world),
            (Intent::PlayBoard(custom), _) => {
                self.choice.custom = custom;
                self.choice.save(world.storage);
                self.start_over(world);
            }
            (Intent::RetryScores, _) => self.load_scores(world),
            (Intent::PlayDay(day), _) => self.play_day(day, world),
            (Intent::ListPrograms(programs), _) => self.scores.list_programs(programs, world),
            (Intent::Sign(win), _) => self.scores.sign(win, world),
            (_, None) => {}
            (Intent::Confirm(yes), Some(play)) => play.confirm(yes, &mut self.connection, world),
            (Intent::Edit(edit), Some(play)) => play.edit(edit, world),
            (Intent::Guess, Some(play)) => play.guess(&mut self.connection, world),
            (Intent::Hint, Some(play)) => play.coach.ask_for_hint(&play.game, world),
            (Intent::GoOn, Some(play)) => play.ask(&mut self.connection, world),
            (Intent::RetryReview, Some(play)) => play.coach.retry(),
        }
        self.settle(world);
    }

    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World) {
        self.reread(world);
        match (self.connection.hear(ticket, &news, world), news, &mut self.play) {
            (Some(heard), _, Some(play)) => play.hear(heard, &mut self.connection, world),
            (_, News::Answered(answer), Some(play)) => play.coach.hear(ticket, answer),
            (_, news, play) => {
                if let (Some(today), None) = (self.scores.hear(ticket, news, world), play) {
                    self.show_daily(today, world);
                }
            }
        }
        if let Some(gone) = self.play.take_if(|play| play.is_gone) {
            gone.game.remove(world.storage);
            self.apology = Some(GONE);
            self.choose(self.choice.mode, Wanted::New, world);
        }
        self.settle(world);
    }

    fn stored_elsewhere(&mut self, key: &str, world: &mut World) {
        let Some(shown) = self.game().map(|game| game.id) else { return };
        let game = game::id_in(key).and_then(|id| Game::load(world.storage, id));
        if key == shelf::TOTALS || game.as_ref().is_some_and(Game::is_over) {
            self.statistics = Shelf::read(world.storage).statistics(self.choice.mode);
        }
        if game.is_some_and(|game| game.id == shown) {
            self.reread(world);
            self.settle(world);
        }
    }
}

impl Mastermind {
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    fn enter(&mut self, id: Option<Token>, mode: Option<Mode>, world: &mut World) {
        self.choice = Choice::load(world.storage);
        match (id, mode) {
            (Some(id), _) => {
                // One from another device, or from long ago. The relay will say what it is.
                let unknown = Game::new(id, self.choice.mode, self.choice.board(), Phase::Playing);
                self.show(Game::load(world.storage, id).unwrap_or(unknown), world);
            }
            // A link that names a mode is for playing it, not for seeing how the last game ended.
            (None, Some(mode)) => self.choose(mode, Wanted::InPlay, world),
            (None, None) => self.choose(self.choice.mode, Wanted::Latest, world),
        }
    }

    fn choose(&mut self, mode: Mode, wanted: Wanted, world: &mut World) {
        (self.choice.mode, self.wanted) = (mode, wanted);
        let shelf = Shelf::read(world.storage);
        if mode == Mode::Daily {
            (self.play, self.loaded_for, self.statistics) = (None, None, shelf.statistics(mode));
            return self.load_scores(world);
        }
        let suits = |game: &Game| match wanted {
            Wanted::Latest => true,
            Wanted::InPlay => !game.is_over(),
            // So that a double tap starts one game.
            Wanted::New => game.is_untouched(self.choice.board()),
        };
        let found = choice::shown(world.storage, mode).filter(suits);
        match found.or_else(|| shelf.latest(mode, &suits)) {
            // Only a day chooses a game from the archive.
            None if mode == Mode::Archive => self.choose(Mode::Daily, wanted, world),
            found => self.show_or_start(found, None, &shelf, world),
        }
    }

    fn play_day(&mut self, day: Day, world: &mut World) {
        let shelf = Shelf::read(world.storage);
        let played = |mode| shelf.latest(mode, &|game| game.day == Some(day));
        self.choice.mode = Mode::Archive;
        self.show_or_start(
            played(Mode::Archive).or_else(|| played(Mode::Daily)),
            Some(day),
            &shelf,
            world,
        );
    }

    fn show_daily(&mut self, today: Day, world: &mut World) {
        let shelf = Shelf::read(world.storage);
        let latest = |wanted: &dyn Fn(&Game) -> bool| shelf.latest(Mode::Daily, wanted);
        // The relay may have passed midnight since it gave the date. Any later day was a wrong clock's.
        let days = today..=Day(today.0.saturating_add(1));
        // One that the relay has yet to begin will be today's.
        let found = latest(&|game| game.day.is_some_and(|day| days.contains(&day)))
            .or_else(|| latest(&|game| game.phase == Phase::New))
            .or_else(|| {
                latest(&|game| {
                    game.has_work() && game.day < Some(today) && self.wanted != Wanted::New
                })
            });
        self.show_or_start(found, None, &shelf, world);
    }

    fn start_over(&mut self, world: &mut World) {
        if let Some(play) = &mut self.play
            && !play.game.is_over()
            && !matches!(play.game.mode, Mode::Daily | Mode::Archive)
            && play.stage != Stage::Replaced
        {
            if play.game.has_begun() {
                play.is_confirming = true;
                return;
            }
            if !play.game.is_untouched(self.choice.board()) {
                play.game.remove(world.storage);
            }
        }
        self.choose(self.choice.mode, Wanted::New, world);
    }

    /// A new game is stored before the relay hears of it, so every tap and every tab finds the same.
    fn show_or_start(
        &mut self,
        found: Option<Game>,
        day: Option<Day>,
        shelf: &Shelf,
        world: &mut World,
    ) {
        let game = found.unwrap_or_else(|| {
            let new = Game::new(world.token(), self.choice.mode, self.choice.board(), Phase::New);
            let game = Game { day, touched: shelf.next_time(world.now), ..new };
            game.save(world.storage);
            game
        });
        self.show(game, world);
    }

    fn show(&mut self, game: Game, world: &mut World) {
        if self.play.as_ref().is_none_or(|play| play.game.id != game.id || play.stage.is_paused()) {
            let play = self.play.insert(Play::new(game));
            play.ask(&mut self.connection, world);
            play.problem = self.apology.take().map(String::from);
        }
    }

    fn reread(&mut self, world: &mut World) {
        self.play.iter_mut().for_each(|play| play.reread(world.storage));
    }

    /// Stores the game, and brings all that depends on it up to date.
    fn settle(&mut self, world: &mut World) {
        let Some(play) = &mut self.play else { return };
        play.save(world.storage);
        play.coach.follow(play.game.board, &play.game.rows, world);
        let Game { id, mode, day, ending, .. } = play.game;
        self.choice.mode = mode;
        let before = self.loaded_for.replace((id, mode, day, ending.is_some()));
        if before.is_none_or(|before| (before.0, before.1) != (id, mode)) {
            self.choice.save(world.storage);
            choice::set_shown(world.storage, mode, id);
        }
        if before != self.loaded_for {
            self.statistics = Shelf::read(world.storage).statistics(mode);
            self.load_scores(world);
        }
    }

    fn load_scores(&mut self, world: &mut World) {
        self.scores.load(self.choice.mode, self.game().and_then(|game| game.day), world);
    }
}
