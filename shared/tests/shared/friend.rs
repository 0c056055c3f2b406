use serde_json::json;
use shared::{
    Name,
    battleship::{Fleet, Illegal, Log, Move, Reveal, Role, Side, Verification},
};

use crate::rng;

#[test]
fn a_reveal_is_checked_against_the_commitment_and_the_answers() {
    let mut rng = rng(1);
    let reveal = Reveal::new(Fleet::random(&mut rng), &mut rng);
    let cell = reveal.fleet().ships()[0].bow();
    let verify = |answer, shown: Reveal| {
        let mut log = Log::introduced(Role::Connector, &Name::clean("Ada"), &Name::clean("Bob"));
        log.play(0, Side::Us, Move::Shot(cell)).unwrap();
        assert_eq!(log.play(0, Side::Us, Move::Answer(answer)), Err(Illegal::OutOfTurn));
        log.play(0, Side::Them, Move::Answer(answer)).unwrap();
        shown.verify(reveal.commitment(), log.turns())
    };
    assert_eq!(verify(true, reveal), Verification::Honest);
    assert_eq!(verify(false, reveal), Verification::FalseAnswer(cell));
    assert_eq!(verify(true, Reveal::new(reveal.fleet(), &mut rng)), Verification::OtherFleet);
}

/// Scripts make their own commitments. This one is from Python, by the recipe in `docs/api.md`:
/// `hashlib.sha256(bytes(range(16)) + bytes([3, 7, 4, 0, 1, 2, 2, 1]))`.
#[test]
fn a_commitment_has_its_known_answer() {
    let reveal: Reveal = serde_json::from_value(json!({
        "fleet": [
            {"bow": {"x": 3, "y": 7}, "length": 4, "vertical": false},
            {"bow": {"x": 1, "y": 2}, "length": 2, "vertical": true},
        ],
        "salt": "000102030405060708090a0b0c0d0e0f",
    }))
    .unwrap();
    assert_eq!(
        json!(reveal.commitment()),
        "bafff0ed89a1f4baf640eb76738b3d7a207fda3815023ab23366ac54db174e5b"
    );
}
