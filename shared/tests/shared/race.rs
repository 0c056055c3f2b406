//! Races and challenges, through the room's JSON.

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use shared::{
    ErrorCode, KeyHash, Name, Refusal, Token,
    mastermind::{Board, Line, message::Day},
    room::{Detail, Event, Room, ViewContext},
};

const SECRET: [u8; 4] = [3, 5, 2, 5];
const COUNTDOWN: i64 = 3000;

struct Hall {
    room: Room,
    events: Vec<Event>,
    now: i64,
    rng: StdRng,
}

fn key(n: usize) -> KeyHash {
    format!("{n:032x}").parse::<Token>().unwrap().into()
}

fn view(room: &Room, you: Option<usize>, detail: Detail, now: i64) -> Value {
    json!(room.view(
        you,
        None,
        ViewContext {
            id: [0; 16].into(),
            today: Day(0),
            code: None,
            link: "",
            is_here: &|_| true,
            now,
            detail
        }
    ))
}

fn column(game: &Value, field: &str) -> Value {
    game["standings"].as_array().unwrap().iter().map(|line| line[field].clone()).collect()
}

impl Hall {
    fn open(game: Value, players: usize) -> Result<Self, Refusal> {
        let (room, event) =
            Room::open(serde_json::from_value(game).unwrap(), key(0), Name::clean("Host"), 0)?;
        let mut hall = Self { room, events: vec![event], now: 0, rng: crate::rng(1) };
        for n in 1..=players {
            hall.join(n, "Sam")?;
        }
        Ok(hall)
    }

    fn join(&mut self, n: usize, name: &str) -> Result<(), Refusal> {
        self.events.extend(self.room.join(key(n), Some(Name::clean(name)), self.now)?.1);
        Ok(())
    }

    fn act(&mut self, seat: usize, action: Value) -> Result<(), ErrorCode> {
        let n = view(&self.room, Some(seat), Detail::Update, 0)["acted"].as_u64().unwrap() as u32;
        let action = serde_json::from_value(action).unwrap();
        let event = self.room.act(seat, n, action, self.now, &mut self.rng);
        self.events.extend(event.map_err(|refusal| refusal.code())?);
        Ok(())
    }

    fn begin(&mut self) {
        self.act(0, json!({"secret": SECRET})).unwrap();
        self.act(0, json!("start")).unwrap();
        self.now += COUNTDOWN;
    }

    /// A second for each guess.
    fn win(&mut self, seat: usize, guesses: usize) {
        for n in 1..=guesses {
            self.now += 1000;
            self.act(seat, json!({"guess": if n == guesses { SECRET } else { [1, 1, 2, 2] }}))
                .unwrap();
        }
    }

    fn game(&self, you: Option<usize>) -> Value {
        view(&self.room, you, Detail::Whole, self.now)["game"].clone()
    }
}

#[test]
fn rounds_end_in_three_ways_and_add_up_by_guesses_and_then_time() {
    let mut hall = Hall::open(json!({"kind": "race", "rounds": 3, "seconds": 60}), 3).unwrap();
    hall.begin();
    for (seat, guesses) in [(1, 3), (2, 2), (3, 2)] {
        hall.win(seat, guesses);
    }
    let game = hall.game(None);
    assert_eq!((&game["phase"], &game["secret"]), (&json!("between"), &json!(SECRET)));
    assert_eq!(column(&game, "name"), json!(["Sam 2", "Sam 3", "Sam"]));

    hall.begin();
    hall.win(1, 1);
    hall.join(4, "Late").unwrap();
    hall.win(4, 1);
    assert_eq!(hall.game(None)["wait"], 58_000);
    hall.now += 58_000;
    assert_eq!(hall.act(2, json!({"guess": SECRET})), Err(ErrorCode::GameOver));
    let totals = [(4, 4000), (10, 9000), (11, 65_000), (11, 67_000)];
    let totals = totals.map(|(guesses, millis)| json!({"guesses": guesses, "millis": millis}));
    assert_eq!(column(&hall.game(None), "total"), json!(totals));

    hall.begin();
    hall.act(0, json!("end")).unwrap();
    assert_eq!(hall.game(None)["phase"], "over");
    assert_eq!(hall.join(5, "Too late").unwrap_err().code(), ErrorCode::GameOver);
}

