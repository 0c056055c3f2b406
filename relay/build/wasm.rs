//! Compiles the crates of the page to wasm, and binds them.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::link::Program;

const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) struct Bound {
    pub(crate) script: String,
    pub(crate) wasm: Vec<u8>,
}

/// In one run of Cargo, so that what the programs have in common is compiled once. `make build`
/// starts the same run early, and has to match it.
pub(crate) fn compile(programs: &[Program<'_>], out: &Path) -> Result<()> {
    check_target()?;
    let Some(Program { profile, .. }) = programs.first() else { return Ok(()) };
    ensure!(
        programs.iter().all(|program| program.profile == *profile),
        "index.html: the relay's build script needs the same Cargo profiles on every Rust link"
    );
    let packages: Vec<&str> = programs.iter().flat_map(|program| ["-p", program.name]).collect();
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--target", TARGET, "--profile", profile])
        .args(&packages)
        .arg("--target-dir")
        .arg(target_folder(out))
        // The outer build's flags are for the host, and its clippy is for the relay.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(
        status.success(),
        "The page did not compile. To see why, run: cargo check {} --target {TARGET}",
        packages.join(" ")
    );
    Ok(())
}

pub(crate) fn bind(Program { name, profile, worker }: Program<'_>, out: &Path) -> Result<Bound> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(target_folder(out).join(TARGET).join(profile).join(format!("{name}.wasm")));
    if worker {
        bindgen.no_modules(true)?
    } else {
        bindgen.web(true)?
    };
    bindgen
        .remove_name_section(crate::is_release())
        .remove_producers_section(true)
        .omit_default_module_path(true)
        .generate(out)?;
    Ok(Bound {
        script: fs::read_to_string(out.join(format!("{name}.js")))?,
        wasm: fs::read(out.join(format!("{name}_bg.wasm")))?,
    })
}

fn check_target() -> Result<()> {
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

/// A folder of its own, since the outer build holds the lock on its. It lies beside the profile's
/// `build` folder, so that it outlasts changes of `OUT_DIR`.
fn target_folder(out: &Path) -> PathBuf {
    let build = out.ancestors().find(|folder| folder.ends_with("build"));
    build.and_then(Path::parent).unwrap_or(out).join("page")
}
