//! Any events, from either side and in any order. A refused one must change nothing, an outcome
//! must stand, and the other side's copy of the game must agree.
#![no_main]

use libfuzzer_sys::{
    arbitrary::{self, Arbitrary},
    fuzz_target,
};
use serde_json::{Value, json};
use shared::battleship::{
    Fleet,
    tcp::{Due, Entry, Illegal, Log, Outcome, Report, Role, Settings, Side},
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
    let [mut ours, mut theirs] =
        [Role::Connector, Role::Listener].map(|role| Log::new(role, Settings::default()));
    for (from, name) in [(Side::Us, "Ada"), (Side::Them, "Bob")] {
        record([&mut ours, &mut theirs], from, &json!({"name": name})).unwrap();
    }
    for (is_ours, step) in steps {
        let before = ours.turns().clone();
        let due = before.due().side().filter(|_| matches!(step, Step::Due(..)));
        let from = due.unwrap_or(if is_ours { Side::Us } else { Side::Them });
        let result = record([&mut ours, &mut theirs], from, &event(&step, before.due()));

        let (now, mirror) = (ours.turns(), theirs.turns());
        assert!(result.is_ok() || *now == before);
        assert!(before.outcome().is_none_or(|outcome| now.outcome() == Some(outcome)));
        assert!(now.due() != Due::Nothing || now.outcome().is_some());
        assert_eq!(now.due().side().map(Side::other), mirror.due().side());
        let loser = |outcome: Option<Outcome>| outcome.and_then(Outcome::loser);
        assert_eq!(loser(now.outcome()).map(Side::other), loser(mirror.outcome()));
        assert!([Side::Us, Side::Them].iter().all(|&s| now.shot_mask(s).hits() <= Fleet::CELLS));
        now.suspects();
    }
    Report::new(&[&ours, &theirs]).to_string();
});

/// Gives the event to both logs, each from its own side.
fn record([ours, theirs]: [&mut Log; 2], from: Side, event: &Value) -> Result<(), Illegal> {
    let entry = json!({"n": ours.last() + 1, "millis": 0, "from": from, "event": event});
    let entry: Entry = serde_json::from_value(entry).unwrap();
    let result = theirs.replay(Entry { from: from.other(), ..entry.clone() });
    assert_eq!(ours.replay(entry), result);
    result
}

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