#[test]
fn a_latecomer_gets_their_own_attempt_after_the_clock_steps_back() {
    let mut hall = Hall::open(json!({"kind": "race", "rounds": 2, "seconds": 1}), 1).unwrap();
    hall.begin();
    hall.now += 1000;
    hall.join(2, "Too late").unwrap();
    hall.now -= 1;
    hall.join(3, "In time").unwrap();
    let game = &view(&hall.room, None, Detail::Whole, hall.now)["game"];
    assert_eq!(column(game, "player"), json!([1, 3]));
    assert_eq!(hall.act(3, json!({"guess": SECRET})), Ok(()));
}

#[test]
fn the_host_races_by_choice_and_never_on_their_own_secret() {
    let mut hall = Hall::open(json!({"kind": "race"}), 0).unwrap();
    assert_eq!(hall.act(0, json!("start")), Err(ErrorCode::OutOfTurn));
    hall.act(0, json!({"race": true})).unwrap();
    hall.join(1, "Ada").unwrap();
    hall.begin();
    assert_eq!(hall.act(0, json!({"guess": SECRET})), Err(ErrorCode::OutOfTurn));
    hall.act(1, json!("resign")).unwrap();
    hall.act(0, json!("start")).unwrap();
    assert_eq!(hall.act(0, json!({"guess": SECRET})), Err(ErrorCode::OutOfTurn));
    hall.now += COUNTDOWN;
    hall.act(0, json!({"guess": SECRET})).unwrap();
}

#[test]
fn only_the_host_locks_and_removes_and_a_removed_name_is_gone() {
    let mut hall = Hall::open(json!({"kind": "race"}), 1).unwrap();
    hall.join(2, "Rude").unwrap();
    for action in [json!("start"), json!("end"), json!({"lock": true}), json!({"remove": 2})] {
        assert_eq!(hall.act(1, action), Err(ErrorCode::Forbidden));
    }
    hall.act(0, json!({"lock": true})).unwrap();
    assert_eq!(hall.join(3, "Eve").unwrap_err().code(), ErrorCode::Forbidden);
    hall.join(1, "Ada").unwrap();
    hall.begin();
    hall.win(1, 1);
    hall.act(0, json!({"remove": 2})).unwrap();
    assert_eq!(hall.game(None)["phase"], "between");
    assert_eq!(hall.join(2, "Rude").unwrap_err().code(), ErrorCode::Forbidden);
    assert!(!view(&hall.room, None, Detail::Whole, hall.now).to_string().contains("Rude"));
}

