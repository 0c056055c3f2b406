//! From what a person typed at each prompt to answers that fit any game.

use lazy_regex::{regex, regex_replace, regex_replace_all};
use shared::battleship::{Point, tcp::Base};

use crate::text::{one_line, printable};

/// With fewer different shots, a reply could follow them by chance.
const LEAST_SHOTS: usize = 3;
/// Of the output since the last reply, only the end can be a prompt.
const KEPT_BYTES: usize = 4096;

#[derive(Default)]
pub(super) struct Transcript {
    /// Since the last reply.
    output: Vec<u8>,
    exchanges: Vec<Exchange>,
    /// The program's, counted from 0.
    shots: Vec<Point>,
    pub(super) is_game_over: bool,
}

struct Exchange {
    /// As a regular expression. It is empty if nothing was printed.
    prompt: String,
    reply: String,
    /// The place of the shot that came next.
    shot: usize,
    is_after_the_game: bool,
}

pub(super) struct Answer {
    pub(super) prompt: String,
    pub(super) replies: Vec<String>,
}

impl Transcript {
    pub(super) fn note_output(&mut self, bytes: &[u8]) {
        self.output.extend(bytes);
        self.output.drain(..self.output.len().saturating_sub(KEPT_BYTES));
    }

    pub(super) fn note_shots(&mut self, all: impl Iterator<Item = Point>) {
        self.shots = all.collect();
    }

    pub(super) fn note_reply(&mut self, reply: String) {
        self.exchanges.push(Exchange {
            prompt: pattern(&self.prompt()),
            reply,
            shot: self.shots.len(),
            is_after_the_game: self.is_game_over,
        });
        self.output.clear();
    }

    /// The last line that has words, since a bare "> " could ask for anything.
    pub(super) fn prompt(&self) -> String {
        let text = printable(&self.output);
        let mut lines = text.lines().rev().map(one_line).filter(|line| !line.is_empty());
        lines
            .clone()
            .take(2)
            .find(|line| line.contains(char::is_alphabetic))
            .or_else(|| lines.next())
            .unwrap_or_default()
    }

    /// With what the person should know of them.
    pub(super) fn answers(&self, base: Base) -> (Vec<Answer>, Vec<String>) {
        let (mut answers, mut warnings) = (Vec::<Answer>::new(), Vec::new());
        for first in &self.exchanges {
            if first.prompt.is_empty() {
                warnings.push(format!("Your program read \"{}\" without a prompt, which cannot be recorded. Have it print one.", one_line(&first.reply)));
            } else if answers.iter().all(|known| known.prompt != first.prompt) {
                let same: Vec<&Exchange> = self
                    .exchanges
                    .iter()
                    .filter(|other| other.prompt == first.prompt && !other.is_after_the_game)
                    .collect();
                let mut replies: Vec<String> = match self.shot_template(&same, base) {
                    Some(template) => vec![template],
                    None if first.is_after_the_game => vec![accepting(&first.reply)],
                    None => same.iter().map(|exchange| exchange.reply.clone()).collect(),
                };
                if replies.windows(2).all(|pair| pair[0] == pair[1]) {
                    replies.truncate(1);
                }
                answers.push(Answer { prompt: first.prompt.clone(), replies });
            }
        }
        // The first that matches is used, and "Port:" matches "Host and port:" too.
        answers.sort_by_key(|answer| std::cmp::Reverse(answer.prompt.len()));
        (answers, warnings)
    }

    /// The reply with placeholders, if the replies to this prompt became the program's shots.
    fn shot_template(&self, exchanges: &[&Exchange], base: Base) -> Option<String> {
        // Of several tries at one shot, the last was taken.
        let last_tries =
            exchanges.chunk_by(|one, next| one.shot == next.shot).filter_map(|tries| tries.last());
        let samples: Vec<(Vec<&str>, Point)> = last_tries
            .filter_map(|last| Some((parts(&last.reply), *self.shots.get(last.shot)?)))
            .collect();
        let (model, _) = samples.last().filter(|_| samples.len() >= LEAST_SHOTS)?;
        let placeholder = |place: usize| {
            let fits = |form: usize| {
                samples
                    .iter()
                    .filter(|(parts, shot)| {
                        parts.get(place).is_some_and(|part| {
                            part.eq_ignore_ascii_case(&spellings(*shot, base)[form])
                        })
                    })
                    .count()
            };
            let best = (0..FORMS.len())
                .max_by_key(|&form| fits(form))
                .filter(|&form| 3 * fits(form) > 2 * samples.len())?;
            Some(if model[place].starts_with(char::is_lowercase) {
                FORMS[best].to_lowercase()
            } else {
                FORMS[best].into()
            })
        };
        let template: String = model
            .iter()
            .enumerate()
            .map(|(place, part)| placeholder(place).unwrap_or_else(|| (*part).into()))
            .collect();
        (template != model.concat()).then_some(template)
    }
}

