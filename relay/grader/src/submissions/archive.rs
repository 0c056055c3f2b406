//! Writing one student's files, out of folders and archives, within limits.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use lazy_regex::regex_is_match;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::files::set_mode;

/// Of one student, unpacked.
const MAX_MIB: u64 = 200;
const MAX_FILES: u32 = 20_000;

pub(super) type Zip = ZipArchive<BufReader<File>>;

/// It counts what it has written. It makes no links, so no path in what it wrote leads elsewhere.
#[derive(Default)]
pub(super) struct Unpacker {
    bytes: u64,
    files: u32,
}

pub(super) fn is_archive(name: &str) -> bool {
    regex_is_match!(r"(?i)\.(zip|tar|tgz|tar\.gz|rar|7z)$", name)
}

pub(super) fn open_zip(path: &Path) -> Result<Zip> {
    ZipArchive::new(BufReader::new(File::open(path)?))
        .ok()
        .context("it is damaged, or is not a zip")
}

/// The steps of a path in an archive, which Windows may have written with backslashes.
pub(super) fn steps(name: &str) -> impl Iterator<Item = &str> {
    name.split(['/', '\\']).filter(|step| !["", "."].contains(step))
}

/// `name` as a path below `folder`.
pub(super) fn within(folder: &Path, name: &str) -> Result<PathBuf> {
    let is_absolute = regex_is_match!(r"^([/\\]|[A-Za-z]:)", name);
    let leaves = |step: &str| step == ".." || (cfg!(windows) && step.contains(':'));
    ensure!(
        !is_absolute && !steps(name).any(leaves),
        "its entry \"{name}\" reaches outside its folder"
    );
    Ok(folder.join(steps(name).collect::<PathBuf>()))
}

impl Unpacker {
    /// Copies a file or a folder. A link is followed only to a file within that folder.
    pub(super) fn copy(&mut self, from: &Path, to: &Path) -> Result<()> {
        let from = from.canonicalize()?;
        if from.is_file() {
            return self.write(to, File::open(&from)?);
        }
        for entry in
            WalkDir::new(&from).into_iter().filter_entry(|entry| entry.file_name() != ".git")
        {
            let entry = entry?;
            let target = to.join(entry.path().strip_prefix(&from)?);
            if entry.file_type().is_dir() {
                self.make_folder(&target)?;
            } else if entry
                .path()
                .canonicalize()
                .is_ok_and(|real| real.starts_with(&from) && real.is_file())
            {
                self.write(&target, File::open(entry.path())?)?;
            }
        }
        Ok(())
    }

    pub(super) fn extract(&mut self, archive: &Path, to: &Path) -> Result<()> {
        match archive.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "zip" => {
                let mut zip = open_zip(archive)?;
                for (index, name) in entry_names(&zip)?.iter().enumerate() {
                    self.extract_entry(&mut zip, index, &within(to, name)?)?;
                }
                Ok(())
            }
            "tar" => self.extract_tar(File::open(archive)?, to),
            "gz" | "tgz" => self.extract_tar(GzDecoder::new(File::open(archive)?), to),
            _ => bail!("only zip, tar and tar.gz can be opened"),
        }
    }

    pub(super) fn extract_entry(&mut self, zip: &mut Zip, index: usize, to: &Path) -> Result<()> {
        let entry = zip.by_index(index).context("it is damaged, or has a password")?;
        if entry.is_dir() {
            self.make_folder(to)
        } else if entry.is_symlink() {
            Ok(())
        } else {
            self.write(to, entry)
        }
    }

    fn extract_tar(&mut self, bytes: impl Read, to: &Path) -> Result<()> {
        // The limit holds for what is passed over too.
        let mut tar = tar::Archive::new(bytes.take(2 * (MAX_MIB << 20)));
        for entry in tar.entries()? {
            let entry = entry.context("it is damaged")?;
            let target = within(to, &String::from_utf8_lossy(&entry.path_bytes()))?;
            match entry.header().entry_type() {
                tar::EntryType::Directory => self.make_folder(&target)?,
                tar::EntryType::Regular => self.write(&target, entry)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn make_folder(&mut self, path: &Path) -> Result<()> {
        self.files += 1;
        ensure!(self.files <= MAX_FILES, "it is too large, with more than {MAX_FILES} files");
        Ok(fs::create_dir_all(path)?)
    }

    fn write(&mut self, path: &Path, contents: impl Read) -> Result<()> {
        self.make_folder(path.parent().unwrap_or(path))?;
        let room = (MAX_MIB << 20).saturating_sub(self.bytes);
        self.bytes += io::copy(&mut contents.take(room + 1), &mut File::create(path)?)
            .context("it is damaged")?;
        ensure!(self.bytes <= MAX_MIB << 20, "it is too large, with more than {MAX_MIB} MiB");
        // Archives from Windows do not say which files are scripts.
        Ok(set_mode(path, 0o755)?)
    }
}

/// In the order of their indexes.
pub(super) fn entry_names(zip: &Zip) -> Result<Vec<String>> {
    zip.file_names().map(|name| Ok(name.context("it is damaged")?.into())).collect()
}
