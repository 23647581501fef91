//! Enums, flags, versions, vectors and getters as a user meets them. The driver here is a table of bytes.
#![allow(unsafe_code)]

use std::ffi::c_void;

use clspec_api::info::{InfoGroup, Problem, Shape, Value};
use clspec_api::vector::{Char3, Double16, Float3};
use clspec_api::*;

/// Answers every query with the same bytes.
struct Always(Vec<u8>);

// SAFETY: it writes at most `size` bytes, and the one test of pointers to text gives valid ones.
unsafe impl<G> InfoSource<G> for Always {
    type Error = InfoError;

    unsafe fn get_info(&self, _: G, size: usize, value: *mut c_void, size_ret: *mut usize) -> i32 {
        if !value.is_null() && size < self.0.len() {
            return sys::CL_INVALID_VALUE;
        }
        // SAFETY: the caller gives `size` bytes or null, and the getters always ask for the size.
        unsafe {
            size_ret.write(self.0.len());
            if !value.is_null() {
                value.cast::<u8>().copy_from(self.0.as_ptr(), self.0.len());
            }
        }
        sys::CL_SUCCESS
    }
}

#[test]
fn enums_print_and_parse_as_c_names_and_keep_unknown_values() {
    assert_eq!(ChannelOrder::SRGBA.to_string(), "CL_sRGBA");
    assert_eq!(
        format!("{:?}", DeviceInfo(0x106A)),
        "CL_DEVICE_UUID",
        "the core name beats the extension's"
    );
    assert_eq!("CL_DEVICE_UUID_KHR".parse(), Ok(DeviceInfo(0x106A)));
    assert_eq!(
        (ErrorCode(-9999).to_string(), "-9999".parse()),
        ("-9999".to_owned(), Ok(ErrorCode(-9999)))
    );
    assert_eq!(
        "CL_FLOAT".parse::<ChannelOrder>().unwrap_err().to_string(),
        r#""CL_FLOAT" is not a known cl_channel_order"#
    );
    assert!("0x100000000".parse::<ChannelOrder>().is_err());
}

#[test]
fn flags_keep_unknown_bits_through_text() {
    for (flags, text) in [
        (MemFlags::empty(), "0"),
        (MemFlags(1 << 63), "0x8000000000000000"),
        (MemFlags(0x21 | 1 << 62), "CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR | 0x4000000000000000"),
    ] {
        assert_eq!((flags.to_string(), text.parse()), (text.to_owned(), Ok(flags)));
    }
    assert_eq!(DeviceType(0xFFFF_FFFF).to_string(), "CL_DEVICE_TYPE_ALL");
    assert_eq!(MapFlags::all(), MapFlags(7));
    assert_eq!(MapFlags::all().difference(MapFlags::READ), MapFlags::all() & !MapFlags(1));
}

#[test]
fn versions_pack_as_the_c_macro_does_and_parse_from_a_drivers_text() {
    assert_eq!(Version::new(3, 1025, 7).0, sys::CL_MAKE_VERSION(3, 1025, 7));
    assert_eq!("OpenCL C 1.2 PoCL 3.1".parse(), Ok(Version::new(1, 2, 0)));
    assert_eq!("1023.9.4095".parse::<Version>().unwrap().to_string(), "1023.9.4095");
    assert!(["OpenCL", "3", "1024.0", "1.x"].iter().all(|text| text.parse::<Version>().is_err()));
}

#[test]
fn vectors_lie_in_a_struct_as_in_a_kernel() {
    #[repr(C)]
    struct Particle(Float3, Float3, f32);
    assert_eq!(
        (size_of::<Particle>(), align_of::<Particle>(), std::mem::offset_of!(Particle, 2)),
        (48, 16, 32)
    );
    assert_eq!((size_of::<Char3>(), align_of::<Double16>()), (4, 128));
    assert_eq!(bytemuck::cast::<_, [f32; 4]>(Float3::new([1.0, 2.0, 3.0])), [1.0, 2.0, 3.0, 0.0]);
}

#[test]
fn getters_decode_each_shape_of_answer() {
    assert_eq!(Always(b"ok\0\0\0".into()).log(), Ok("ok".to_owned()));
    assert_eq!(Always(b"caf\xE9\0".into()).log(), Ok("caf\u{FFFD}".to_owned()));
    assert_eq!(Always(1_u32.to_ne_bytes().into()).image_support(), Ok(true));
    assert_eq!(
        Always([7_usize, 9].map(usize::to_ne_bytes).concat()).max_work_item_sizes(),
        Ok(vec![7, 9])
    );
    assert_eq!(Always((0..16).collect()).uuid().map(|uuid| uuid[15]), Ok(15));
    let names = [c"SPV_a", c"SPV_b"].map(|name| name.as_ptr().expose_provenance().to_ne_bytes());
    assert_eq!(
        Always(names.concat()).spirv_extensions(),
        Ok(vec!["SPV_a".to_owned(), "SPV_b".to_owned()])
    );

    let mut extension =
        [sys::CL_MAKE_VERSION(1, 2, 3).to_ne_bytes().as_slice(), b"cl_khr_icd"].concat();
    extension.resize(68, 0);
    let decoded = vec![NameVersion { name: "cl_khr_icd".into(), version: Version::new(1, 2, 3) }];
    assert_eq!(device_info::EXTENSIONS_WITH_VERSION.encode(&decoded), extension);
    assert_eq!(GetDeviceInfo::extensions_with_version(&Always(extension)), Ok(decoded));
}

#[test]
fn an_answer_of_the_wrong_size_is_an_error_that_names_the_query() {
    let error = Always(vec![0; 4]).device_enqueue_capabilities().unwrap_err();
    assert_eq!(error.problem, Problem::WrongSize { expected: Shape::Fixed(8), actual: 4 });
    assert_eq!(
        error.to_string(),
        "clGetDeviceInfo(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES): the driver gave 4 bytes, not 8"
    );
    assert!(Always(vec![0; 9]).max_work_item_sizes().is_err());
    assert_eq!(
        Always(vec![0; 9]).image_support().unwrap_err().code(),
        Some(ErrorCode::INVALID_VALUE)
    );
}

#[test]
fn queries_can_be_walked_and_read_as_bytes() {
    let source = Always([1_u32, 2, 3, 4].map(u32::to_ne_bytes).concat());
    let read = |name| {
        DeviceInfo::QUERIES.iter().find(|query| query.name == name).unwrap().get(&source).unwrap()
    };
    assert_eq!(
        read(DeviceInfo::PCI_BUS_INFO_KHR).to_string(),
        "{pci_domain: 1, pci_bus: 2, pci_device: 3, pci_function: 4}"
    );
    assert_eq!(read(DeviceInfo::BOARD_NAME_AMD), Value::Bytes(source.0.clone()));
    assert_eq!(source.board_name_amd_bytes().as_ref(), Ok(&source.0));
    assert!(
        ProgramInfo::BINARIES.bytes(&source).is_err(),
        "the driver would write through what it is given"
    );
}
