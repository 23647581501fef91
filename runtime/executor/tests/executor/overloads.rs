//! Runs the builtins of the generated table, and compares each result with that of the unoptimized reference.
//!
//! This shows that the executor has a step for everything that a call is lowered to. Wide vectors add only more lanes,
//! so they are left to the compiler's test of the table. Images are tested through the driver.

use clspec_api::opencl_c::{self, Compiler, Overload};
use clspec_api::types::OpaqueType;
use clspec_api::{AddressSpace, ClType, Version};
use clspec_compiler::{EXTENSIONS, FEATURES};
use clspec_executor::Settings;

use crate::rig::{build, line, run};

/// The words that hold one argument or one result.
const SLOT: usize = 32;
/// The slots of one call: its result, and then its arguments.
const SLOTS: usize = 8;
const ITEMS: usize = 2;

/// Where a work-item keeps slot number `slot` of the call at hand.
fn place(ty: ClType, slot: usize) -> String {
    format!("*(global {ty}*)(mine + {})", slot * SLOT)
}

fn argument(overload: &Overload, ty: ClType, slot: usize) -> String {
    match ty {
        ClType::Pointer { space, .. } => {
            let memory = match space {
                AddressSpace::Private => "own".into(),
                AddressSpace::Local => "shared[get_local_id(0)]".into(),
                AddressSpace::Constant => "fixed".into(),
                _ => format!("mine + {}", slot * SLOT),
            };
            format!("({})({memory})", ty.to_string().replace("generic ", ""))
        }
        ClType::Opaque(OpaqueType::Event) => "0".into(),
        // These are offsets, counts, ids and flags, which have to be in range.
        ClType::Size(_) | ClType::Enum(_) => format!("({ty})0"),
        _ if overload.name() == "sub_group_broadcast" && slot == 2 => "0u".into(),
        _ => place(ty, slot),
    }
}

fn statement(overload: &Overload) -> String {
    let parameters = overload.parameter_types().iter().zip(1..);
    let arguments: Vec<_> = parameters.map(|(&ty, slot)| argument(overload, ty, slot)).collect();
    let target = match overload.result_type() {
        ClType::Void | ClType::Opaque(_) => String::new(),
        ClType::Pointer { .. } => "*mine = !".into(),
        ty => place(ty, 0) + " = ",
    };
    let step = ITEMS * SLOTS * SLOT;
    format!("{target}{}({}); mine += {step};\n", overload.name(), arguments.join(", "))
}

fn is_run(overload: &Overload, family: &str) -> bool {
    let most_lanes = match family {
        "image" | "printf" => 0,
        "geometric" | "vector" | "load and store" => 4,
        _ => 1,
    };
    let types = overload.parameter_types().iter().copied().chain([overload.result_type()]);
    types.map(|ty| ty.pointee().unwrap_or(ty).lanes().unwrap_or(1)).all(|lanes| lanes <= most_lanes)
}

#[test]
fn every_builtin_runs_as_the_reference_does() {
    let names = [EXTENSIONS, FEATURES].concat().join(" ");
    let compiler = Compiler::new(Version::new(3, 0, 0), &names);
    let mut random = fastrand::Rng::with_seed(1);
    let mut tested = 0;
    for builtin in opencl_c::builtins() {
        let overloads =
            builtin.overloads().filter(|it| compiler.has(it) && is_run(it, builtin.family()));
        let overloads: Vec<Overload> = overloads.collect();
        if overloads.is_empty() {
            continue;
        }
        let source = format!(
            "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
            constant ulong16 fixed[1] = {{ (ulong16)(0x3C003F803FF01234) }};
            kernel void k(global uint* words) {{
                local ulong16 shared[{ITEMS}][1];
                ulong16 own[1] = {{ fixed[0] }};
                shared[get_local_id(0)][0] = fixed[0];
                global uint* mine = words + get_local_id(0) * {SLOTS} * {SLOT};
                {}
            }}",
            overloads.iter().map(statement).collect::<String>()
        );
        let program = build(&source, "-cl-std=CL3.0");
        let words_per_call = ITEMS * SLOTS * SLOT;
        let inputs: Vec<u32> =
            (0..overloads.len() * words_per_call).map(|_| random.u32(..)).collect();
        let [reference, optimized] = [true, false].map(|is_reference| {
            let (mut words, settings) =
                (inputs.clone(), Settings { is_reference, ..Settings::default() });
            let output = run(&program, settings, "k", line(ITEMS, ITEMS), &mut [&mut words]);
            assert_eq!(output.reports.concat(), "", "{builtin:?}");
            words
        });
        let calls = reference.chunks(words_per_call).zip(optimized.chunks(words_per_call));
        for (overload, (expected, found)) in overloads.iter().zip(calls) {
            assert!(expected == found, "{overload} differs from the reference");
        }
        tested += overloads.len();
    }
    assert!(tested > 2000, "only {tested} overloads were run");
}
