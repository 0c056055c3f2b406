//! Everyone's results, and the relay's clock, which comes with them.

use shared::mastermind::{
    Mode,
    message::{DailyResults, Day, Place, Ranking, Win},
};

use crate::{News, Request, Ticket, World};

/// A daily's counts and countdown are shown to the minute.
const REFRESH_MS: u32 = 60_000;
const RETRY_MS: u32 = 3000;

#[derive(Clone, Debug, PartialEq)]
pub enum Results {
    Ranked(Ranking),
    Daily(DailyResults),
}

#[derive(Default)]
pub struct Scores {
    /// They stay while newer ones are fetched.
    pub results: Option<Results>,
    pub failed: bool,
    /// The leaderboard is that of programs.
    pub of_programs: bool,
    mode: Mode,
    /// `None` for today.
    day: Option<Day>,
    /// The relay's clock at its last reply. The device's is never used: it may be wrong, or jump.
    now: Option<i64>,
    /// A fetch, or the pause before the next.
    awaited: Option<Ticket>,
}

impl Scores {
    /// The relay's day, once a daily's results have come.
    pub fn today(&self) -> Option<Day> {
        self.now.map(Day::at)
    }

    /// Until the relay's day is past `day`, rounded up.
    pub fn minutes_left_of(&self, day: Day) -> Option<u32> {
        let millis = day.start() + Day(1).start() - self.now?;
        u32::try_from(millis).ok().filter(|&millis| millis > 0).map(|ms| ms.div_ceil(60_000))
    }

    pub(super) fn record(&self) -> Option<u8> {
        let Some(Results::Ranked(board)) = &self.results else { return None };
        board.record.filter(|_| !self.of_programs)
    }

    /// The player's lines on the leaderboards, or `unlisted` where they have none.
    pub(super) fn own_place(&self, unlisted: Place) -> Place {
        let Some(Results::Ranked(board)) = &self.results else { return unlisted };
        let place = |wins: &[Win]| {
            (1..).zip(wins).find(|(_, win)| board.yours.contains(&win.id)).map(|(place, _)| place)
        };
        Place {
            week: place(&board.week).unwrap_or(unlisted.week),
            all_time: place(&board.all_time).unwrap_or(unlisted.all_time),
        }
    }

    pub(super) fn load(&mut self, mode: Mode, day: Option<Day>, world: &mut World) {
        let mode = if mode == Mode::Archive { Mode::Daily } else { mode };
        self.results.take_if(|results| match results {
            Results::Daily(results) if day.is_some_and(|day| day != results.day) => true,
            _ => mode != self.mode,
        });
        (self.mode, self.day, self.failed) = (mode, day, false);
        self.fetch(world);
    }

    pub(super) fn list_programs(&mut self, programs: bool, world: &mut World) {
        (self.of_programs, self.results, self.failed) = (programs, None, false);
        self.fetch(world);
    }

    pub(super) fn hear(&mut self, ticket: Ticket, news: &News, world: &mut World) {
        if self.awaited.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        if *news == News::Woken {
            return self.fetch(world);
        }
        let results = self.read(news);
        self.failed = results.is_none();
        self.results = results.or(self.results.take());
        if self.mode == Mode::Daily {
            self.awaited = Some(world.wake(if self.failed { RETRY_MS } else { REFRESH_MS }));
        }
    }

    fn fetch(&mut self, world: &mut World) {
        let by = if self.of_programs { "programs" } else { "people" };
        let path = match (self.mode, self.day) {
            (Mode::Daily, None) => Some("/api/daily?by=people".into()),
            (Mode::Daily, Some(day)) => Some(format!("/api/daily?by=people&day={}", day.0)),
            (mode, _) => {
                mode.is_ranked().then(|| format!("/api/leaderboard?mode={}&by={by}", mode.id()))
            }
        };
        self.awaited = path.map(|path| world.fetch(Request::get(path).by(world.key)));
    }

    fn read(&mut self, news: &News) -> Option<Results> {
        if self.mode != Mode::Daily {
            return news.body().ok().map(Results::Ranked);
        }
        let (results, News::Fetched(Some(reply))) = (news.body::<DailyResults>().ok()?, news)
        else {
            return None;
        };
        // The date is cut to the second, so at midnight it can lag behind the day.
        self.now = reply.date.max(Some(results.day.start()));
        Some(Results::Daily(results))
    }
}
