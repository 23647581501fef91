//! Programs that are kept on disk.

use std::fs;
use std::path::Path;

use clspec::ErrorKind::{Build, InvalidArgument};
use clspec::prelude::*;
use clspec::{ProgramCache, Result};

use crate::any_driver::refused;
use crate::programs::answer;

cases! {
    a_program_is_loaded_until_something_that_it_depends_on_changes,
    a_damaged_entry_is_built_again,
    what_cannot_be_stored_is_still_built,
    a_loaded_program_checks_its_arguments,
}

const SEVEN: &str = "kernel void answer(global uint* out) { *out = 7; }";

fn open(folder: &Path) -> ProgramCache {
    // SAFETY: the folder is this test's own, and it only ever damages entries.
    unsafe { ProgramCache::open(folder.join("cache")) }.unwrap()
}

/// How many programs were loaded, stored and not stored.
fn counts(cache: &ProgramCache) -> [u64; 3] {
    let counts = cache.counts();
    [counts.loaded, counts.stored, counts.not_stored]
}

fn a_program_is_loaded_until_something_that_it_depends_on_changes(queue: &Queue) -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("lib")).unwrap();
    write("near.h", "#include <far.h>\n#define NEAR 1\n");
    write("lib/far.h", "#pragma once\n#include \"../lib/far.h\"\n#define FAR 10\n");
    let name = folder.path().join("main.cl").display().to_string();
    let source =
        "#include \"near.h\"\nkernel void answer(global uint* out) { *out = NEAR + FAR + OPTION; }";

    // Each run has a cache of its own, as a new process would.
    let run = |option: u32| -> Result<_> {
        let cache = open(folder.path());
        let options = format!("-I {}/lib -D OPTION={option}", folder.path().display());
        let program = cache.build_files(queue.context(), &[(&name, source)], &options)?;
        Ok((answer(queue, &program)?, counts(&cache)))
    };
    let (loaded, stored) = ([1, 0, 0], [0, 1, 0]);
    assert_eq!([run(100)?, run(100)?, run(200)?], [(111, stored), (111, loaded), (211, stored)]);
    write("lib/far.h", "#define FAR 20\n");
    assert_eq!([run(100)?, run(100)?], [(121, stored), (121, loaded)]);
    Ok(())
}

fn a_damaged_entry_is_built_again(queue: &Queue) -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let cache = open(folder.path());
    cache.build_source(queue.context(), SEVEN, "")?;
    let entries =
        || fs::read_dir(folder.path().join("cache")).unwrap().map(|it| it.unwrap().path());
    let path = entries().next().unwrap();
    let whole = fs::read(&path).unwrap();
    let flipped =
        |index: usize| [&whole[..index], &[whole[index] ^ 2], &whole[index + 1..]].concat();
    // Byte 21 is the number of the format.
    let damaged =
        [vec![], whole[..whole.len() - 1].to_vec(), flipped(21), flipped(whole.len() - 9)];
    for (before, bytes) in (1..).zip(damaged) {
        fs::write(&path, bytes).unwrap();
        cache.build_source(queue.context(), SEVEN, "")?;
        assert_eq!(counts(&cache), [0, before + 1, 0]);
    }
    assert_eq!(answer(queue, &cache.build_source(queue.context(), SEVEN, "")?)?, 7);
    assert_eq!((counts(&cache), entries().count()), ([1, 5, 0], 1));
    Ok(())
}

fn what_cannot_be_stored_is_still_built(queue: &Queue) -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let (cache, header) = (open(folder.path()), folder.path().join("named.h"));
    fs::write(&header, SEVEN).unwrap();
    let by_macro = format!("#define HEADER \"{}\"\n#include HEADER", header.display());
    assert_eq!(answer(queue, &cache.build_source(queue.context(), &by_macro, "")?)?, 7);
    refused(cache.build_source(queue.context(), "\nwrong", ""), Build, &["source:2:"]);
    fs::remove_dir(folder.path().join("cache")).expect("nothing has been stored");
    assert_eq!(answer(queue, &cache.build_source(queue.context(), SEVEN, "")?)?, 7);
    assert_eq!(counts(&cache), [0, 0, 2]);
    // SAFETY: a file is no folder, so nothing is opened.
    let error = unsafe { ProgramCache::open(&header) }.unwrap_err();
    assert!(error.to_string().contains("named.h"), "{error}");
    Ok(())
}

fn a_loaded_program_checks_its_arguments(queue: &Queue) -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let (cache, source) = (open(folder.path()), "typedef float real; kernel void take(real x) {}");
    cache.build_source(queue.context(), source, "")?;
    let take = cache.build_source(queue.context(), source, "")?.kernel("take")?;
    assert_eq!(counts(&cache), [1, 1, 0]);
    // SAFETY: the kernel does nothing.
    refused(unsafe { queue.launch(&take, 1, (1i32,)) }, InvalidArgument, &["`x`", "real is float"]);
    Ok(())
}
