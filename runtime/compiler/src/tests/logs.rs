//! The form of the build log.

use super::{refusal, translate_with_headers};

fn headings(log: &str) -> Vec<&str> {
    log.lines().filter(|line| line.contains(": error: ") || line.contains(": note: ")).collect()
}

#[test]
fn a_message_has_a_heading_and_a_caret() {
    let expected = "\
<source>:2:10: error: use of undeclared identifier 'total'
  |
2 |     *p = total;
  |          ^^^^^
";
    assert_eq!(refusal("kernel void k(global int* p) {\n    *p = total;\n}", ""), expected);
}

#[test]
fn several_errors_are_listed_and_none_is_a_consequence() {
    let source = "struct s { int a; nope b; };\n\
                  kernel void k(global int* p) {\n\
                  for (int i = 0; i < n; i++) { p[i] = ; }\n\
                  if (*p) p = 1.f; else *p = 1\n\
                  }\n\
                  void f(void) { break; }";
    let log = refusal(source, "");
    let places: Vec<_> =
        headings(&log).iter().map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!(
        places,
        [
            "<source>:1:19",
            "<source>:3:21",
            "<source>:3:38",
            "<source>:4:13",
            "<source>:4:29",
            "<source>:6:16"
        ]
    );
}

#[test]
fn a_message_follows_macros_and_includes() {
    let header = "#define INNER(x) (x + missing)\n#define OUTER(x) INNER(x)\nint f(void) { return OUTER(1); }";
    let log = translate_with_headers("\n#include \"h.h\"", "", &[("h.h", header)]).log;
    assert_eq!(
        headings(&log),
        [
            "h.h:3:22: error: use of undeclared identifier 'missing'",
            "h.h:2:18: note: expanded from macro 'OUTER'",
            "h.h:1:23: note: expanded from macro 'INNER'",
            "<source>:2:10: note: in the file included here",
        ]
    );
}

#[test]
fn positions_follow_line_directives_and_continued_lines() {
    assert!(
        refusal("#line 40 \"mine.cl\"\n\nconstant int a = \\\r\n  b;", "")
            .starts_with("mine.cl:42:3: error:")
    );
}

#[test]
fn the_nearest_overloads_come_first() {
    let log = refusal("void f(float3 a, float2 b) { cross(a, b); }", "");
    assert_eq!(
        headings(&log)[..3],
        [
            "<source>:1:30: error: no overload matches the call 'cross(float3, float2)'",
            "<source>:1:30: note: candidate: float3 cross(float3, float3)",
            "<source>:1:30: note: candidate: float4 cross(float4, float4)",
        ]
    );
}

#[test]
fn a_log_is_short_and_has_no_control_characters() {
    let log =
        refusal(&format!("void f(void) {{ {} }}", "/* \0\x1b é */ 1 = 2; ".repeat(10_000)), "");
    assert!(log.ends_with("note: stopped after 20 errors\n") && log.len() < 20_000, "{log}");
    assert!(!log.contains(['\0', '\x1b']));
}
