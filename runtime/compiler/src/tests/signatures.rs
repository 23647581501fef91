//! What the host is told about a kernel.

use clspec_api::{
    ClType, KernelArgAccessQualifier as Access, KernelArgAddressQualifier as Address,
    KernelArgTypeQualifier as Qualifier, MemObjectType, ScalarType,
};

use crate::layout::Layout;
use crate::{KernelSignature, ParameterKind as Kind};

fn signature(source: &str) -> KernelSignature {
    super::accepted(source, "").routines.into_iter().find_map(|routine| routine.kernel).unwrap()
}

#[test]
fn parameters_are_described_as_the_api_spells_them() {
    let kernel = signature(
        "typedef float real; struct pair { char a; int b; };
         kernel void k(global const unsigned int* restrict a, constant real* b, volatile local float4 c[],
                       global int* const d, const struct pair e, int3 f, write_only image3d_t g, sampler_t h) {}",
    );
    let described: Vec<_> = kernel
        .parameters
        .iter()
        .map(|it| (&*it.name, &*it.type_name, it.kind, it.address, it.qualifiers))
        .collect();
    assert_eq!(
        described,
        [
            ("a", "uint*", Kind::Buffer, Address::GLOBAL, Qualifier::CONST | Qualifier::RESTRICT),
            ("b", "real*", Kind::Buffer, Address::CONSTANT, Qualifier::CONST),
            ("c", "float4*", Kind::Local, Address::LOCAL, Qualifier::VOLATILE),
            ("d", "int*", Kind::Buffer, Address::GLOBAL, Qualifier::NONE),
            ("e", "struct pair", Kind::Value { size: 8 }, Address::PRIVATE, Qualifier::NONE),
            ("f", "int3", Kind::Value { size: 16 }, Address::PRIVATE, Qualifier::NONE),
            (
                "g",
                "image3d_t",
                Kind::Image(MemObjectType::IMAGE3D),
                Address::GLOBAL,
                Qualifier::NONE
            ),
            ("h", "sampler_t", Kind::Sampler, Address::PRIVATE, Qualifier::NONE),
        ]
    );
    assert_eq!(
        (kernel.parameters[0].access, kernel.parameters[6].access),
        (Access::NONE, Access::WRITE_ONLY)
    );
}

#[test]
fn attributes_are_kept_from_a_prototype() {
    let kernel = signature(
        "__attribute__((reqd_work_group_size(2 * 4, sizeof(short), 1))) kernel void k(void)
         __attribute__((vec_type_hint(unsigned char)));
         kernel void k(void) {}",
    );
    assert_eq!(kernel.attributes, "reqd_work_group_size(8,2,1) vec_type_hint(uchar)");
    assert_eq!(kernel.required_group_size, Some([8, 2, 1]));
}

#[test]
fn the_layout_of_a_struct_is_kept() {
    let kernel = signature(
        "typedef struct { char tag; float3 at[2]; } body; kernel void k(global body* bodies) {}",
    );
    let Layout::Record(body) = &kernel.parameters[0].layout else { panic!("not a record") };
    assert_eq!((&*body.name, body.size, body.align), ("body", 48, 16));
    assert_eq!((body.members[1].name.as_deref(), body.members[1].offset), (Some("at"), 16));
    let Layout::Array(element, 2) = &body.members[1].layout else { panic!("not an array of two") };
    assert!(matches!(**element, Layout::Number(ClType::Vector(ScalarType::Float, 3))));
}
