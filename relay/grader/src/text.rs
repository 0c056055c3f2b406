//! Text that other people wrote: their files, their names and their programs' output.

use std::{fs, path::Path};

use anyhow::{Result, anyhow, bail, ensure};
use unicode_normalization::UnicodeNormalization;

/// Without anything that would act on a terminal, rearrange a line, or be illegal in XML.
pub(crate) fn printable(bytes: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(bytes.as_ref()).replace('\t', "    ");
    let acts = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    strip_ansi_escapes::strip_str(text).replace(acts, "")
}

pub(crate) fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What two spellings of one name share, whatever their case, their apostrophes and the way in
/// which their accents are stored.
pub(crate) fn name_key(name: &str) -> String {
    one_line(name).nfkc().collect::<String>().to_lowercase().replace('’', "'")
}

/// A file's text, with LF for every kind of line end. Messages call the file `name`.
pub(crate) fn read_text(path: &Path, name: &str, max_mib: u64) -> Result<String> {
    let unreadable = |error| anyhow!("Cannot read {name}: {error}. Check the path.");
    let size = fs::metadata(path).map_err(unreadable)?.len();
    ensure!(size <= max_mib << 20, "{name} is over {max_mib} MiB. Is it the right file?");
    let bytes = fs::read(path).map_err(unreadable)?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_garbled {
        let line =
            1 + text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        bail!("{name}, line {line}: This is not UTF-8. Save the file as UTF-8.");
    }
    Ok(text)
}
