//! Reading a spec folder and a stored model, and writing the output.

use std::fs;
use std::path::Path;

use clspec_codegen::Files;
use clspec_registry::{CL_XML, MAX_FILE_BYTES, Model, Project};

use crate::{XML, edit, model};

fn toy_files(xml: &str) -> Files {
    clspec_codegen::bindings("toy", &model(xml)).unwrap()
}

fn modified(path: &Path) -> std::time::SystemTime {
    path.metadata().unwrap().modified().unwrap()
}

#[test]
fn a_check_lists_every_difference_and_a_write_touches_only_those() {
    let root = tempfile::Builder::new().prefix("with spaces ").tempdir().unwrap();
    let files = toy_files(XML);
    let source = root.path().join("generated/toy/src/generated");
    files.write(root.path()).unwrap();
    fs::write(source.join("mod.rs"), "fn broken(").unwrap();
    fs::remove_file(source.join("dispatch.rs")).unwrap();
    fs::write(source.join("types/.tmp-of-a-killed-run"), "half").unwrap();
    fs::write(source.join("../lib.rs"), "// not ours").unwrap();
    let windows =
        files.get("generated/toy/src/generated/support.rs").unwrap().replace('\n', "\r\n");
    fs::write(source.join("support.rs"), windows).unwrap();
    let untouched = modified(&source.join("support.rs"));

    let changes = files.compare(root.path()).unwrap();
    assert_eq!(changes.stale, ["generated/toy/src/generated/mod.rs"]);
    assert_eq!(changes.missing, ["generated/toy/src/generated/dispatch.rs"]);
    assert_eq!(changes.leftover, ["generated/toy/src/generated/types/.tmp-of-a-killed-run"]);
    assert_eq!(files.write(root.path()).unwrap(), changes, "comparing wrote nothing");
    assert!(files.compare(root.path()).unwrap().is_empty());
    assert_eq!(modified(&source.join("support.rs")), untouched);
    assert!(source.join("../lib.rs").exists());
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_changes_no_file() {
    let root = tempfile::tempdir().unwrap();
    let old = toy_files(XML);
    let new = toy_files(&edit(XML, "ty_label", "ty_tag").replace("TY_SAMPLE", "TY_OTHER"));
    old.write(root.path()).unwrap();
    // The stale files can be staged, but the missing ones cannot: their folder is a broken link.
    let folder = root.path().join("generated/toy/src/generated/types");
    fs::remove_dir_all(&folder).unwrap();
    std::os::unix::fs::symlink("nowhere", &folder).unwrap();
    assert!(!new.compare(root.path()).unwrap().stale.is_empty());

    assert!(new.write(root.path()).unwrap_err().to_string().contains("src/generated/types"));
    let after = old.compare(root.path()).unwrap();
    assert_eq!(
        (after.stale, after.leftover),
        (vec![], vec!["generated/toy/src/generated/types".to_owned()])
    );
}

#[test]
fn a_stored_model_loads_whole_and_a_damaged_or_newer_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let stored = model(XML).to_files().unwrap();
    Files::from_iter(stored.clone()).write(folder.path()).unwrap();
    assert_eq!(Model::load(folder.path()).unwrap().to_files().unwrap(), stored);

    let damage = |name: &str, from: &str, to: &str| {
        let path = folder.path().join(name);
        fs::write(&path, edit(&fs::read_to_string(&path).unwrap(), from, to)).unwrap();
        Model::load(folder.path()).unwrap_err().to_string()
    };
    assert!(
        damage("groups.json", "flags\"}", "flogs\"}")
            .contains("groups.json:3: unknown variant `flogs`")
    );
    assert!(
        damage("about.json", "\"format\":2", "\"format\":3")
            .contains("about.json:2: format 3 is unknown")
    );
}

#[test]
fn a_spec_folder_refuses_what_is_too_large_not_text_or_outside_it() {
    let folder = tempfile::tempdir().unwrap();
    let spec = folder.path().join("spec");
    let open = || Project::this().open_spec(&folder.path().join("spec")).unwrap_err().to_string();
    let registry = spec.join(CL_XML);
    fs::create_dir_all(registry.parent().unwrap()).unwrap();
    assert!(open().contains("is not a spec folder"));

    fs::write(&registry, b"<registry>\n\xff").unwrap();
    assert!(open().starts_with("OpenCL-Docs/xml/cl.xml:2: is not UTF-8"));

    fs::File::create(&registry).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
    assert!(open().contains("larger than the limit of 32 MiB"));

    #[cfg(unix)]
    {
        fs::write(folder.path().join("outside.xml"), XML).unwrap();
        fs::remove_file(&registry).unwrap();
        std::os::unix::fs::symlink(folder.path().join("outside.xml"), &registry).unwrap();
        assert!(open().contains("outside the spec folder"));
    }
}
