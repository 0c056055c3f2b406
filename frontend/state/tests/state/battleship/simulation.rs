//! Ada has two tabs and Bob one. They press anything, twice and too early, while replies come late,
//! sockets drop, tabs reload and the clocks jump.

use std::collections::{BTreeMap, BTreeSet};

use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use shared::{
    Token,
    battleship::{
        Cell,
        referee::{RuleSet, Rules, Seat, Turn},
    },
};
use state::{
    Standing, Storage,
    battleship::{Intent, Screen, Tally},
};

use super::network::Network;
use crate::tab::Browser;

const SEEDS: u64 = 10;
const STEPS: usize = 2000;
/// Of each tab.
const OWNER: [usize; 3] = [0, 0, 1];

struct Run {
    net: Network,
    rng: StdRng,
    /// Each address that a browser has shown as its own game, with the most answers seen there.
    seen: [BTreeMap<String, usize>; 2],
    /// Each browser's keys, with their rooms.
    keys: [BTreeSet<(String, String)>; 2],
    /// Each shot that was chosen: the room, the round, the seat and the cell.
    aimed: BTreeSet<(String, usize, usize, Cell)>,
}

impl Run {
    /// The room, round and key on a tab's screen, and the seat of that key.
    fn in_room(&self, tab: usize) -> Option<(Token, usize, Token, Option<usize>)> {
        let &[room, round, key, ..] = &self.net.page(tab).id.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (room, key) = (room.parse().unwrap(), key.parse().unwrap());
        let seat = self.net.relay.rooms.iter().find(|(id, _)| *id == room).unwrap().1.seat_of(key);
        Some((room, round.parse().unwrap(), key, seat))
    }

    fn choose(&mut self, tab: usize) -> Option<Intent> {
        let page = self.net.page(tab).clone();
        let inviting = |other: &usize| matches!(&self.net.page(*other).screen, Screen::Lobby(lobby) if lobby.invitation.is_some());
        let host = (0..OWNER.len()).filter(|&other| OWNER[other] != OWNER[tab]).find(inviting);
        if let Some(host) = host.filter(|_| self.in_room(tab).is_none()) {
            self.net.open(tab, self.net.address(host).as_deref());
            return None;
        }
        if matches!(page.screen, Screen::Setup(_)) {
            self.net.act(tab, Intent::SetAddress("localhost:4100".into()));
            let set = *[RuleSet::Classroom, RuleSet::Standard].choose(&mut self.rng)?;
            let turns = *Turn::ALL.choose(&mut self.rng)?;
            self.net.act(tab, Intent::SetRules(Rules::of(set).with_turns(turns)));
            let intents = [Intent::Invite, Intent::Invite, Intent::PlayComputer, Intent::Connect];
            return intents.choose(&mut self.rng).cloned();
        }
        let offers = page.offers.iter().chain(page.alert.iter().flat_map(|alert| &alert.offers));
        match (page.battle().filter(|battle| !battle.is_over), self.rng.random_range(0..30)) {
            (Some(_), 0) => Some(Intent::Resign),
            (Some(battle), 2..) => {
                let (all, shots) = (Cell::all().collect::<Vec<_>>(), battle.salvo.unwrap_or(1));
                Some(Intent::Shoot(all.sample(&mut self.rng, shots).copied().collect()))
            }
            (None, 3..) => {
                offers.filter(|offer| offer.is_primary).map(|offer| offer.intent.clone()).next()
            }
            _ => Some(offers.choose(&mut self.rng)?.intent.clone()),
        }
    }

    fn press(&mut self, tab: usize) {
        let Some(intent) = self.choose(tab) else { return };
        for _ in 0..self.rng.random_range(1..3) {
            if let (Intent::Shoot(cells), Some((room, round, _, Some(seat)))) =
                (&intent, self.in_room(tab))
            {
                self.aimed.extend(cells.iter().map(|&cell| (room.to_string(), round, seat, cell)));
            }
            self.net.act(tab, intent.clone());
        }
    }

    fn step(&mut self) {
        let tab = self.rng.random_range(0..OWNER.len());
        let socket = self.net.sockets.keys().copied().choose(&mut self.rng);
        self.net.relay.now += 1000;
        match (self.rng.random_range(0..200), socket) {
            (0..50, _) => self.press(tab),
            (50..52, _) => {
                let address = self.net.address(tab).filter(|_| self.rng.random_bool(0.7));
                self.net.reload(tab, address.as_deref());
            }
            // Someone's link, or one of their own from the home page.
            (52..54, _) => {
                let link = self.net.address(self.rng.random_range(0..OWNER.len()));
                self.net.open(tab, link.as_deref());
            }
            (54..56, _) => {
                let own = self.seen[OWNER[tab]].keys().choose(&mut self.rng).cloned();
                self.net.open(tab, own.as_deref());
            }
            (56..58, _) => self.net.tabs[tab].now = self.rng.random_range(0..4_000_000_000_000),
            (58..62, Some(socket)) => self.net.cut(socket),
            (62..70, _) => {
                self.net.tabs[tab].catch_up();
                self.net.run_effects(tab);
            }
            (70..100, _) if !self.net.later.is_empty() => {
                self.net.deliver_later(self.rng.random_range(0..self.net.later.len()));
            }
            (100..130, _) => self.net.flush(),
            (130..160, Some(socket)) => _ = self.net.deliver_up(socket),
            (_, Some(socket)) => _ = self.net.deliver_down(socket),
            _ => {}
        }
        (0..OWNER.len()).for_each(|tab| self.look(tab));
    }

