//! Any bytes from a peer, between any moves of ours. The session must read them the same whole and
//! byte by byte, write nothing but the protocol, and keep a log that a page can replay.
#![no_main]

use libfuzzer_sys::{
    arbitrary::{self, Arbitrary},
    fuzz_target,
};
use shared::{
    Name,
    battleship::tcp::{
        Base, Defeat, Due, Fix, Framing, Log, Move, Report, Role, Session, Settings, Side,
        TurnOrder,
    },
};

#[derive(Arbitrary, Debug)]
enum Step {
    Bytes(Vec<u8>),
    /// Well-formed messages, which take a game further than random bytes do.
    Shot(i8, i8),
    Answer(bool),
    LineFeed,
    Silence,
    Greet,
    /// Our shot or answer, whichever is due.
    Move(u8),
    Setting(u8),
    Resign,
    Abandon,
    GiveUp,
    HangUp,
}

fuzz_target!(|input: (bool, [u8; 3], Vec<Step>)| {
    let (listens, fixes, steps) = input;
    let role = if listens { Role::Listener } else { Role::Connector };
    let settings = fixes.map(fix).into_iter().fold(Settings::default(), Settings::with);
    let (log, sent) = run(role, settings, &steps, usize::MAX);
    assert_eq!((log.clone(), sent.clone()), run(role, settings, &steps, 1));

    let allowed = |byte: &u8| b"Ada0123456789,-\n".contains(byte) || *byte <= 5;
    assert!(sent.iter().all(allowed), "{}", sent.escape_ascii());
    let saved = serde_json::to_string(&log).unwrap();
    assert_eq!(serde_json::from_str::<Log>(&saved).unwrap(), log);
    let entries = log.entries().iter().map(ToString::to_string);
    let text: String = entries.chain([Report::new(&[&log]).to_string()]).collect();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
});

fn run(role: Role, settings: Settings, steps: &[Step], piece: usize) -> (Log, Vec<u8>) {
    let mut session = Session::new(role, Name::clean("Ada"), settings);
    for step in steps {
        let mut receive = |bytes: &[u8]| {
            for part in bytes.chunks(piece) {
                session.receive(part);
            }
        };
        match *step {
            Step::Bytes(ref bytes) => receive(bytes),
            Step::Shot(x, y) => receive(format!("{},{}", x % 12, y % 12).as_bytes()),
            Step::Answer(hit) => receive(&[b'0' + u8::from(hit)]),
            Step::LineFeed => receive(b"\n"),
            Step::Silence => session.silence(),
            Step::Greet => session.greet(),
            Step::Move(choice) => play(&mut session, choice),
            Step::Setting(n) => _ = session.play(Move::Setting(fix(n))),
            Step::Resign => _ = session.play(Move::Resign),
            Step::Abandon => session.abandon(),
            Step::GiveUp => session.give_up(),
            Step::HangUp => session.hang_up(),
        }
        let turns = session.log().turns();
        assert!(!session.is_stopped() || turns.due() == Due::Nothing, "stopped with a move due");
        assert_ne!(turns.due(), Due::Defeat(Side::Us), "our -1,-1 goes out by itself");
    }
    let sent = std::iter::from_fn(|| session.take_output()).flatten().collect();
    (session.log().clone(), sent)
}

/// A move that is due is never refused.
fn play(session: &mut Session, choice: u8) {
    let turns = session.log().turns();
    let play = match turns.due() {
        Due::Answer(Side::Us) => Some(Move::Answer(choice > 127)),
        Due::Shot(Side::Us) => {
            turns.shot_mask(Side::Them).unknown().cycle().nth(choice.into()).map(Move::Shot)
        }
        _ => None,
    };
    if let Some(play) = play {
        session.play(play).unwrap();
    }
}

fn fix(n: u8) -> Fix {
    let all = [
        Fix::Framing(Framing::Auto),
        Fix::Framing(Framing::Lines),
        Fix::Framing(Framing::Raw),
        Fix::Framing(Framing::JavaUtf),
        Fix::Base(Base::One),
        Fix::First(Role::Connector),
        Fix::First(Role::Listener),
        Fix::Turns(TurnOrder::Alternate),
        Fix::Turns(TurnOrder::HitAgain),
        Fix::Defeat(Defeat::InsteadOfHit),
    ];
    all[usize::from(n) % all.len()]
}
