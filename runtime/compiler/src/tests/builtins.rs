//! Every overload of the generated table that the compiler advertises can be called, and is implemented.

use clspec_api::{Version, opencl_c};

use crate::dialect::Dialect;
use crate::ir::{Function, Op};

#[test]
fn every_advertised_overload_is_resolved_and_has_an_implementation() {
    let dialect = Dialect::new(Version::new(3, 0, 0));
    let sources: Vec<_> = opencl_c::builtins()
        .iter()
        .filter_map(|builtin| builtin.calling_source(&dialect.compiler()))
        .collect();
    assert!(sources.len() > 900, "only {} builtins are advertised", sources.len());
    for source in sources {
        let unit = super::accepted(&source, "-cl-std=CL3.0");
        let bodies = unit.routines.iter().flat_map(|routine| &routine.body);
        for instruction in bodies.flat_map(Function::instructions) {
            if let Op::Pure(call) = instruction.op {
                assert!(
                    clspec_builtins::batch::find(call.name, call.parameters).is_some(),
                    "{call:?}"
                );
            }
        }
    }
}

#[test]
fn every_predefined_constant_has_the_type_and_value_of_the_table() {
    let dialect = Dialect::new(Version::new(3, 0, 0));
    let mut source = String::from("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n");
    for constant in
        opencl_c::constants().iter().filter(|constant| dialect.compiler().defines(constant))
    {
        let (name, ty) = (constant.name(), constant.ty());
        let has_value = match constant.value() {
            opencl_c::Value::Integer(value) => format!("{name} == ({ty}){:#x}ul", value as u64),
            opencl_c::Value::Float(value) if value.is_nan() => format!("{name} != {name}"),
            opencl_c::Value::Float(value) => {
                format!("as_ulong((double){name}) == {:#x}ul", value.to_bits())
            }
            other => panic!("{other:?}"),
        };
        source += &format!(
            "_Static_assert({has_value} && sizeof({name}) == {}, \"\");\n",
            ty.size().unwrap()
        );
    }
    super::accepted(&source, "-cl-std=CL3.0");
}