    /// What a tab shows of a room is a true part of that very match.
    fn look(&mut self, tab: usize) {
        let (page, room) = (self.net.page(tab), self.in_room(tab));
        if let Some((room, _, key, Some(_))) = room {
            self.keys[OWNER[tab]].insert((room.to_string(), key.to_string()));
        }
        let Some((battle, address)) = page.battle().zip(self.net.address(tab)) else { return };
        let answers: Vec<_> =
            battle.shots.iter().filter_map(|shot| Some((shot.at, shot.hit?))).collect();
        if battle.standing.is_some() {
            let most = self.seen[OWNER[tab]].entry(address).or_default();
            *most = if room.is_some() { 0 } else { answers.len().max(*most) };
        }
        if let Some((room, round, _, seat)) = room {
            let truth = self.net.relay.series(room, seat.unwrap_or(0), Some(round)).shown;
            let shots: Vec<_> = truth.shots.iter().map(|shot| (shot.at, shot.hit)).collect();
            assert!(shots.starts_with(&answers));
            assert!(battle.is_over || battle.grids[1].ships.is_empty());
        }
    }

    /// Games and wins against friends, by the relay's account.
    fn true_tally(&self, browser: usize) -> (usize, usize) {
        let stored = self.net.tabs[browser + 1].storage.keys();
        let mut results = Vec::new();
        for (id, room) in &self.net.relay.rooms {
            let keys = stored
                .iter()
                .filter_map(|key| key.strip_prefix("battleship.friend.")?.parse().ok());
            let seats: Vec<usize> = keys.filter_map(|key| room.seat_of(key)).collect();
            let &[seat] = &seats[..] else { continue };
            for round in 0..=self.net.relay.series(*id, seat, None).round {
                let winner = self.net.relay.series(*id, seat, Some(round)).shown.winner;
                results.extend(winner.map(|winner| winner == Seat::BOTH[seat]));
            }
        }
        (results.len(), results.iter().filter(|&&won| won).count())
    }

    fn check_relay(&self) -> usize {
        let mut shots = 0;
        for (id, _) in &self.net.relay.rooms {
            for round in 0..=self.net.relay.series(*id, 0, None).round {
                for shot in self.net.relay.series(*id, 0, Some(round)).shown.shots {
                    assert!(self.aimed.contains(&(id.to_string(), round, shot.by.into(), shot.at)));
                    shots += 1;
                }
            }
        }
        shots
    }

    /// Opens every game again, and gives how many were counted.
    fn check_browser(&mut self, number: usize, browser: &Browser) -> usize {
        let (tab, mut duels) = (number + 1, Vec::new());
        let stored = self.net.tabs[tab].storage.keys();
        for (room, key) in &self.keys[number] {
            let view = self.net.relay.view(room.parse().unwrap(), None, None).unwrap();
            let was_withdrawn = view.players.len() == 1 && view.code.is_none();
            assert!(
                was_withdrawn || stored.iter().any(|stored| stored.ends_with(key)),
                "a seat is lost"
            );
        }
        let rooms = self.net.relay.rooms.iter().map(|(id, _)| (format!("/g/{id}"), 0));
        let games: BTreeMap<_, _> = rooms.chain(self.seen[number].clone()).collect();
        for (address, most) in games {
            self.net.reload(tab, Some(&address));
            self.net.settle();
            if address.contains("game=") {
                let battle = self.net.battle(tab);
                assert!(battle.shots.iter().filter(|shot| shot.hit.is_some()).count() >= most);
                duels.extend(battle.standing.filter(|s| s.is_over() && battle.base.is_none()));
            }
        }
        let statistics = self.net.home(browser).machine.statistics;
        let tally = |opponent| {
            let found = statistics.iter().filter(|tally| tally.opponent.starts_with(opponent));
            found.fold((0, 0), |sum, &Tally { games, wins, .. }| (sum.0 + games, sum.1 + wins))
        };
        assert_eq!(tally("Friends"), self.true_tally(number));
        assert_eq!(
            tally("Medium"),
            (duels.len(), duels.iter().filter(|&&s| s == Standing::Won).count())
        );
        tally("Friends").0
    }
}

#[test]
fn no_game_is_lost_nothing_counts_twice_and_no_reply_lands_on_another_game() {
    let (mut shots, mut counted) = (0, 0);
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let browsers = [Browser::default(), Browser::default()];
        let net = Network::new(seed, &OWNER.map(|owner| &browsers[owner]));
        let (seen, keys, aimed) = Default::default();
        let mut run = Run { net, rng: StdRng::seed_from_u64(seed), seen, keys, aimed };
        (0..STEPS).for_each(|_| run.step());
        run.net.settle();
        shots += run.check_relay();
        // Opening a game sends what was left unsent in it, which may end it for the other browser.
        for number in [0, 1] {
            for address in run.seen[number].keys() {
                run.net.reload(number + 1, Some(address));
                run.net.settle();
            }
        }
        counted +=
            [0, 1].map(|number| run.check_browser(number, &browsers[number])).iter().sum::<usize>();
    }
    assert!(shots > 200 && counted > 20, "too little was played: {shots} shots, {counted} results");
}