const FORMS: [&str; 6] = ["{x}", "{y}", "{x+1}", "{y+1}", "{x:A}", "{y:A}"];

/// What each of [`FORMS`] stands for.
fn spellings(shot: Point, base: Base) -> [String; 6] {
    let number = |index: i32, more: i32| index.saturating_add(base.offset() + more).to_string();
    let letter = |index: i32| {
        usize::try_from(index)
            .ok()
            .and_then(|index| ('A'..='J').nth(index))
            .map(String::from)
            .unwrap_or_default()
    };
    [
        number(shot.x, 0),
        number(shot.y, 0),
        number(shot.x, 1),
        number(shot.y, 1),
        letter(shot.x),
        letter(shot.y),
    ]
}

/// Its numbers, its words, and what is between them.
fn parts(reply: &str) -> Vec<&str> {
    regex!(r"\d+|[A-Za-z]+|[^\dA-Za-z]+")
        .find_iter(reply.trim())
        .map(|part| part.as_str())
        .collect()
}

/// The prompt's last sentence with any numbers in it, since what goes before differs from turn to turn.
fn pattern(prompt: &str) -> String {
    let sentence =
        regex_replace!(r"^.*[.!] +(\S*[A-Za-z]{2}.*)$", prompt, |_, last: &str| last.to_owned());
    let escaped =
        regex_replace_all!(r"[\\.+*?()|\[\]{}^$]", &sentence, |sign: &str| format!("\\{sign}"));
    let general = regex_replace_all!(r"\d+", &escaped, |_| r"\d+").replace(' ', " +");
    if general.is_empty() { general } else { format!(r"{general}\s*$") }
}

/// The check plays several games, whether or not the person wanted another.
fn accepting(reply: &str) -> String {
    let yes = [("n", "y"), ("N", "Y"), ("no", "yes"), ("No", "Yes"), ("NO", "YES")]
        .into_iter()
        .find(|(no, _)| *no == reply.trim());
    yes.map_or(reply, |(_, yes)| yes).into()
}

#[test]
fn shots_become_placeholders_however_they_are_typed() {
    let shots = [(3, 1), (4, 1), (5, 1), (6, 1), (0, 8), (0, 9)].map(|(x, y)| Point { x, y });
    type Typist = fn(Point) -> String;
    let typists: [(Typist, &str); 3] = [
        (|Point { x, y }| format!("{x} {y}"), "{x} {y}"),
        (|Point { x, y }| format!("fire {},{}", y + 1, x + 1), "fire {y+1},{x+1}"),
        (|Point { x, y }| format!("{}{}", char::from(b'a' + y as u8), x + 1), "{y:a}{x+1}"),
    ];
    for (typist, template) in typists {
        let mut transcript = Transcript::default();
        for (prompt, reply) in
            [("Ship of 4: ", "3 1"), ("Ship of 2: ", "5 5"), ("Shot 1? ", "oops")]
        {
            transcript.note_output(prompt.as_bytes());
            transcript.note_reply(reply.into());
        }
        for (count, shot) in (1..).zip(shots) {
            transcript.note_output(format!("Hit! Shot {count}? ").as_bytes());
            transcript.note_reply(typist(shot));
            transcript.note_shots(shots.into_iter().take(count));
        }
        transcript.is_game_over = true;
        transcript.note_output(b"You won. Again (y/n)?\n> ");
        transcript.note_reply("n".into());
        let answers: Vec<_> = transcript
            .answers(Base::Zero)
            .0
            .into_iter()
            .map(|answer| (answer.prompt, answer.replies.join("|")))
            .collect();
        let expected = [
            (r"Again +\(y/n\)\?\s*$", "y"),
            (r"Ship +of +\d+:\s*$", "3 1|5 5"),
            (r"Shot +\d+\?\s*$", template),
        ];
        assert_eq!(answers, expected.map(|(prompt, reply)| (prompt.to_owned(), reply.to_owned())));
    }
}
