//! Where a report goes.
//!
//! The place is checked before the run. After it, a file is replaced whole and a stream is written to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::terminal::write_to;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

pub struct Output {
    /// The path as the user gave it.
    path: PathBuf,
    destination: Destination,
}

enum Destination {
    /// A regular file, behind any links. It need not exist yet.
    File(PathBuf),
    /// The file that the standard output or error goes to. The report must share their position in it.
    Stdout,
    Stderr,
    /// A device, a pipe, or an open descriptor such as `/dev/fd/3`.
    Stream,
}

impl Output {
    pub fn prepare(path: &Path) -> Result<Self> {
        let destination =
            destination_of(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: path.to_owned(), destination })
    }

    /// The file that will be replaced, if there is one.
    pub fn file(&self) -> Option<&Path> {
        match &self.destination {
            Destination::File(file) => Some(file),
            _ => None,
        }
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let written = match &self.destination {
            Destination::File(file) => replace(file, text),
            Destination::Stdout => write_to(io::stdout(), text),
            Destination::Stderr => write_to(io::stderr(), text),
            Destination::Stream => File::options()
                .append(true)
                .open(&self.path)
                .and_then(|stream| write_to(stream, text)),
        };
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn destination_of(path: &Path) -> Result<Destination> {
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder, "it is a folder");
    match path.metadata() {
        Ok(found) if !found.is_file() => return Ok(Destination::Stream),
        Ok(_) => {
            // Replacing a file needs only its folder's permission, so this is what keeps a read-only one safe.
            let file = Handle::from_file(File::options().append(true).open(path)?)?;
            if Handle::stdout().is_ok_and(|stdout| stdout == file) {
                return Ok(Destination::Stdout);
            }
            if Handle::stderr().is_ok_and(|stderr| stderr == file) {
                return Ok(Destination::Stderr);
            }
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error.into()),
    }
    let destination = follow_links(path)?;
    if let Destination::File(file) = &destination {
        draft_of(file)?;
    }
    Ok(destination)
}

/// Follows links one at a time, since the last may lead to no file yet, and one on the way may be a descriptor.
fn follow_links(path: &Path) -> Result<Destination> {
    let descriptors = Path::new("/dev/fd").canonicalize().ok();
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let (folder, name) = path.parent().zip(path.file_name()).context("it has no name")?;
        let folder = folder.canonicalize()?;
        if descriptors.as_ref() == Some(&folder) {
            ensure!(path.exists(), "no such descriptor is open");
            return Ok(Destination::Stream);
        }
        if !path.is_symlink() {
            return Ok(Destination::File(folder.join(name)));
        }
        path = folder.join(path.read_link()?);
    }
    bail!("it is more than {MAX_LINKS} links from a file")
}

/// Until the new text is whole and on the disk, `file` keeps its old contents.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let mut draft = draft_of(file)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}

/// An empty file beside `file`, with its mode and owner, or else with those that any new file gets.
fn draft_of(file: &Path) -> io::Result<NamedTempFile> {
    let folder = file.parent().unwrap_or(file);
    let Ok(old) = fs::metadata(file) else {
        return tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    };
    let draft = NamedTempFile::new_in(folder)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only a member may give it to a group. Anyone else keeps it.
        _ = fchown(&draft, None, Some(old.gid()));
        _ = fchown(&draft, Some(old.uid()), None);
    }
    draft.as_file().set_permissions(old.permissions())?;
    Ok(draft)
}
