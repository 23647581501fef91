//! Input at and past the limits. Tests run on threads with 2 MiB of stack, so these also show that it suffices.

use super::{accepted, refusal, translate_with_headers};
use crate::limits;

fn in_function(code: &str) -> String {
    format!(
        "struct s {{ struct s* next; }}; int g(int); void f(int x, int* p, int2 v, struct s* s) {{ {code}; }}"
    )
}

/// Each is the text before, the opening, the middle and the closing.
const NESTINGS: &[[&str; 4]] = &[
    ["", "(", "x", ")"],
    ["", "x + (", "x", ")"],
    ["", "x || x && x | x ^ x & x == x < x << x + x * (", "x", ")"],
    ["", "g(", "x", ")"],
    ["", "min(x, ", "x", ")"],
    ["", "p[", "x", "]"],
    ["", "- ", "x", ""],
    ["", "(long)", "x", ""],
    ["", "sizeof ", "x", ""],
    ["", "x = ", "x", ""],
    ["", "x += ", "x", ""],
    ["", "x ? ", "x", " : x"],
    ["", "(int2)(x, ", "x", ").x"],
    ["", "(int){ ", "x", " }"],
    ["", "({ ", "x", "; })"],
    ["", "({ if (x) for (;;) ", "x", "; })"],
    ["", "{", "", "}"],
    ["", "if (x) {", "", "}"],
    ["", "for (;;) ", "", ""],
    ["", "switch (x) { case 1: ", "", "}"],
    ["int ", "(", "y", ")"],
    ["int ", "*", "y", ""],
    ["int y", "", "", "[1]"],
    ["int y = ", "{", "1", "}"],
    ["", "struct { ", "int y", "; } y"],
    ["", "__typeof__(", "int", ")"],
    ["", "sizeof(char[", "1", "])"],
    ["s", "", "", "->next"],
    ["\n#define ID(x) x\n", "ID(", "x", ")"],
];

#[test]
fn nesting_is_accepted_until_a_limit_refuses_it() {
    for [before, opening, middle, closing] in NESTINGS {
        let nest = |depth| {
            in_function(&format!(
                "{before}{}{middle}{}",
                opening.repeat(depth),
                closing.repeat(depth)
            ))
        };
        accepted(&nest(50), "");
        // The deepest that is accepted takes the most stack in lowering.
        let is_accepted =
            |&depth: &usize| translate_with_headers(&nest(depth), "", &[]).unit.is_some();
        let too_deep = (0..1000).collect::<Vec<_>>().partition_point(is_accepted);
        for depth in [too_deep, 3000] {
            let log = refusal(&nest(depth), "");
            assert!(log.contains("nest"), "{opening}{closing}: {log}");
        }
    }
    assert!(refusal(&format!("#if {}1\n#endif", "(-".repeat(3000)), "").contains("nests"));
}

#[test]
fn chains_are_no_nesting() {
    for (link, last) in [
        ("x + ", "x"),
        ("x < 1.f == ", "x"),
        ("x && ", "x"),
        ("x++, ", "x"),
        ("x ? x : ", "x"),
        ("if (x) x++; else ", "x++"),
    ] {
        accepted(&in_function(&(link.repeat(3000) + last)), "");
    }
    accepted(&in_function(&format!("p{}", " + x".repeat(3000))), "");
    let labels: String = (0..3000).map(|value| format!("case {value}: ")).collect();
    accepted(&in_function(&format!("switch (x) {{ {labels} x++; }}")), "");
}

#[test]
fn runaway_macros_are_refused() {
    let doubling = format!("#define TWICE(x) x x\n{}a{}", "TWICE(".repeat(40), ")".repeat(40));
    let pasting =
        format!("#define J(x) x ## x\n#define P(x) J(x)\n{}a{}", "P(".repeat(40), ")".repeat(40));
    for source in [doubling, pasting] {
        assert!(refusal(&source, "").contains("macros expand to more than"));
    }
}

#[test]
fn runaway_code_is_refused() {
    let copies = "a = b; ".repeat(20_000);
    let log = refusal(
        &format!("struct s {{ char c[64]; }}; void f(struct s a, struct s b) {{ {copies} }}"),
        "",
    );
    assert!(log.contains("more than 4194304 instructions"), "{log}");
}

#[test]
fn runaway_includes_are_refused() {
    let log = translate_with_headers("#include \"a\"", "", &[("a", "#include \"a\"")]).log;
    assert!(log.contains("includes nest more than 200 deep"), "{log}");
    let wide = |name: &str| format!("#include \"{name}\"\n").repeat(200);
    let log = translate_with_headers(&wide("a"), "", &[("a", &wide("b")), ("b", "")]).log;
    assert!(log.contains("exceed 32 MiB"), "{log}");
    assert!(refusal(&" ".repeat(limits::SOURCE_BYTES + 1), "").contains("exceed 32 MiB"));
}

#[test]
fn huge_objects_are_refused_before_they_are_allocated() {
    for (source, message) in [
        ("constant int a[1L << 62] = { 0 };", "larger than"),
        ("typedef char big[1 << 30]; struct s { big a, b; };", "larger than"),
        ("constant long a[] = { [4000000000] = 1 };", "larger than"),
        ("constant char a[] = { [1000000000] = 1 };", "initializers exceed"),
        ("constant char a[] = { [0 ... 100000000] = 1 };", "initializers exceed"),
    ] {
        assert!(refusal(source, "").contains(message), "{source}");
    }
}
