//! A class in a temporary folder, made of the programs in `tests/programs`.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

pub(crate) struct Class(pub(crate) TempDir);

pub(crate) fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

pub(crate) fn copy(folder: &Path, to: &Path) {
    assert!(Command::new("cp").arg("-R").args([folder, to]).status().unwrap().success());
}

pub(crate) fn rows(csv: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

impl Class {
    /// Each student with their program. `more` is the rest of `class.toml`, from its line 4.
    pub(crate) fn of(students: &[(&str, &str)], more: &str) -> Self {
        let class = Self(TempDir::new().unwrap());
        for (student, program) in students {
            let folder = class.path("work").join(student);
            fs::create_dir_all(&folder).unwrap();
            fs::copy(programs().join("player.py"), folder.join("player.py")).unwrap();
            fs::copy(programs().join(format!("{program}.py")), folder.join("main.py")).unwrap();
        }
        let commands = "listen = 'python3 main.py listen {port}'\n\
            connect = 'python3 main.py connect {host} {port}'";
        class.write("class.toml", format!("submissions = 'work'\n{commands}\n{more}\n"));
        class
    }

    /// A copy of `examples/class`.
    pub(crate) fn example() -> Self {
        let class = Self(TempDir::new().unwrap());
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/class/."), &class.path(""));
        class
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(file), contents).unwrap();
    }

    pub(crate) fn command(&self, verb: &str) -> String {
        let [file, out] = ["class.toml", "out"].map(|name| self.path(name));
        format!("battleship {verb} '{}' --out '{}'", file.display(), out.display())
    }

    pub(crate) fn result(&self, file: &str) -> String {
        fs::read_to_string(self.path("out").join(file)).unwrap_or_default()
    }
}
