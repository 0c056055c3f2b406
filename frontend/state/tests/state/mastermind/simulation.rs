//! Two tabs of one browser, used at random over a bad network.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use shared::{
    Token,
    mastermind::{Code, Mode},
};
use state::{
    Area, Storage,
    mastermind::{Edit, Game, Intent, Stage, list},
};

use super::lab::Lab;
use crate::tab::Browser;

const SEEDS: u64 = 16;
const STEPS: usize = 500;

struct Run {
    lab: Lab,
    rng: StdRng,
    /// The guesses that the player made, by game.
    made: HashMap<Token, Vec<Code>>,
}

#[test]
fn no_game_or_row_is_lost_nothing_counts_twice_and_no_reply_strays() {
    let mut finished = 0;
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let rng = StdRng::seed_from_u64(!seed);
        let (mut run, browser) =
            (Run { lab: Lab::new(seed), rng, made: HashMap::new() }, Browser::default());
        for _ in 0..2 {
            run.lab.open(&browser, None);
        }
        for _ in 0..STEPS {
            let tab = run.rng.random_range(0..2);
            if run.rng.random_bool(0.3) {
                run.play(tab)
            } else {
                run.disturb(tab)
            }
            run.check_board(tab);
        }
        finished += run.check_the_end();
    }
    assert!(finished > 3 * SEEDS as usize, "only {finished} games were finished");
}

impl Run {
    /// Something that the player does, maybe twice.
    fn play(&mut self, tab: usize) {
        let (lab, rng) = (&mut self.lab, &mut self.rng);
        let (mode, board) = (*Mode::ALL.choose(rng).unwrap(), lab.page(tab).board());
        let served = lab.page(tab).game().and_then(|game| lab.relay.games.get(&game.id));
        let secret = served.map(|served| served.secret).filter(|_| rng.random_bool(0.4));
        let guess = secret.unwrap_or(board.random_code(rng));
        let intents = match rng.random_range(0..14) {
            0 | 1 => vec![Intent::Choose(mode)],
            2 => vec![Intent::Leave, Intent::Enter { game: None, mode: Some(mode) }],
            3 | 4 => vec![Intent::StartOver],
            5 => vec![Intent::StartOver, Intent::Confirm(rng.random())],
            6 => vec![Intent::GoOn],
            7 => vec![
                Intent::Edit(Edit::Place { hole: None, peg: 1 }),
                Intent::Edit(Edit::Hold(None)),
            ],
            _ => vec![Intent::Edit(Edit::Fill(guess)), Intent::Guess],
        };
        for intent in intents.repeat(rng.random_range(1..=2)) {
            lab.act(tab, intent);
            if let Some(game) = lab.page(tab).game().filter(|_| intent == Intent::Guess) {
                self.made.entry(game.id).or_default().extend(draft(game));
            }
        }
    }

    /// Something that happens to the player. None of it may cost a row, or change a half-built one.
    fn disturb(&mut self, tab: usize) {
        let before = self.lab.page(tab).game().and_then(|game| self.stored(game.id));
        let (lab, rng) = (&mut self.lab, &mut self.rng);
        match rng.random_range(0..100) {
            0..2 => lab.cut(tab),
            2..4 => lab.reload(tab),
            4 => lab.next_day(),
            5 => lab.tabs[tab].now = rng.random_range(-1 << 42..1 << 42),
            6 => lab.relay.is_full = true,
            7..12 => lab.make_room(),
            12..15 => lab.fire_timers(tab),
            15..22 => lab.catch_up(tab),
            22..35 => _ = lab.reply(tab),
            35..60 => _ = lab.upstream(tab),
            60..95 => _ = lab.downstream(tab),
            _ => return lab.settle(),
        }
        let Some(before) = before else { return };
        let after = self.stored(before.id).expect("a game is lost");
        assert!(after.rows.starts_with(&before.rows), "a row is lost");
        if after.rows == before.rows && after.ending == before.ending {
            assert_eq!(after.draft, before.draft);
        }
    }

    /// What a tab shows is true of that very game.
    fn check_board(&self, tab: usize) {
        let Some(game) = self.lab.page(tab).game() else { return };
        let Some(served) = self.lab.relay.games.get(&game.id) else {
            return assert!(game.rows.is_empty() && game.ending.is_none());
        };
        assert!(served.game.rows().starts_with(&game.rows));
        assert_eq!((game.mode, game.board), (served.mode, served.game.board()));
        assert!(
            game.ending.is_none_or(|ending| served.is_over() && ending.secret == served.secret)
        );
    }

    /// Visits every game in "Your games", and gives the number that are over.
    fn check_the_end(&mut self) -> usize {
        let lab = &mut self.lab;
        lab.make_room();
        lab.settle();
        lab.press(1, Intent::Leave);
        let listed = list(&lab.tabs[0].storage);
        let ids: Vec<Token> = listed
            .iter()
            .map(|game| game.href.to_string().rsplit('=').next().unwrap().parse().unwrap())
            .collect();
        for &id in &ids {
            lab.press(0, Intent::Enter { game: Some(id), mode: None });
            assert_eq!(lab.page(0).stage(), Stage::Seated);
            let (game, served) = (lab.game(0), &lab.relay.games[&id]);
            assert_eq!(
                (&game.rows[..], game.ending.is_some()),
                (served.game.rows(), served.is_over())
            );
        }

        let mut days: Vec<_> = lab.relay.games.values().filter_map(|served| served.day).collect();
        days.sort();
        assert!(days.windows(2).all(|pair| pair[0] != pair[1]), "a daily was begun twice");
        for (id, served) in &lab.relay.games {
            assert!(served.game.rows().is_empty() || ids.contains(id), "a game is lost");
            let made = |row: &shared::mastermind::Row| self.made[id].contains(&row.guess());
            assert!(served.game.rows().iter().all(made), "a guess went to another game");
        }
        for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Archive) {
            lab.act(0, Intent::Choose(mode));
            let over = lab.relay.games.values().filter(|game| game.mode == mode && game.is_over());
            let won = over.clone().filter(|served| served.game.is_won()).count();
            let own = &lab.page(0).statistics;
            assert_eq!((own.games as usize, own.won() as usize), (over.count(), won));
        }
        lab.relay.games.values().filter(|served| served.is_over()).count()
    }

    fn stored(&self, id: Token) -> Option<Game> {
        let storage: &dyn Storage = &self.lab.tabs[0].storage;
        storage.load(Area::Browser, &format!("mastermind.game.{id}"))
    }
}

fn draft(game: &Game) -> Option<Code> {
    let pegs: Vec<u8> =
        (0..game.board.pegs().into()).filter_map(|hole| game.draft.peg(hole)).collect();
    game.board.code(&pegs).ok()
}
