//! Reading build options.

use crate::options::Options;

#[test]
fn folders_keep_their_spaces_and_backslashes() {
    let options =
        Options::parse(r#"-I "my kernels" -I"a b"/c -I C:\cl\include -I 'd e' -I f\ g"#).unwrap();
    assert_eq!(options.include_folders, ["my kernels", "a b/c", r"C:\cl\include", "d e", "f g"]);
}

#[test]
fn a_bad_option_is_named() {
    for (text, named) in [
        ("-cl-fast", "'-cl-fast'"),
        ("-cl-std=CL1.3", "'-cl-std=CL1.3'"),
        ("-cl-std=CLC++", "'-cl-std=CLC++'"),
        ("-w -I", "'-I'"),
        ("-D 1=2", "'1=2'"),
        ("-I \"open", "no closing"),
        ("file.cl", "'file.cl'"),
    ] {
        let error = Options::parse(text).unwrap_err();
        assert!(error.contains(named), "{text}: {error}");
    }
}

#[test]
fn constants_can_be_single_precision() {
    super::accepted("_Static_assert(sizeof(1.0) == 4, \"\");", "-cl-single-precision-constant");
}

#[test]
fn denormal_constants_are_zero_only_on_request() {
    let source = "_Static_assert((0x1p-127f + 0 == 0) == FLUSHED && 0x1p-126f + 0 > 0 && 0x1p-1074 > 0, \"\");";
    super::accepted(source, "-DFLUSHED=0");
    super::accepted(source, "-DFLUSHED=1 -cl-denorms-are-zero");
}

#[test]
fn hidden_warnings_are_no_errors() {
    super::accepted("#warning careful", "-w -Werror");
}
