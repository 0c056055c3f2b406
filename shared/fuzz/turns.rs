//! Any events, from either side and in any order. A refused one must change nothing, an outcome
//! must stand, and the other side's copy of the game must agree.
#![no_main]

use libfuzzer_sys::{
    arbitrary::{self, Arbitrary},
    fuzz_target,
};
use serde_json::{Value, json};
use shared::{
    Name,
    battleship::{Due, Entry, Fleet, Log, Outcome, Report, Role, Side},
};

#[derive(Arbitrary, Debug)]
enum Step {
    /// A shot or an answer of the side whose move it is, which takes a game further.
    Due(u8, bool),
    Shot(i32, i32),
    Answer(bool),
    Defeat,
    Resign,
    End,
    HitAgain(bool),
    ListenerFirst(bool),
}

fuzz_target!(|steps: Vec<(bool, Step)>| {
    let names = [Name::clean("Ada"), Name::clean("Bob")];
    let mut ours = Log::introduced(Role::Connector, &names[0], &names[1]);
    let mut theirs = Log::introduced(Role::Listener, &names[1], &names[0]);
    for (is_ours, step) in steps {
        let before = ours.turns().clone();
        let due = before.due().side().filter(|_| matches!(step, Step::Due(..)));
        let from = due.unwrap_or(if is_ours { Side::Us } else { Side::Them });
        let event = event(&step, before.due());
        let entry = json!({"n": ours.last() + 1, "millis": 0, "from": from, "event": event});
        let entry: Entry = serde_json::from_value(entry).unwrap();
        let result = theirs.replay(entry.mirrored());
        assert_eq!(ours.replay(entry), result);

        let (now, mirror) = (ours.turns(), theirs.turns());
        assert!(result.is_ok() || *now == before);
        assert!(before.outcome().is_none_or(|outcome| now.outcome() == Some(outcome)));
        assert!(now.due() != Due::Nothing || now.outcome().is_some());
        assert_eq!(now.due().side().map(Side::other), mirror.due().side());
        let loser = |outcome: Option<Outcome>| outcome.and_then(Outcome::loser);
        assert_eq!(loser(now.outcome()).map(Side::other), loser(mirror.outcome()));
        assert!([Side::Us, Side::Them].iter().all(|&s| now.waters(s).hits() <= Fleet::CELLS));
        now.suspects();
    }
    Report::new(&[&ours, &theirs]).to_string();
});

fn event(step: &Step, due: Due) -> Value {
    match *step {
        Step::Due(_, hit) if matches!(due, Due::Answer(_)) => json!({"answer": hit}),
        Step::Due(cell, _) => json!({"shot": {"x": cell % 10, "y": cell / 10 % 11}}),
        Step::Shot(x, y) => json!({"shot": {"x": x, "y": y}}),
        Step::Answer(hit) => json!({"answer": hit}),
        Step::Defeat => json!("defeat"),
        Step::Resign => json!("resign"),
        Step::End => json!("end"),
        Step::HitAgain(on) => {
            json!({"setting": {"turns": if on { "hit-again" } else { "alternate" }}})
        }
        Step::ListenerFirst(on) => {
            json!({"setting": {"first": if on { "listener" } else { "connector" }}})
        }
    }
}
