//! Whose a file in a download is, by the name that Canvas, Moodle or a person gave it.

use lazy_regex::{regex_captures, regex_replace};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::text::one_line;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// Safe to print.
    pub(crate) name: String,
    pub(crate) id: Option<(Platform, String)>,
    pub(crate) is_late: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Platform {
    Canvas,
    Moodle,
}

/// What a platform put into the name of a file or a folder.
pub(super) struct PlatformName {
    pub(super) owner: Identity,
    /// As the student named it. It is empty for a folder of Moodle's.
    pub(super) file: String,
    /// Canvas numbers all uploads in turn.
    pub(super) upload: Option<u64>,
}

impl Identity {
    pub(super) fn named(name: &str) -> Self {
        let name: String = one_line(name).nfc().collect();
        Self {
            name: if name.is_empty() { "unnamed".into() } else { name },
            id: None,
            is_late: false,
        }
    }

    /// Empty if there is none.
    pub(crate) fn id_text(&self) -> &str {
        self.id.as_ref().map_or("", |(_, id)| id)
    }
}

impl PlatformName {
    pub(super) fn read(entry: &str) -> Option<Self> {
        if let Some((_, name, id, file)) =
            regex_captures!(r"^(.*)_(\d+)_assignsubmission_[a-z]+_?(.*)$", entry)
        {
            let owner =
                Identity { id: Some((Platform::Moodle, id.into())), ..Identity::named(name) };
            return Some(Self { owner, file: file.into(), upload: None });
        }
        let (_, name, late, id, upload, file, typed) = regex_captures!(
            r"^(\S+?)(_(?i:late))?_([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$",
            entry
        )?;
        let owner = Identity {
            id: Some((Platform::Canvas, id.into())),
            is_late: !late.is_empty(),
            ..Identity::named(name)
        };
        // Canvas numbers a file that is sent again.
        let file = regex_replace!(r"-\d+(\.\w+)$", file, |_, extension: &str| extension.to_owned());
        Some(Self { owner, file: format!("{file}{typed}"), upload: upload.parse().ok() })
    }
}

/// A file's name without its extension, of which `.tar.gz` is one.
pub(super) fn stem(file: &str) -> &str {
    regex_captures!(r"(?i)^(.+?)(?:\.tar)?\.\w+$", file).map_or(file, |(_, stem)| stem)
}

/// What a system or a tool leaves in folders, and is nobody's work.
pub(super) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}

#[test]
fn a_name_gives_its_owner_and_the_file() {
    for (entry, read) in [
        ("doejane_LATE_123_456_Player-1.java", Some("doejane 123 true Player.java")),
        ("o_neil_7_8_hw_1_2_final.zip", Some("o_neil 7 false hw_1_2_final.zip")),
        ("doejane_123_link.html", Some("doejane 123 false link.html")),
        ("Zoe\u{308} Ng_5_assignsubmission_file_", Some("Zoë Ng 5 false ")),
        ("Jane Doe_5_assignsubmission_file_a_b.py", Some("Jane Doe 5 false a_b.py")),
        ("ada_2026_01_final.zip", None),
        ("ada", None),
    ] {
        let words = PlatformName::read(entry).map(|PlatformName { owner, file, .. }| {
            format!("{} {} {} {file}", owner.name, owner.id_text(), owner.is_late)
        });
        assert_eq!(words.as_deref(), read);
    }
}
