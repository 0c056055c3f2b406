//! A class in a temporary folder, made of the programs in `tests/programs`.

use std::{
    collections::HashMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

pub(crate) struct Class(pub(crate) TempDir);

pub(crate) fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

/// A file of the project's, by its path from the folder of the tests.
pub(crate) fn fixture(path: &str) -> Vec<u8> {
    fs::read(programs().join("..").join(path)).unwrap()
}

pub(crate) fn zip(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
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

    /// A copy of that folder of `examples`.
    pub(crate) fn example(name: &str) -> Self {
        let class = Self(TempDir::new().unwrap());
        copy(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../examples/{name}/.")),
            &class.path(""),
        );
        class
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub(crate) fn command(&self, verb: &str) -> String {
        let [file, out] = ["class.toml", "out"].map(|name| self.path(name));
        format!("battleship {verb} '{}' --out '{}'", file.display(), out.display())
    }

    /// These columns of `marks.csv`, with a line for each student.
    pub(crate) fn marks(&self, columns: &str) -> Vec<String> {
        let line = |row: HashMap<String, String>| {
            columns.split(' ').map(|column| &row[column][..]).collect::<Vec<_>>().join("|")
        };
        rows(&self.result("marks.csv")).into_iter().map(line).collect()
    }

    pub(crate) fn result(&self, file: &str) -> String {
        fs::read_to_string(self.path("out").join(file)).unwrap_or_default()
    }
}
