//! Compiles one crate of the page to wasm, and binds it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) struct Bound {
    pub(crate) script: String,
    pub(crate) wasm: Vec<u8>,
}

pub(crate) fn check_target() -> Result<()> {
    let output = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    let installed = Path::new(String::from_utf8(output.stdout)?.trim()).is_dir();
    ensure!(
        installed,
        "The page needs Rust's wasm target. Add it with: rustup target add {TARGET}"
    );
    Ok(())
}

pub(crate) fn build(
    manifest: &Path,
    bin: &str,
    profile: &str,
    worker: bool,
    out: &Path,
) -> Result<Bound> {
    let folder = target_folder(out).join(bin);
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--target", TARGET, "--profile", profile, "--bin", bin])
        .arg("--manifest-path")
        .arg(manifest)
        .arg("--target-dir")
        .arg(&folder)
        // The outer build's flags are for the host, and its clippy is for the relay.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(
        status.success(),
        "The page did not compile. To see why, run: cargo check -p {bin} --target {TARGET}"
    );

    let mut bindgen = Bindgen::new();
    bindgen.input_path(folder.join(TARGET).join(profile).join(format!("{bin}.wasm")));
    if worker {
        bindgen.no_modules(true)?
    } else {
        bindgen.web(true)?
    };
    bindgen
        .remove_name_section(crate::asset::is_release())
        .remove_producers_section(true)
        .generate(out)?;
    Ok(Bound {
        script: fs::read_to_string(out.join(format!("{bin}.js")))?,
        wasm: fs::read(out.join(format!("{bin}_bg.wasm")))?,
    })
}

/// A folder of its own, since the outer build holds the lock on its. It lies beside the profile's
/// `build` folder, so that it outlasts changes of `OUT_DIR`.
fn target_folder(out: &Path) -> PathBuf {
    let build = out.ancestors().find(|folder| folder.ends_with("build"));
    build.and_then(Path::parent).unwrap_or(out).join("page")
}
