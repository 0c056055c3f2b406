//! Battleship's rules, ships and battles, in the player's words.

use client::battleship::{Battle, Headline, Report, Step, Verdict, Who};
use shared::battleship::{
    engine::Level,
    referee::{Ending, RuleSet, Rules, Seat, Turn},
};

pub(super) const LEVELS: [(Level, &str); 3] =
    [(Level::Easy, "Easy"), (Level::Medium, "Medium"), (Level::Hard, "Hard")];

/// Every ship that any fleet has, the longest first.
pub(super) const SHIPS: [&str; 11] = [
    "Carrier",
    "Battleship",
    "Cruiser",
    "Submarine",
    "Destroyer",
    "Corvette",
    "Minesweeper",
    "Gunboat",
    "Cutter",
    "Tug",
    "Launch",
];

/// Which of [`SHIPS`] is number `ship` of its fleet.
pub(super) fn kind(rules: Rules, ship: usize) -> usize {
    let kind = match rules.set() {
        RuleSet::Standard => ship,
        RuleSet::TenShips => 1 + ship,
        _ => 1 + 3 * ship,
    };
    kind.min(SHIPS.len() - 1)
}

pub(super) fn set_name(set: RuleSet) -> &'static str {
    match set {
        RuleSet::Standard => "Standard",
        RuleSet::TenShips => "Ten ships",
        _ => "Classroom",
    }
}

/// `name`, and the rule set unless that is the first.
pub(crate) fn titled(name: &str, set: RuleSet) -> String {
    if set == RuleSet::Classroom { name.into() } else { format!("{name} · {}", set_name(set)) }
}

/// All that a player needs to know.
pub(super) fn describe(rules: Rules) -> String {
    let fleet = match rules.set() {
        RuleSet::Standard => "five ships, of 5, 4, 3, 3 and 2 cells",
        RuleSet::TenShips => "a ship of 4 cells, two of 3, three of 2 and four of 1",
        _ => "a ship of 4 and a ship of 2",
    };
    let apart =
        if rules.ships_may_touch() { "" } else { " Ships may not touch, even at a corner." };
    let turns = match rules.turns() {
        Turn::HitAgain => " A hit earns another shot.",
        Turn::Salvo => " A turn is a salvo: one shot for each of your ships afloat.",
        _ => "",
    };
    let sunk = if rules.announces_sinking() { " A sunk ship is shown." } else { "" };
    format!("{} rules: {fleet}.{apart}{turns}{sunk}", set_name(rules.set()))
}

/// Why a ship cannot go where number `other` lies.
pub(super) fn in_the_way(rules: Rules, other: usize) -> String {
    let rule = match rules.ships_may_touch() {
        true => "Ships may touch, but not overlap.",
        false => "Ships may not touch, even at a corner.",
    };
    format!("The {} is in the way. {rule}", SHIPS[kind(rules, other)])
}

/// The set, and how these rules differ from it.
pub(super) fn short(rules: Rules) -> String {
    let usual = Rules::of(rules.set());
    let turns = ["one shot each", "another shot after a hit", "salvo"][rules.turns() as usize];
    let touching = if rules.ships_may_touch() { "touching" } else { "no touching" };
    let options = [
        (rules.turns() != usual.turns(), turns),
        (rules.ships_may_touch() != usual.ships_may_touch(), touching),
    ];
    std::iter::once(set_name(rules.set()))
        .chain(options.into_iter().filter_map(|(differs, words)| differs.then_some(words)))
        .collect::<Vec<_>>()
        .join(", ")
}

pub(super) fn at_device(seat: Seat) -> &'static str {
    ["Player 1", "Player 2"][seat]
}

/// Such as "0:27" or "2 d 23 h".
pub(super) fn clock(millis: u32) -> String {
    match millis.div_ceil(1000) {
        seconds @ ..=3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds @ ..86_400 => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{} d {} h", seconds / 86_400, seconds / 3600 % 24),
    }
}

/// At the start of a sentence.
fn subject(who: &Who) -> &str {
    match who {
        Who::You => "You",
        Who::Named(name) => name.as_str(),
        Who::AtDevice(seat) => at_device(*seat),
        Who::Computer => "The computer",
        Who::Peer => "The peer",
    }
}

/// Within one.
pub(super) fn object(who: &Who) -> &str {
    if *who == Who::You { "you" } else { subject(who) }
}

