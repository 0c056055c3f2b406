//! Does to `index.html` what Trunk does, so that it stays the only list of assets.

use std::{collections::HashMap, env, fs, panic::resume_unwind, path::Path, thread};

use anyhow::{Context, Result, bail};

use crate::{
    asset::{Asset, is_release},
    wasm::{self, Bound},
};

const LINK: &str = "<link data-trunk ";
const SOURCES: [&str; 6] =
    ["index.html", "frontend", "shared/src", "shared/Cargo.toml", "Cargo.toml", "Cargo.lock"];

pub(crate) fn build(out: &Path) -> Result<Vec<Asset>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    SOURCES
        .iter()
        .for_each(|source| println!("cargo::rerun-if-changed={}", root.join(source).display()));
    wasm::check_target()?;
    let source = fs::read_to_string(root.join("index.html"))?;
    let mut pieces = source.split(LINK);
    let (mut html, mut assets) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    let build_piece = |piece: &str| -> Result<(String, Vec<Asset>)> {
        let (link, rest) = piece.split_once('>').context("index.html has a link with no end")?;
        let mut assets = Vec::new();
        let html = expand(link, &root, out, &mut assets)
            .with_context(|| format!("index.html: {LINK}{link}>"))?;
        Ok((html + rest, assets))
    };
    // Side by side, since each crate's link-time optimisation keeps only one core busy.
    let built: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = pieces.map(|piece| scope.spawn(|| build_piece(piece))).collect();
        threads.into_iter().map(|thread| thread.join()).collect()
    });
    for piece in built {
        let (text, files) = piece.unwrap_or_else(|panic| resume_unwind(panic))?;
        html += &text;
        assets.extend(files);
    }
    if html.contains("data-trunk") {
        bail!("index.html: the relay's build script only understands data-trunk in `{LINK}…>`");
    }
    assets.push(Asset::fixed("index.html", html));
    Ok(assets)
}

/// Adds the link's files to `assets`, and returns the HTML that takes its place.
fn expand(link: &str, root: &Path, out: &Path, assets: &mut Vec<Asset>) -> Result<String> {
    let attributes = link.split_whitespace().map(|item| item.split_once('=').unwrap_or((item, "")));
    let mut attributes: HashMap<&str, &str> =
        attributes.map(|(name, value)| (name, value.trim_matches('"'))).collect();
    let mut take = |name: &str| attributes.remove(name).with_context(|| format!("it needs {name}"));
    let mut add = |asset: Asset| {
        let path = asset.path.clone();
        assets.push(asset);
        path
    };
    let href = take("href")?;
    let (file, name) = (root.join(href), href.rsplit('/').next().unwrap_or(href));
    let html = match take("rel")? {
        "css" => format!(
            r#"<link rel="stylesheet" href="{}">"#,
            add(Asset::hashed(name, fs::read(file)?))
        ),
        "icon" => {
            format!(r#"<link rel="icon" href="{}">"#, add(Asset::hashed(name, fs::read(file)?)))
        }
        "rust" => {
            let (bin, worker) = (take("data-bin")?, take("data-type")? == "worker");
            let profiles = (take("data-cargo-profile-dev")?, take("data-cargo-profile-release")?);
            // Neither route runs wasm-opt: after brotli it saves too little to be worth installing.
            take("data-wasm-opt")?;
            let Bound { script, wasm } = wasm::build(
                &file,
                bin,
                if is_release() { profiles.1 } else { profiles.0 },
                worker,
                out,
            )?;
            if worker {
                take("data-loader-shim")?;
                // Under Trunk's fixed names, which a page left open across an upgrade still finds.
                let script = add(Asset::fixed(&format!("{bin}.js"), script));
                let wasm = add(Asset::fixed(&format!("{bin}_bg.wasm"), wasm));
                let loader =
                    format!("importScripts({script:?});wasm_bindgen({{module_or_path:{wasm:?}}});");
                add(Asset::fixed(&format!("{bin}_loader.js"), loader));
                String::new()
            } else {
                // The start goes in the script's own file, since the security policy allows none inline.
                let wasm = add(Asset::hashed(&format!("{bin}.wasm"), wasm));
                let script = format!("{script}\n__wbg_init({{module_or_path:{wasm:?}}});");
                let script = add(Asset::hashed(&format!("{bin}.js"), script));
                format!(
                    r#"<link rel="preload" href="{wasm}" as="fetch" crossorigin><script type="module" src="{script}"></script>"#
                )
            }
        }
        other => bail!("the relay's build script does not understand rel=\"{other}\""),
    };
    match attributes.keys().next() {
        Some(unknown) => bail!("the relay's build script does not understand {unknown}"),
        None => Ok(html),
    }
}
