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
