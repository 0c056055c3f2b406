//! Sessions against each other and against recorded bytes, in memory.

use proptest::prelude::*;
use shared::{
    Name,
    battleship::{
        Cell, Fleet,
        tcp::{
            Base, Defeat, Defender, Due, Event, Fix, Framing, Log, Move, Outcome, Report, Role,
            Session, Settings, Side, TurnOrder, Watch,
        },
    },
    report::Verdict,
};

use crate::{rng, seeded};

/// A session with a fleet, which shoots the cells in order.
struct End {
    session: Session,
    fleet: Fleet,
    sent: Vec<Vec<u8>>,
}

impl End {
    fn new(role: Role, settings: Settings, seed: u64) -> Self {
        let mut session = Session::new(role, Name::clean("Zoë 🚢"), settings);
        session.greet();
        Self { session, fleet: Fleet::random(&mut rng(seed)), sent: Vec::new() }
    }

    /// Makes every move that is due, and returns the messages.
    fn act(&mut self) -> Vec<Vec<u8>> {
        loop {
            let turns = self.session.log().turns();
            let player = Defender::new(turns, Side::Us, self.fleet);
            let target =
                turns.shot_mask(Side::Them).unknown().next().filter(|_| player.may_shoot());
            let Some(play) = player.owed().or(target.map(Move::Shot)) else { break };
            self.session.play(play).unwrap();
        }
        let output: Vec<_> = std::iter::from_fn(|| self.session.take_output()).collect();
        self.sent.extend(output.clone());
        output
    }

    fn hear(&mut self, message: &[u8]) {
        self.session.receive(message);
        self.session.silence();
    }

    fn fixes(&self) -> Vec<Fix> {
        self.session
            .log()
            .entries()
            .iter()
            .flat_map(|entry| &entry.notes)
            .filter_map(|note| note.fix)
            .collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.log().turns().outcome()
    }
}

fn duel(connector: Settings, listener: Settings, seed: u64) -> [End; 2] {
    let (mut a, mut b) =
        (End::new(Role::Connector, connector, seed), End::new(Role::Listener, listener, !seed));
    loop {
        let (from_a, from_b) = (a.act(), b.act());
        if from_a.is_empty() && from_b.is_empty() {
            a.session.give_up();
            b.session.give_up();
            return [a, b];
        }
        for message in from_a.iter() {
            b.hear(message);
        }
        for message in from_b.iter() {
            a.hear(message);
        }
    }
}

fn all_settings() -> Vec<Settings> {
    let choices: [Vec<Fix>; 5] = [
        Framing::ALL.iter().copied().map(Fix::Framing).collect(),
        Base::ALL.iter().copied().map(Fix::Base).collect(),
        Role::ALL.iter().copied().map(Fix::First).collect(),
        TurnOrder::ALL.iter().copied().map(Fix::Turns).collect(),
        Defeat::ALL.iter().copied().map(Fix::Defeat).collect(),
    ];
    choices.iter().fold(vec![Settings::default()], |all, fixes| {
        all.iter().flat_map(|settings| fixes.iter().map(|&fix| settings.with(fix))).collect()
    })
}

#[test]
fn two_pegboards_on_any_settings_finish_or_name_the_setting_at_fault() {
    let all = all_settings();
    assert_eq!(all.len(), 80);
    for (seed, (&ours, &theirs)) in
        (0..).zip(all.iter().flat_map(|a| all.iter().map(move |b| (a, b))))
    {
        let [a, b] = duel(ours, theirs, seed);
        let finished = matches!((a.outcome(), b.outcome()), (Some(Outcome::Sunk(x)), Some(Outcome::Sunk(y))) if x != y);
        let differs = |fix: &Fix| ours.with(*fix) != ours || theirs.with(*fix) != theirs;
        let at_fault =
            |fix: &Fix| differs(fix) && (ours.with(*fix) == ours || theirs.with(*fix) == theirs);
        let mends = |fix: &Fix| {
            at_fault(fix) || (matches!(fix, Fix::Framing(_)) && ours.framing != theirs.framing)
        };
        let named = a.fixes().iter().chain(&b.fixes()).any(mends);
        assert!(
            finished || named,
            "{ours:?} against {theirs:?}: {:?} and {:?}",
            a.fixes(),
            b.fixes()
        );
        assert!(finished || ours != theirs, "{ours:?} cannot play itself");
    }
}

