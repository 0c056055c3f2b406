//! What a program prints: searched for prompts as it comes, with only its end kept.

use super::answers::Typist;
use crate::grading::text::{one_line, printable};

/// Twenty times what a program prints that draws both grids in colour after every shot.
pub(super) const MAX_OUTPUT: usize = 8 << 20;
/// Of each stream, for the report.
const KEPT_BYTES: usize = 4096;
const KEPT_LINES: usize = 20;
/// A longer line is searched for a prompt only at its end.
const MAX_LINE: usize = 512;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Screen,
    /// Python prints its prompts here.
    Errors,
}

pub(super) struct Output {
    typist: Typist,
    size: usize,
    /// Each stream's finished lines.
    kept: [Vec<u8>; 2],
    /// Each stream's line so far.
    open: [Vec<u8>; 2],
    /// What was printed last, unless it got a reply.
    last: Vec<u8>,
}

impl Output {
    pub(super) fn new(typist: Typist) -> Self {
        Self {
            typist,
            size: 0,
            kept: Default::default(),
            open: Default::default(),
            last: Vec::new(),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// Takes more of a stream, and gives what is to be typed.
    pub(super) fn take(&mut self, stream: Stream, bytes: &[u8]) -> String {
        self.size += bytes.len();
        let mut typed = String::new();
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            let line = &mut self.open[stream as usize];
            append(line, part, MAX_LINE);
            if !line.trim_ascii().is_empty() {
                self.last.clone_from(line);
            }
            if let Some(reply) = self.typist.reply_to(line) {
                let exchange = [line.trim_ascii_end(), b" ", reply.as_bytes()].concat();
                append(&mut self.kept[Stream::Screen as usize], &exchange, KEPT_BYTES);
                typed += &reply;
                self.last.clear();
                line.clear();
            } else if part.ends_with(b"\n") {
                append(&mut self.kept[stream as usize], line, KEPT_BYTES);
                line.clear();
            }
        }
        typed
    }

    pub(super) fn end_of(&self, stream: Stream) -> String {
        let text =
            printable([&self.kept, &self.open].map(|all| &all[stream as usize][..]).concat());
        let lines: Vec<&str> = text.trim_end().lines().collect();
        lines[lines.len().saturating_sub(KEPT_LINES)..].join("\n")
    }

    /// The last line, if it looks like a prompt and got no reply.
    pub(super) fn unanswered(&self) -> Option<String> {
        let line = one_line(&printable(&self.last));
        let asks = !self.last.ends_with(b"\n") || line.ends_with([':', '?', '>', ')']);
        (asks && !line.is_empty()).then_some(line)
    }
}

fn append(end: &mut Vec<u8>, bytes: &[u8], most: usize) {
    end.extend(bytes);
    end.drain(..end.len().saturating_sub(most));
}
