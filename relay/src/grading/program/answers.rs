//! The replies to an interactive program's prompts.

use std::path::Path;

use anyhow::Result;
use regex_lite::{Regex, RegexBuilder};
use serde::Deserialize;
use shared::battleship::{Cell, tcp::Base};

use crate::grading::text::{Source, printable};

#[derive(Clone, Default, Deserialize)]
pub(crate) struct Answers(Vec<Answer>);

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    prompt: Prompt,
    reply: Replies,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
struct Prompt(Regex);

/// Given in turn, and then again from the first.
#[derive(Clone, Deserialize)]
#[serde(try_from = "toml::Value")]
struct Replies(Vec<String>);

/// Where a program is to listen or call, and how it counts cells.
#[derive(Clone, Default)]
pub(in crate::grading) struct Venue {
    pub(in crate::grading) host: String,
    pub(in crate::grading) port: u16,
    pub(in crate::grading) base: Base,
}

/// Answers one run of a program.
pub(super) struct Typist {
    answers: Answers,
    venue: Venue,
    /// How many times `{x}` and `{y}` have each been typed, so that they may have a prompt each.
    typed: [i32; 2],
}

impl Answers {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct File {
            answers: Answers,
        }
        Ok(Source::read(path)?.parse::<File>()?.answers)
    }

    pub(in crate::grading) fn give_the_port(&self) -> bool {
        self.0.iter().flat_map(|answer| &answer.reply.0).any(|reply| reply.contains("{port}"))
    }
}

impl TryFrom<String> for Prompt {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        // A prompt that was pasted as it is, brackets and all, matches too.
        let either = format!("{pattern}|{}", regex_lite::escape(&pattern));
        match RegexBuilder::new(&either).case_insensitive(true).build() {
            Ok(regex) if regex.is_match("") => {
                Err("This prompt matches every line. Give some of its words.".into())
            }
            Ok(regex) => Ok(Self(regex)),
            Err(error) => Err(format!(
                "A prompt is a regular expression, and this one is not: {error}. Write ( as [(]."
            )),
        }
    }
}

impl TryFrom<toml::Value> for Replies {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let text = |value: &toml::Value| {
            let names = ["{x}", "{y}", "{host}", "{port}"].into_iter();
            let tidy =
                |text: &str| names.fold(text.to_owned(), |t, n| t.replace(&n.to_uppercase(), n));
            value.as_str().map(tidy).or_else(|| Some(value.as_integer()?.to_string()))
        };
        let all = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let replies: Option<Vec<String>> = all.iter().map(text).collect();
        replies
            .filter(|all| !all.is_empty())
            .map(Self)
            .ok_or("A reply is text, or a list of texts.")
    }
}

impl Venue {
    pub(super) fn fill(&self, text: &str) -> String {
        text.replace("{host}", &self.host).replace("{port}", &self.port.to_string())
    }
}

impl Typist {
    pub(super) fn new(answers: Answers, venue: Venue) -> Self {
        Self { answers, venue, typed: [0; 2] }
    }

    /// The line to type for the first prompt that `line` matches.
    pub(super) fn reply_to(&mut self, line: &[u8]) -> Option<String> {
        let line = (!self.answers.0.is_empty()).then(|| printable(line))?;
        let asks = |answer: &&mut Answer| answer.prompt.0.is_match(line.trim_end_matches('\n'));
        let Replies(replies) = &mut self.answers.0.iter_mut().find(asks)?.reply;
        let mut reply = self.venue.fill(replies.first()?);
        replies.rotate_left(1);
        // Row by row, and round again.
        let (side, base) = (i32::from(Cell::SIDE), self.venue.base.offset());
        for ((name, step), typed) in [("{x}", 1), ("{y}", side)].into_iter().zip(&mut self.typed) {
            if reply.contains(name) {
                reply = reply.replace(name, &(*typed / step % side + base).to_string());
                *typed = (*typed + 1) % (side * side);
            }
        }
        Some(reply + "\n")
    }
}
