//! The `data-trunk` links of `index.html`, as far as the page uses them.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};

use crate::profile;

const START: &str = "<link data-trunk ";

#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Html(&'a str),
    /// Each by its path.
    Stylesheet(&'a str),
    Icon(&'a str),
    /// Served under its own name, for the HTML or the manifest to refer to.
    File(&'a str),
    Program(Program<'a>),
}

#[derive(Clone, Copy)]
pub(crate) struct Program<'a> {
    /// Of both its package and its binary.
    pub(crate) name: &'a str,
    pub(crate) worker: bool,
    /// Cargo's, to go with the relay's own.
    pub(crate) profile: &'a str,
}

/// Cuts the page into its links and the HTML around them.
pub(crate) fn split(page: &str) -> Result<Vec<Piece<'_>>> {
    let mut parts = page.split(START);
    let mut pieces = vec![html(parts.next().unwrap_or_default())?];
    for part in parts {
        let (attributes, rest) = part.split_once('>').context("a link has no end")?;
        pieces.push(link(attributes).with_context(|| format!("{START}{attributes}>"))?);
        pieces.push(html(rest)?);
    }
    Ok(pieces)
}

fn html(text: &str) -> Result<Piece<'_>> {
    if text.contains("data-trunk") {
        bail!("the relay's build script only understands data-trunk in `{START}…>`");
    }
    Ok(Piece::Html(text))
}

fn link(attributes: &str) -> Result<Piece<'_>> {
    let mut attributes: HashMap<&str, &str> = attributes
        .split_whitespace()
        .map(|item| item.split_once('=').unwrap_or((item, "")))
        .map(|(name, value)| (name, value.trim_matches('"')))
        .collect();
    let mut take = |name: &str| attributes.remove(name).with_context(|| format!("it needs {name}"));
    let href = take("href")?;
    let piece = match take("rel")? {
        "css" => Piece::Stylesheet(href),
        "icon" => Piece::Icon(href),
        "copy-file" => Piece::File(href),
        "rust" => {
            let (name, worker) = (take("data-bin")?, take("data-type")? == "worker");
            let (dev, release) =
                (take("data-cargo-profile-dev")?, take("data-cargo-profile-release")?);
            // Neither route runs wasm-opt: after brotli it saves too little to be worth installing.
            take("data-wasm-opt")?;
            if worker {
                take("data-loader-shim")?;
            }
            Piece::Program(Program {
                name,
                worker,
                profile: if profile::is_release() { release } else { dev },
            })
        }
        other => bail!("the relay's build script does not understand rel=\"{other}\""),
    };
    match attributes.keys().next() {
        Some(unknown) => bail!("the relay's build script does not understand {unknown}"),
        None => Ok(piece),
    }
}
