//! Python, where a program is a file that no other imports, or one that expects to be run.

use std::path::Path;

use lazy_regex::{regex, regex_is_match};

use super::{Candidate, Commands, Language, SourceFile, Sources, word};
use crate::{program::quote, sandbox::PYTHON};

pub(super) fn candidates(sources: &Sources) -> Vec<Candidate<'_>> {
    let files = sources
        .of(Language::Python)
        .filter(|file| !["__init__", "setup", "conftest"].contains(&file.stem().as_str()));
    let all: Vec<Candidate<'_>> = files
        .map(|main| Candidate::gather(main, main.stem(), |file| imports(sources, file)))
        .collect();
    let is_part_of = |part: &Candidate<'_>, whole: &Candidate<'_>| {
        whole.files.iter().any(|file| file.path == part.main.path)
    };
    // Two files that import each other are both candidates, and so is one that only tests import.
    let is_imported = |part: &Candidate<'_>| {
        all.iter().any(|whole| {
            !whole.main.is_a_test() && is_part_of(part, whole) && !is_part_of(whole, part)
        })
    };
    let imported: Vec<bool> = all.iter().map(is_imported).collect();
    all.into_iter()
        .zip(imported)
        .filter_map(|(candidate, is_imported)| (!is_imported).then_some(candidate))
        .collect()
}

fn imports<'a>(sources: &'a Sources, file: &SourceFile) -> Vec<&'a SourceFile> {
    let lines = regex!(r"(?m)^[ \t]*(?:from|import)\b(?:[^(\n]|\([^)]*\))*").find_iter(&file.code);
    let names = lines
        .flat_map(|line| line.as_str().split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|name| !name.is_empty());
    let is_called = |other: &SourceFile, name: &str| {
        other.stem() == name || other.path.ends_with(Path::new(name).join("__init__.py"))
    };
    names
        .filter_map(|name| {
            file.nearest(sources.of(Language::Python).filter(|other| is_called(other, name)))
        })
        .collect()
}

pub(super) fn commands(sources: &Sources, program: &Candidate<'_>) -> Commands {
    let paths: Vec<String> = program.files.iter().map(|file| word(&file.path)).collect();
    let build = Some(format!("{PYTHON} -m py_compile {}", paths.join(" ")));
    let main = program.main;
    let is_package = |folder: &Path| {
        folder != Path::new("") && sources.folder.join(folder).join("__init__.py").exists()
    };
    let root =
        main.folder().ancestors().find(|folder| !is_package(folder)).unwrap_or(Path::new(""));
    let module = main.path.with_extension("");
    let steps: Vec<_> = module
        .strip_prefix(root)
        .unwrap_or(&module)
        .iter()
        .map(|step| step.to_string_lossy())
        .collect();
    let imports_its_package = |package: &str| {
        regex_is_match!(r"(?m)^\s*from\s+\.", &main.code)
            || ["from", "import"]
                .iter()
                .any(|verb| main.code.contains(&format!("{verb} {package}")))
    };
    let run = match &steps[..] {
        [package, _, ..] if imports_its_package(package) => {
            format!("cd {} && {PYTHON} -m {}", word(root), quote(&steps.join(".")))
        }
        _ => format!("{PYTHON} {}", word(&main.path)),
    };
    Commands { build, run }
}