#[test]
fn a_room_that_breaks_a_rule_is_not_opened() {
    for (game, words) in [
        (json!({"kind": "race", "rounds": 0}), "1 to 20 rounds"),
        (json!({"kind": "race", "seconds": 0}), "seconds"),
        (json!({"kind": "race", "secret": [1, 2, 3, 7]}), "no colour 7"),
        (json!({"kind": "challenge", "secret": [1, 2, 3]}), "4 pegs"),
        (json!({"kind": "challenge", "secret": SECRET, "guesses": [SECRET, SECRET]}), "finished"),
    ] {
        let refusal = Hall::open(game, 0).err().unwrap().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_challenge_shows_its_boards_to_those_who_have_finished() {
    let sent = json!({"kind": "challenge", "secret": SECRET, "guesses": [[1, 2, 3, 4], SECRET], "millis": 9000});
    let mut hall = Hall::open(sent, 0).unwrap();
    hall.now = 1 << 40;
    hall.join(1, "Bob").unwrap();
    hall.win(1, 2);
    let game = hall.game(Some(1));
    assert_eq!(
        (column(&game, "name"), column(&game, "millis")),
        (json!(["Bob", "Host"]), json!([2000, 9000]))
    );
    assert_eq!(
        game["standings"][1]["rows"][0],
        json!({"pegs": [1, 2, 3, 4], "black": 0, "white": 2})
    );
    assert_eq!(game["standings"], hall.game(Some(0))["standings"]);
}

#[test]
fn a_large_race_lists_its_leaders_and_the_viewer() {
    let mut hall = Hall::open(json!({"kind": "race"}), 500).unwrap();
    hall.begin();
    for seat in 1..=20 {
        hall.win(seat, 8);
    }
    let update = view(&hall.room, Some(500), Detail::Update, hall.now);
    assert_eq!(column(&update["game"], "place"), (1..=15).chain([21]).collect::<Value>());
    assert!(update.to_string().len() < 3150, "{update}");
    assert_eq!(
        view(&hall.room, Some(500), Detail::Leaders, hall.now)["players"][500]["name"],
        "Sam 500"
    );
}

/// Every list of four numbers under a key that holds a code.
fn codes(value: &Value, found: &mut Vec<Value>) {
    match value {
        Value::Array(items) if items.len() == 4 && items.iter().all(Value::is_u64) => {
            found.push(value.clone())
        }
        Value::Array(items) => {
            for item in items.iter() {
                codes(item, found);
            }
        }
        Value::Object(fields) => {
            for field in fields.values() {
                codes(field, found);
            }
        }
        _ => {}
    }
}

#[test]
fn whatever_is_done_no_code_shows_early_and_the_events_replay() {
    let (mut hidden, mut shown) = (0, 0);
    for seed in 0..60 {
        let rng = &mut crate::rng(seed);
        let kind = if seed % 3 == 0 { "challenge" } else { "race" };
        let mut hall =
            Hall::open(json!({"kind": kind, "secret": SECRET, "rounds": 4, "seconds": 40}), 2)
                .unwrap();
        for _ in 0..150 {
            let (seat, code) =
                (rng.random_range(0..hall.room.seats()), Board::CLASSIC.random_code(rng));
            let rare = [
                json!("end"),
                json!("resign"),
                json!("rematch"),
                json!({"remove": rng.random_range(0..9)}),
                json!({"secret": code}),
                json!({"race": rng.random::<bool>()}),
                json!({"lock": rng.random::<bool>()}),
            ];
            let action = match rng.random_range(0..10) {
                0 => rare.choose(rng).unwrap().clone(),
                1 | 2 => json!("start"),
                _ => json!({"guess": code}),
            };
            hall.now += rng.random_range(0..2000);
            let before = hall.game(Some(seat));
            assert!(hall.act(seat, action).is_ok() || hall.game(Some(seat)) == before);
            let _ = hall.join(rng.random_range(0..5), "Sam");
            for viewer in (0..hall.room.seats()).map(Some).chain([None]) {
                let (mut game, mut found) = (hall.game(viewer), Vec::new());
                if matches!(game["phase"].as_str(), Some("between" | "over")) {
                    let lines = game["standings"].as_array().unwrap().iter();
                    let unfinished =
                        lines.filter(|line| kind == "challenge" && line["millis"].is_null());
                    codes(&unfinished.cloned().collect(), &mut found);
                    shown += usize::from(game["secret"].is_array());
                } else {
                    assert!(viewer.is_some() || game["rows"] == json!([]));
                    game["rows"].take();
                    codes(&game, &mut found);
                    hidden += 1;
                }
                assert_eq!(found, [] as [Value; 0], "seed {seed}: {game}");
            }
        }
        let stored: Vec<Event> = serde_json::from_value(json!(hall.events)).unwrap();
        let replayed = Room::replay(stored).unwrap();
        assert_eq!(
            view(&replayed, Some(1), Detail::Whole, hall.now),
            view(&hall.room, Some(1), Detail::Whole, hall.now)
        );
    }
    assert!(hidden > 5000 && shown > 5000, "{hidden} and {shown}");
}

#[test]
fn a_line_is_read_as_people_type_it() {
    let guess = Ok(Line::Guess(Board::CLASSIC.code(&[1, 1, 2, 2]).unwrap()));
    for text in ["1122", " 1 1 2 2\r\n", "1,1,2,2", "\u{feff}1122\n", "[1, 1, 2, 2]"] {
        assert_eq!(text.parse(), guess, "{text:?}");
    }
    assert_eq!(" nAmE\tZoë Ng \r\n".parse(), Ok(Line::Name(Name::clean("Zoë Ng"))));
    for (text, words) in [
        ("", "1122"),
        ("112", "4 pegs"),
        ("1127", "no colour 7"),
        ("name", "NAME Ada"),
        ("new game", "NEW"),
    ] {
        assert!(text.parse::<Line>().unwrap_err().to_string().contains(words), "{text:?}");
    }
}

#[test]
fn equal_scores_share_a_place_and_only_a_crack_wins() {
    for (winners, places) in [(vec![], [1, 1, 1]), (vec![2, 3], [1, 1, 3])] {
        let mut hall = Hall::open(json!({"kind": "race", "rounds": 5}), 3).unwrap();
        hall.begin();
        for &seat in &winners {
            hall.act(seat, json!({"guess": SECRET})).unwrap();
        }
        assert_eq!(hall.game(None)["winners"], json!([]));
        hall.act(0, json!("finish")).unwrap();
        let game = hall.game(None);
        assert_eq!(
            json!([game["phase"], game["rounds"], game["winners"], column(&game, "place")]),
            json!(["over", 1, winners, places])
        );
    }
}

#[test]
fn a_racing_host_who_sets_a_secret_gets_the_others_mean_for_that_round() {
    let mut hall = Hall::open(json!({"kind": "race"}), 2).unwrap();
    for action in [json!({"race": true}), json!("start"), json!("end")] {
        hall.act(0, action).unwrap();
    }
    hall.begin();
    hall.win(1, 2);
    hall.win(2, 4);
    let game = hall.game(None);
    assert_eq!(
        (column(&game, "player"), &game["standings"][1]["score"]),
        (json!([1, 0, 2]), &json!({"guesses": 3, "millis": 4000}))
    );
}

#[test]
fn the_host_renames_restores_and_hides_names_at_any_time() {
    let mut hall = Hall::open(json!({"kind": "race", "rounds": 1, "name": "7b"}), 2).unwrap();
    hall.begin();
    hall.win(1, 2);
    hall.act(0, json!({"remove": 1})).unwrap();
    assert_eq!(hall.game(Some(1))["removed"], true);
    hall.act(0, json!({"restore": 1})).unwrap();
    hall.win(2, 3);
    assert_eq!(
        hall.act(2, json!({"rename": {"player": 1, "name": "x"}})),
        Err(ErrorCode::Forbidden)
    );
    hall.act(0, json!({"rename": {"player": 1, "name": "Ada"}})).unwrap();
    hall.join(1, "Rude").unwrap();
    hall.act(0, json!({"nicknames": true})).unwrap();
    let game = hall.game(None);
    assert_eq!(
        json!([game["name"], game["winners"], column(&game, "name")]),
        json!(["7b", [1], ["Ada", "Keen Heron"]])
    );
}

#[test]
fn hard_mode_takes_just_the_codes_that_can_be_the_secret() {
    let mut hall = Hall::open(json!({"kind": "race", "hard": true}), 20).unwrap();
    hall.begin();
    let secret = Board::CLASSIC.code(&SECRET).unwrap();
    for seat in 1..=20 {
        let mut guesses = Vec::new();
        for _ in 0..60 {
            let guess = Board::CLASSIC.random_code(&mut hall.rng);
            let fits = guesses.iter().all(|&earlier| guess.score(earlier) == secret.score(earlier));
            if guess != secret && guesses.len() < 7 {
                assert_eq!(
                    hall.act(seat, json!({"guess": guess})),
                    if fits { Ok(()) } else { Err(ErrorCode::BadGuess) }
                );
                guesses.extend(fits.then_some(guess));
            }
        }
        assert_eq!(hall.game(Some(seat))["rows"].as_array().unwrap().len(), guesses.len());
    }
}