/// A grid's name, and its heading.
pub(super) fn waters(battle: &Battle, side: usize) -> (String, String) {
    let owner = subject(&battle.sides[side]);
    match (&battle.sides[0], side) {
        (Who::You, 0) => ("Your waters".into(), "Your waters".into()),
        (Who::You, _) => ("Enemy waters".into(), format!("Enemy waters · {owner}")),
        _ => (format!("{owner}'s waters"), format!("{owner}'s waters")),
    }
}

pub(super) fn headline(battle: &Battle) -> String {
    let side = |ours: bool| &battle.sides[usize::from(!ours)];
    match battle.headline {
        Headline::PlacingFleets => "The fleets are being placed…".into(),
        Headline::OpponentPlacing => format!("{} is placing the ships…", subject(side(false))),
        Headline::Turn { ours } if *side(ours) == Who::You => "Your turn".into(),
        Headline::Turn { ours } => format!("{} is aiming…", subject(side(ours))),
        Headline::Away { ours } => format!("{} is away", subject(side(ours))),
        Headline::AwaitingAnswer => "Waiting for the answer…".into(),
        Headline::PassDevice => format!("Now it is {}'s turn", subject(side(false))),
        Headline::Ending => "Ending the game…".into(),
        Headline::Paused => "Paused".into(),
        Headline::Reconnecting => "Reconnecting…".into(),
        Headline::Stopped => "The game stopped".into(),
        Headline::Ended { ending, ours } => {
            let (by, other) = (side(ours), side(!ours));
            let verdict =
                if *by == Who::You { "You lost".into() } else { format!("{} won", subject(other)) };
            match ending {
                Ending::Sunk => verdict,
                Ending::Resigned => format!("{verdict}: {} resigned", object(by)),
                Ending::Timeout => format!("{verdict}: {} ran out of time", object(by)),
                Ending::Abandoned => format!("{} left: {} stayed away", subject(other), object(by)),
                Ending::Cancelled => format!("{} called the game off", subject(by)),
            }
        }
    }
}

/// Of one side's last turn.
pub(super) fn report(battle: &Battle, side: usize) -> String {
    let result = |&Report { at, on_wire, hit, sunk }: &Report| {
        let wire = on_wire.map(|wire| format!(" ({},{})", wire.x, wire.y)).unwrap_or_default();
        let sank = sunk
            .map(|ship| format!(", and sank the {}", SHIPS[kind(battle.rules, ship)]))
            .unwrap_or_default();
        format!("{at}{wire}: {}{sank}", if hit { "hit" } else { "miss" })
    };
    let shots = &battle.reports[side];
    let misses = shots.iter().filter(|shot| !shot.hit).count();
    // Ten answers would push a phone's grid off its screen, and the grid shows them.
    let mut results: Vec<String> =
        shots.iter().filter(|shot| misses < 2 || shot.hit).map(result).collect();
    if misses >= 2 {
        results.push(format!(
            "{misses} {}cells: all misses",
            if results.is_empty() { "" } else { "other " }
        ));
    }
    if results.is_empty() {
        String::new()
    } else {
        format!("{} shot at {}.", subject(&battle.sides[side]), results.join("; "))
    }
}

/// Number `n` of `count`, from 0.
pub(super) fn step(
    &Step { ref chances, shot, best, is_in_salvo, hit, .. }: &Step,
    n: usize,
    count: usize,
) -> String {
    let (own, other) = (chances.percent(shot), chances.percent(best));
    let about = if chances.exact { "" } else { "about " };
    let rival = if is_in_salvo { "a likelier cell" } else { "the likeliest" };
    let verdict = match best == shot {
        _ if !chances.fit_a_fleet() => "By then, no legal fleet fitted the answers.".into(),
        true if is_in_salvo => format!("At {about}{own}%, it belonged in the salvo."),
        true => format!("At {about}{own}%, no cell was likelier."),
        false if own == other => format!("At {about}{own}%, it was all but as likely as {best}."),
        false => format!("It had {about}{own}%; {rival} was {best}, with {other}%."),
    };
    format!("Shot {} of {count}: {shot}, a {}. {verdict}", n + 1, if hit { "hit" } else { "miss" })
}

pub(super) fn verdict(Verdict { skill, worth, hits }: Verdict) -> String {
    let tenths = |n: u32| format!("{}.{}", n / 10, n % 10);
    let luck = format!(
        "{}{}",
        if 10 * hits < worth { "−" } else { "+" },
        tenths(worth.abs_diff(10 * hits))
    );
    format!(
        "Skill {skill}%: the shots had that much of the best chances on offer. Luck {luck}: they were worth {} hits, and made {hits}.",
        tenths(worth)
    )
}