#[test]
fn a_clean_game_has_the_documented_bytes_and_no_notes() {
    let [a, b] = duel(Settings::default(), Settings::default(), 1);
    assert_eq!(a.sent[..2], ["Zoë 🚢\n".as_bytes(), b"0,0\n"]);
    let loser = if a.outcome() == Some(Outcome::Sunk(Side::Us)) { &a } else { &b };
    assert_eq!(loser.sent[loser.sent.len() - 2..], [&b"1\n"[..], b"-1,-1\n"]);
    for end in [&a, &b] {
        assert!(end.session.log().entries().iter().all(|entry| entry.notes.is_empty()));
        assert_eq!(Report::new(&[end.session.log()]).verdict(), Verdict::Pass);
    }
}

#[test]
fn no_setting_excuses_a_listener_that_shoots_first() {
    let settings = Settings::default().with(Fix::First(Role::Listener));
    for end in duel(settings, settings, 1) {
        assert_eq!(Report::new(&[end.session.log()]).verdict(), Verdict::Fail);
    }
}

#[test]
fn a_resignation_shows_at_once_and_goes_out_on_our_turn() {
    let mut end = End::new(Role::Listener, Settings::default(), 1);
    end.hear(b"Ada\n");
    end.act();
    end.session.play(Move::Resign).unwrap();
    assert_eq!((end.outcome(), end.act()), (Some(Outcome::Resigned(Side::Us)), vec![]));
    end.hear(b"42,42\n");
    assert_eq!(end.act(), [&b"0\n"[..], b"-1,-1\n"]);
}

#[test]
fn a_live_setting_takes_up_the_shot_that_came_out_of_turn() {
    let mut end = End::new(Role::Listener, Settings::default(), 1);
    let bow = end.fleet.ships()[0].bow();
    end.hear(format!("Ada\n{},{}\n9,9\n", bow.x(), bow.y()).as_bytes());
    end.session.play(Move::Answer(true)).unwrap();
    assert_eq!(end.fixes(), [Fix::Turns(TurnOrder::HitAgain)]);
    end.session.play(Move::Setting(end.fixes()[0])).unwrap();
    let turns = end.session.log().turns();
    assert_eq!((turns.due(), turns.shots()[1].at.cell()), (Due::Answer(Side::Us), Cell::new(9, 9)));
}

#[test]
fn a_name_that_ends_in_a_digit_is_parted_from_a_shot_with_no_terminator() {
    for (sent, base, name, shot) in [
        ("Player23,7", Base::Zero, "Player2", "3,7"),
        ("Stu10,3", Base::One, "Stu", "10,3"),
        ("Stu10,3", Base::Zero, "Stu1", "0,3"),
        ("Stu3,10", Base::One, "Stu", "3,10"),
    ] {
        let mut end = End::new(Role::Connector, Settings::default().with(Fix::Base(base)), 1);
        end.hear(sent.as_bytes());
        let turns = end.session.log().turns();
        assert_eq!(turns.name(Side::Them).unwrap().as_str(), name);
        assert_eq!(turns.wire(turns.shots()[0].at), shot);
    }
}

#[test]
fn a_foreign_service_shows_at_most_64_bytes_in_all() {
    let mut end = End::new(Role::Connector, Settings::default(), 1);
    for _ in 0..30 {
        end.hear(b"250-a service that chatters.\n");
    }
    let theirs = end.session.log().entries().iter().filter(|entry| entry.from == Side::Them);
    assert_eq!(theirs.map(|entry| entry.bytes.replace("\\n", "_").len()).sum::<usize>(), 64);
    assert!(end.session.is_stopped());
}

