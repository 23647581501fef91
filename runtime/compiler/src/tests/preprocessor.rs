//! What the preprocessor makes of text. The expected tokens are those that clang gives.

use crate::options::Options;
use crate::preprocess::preprocess;
use crate::session::Session;

fn expand_with(source: &[u8], options: &str, headers: &[(&str, &str)]) -> String {
    let options = Options::parse(options).unwrap();
    let mut session = Session::new(&options);
    let mut read = |path: &str| {
        headers.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().to_vec())
    };
    let tokens = preprocess(&mut session, "main.cl", source, &mut read).map(|output| output.tokens);
    assert_eq!(session.diagnostics.render(&session.sources), "");
    let spellings: Vec<_> =
        tokens.unwrap().iter().map(|token| token.spelling(&session.names)).collect();
    spellings.join(" ").trim().into()
}

const EXPANSIONS: &[(&str, &str)] = &[
    ("#define a a b\n#define b a\na b", "a a a b"),
    ("#define f(x) x + f\nf(1)(2) f\n(3) f", "1 + f ( 2 ) 3 + f f"),
    ("#define f(a) a * g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"),
    ("#define id(x) x\n#define self id(self)\nid(id(self)) id(id)(1)", "self id ( 1 )"),
    ("#define open f(\n#define f(x) [x]\nopen 1)", "[ 1 ]"),
    (
        "#define none\n#define f(x) <x>\nf none (1) f(none) f(()) f((,))",
        "f ( 1 ) < > < ( ) > < ( , ) >",
    ),
    ("#define f (x) x\nf", "( x ) x"),
    (
        "#define s(x) #x\n#define t(x) s(x)\n#define n 4\ns(n) t(n) s( a  +\nb) s()",
        r#""n" "4" "a + b" """#,
    ),
    ("#define s(x) #x\ns(\"a\\n\" '\"')", r#""\"a\\n\" '\"'""#),
    (
        "#define j(a, b, c) a ## b ## c\nj(1,2,3) j(,4,5) j(6,,7) j(8,9,) j(,,x) j(,,) j(<,<,=)",
        "123 45 67 89 x <<=",
    ),
    (
        "#define j(a, b) a ## b\n#define x 1\n#define xy 2\nj(x, y) j(x, ) j(a x, y b) j(1, .5e+3f)",
        "2 1 a 2 b 1.5e+3f",
    ),
    ("#define j(a) k a ## z\nj()", "k z"),
    ("#define hashes # ## #\n#define s(x) #x\n#define t(x) s(x)\nt(a hashes b)", "\"a ## b\""),
    (
        "#define v(a, ...) a(__VA_ARGS__) #__VA_ARGS__\nv(f, 1,2) v(g)",
        r#"f ( 1 , 2 ) "1,2" g ( ) """#,
    ),
    (
        "#define v(a, ...) f(a, ## __VA_ARGS__)\n#define w(r...) g(r)\nv(1) v(1, 2) w(3, 4)",
        "f ( 1 ) f ( 1 , 2 ) g ( 3 , 4 )",
    ),
    ("#define f(x) x\nf(1\n#ifdef f\n2\n#else\n3\n#endif\n)", "1 2"),
    ("#if 0\ndon't\n#if 1\n#bad\n#else\n#endif\n#elif 1\na\n#elif 1 / 0\nb\n#else\nc\n#endif", "a"),
    (
        "#define D defined(D) && !defined E\n#if D && -1 > 0u && -1 >> 1 < 0 && (0 ? 1 / 0 : 'a' == 97)\na\n#endif",
        "a",
    ),
    (
        "#if unknown || !true || 0x7FFFFFFF + 1 < 0 || CL_VERSION_2_0 <= __OPENCL_C_VERSION__\na\n#endif",
        "",
    ),
    (
        "#define l __LINE__\n\nl __FILE__\n#line 50 \"other\"\nl __FILE__",
        r#"3 "main.cl" 50 "other""#,
    ),
    ("__COUNTER__ __COUNTER__ _Pragma(\"unroll 2\") a\n#pragma anything\n#\n", "0 1 a"),
    ("#define a 1\n#pragma push_macro(\"a\")\n#undef a\na\n#pragma pop_macro(\"a\")\na", "a 1"),
    (
        "ab\\\ncd // x\\\ny\n/\\\n* *\\\n/ e/**/f \"/*\" a+++b 1.e+2.x",
        "abcd e f \"/*\" a ++ + b 1.e+2.x",
    ),
    ("??=define a ??( ??)\na", "[ ]"),
    ("/* c */ # /* d\n */ define a 1 /* e\n */ 2\na", "1 2"),
];

#[test]
fn macros_and_conditionals() {
    for (source, expected) in EXPANSIONS {
        assert_eq!(expand_with(source.as_bytes(), "", &[]), *expected, "{source}");
    }
}

#[test]
fn line_ends_and_byte_order_marks_change_nothing() {
    for (source, expected) in EXPANSIONS {
        for line_end in ["\r\n", "\r"] {
            let source = format!("\u{feff}{}\0", source.replace('\n', line_end));
            assert_eq!(expand_with(source.as_bytes(), "", &[]), *expected, "{source}");
        }
    }
    assert_eq!(expand_with(b"a /* \xff\xfe */ // \xe9\n%:define b <:\nb", "", &[]), "a [");
}

#[test]
fn headers_are_found_beside_their_includer_and_then_in_the_listed_folders() {
    let headers = [
        ("lib/a.h", "#include \"b.h\"\n#include <b.h>\n#include \"../top.h\""),
        ("lib/b.h", "beside"),
        ("first/b.h", "first"),
        ("second/b.h", "second"),
        ("top.h", "#pragma once\n__FILE__"),
    ];
    let source = "#define A <lib/a.h>\n#include A\n#include \"./top.h\"\n\
                  #if __has_include(<b.h>) && !__has_include(\"c.h\")\nyes\n#endif";
    assert_eq!(
        expand_with(source.as_bytes(), "-I first -Isecond", &headers),
        "beside first \"top.h\" yes"
    );
}

#[test]
fn options_define_macros_in_order() {
    let options =
        r#"-DA -D B=2 -DF(x)=x+1 -D "S=a b" -DT=\"t\" -DC='c' -DE= -DU -UU -cl-fast-relaxed-math"#;
    let expanded = expand_with(b"A B F(3) S T C E U __FAST_RELAXED_MATH__", options, &[]);
    assert_eq!(expanded, "1 2 3 + 1 a b \"t\" 'c' U 1");
}

#[test]
fn the_version_decides_which_macros_exist() {
    let source = b"__OPENCL_C_VERSION__ cl_khr_fp64 __opencl_c_images __opencl_c_pipes";
    assert_eq!(expand_with(source, "", &[]), "120 1 __opencl_c_images __opencl_c_pipes");
    assert_eq!(expand_with(source, "-cl-std=CL3.0", &[]), "300 1 1 __opencl_c_pipes");
}
