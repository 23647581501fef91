//! Built programs on disk, so that the next run need not compile them.

mod entry;
mod key;

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use self::entry::Entry;
use super::build::{Origin, Recipe};
use super::source::Source;
use crate::api::GetProgramInfo;
use crate::handle::lock;
use crate::{Context, Program, Result};

/// A folder of built programs, which threads and processes can share.
///
/// An entry is found by the texts, the headers that they can reach, the options, and each device's
/// name and driver version. One that is damaged, or that the driver refuses, is built again and
/// replaced. Nothing is ever deleted, and any file may be at any time.
#[derive(Debug)]
pub struct ProgramCache {
    folder: PathBuf,
    counts: Mutex<CacheCounts>,
}

/// What has become of the programs that a [`ProgramCache`] was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CacheCounts {
    /// Loaded from the folder.
    pub loaded: u64,
    /// Built, and written to the folder.
    pub stored: u64,
    /// Built and not written: the folder or the driver refused, or the headers cannot be listed.
    pub not_stored: u64,
}

impl ProgramCache {
    /// Uses `folder`, and makes it if need be. On Unix a new one is private to the user.
    ///
    /// # Safety
    /// An entry is code that the driver runs unchecked. Its checksum finds damage, and not forgery, so
    /// only this type may write the folder's files. A driver whose binaries change must also change
    /// its name or its version.
    pub unsafe fn open(folder: impl Into<PathBuf>) -> io::Result<Self> {
        let folder = std::path::absolute(folder.into())?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot make {}: {error}", folder.display()))
        })?;
        Ok(Self { folder, counts: Mutex::default() })
    }

    /// As [`Program::from_source`].
    pub fn build_source(&self, context: &Context, source: &str, options: &str) -> Result<Program> {
        let recipe = Recipe::new(Source::alone("source", source), options);
        self.build(context, &[("source", source)], recipe)
    }

    /// As [`Program::from_files`].
    pub fn build_files(
        &self,
        context: &Context,
        files: &[(&str, &str)],
        options: &str,
    ) -> Result<Program> {
        self.build(context, files, Recipe::new(Source::join(files)?, options))
    }

    /// The counts since this value was made.
    pub fn counts(&self) -> CacheCounts {
        *lock(&self.counts)
    }

    fn build(&self, context: &Context, files: &[(&str, &str)], recipe: Recipe) -> Result<Program> {
        let key = key::of(context, files, &recipe);
        if let Some(program) = key.as_ref().and_then(|key| self.load(context, key, &recipe)) {
            lock(&self.counts).loaded += 1;
            return Ok(program);
        }
        let program = Program::build_recipe(context, recipe.clone())?;
        // A header may have been edited while the compiler ran.
        let key = key.filter(|before| key::of(context, files, &recipe).as_ref() == Some(before));
        match key.and_then(|key| self.store(key, &program)) {
            Some(()) => lock(&self.counts).stored += 1,
            None => lock(&self.counts).not_stored += 1,
        }
        Ok(program)
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.program"))
    }

    fn load(&self, context: &Context, key: &str, recipe: &Recipe) -> Option<Program> {
        let entry = Entry::decode(&fs::read(self.path(key)).ok()?).filter(|it| it.key == key)?;
        // SAFETY: the checksum shows that the binaries are whole, and the key that this driver made
        // them. The caller of `open` vouches that the file is not forged.
        let loaded = unsafe { Program::from_binaries(context, &entry.binaries, &recipe.options) };
        let mut program = loaded.ok()?;
        let inner = program.inner_mut();
        inner.origin = Origin::Built(recipe.clone());
        inner.recorded = entry.kernels;
        lock(&inner.typedefs.0).known = entry.meanings;
        Some(program)
    }

    fn store(&self, key: String, program: &Program) -> Option<()> {
        let bytes = describe(key.clone(), program).ok()?.encode()?;
        // A reader sees the old file or the new one. After a crash, the checksum finds a part of one.
        let mut file = tempfile::NamedTempFile::new_in(&self.folder).ok()?;
        file.write_all(&bytes).ok()?;
        file.persist(self.path(&key)).ok().map(drop)
    }
}

/// The binaries, with all that checking arguments needs and a driver may not tell of a binary.
fn describe(key: String, program: &Program) -> Result<Entry> {
    let mut entry = Entry { key, ..Entry::default() };
    let mut type_names = Vec::new();
    for name in program.kernel_names()?.split(';').filter(|name| !name.is_empty()) {
        let kernel = program.kernel(name)?;
        let declared = kernel.0.parameters.iter().map_while(|it| it.declaration.clone());
        entry.kernels.insert(name.to_owned(), declared.collect());
        type_names.extend(kernel.type_names());
    }
    type_names.sort();
    type_names.dedup();
    entry.meanings = program.meanings_in_source(&type_names);
    entry.binaries = program.binaries()?;
    Ok(entry)
}