/// Feeds each burst in pieces of the given sizes, with a silence and our moves after each burst.
fn fed(role: Role, settings: Settings, bursts: &[Vec<u8>], sizes: &[usize]) -> (Log, Vec<Vec<u8>>) {
    let mut end = End::new(role, settings, 1);
    let mut sizes = sizes.iter().cycle();
    for burst in bursts {
        let mut rest = &burst[..];
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(rest.len().min(*sizes.next().unwrap()));
            end.session.receive(piece);
            rest = after;
        }
        end.session.silence();
        end.act();
    }
    end.session.hang_up();
    (end.session.log().clone(), end.sent)
}

fn burst() -> impl Strategy<Value = Vec<u8>> {
    let words = [
        "Bob", "0", "1", "3,7", "10,2", "-1,-1", "(4; 4)", "hit", "\n", "\r\n", "\0", "\0\x03",
        "\u{feff}", " ",
    ];
    let word = prop::sample::select(words.to_vec()).prop_map(|word| word.as_bytes().to_vec());
    let piece = prop_oneof![12 => word, 1 => prop::collection::vec(any::<u8>(), 0..4)];
    prop::collection::vec(piece, 1..5).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_result_does_not_depend_on_how_the_bytes_are_split(
        role in prop::sample::select(Role::ALL),
        settings in prop::sample::select(all_settings()),
        bursts in prop::collection::vec(burst(), 1..12),
        sizes in prop::collection::vec(1..6usize, 1..8),
    ) {
        prop_assert_eq!(fed(role, settings, &bursts, &sizes), fed(role, settings, &bursts, &[usize::MAX]));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_watch_sees_the_winner_of_a_proper_game_however_it_is_split(
        seed: u64,
        sizes in prop::collection::vec(1..9usize, 1..8),
    ) {
        let settings = Settings::default();
        let mut ends = [(Role::Connector, seed), (Role::Listener, !seed)].map(|(role, seed)| End::new(role, settings, seed));
        let mut watch = Watch::new(settings);
        for (&role, &size) in Role::ALL.iter().cycle().zip(sizes.iter().cycle()).take(410) {
            let burst = ends[role as usize].act().concat();
            for piece in burst.chunks(size) { watch.receive(role, piece); }
            ends[role.other() as usize].hear(&burst);
        }
        let winner = watch.winner().unwrap();
        prop_assert_eq!(ends[winner as usize].outcome(), Some(Outcome::Sunk(Side::Them)));
        prop_assert!(Role::ALL.iter().all(|&role| watch.report(role).verdict() == Verdict::Pass));
    }

    #[test]
    fn a_watch_of_any_bytes_ends_with_a_winner_or_a_culprit(
        bursts in prop::collection::vec((prop::sample::select(Role::ALL), burst()), 0..24),
    ) {
        let mut watch = Watch::new(Settings::default());
        for (role, bytes) in bursts.iter() { watch.receive(*role, bytes); }
        watch.give_up();
        prop_assert!(watch.due().is_none());
        prop_assert_ne!(watch.winner().is_some(), watch.culprit().is_some(), "{:#?}", watch.lines(0).collect::<Vec<_>>());
    }

    #[test]
    fn a_whole_game_reads_the_same_joined_and_split(
        framing in prop::sample::select(&Framing::ALL[1..]),
        seed: u64,
        sizes in prop::collection::vec(1..9usize, 1..8),
    ) {
        let settings = Settings::default().with(Fix::Framing(framing));
        let mut peer = End::new(Role::Connector, settings, seed);
        let mut ours = End::new(Role::Listener, Settings::default(), 1);
        let mut bursts = Vec::new();
        while let burst @ [_, ..] = &peer.act().concat()[..] {
            bursts.push(burst.to_vec());
            ours.hear(burst);
            for message in ours.act().iter() { peer.hear(message); }
        }
        let (log, sent) = fed(Role::Listener, Settings::default(), &bursts, &sizes);
        prop_assert!(matches!(log.turns().outcome(), Some(Outcome::Sunk(_))));
        prop_assert!(log.entries().iter().all(|entry| entry.event != Event::Ignored));
        prop_assert_eq!((&log, sent), (ours.session.log(), ours.sent));
    }
}
