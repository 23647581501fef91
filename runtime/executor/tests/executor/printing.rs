//! `printf`. The expected text for scalars is what C's own `printf` gives.

use crate::rig::{all_settings, build, line, run};

#[test]
fn conversions_are_those_of_c() {
    let cases = [
        (
            r#""%d|%5i|%-5d|%05d|%+d|% d|%.3d|%.0d|%%", -1, 2, 3, -4, 5, 6, 7, 0"#,
            "-1|    2|3    |-0004|+5| 6|007||%",
        ),
        (
            r#""%u|%#o|%#x|%X|%hhd|%hu|%ld", -1, 8, 255, 255, 255, 65537, LONG_MIN"#,
            "4294967295|010|0xff|FF|-1|1|-9223372036854775808",
        ),
        (
            r#""%f|%.0f|%#.0f|%08.2f|%e|%.2E", 1.5f, 2.5f, 3.0f, -3.14159, 12345.678, 1e-100"#,
            "1.500000|2|3.|-0003.14|1.234568e+04|1.00E-100",
        ),
        (
            r#""%g|%g|%g|%g|%#g|%.3G|%g", 100000.0, 999999.5, 0.0001, 0.00001234, 1.0, 1e10, 0.0"#,
            "100000|1e+06|0.0001|1.234e-05|1.00000|1E+10|0",
        ),
        (
            r#""%a|%a|%.1a|%A|%.0a", 1.0, 0.1, 1.09375, -255.5, 0.0"#,
            "0x1p+0|0x1.999999999999ap-4|0x1.2p+0|-0X1.FFP+7|0x0p+0",
        ),
        (
            r#""%f|%05F|%c|%4s|%.2s|%-3s|", INFINITY, -INFINITY, 'x', "ab", "cde", """#,
            "inf| -INF|x|  ab|cd|   |",
        ),
        (
            r#""%2.1v2hlf|%#v3hhx|%v2ld", (float2)(1, 2), (uchar3)(0xFA, 1, 2), (long2)(-1, 2)"#,
            "1.0,2.0|0xfa,0x1,0x2|-1,2",
        ),
    ];
    for (arguments, expected) in cases {
        let program =
            build(&format!("kernel void k(global int* out) {{ *out = printf({arguments}); }}"), "");
        let mut out = [9];
        let output = run(&program, Default::default(), "k", line(1, 1), &mut [&mut out]);
        assert_eq!((String::from_utf8_lossy(&output.printed), out), (expected.into(), [0]));
    }
}

#[test]
fn text_comes_by_group_then_barrier_then_item() {
    let source = r#"kernel void k(void) {
        int id = get_global_id(0);
        printf("a%d", id); printf(" "); barrier(CLK_LOCAL_MEM_FENCE); printf("b%d ", id);
    }"#;
    for settings in all_settings() {
        let output = run(&build(source, ""), settings, "k", line(4, 2), &mut []);
        assert_eq!(String::from_utf8_lossy(&output.printed), "a0 a1 b0 b1 a2 a3 b2 b3 ");
    }
}
