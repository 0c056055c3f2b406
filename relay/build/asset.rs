//! One file of the page: its name, its hash and its compressed forms.

use std::{env, fs, io::Write, path::Path};

use anyhow::{Result, bail};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

pub(crate) struct Asset {
    pub(crate) path: String,
    content: Vec<u8>,
    hashed: bool,
}

impl Asset {
    /// At a fixed path, which browsers check for changes.
    pub(crate) fn fixed(name: &str, content: impl Into<Vec<u8>>) -> Self {
        Self { path: format!("/{name}"), content: content.into(), hashed: false }
    }

    /// At a path that changes with the content, which browsers keep for good.
    pub(crate) fn hashed(name: &str, content: impl Into<Vec<u8>>) -> Self {
        let content = content.into();
        Self { path: format!("/assets/{}-{name}", hash(&content)), content, hashed: true }
    }

    /// Writes its bodies into `out`, and returns the Rust expression that includes them.
    pub(crate) fn write(&self, out: &Path) -> Result<String> {
        let Self { path, content, hashed } = self;
        let name = path.rsplit(['/', '-']).next().unwrap_or(path);
        let content_type = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("wasm") => "application/wasm",
            _ => bail!("the relay's build script knows no content type for {name}"),
        };
        // Compressing a debug build's wasm would take longer than compiling it.
        let mut bodies = if is_release() {
            vec![("br", brotli(content)?), ("gzip", gzip(content)?)]
        } else {
            Vec::new()
        };
        bodies.push(("identity", content.clone()));
        let mut includes = String::new();
        for (coding, body) in bodies {
            let file = out.join(format!("{name}.{coding}"));
            fs::write(&file, body)?;
            includes += &format!("({coding:?}, include_bytes!({file:?})),");
        }
        // Weak, since the compressed forms share it.
        let etag = format!("W/\"{}\"", hash(content));
        Ok(format!(
            "Asset {{ path: {path:?}, content_type: {content_type:?}, etag: {etag:?}, hashed: {hashed}, bodies: &[{includes}] }},"
        ))
    }
}

pub(crate) fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

fn hash(content: &[u8]) -> String {
    Sha256::digest(content).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

fn brotli(mut content: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(
        &mut content,
        &mut compressed,
        &brotli::enc::BrotliEncoderParams::default(),
    )?;
    Ok(compressed)
}

fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?)
}
