//! Text that other people wrote: their files, their names and their programs' output.

use std::{fs, path::Path};

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;

const MAX_FILE: u64 = 1 << 20;

/// Without anything that would act on a terminal, rearrange a line, or be illegal in XML.
pub(super) fn printable(bytes: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(bytes.as_ref()).replace('\t', "    ");
    let acts = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    strip_ansi_escapes::strip_str(text).replace(acts, "")
}

pub(super) fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A TOML file, kept for naming the line of a mistake.
pub(super) struct Source {
    name: String,
    text: String,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let unreadable = |error| anyhow!("Cannot read {name}: {error}. Check the path.");
        let size = fs::metadata(path).map_err(unreadable)?.len();
        ensure!(size <= MAX_FILE, "{name} is over 1 MiB. Is it the right file?");
        let bytes = fs::read(path).map_err(unreadable)?;
        let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes);
        let source = Self { name, text: text.into() };
        match source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| garbled) {
            Some(at) => Err(source.mistake(at, "This is not UTF-8. Save the file as UTF-8.")),
            None => Ok(source),
        }
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let cure = match ["escape", "unicode"].iter().any(|w| error.message().contains(w)) {
                true => ". Put text that has a backslash in 'single quotes'",
                false => "",
            };
            let at = error.span().map_or(0, |span| span.start);
            self.mistake(at, &format!("{}{cure}", error.message()))
        })
    }

    /// For what is wrong at byte `at`.
    pub(super) fn mistake(&self, at: usize, what: &str) -> anyhow::Error {
        let number = self.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let line = printable(self.text.lines().nth(number).unwrap_or_default());
        anyhow!("{}, line {}: {}\n    {line}", self.name, number + 1, printable(what))
    }
}

/// Writes a result whole, so that a reader never sees half of it.
pub(super) fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let draft = path.with_added_extension("part");
    fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        let path = path.display();
        anyhow!("Cannot write {path}: {error}. Close it elsewhere, or choose another --out.")
    })
}
