//! Each operation that the optimizer spells out or that has machine code gives the reference's bits.
//!
//! The reference calls `clspec-builtins` for every builtin, and does each operator with Rust's own.

use crate::rig::{all_settings, build, line, run};

const INTEGERS: [&str; 8] = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"];
const FLOATS: [&str; 3] = ["half", "float", "double"];

/// Bit patterns that are special as one type or another. Narrow types take the low bits.
fn patterns() -> Vec<u64> {
    let integers =
        [0, 1, 2, 3, 7, 31, 32, 33, 63, 0x7F, 0x80, 0xFF, 0x3C00, 0x7C00, 0x7FFF, 0x8000, 0xFFFF];
    let words = [0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFFF, 0x0100_0001, 0xFFFF_FF7F, 1 << 32, 1 << 63];
    let numbers =
        [0.5, 1.5, 2.5, 127.5, 255.9, 65504.0, 65520.0, 2147483647.5, 3e9, 4294967296.0, 1e19];
    let numbers = numbers.into_iter().chain([f64::INFINITY, f64::NAN]).flat_map(|it| [it, -it]);
    let floats = numbers.flat_map(|it: f64| [it.to_bits(), (it as f32).to_bits().into()]);
    let mut rng = fastrand::Rng::with_seed(1);
    let random = std::iter::repeat_with(move || rng.u64(..)).take(8);
    integers
        .into_iter()
        .chain(words)
        .chain([u64::MAX, u64::MAX >> 1])
        .chain(floats)
        .chain(random)
        .collect()
}

/// Compares each expression for all pairs of patterns as `a` and `b`, which have type `ty`.
///
/// It is computed with both varying, with `b` uniform, and with both uniform. A NaN counts as any other.
fn compare(ty: &str, expressions: &[String]) {
    let mut patterns = patterns();
    let count = patterns.len();
    let body: String = (expressions.iter().enumerate())
        .map(|(index, it)| format!("    PUT({index}, {it});\n"))
        .collect();
    let source = format!(
        "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        #define PUT(index, e) {{ __typeof__(e) r = e; union {{ ulong bits; __typeof__(e) r; }} it = {{0}}; it.r = r; \\
            out[(index * {count} + y) * {count} + x] = r != r ? 77 : it.bits; }}
        #define READ(index) *(global const {ty}*)(in + (index))
        void all({ty} a, {ty} b, {ty} c, int x, int y, global ulong* out) {{\n{body}}}
        kernel void varying(global const ulong* in, global ulong* out) {{
            int x = get_global_id(0) % {count}, y = get_global_id(0) / {count};
            all(READ(x), READ(y), READ((x + y) % {count}), x, y, out);
        }}
        kernel void mixed(global const ulong* in, global ulong* out) {{
            for (int x = get_global_id(0), y = 0; y < {count}; y++)
                all(READ(x), READ(y), READ((x + y) % {count}), x, y, out);
        }}
        kernel void uniform(global const ulong* in, global ulong* out) {{
            for (int i = 0; i < {count} * {count}; i++) {{
                int x = i % {count}, y = i / {count};
                all(READ(x), READ(y), READ((x + y) % {count}), x, y, out);
            }}
        }}"
    );
    let program = build(&source, "");
    let mut result = |settings, name, items| {
        let mut out = vec![0u64; expressions.len() * count * count];
        let buffers =
            &mut [bytemuck::cast_slice_mut(&mut patterns), bytemuck::cast_slice_mut(&mut out)];
        assert_eq!(run(&program, settings, name, line(items, 1), buffers).reports, [""; 0]);
        out
    };
    let expected = result(all_settings().next().unwrap(), "varying", count * count);
    for settings in all_settings().skip(1) {
        for (name, items) in [("varying", count * count), ("mixed", count), ("uniform", 1)] {
            let found = result(settings, name, items);
            if let Some(at) = (0..found.len()).find(|&at| found[at] != expected[at]) {
                let (expression, patterns) = (&expressions[at / count / count], self::patterns());
                let (a, b) = (patterns[at % count], patterns[at / count % count]);
                panic!(
                    "{ty} {expression} of {a:#x} and {b:#x} is {:#x} and not {:#x} ({name}, {settings:?})",
                    found[at], expected[at]
                );
            }
        }
    }
}

fn casts() -> impl Iterator<Item = String> {
    INTEGERS.iter().chain(&FLOATS).map(|to| format!("({to})a"))
}

#[test]
fn integers() {
    for ty in INTEGERS {
        let operators = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "<", "<=", "==", "!="];
        // A vector's components are not promoted to `int`.
        let mut expressions = operators.map(|op| format!("(({ty}2)a {op} ({ty}2)b).y")).to_vec();
        for constant in ["3", "7", "8", "100", "0x7FFFFFFF", "-5"] {
            expressions.extend(["/", "%", "*", ">>", "<<"].map(|op| format!("a {op} {constant}")));
        }
        let others = [
            "-a",
            "~a",
            "!a",
            "a < b ? b : c",
            "(a < b) == (b < c)",
            "min(a, b)",
            "max(a, b)",
            "abs(a)",
            "clamp(a, min(b, c), max(b, c))",
            "abs_diff(a, b)",
            "mul_hi(a, b)",
            "rotate(a, b)",
            "rotate(a, (__typeof__(a))5)",
            "rotate(a, (__typeof__(a))0)",
            "convert_uchar_sat(a)",
            "convert_short_sat(a)",
            "popcount(a)",
        ];
        expressions.extend(others.map(String::from).into_iter().chain(casts()));
        compare(ty, &expressions);
    }
}

#[test]
fn floats() {
    for ty in FLOATS {
        let operators =
            ["+", "-", "*", "/", "<", "<=", ">", "==", "!="].map(|op| format!("a {op} b"));
        let unary = ["-", "sqrt", "rint", "floor", "ceil", "trunc", "fabs", "isnan"]
            .map(|f| format!("{f}(a)"));
        let binary = ["fmin", "fmax", "copysign", "step"].map(|f| format!("{f}(a, b)"));
        let ternary = ["fma", "mad", "mix"].map(|f| format!("{f}(a, b, c)"));
        let rounded =
            ["int_sat_rte", "uint_sat_rtp", "uchar_sat_rte", "short_sat_rtn", "long_sat_rte"];
        let mut expressions = [&operators[..], &unary, &binary, &ternary].concat();
        expressions.extend(rounded.map(|to| format!("convert_{to}(a)")).into_iter().chain(casts()));
        expressions.push(format!("dot(({ty}3)(a, b, c), ({ty}3)(c, a, a))"));
        expressions.push("a < c ? a : b".into());
        compare(ty, &expressions);
    }
}
