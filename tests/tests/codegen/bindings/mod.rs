//! The generated bindings against the real C headers, judged by a C compiler.

mod assertions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clspec_api::sys;
use clspec_tests::outside::{self, Missing};
use libtest_mimic::Trial;
use regex::Regex;

use self::assertions::{Assertion, Kind};

/// Between them: both pointer widths, both 32-bit alignments of 64-bit numbers, and `stdcall`.
const TARGETS: &[&str] = &[
    "x86_64-linux-gnu",
    "i686-linux-gnu",
    "armv7-linux-gnueabihf",
    "aarch64-apple-darwin",
    "x86_64-windows-gnu",
    "i686-windows-gnu",
];

/// Names of the experimental command-buffer extensions, revised since Debian 12's headers (2023.02.06).
const CHANGED_SINCE: &[&str] = &[
    "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR",
    "clCommandBarrierWithWaitListKHR",
    "clCommandCopyBufferKHR",
    "clCommandCopyBufferRectKHR",
    "clCommandCopyBufferToImageKHR",
    "clCommandCopyImageKHR",
    "clCommandCopyImageToBufferKHR",
    "clCommandFillBufferKHR",
    "clCommandFillImageKHR",
    "clCommandNDRangeKernelKHR",
    "clUpdateMutableCommandsKHR",
    "cl_mutable_dispatch_config_khr",
];

/// Stand-ins for the headers of other APIs, with the types that their makers document.
const FOREIGN: &str = "
    #pragma once
    typedef unsigned int UINT, VASurfaceID, D3DFORMAT, DXGI_FORMAT; typedef void* HANDLE;
    typedef struct A ID3D10Buffer; typedef struct B ID3D10Texture2D; typedef struct C ID3D10Texture3D;
    typedef struct D ID3D11Buffer; typedef struct E ID3D11Texture2D; typedef struct F ID3D11Texture3D;
    typedef struct G IDirect3DSurface9; typedef struct H VAImageFormat;";

pub fn tests() -> Vec<Trial> {
    let targets = TARGETS.iter().map(|&target| {
        outside::test(format!("bindings::opencl_headers::{target}"), || opencl(target))
    });
    targets.chain(clspec_tests::tests![cuda_header, a_wrong_binding_is_caught]).collect()
}

/// C code that includes some headers, and the compiler's arguments for it.
struct Headers {
    folder: tempfile::TempDir,
    prelude: String,
    arguments: Vec<String>,
}

impl Headers {
    fn opencl(target: &str) -> Result<Self> {
        let installed = outside::file("/usr/include/CL", "opencl-c-headers")?;
        let folder = tempfile::tempdir()?;
        // A copy, so that the host's C library stays off the include path.
        std::fs::create_dir_all(folder.path().join("CL"))?;
        for header in installed.read_dir()? {
            let header = header?;
            std::fs::copy(header.path(), folder.path().join("CL").join(header.file_name()))?;
        }
        std::fs::create_dir(folder.path().join("va"))?;
        for name in [
            "d3d9.h",
            "d3d10.h",
            "d3d10_1.h",
            "d3d11.h",
            "dxvahd.h",
            "wtypes.h",
            "d3d9types.h",
            "va/va.h",
        ] {
            std::fs::write(folder.path().join(name), "#include <foreign.h>")?;
        }
        std::fs::write(folder.path().join("foreign.h"), FOREIGN)?;
        let headers = [
            "opencl",
            "cl_egl",
            "cl_icd",
            "cl_layer",
            "cl_d3d10",
            "cl_d3d11",
            "cl_dx9_media_sharing",
            "cl_va_api_media_sharing_intel",
        ];
        let includes: String =
            headers.iter().map(|name| format!("#include <CL/{name}.h>\n")).collect();
        let prelude = format!(
            "#define CL_TARGET_OPENCL_VERSION 300\n#define CL_USE_DEPRECATED_OPENCL_1_0_APIS\n\
             #include <foreign.h>\n{includes}"
        );
        let arguments = [
            "-target",
            target,
            "-ffreestanding",
            "-nostdlibinc",
            "-U__APPLE__",
            "-U__SSE__",
            "-U__SSE2__",
            "-U__MMX__",
            "-I.",
        ];
        Ok(Self { folder, prelude, arguments: arguments.map(str::to_owned).into() })
    }

    fn compile(&self, code: &str, arguments: &[&str]) -> Result<std::process::Output> {
        std::fs::write(self.folder.path().join("check.c"), format!("{}\n{code}", self.prelude))?;
        let mut clang = outside::program("clang")?;
        clang
            .current_dir(&self.folder)
            .args(&self.arguments)
            .args(["-w", "-ferror-limit=0", "check.c"])
            .args(arguments);
        Ok(clang.output()?)
    }

    /// How many names of each kind both sides have, and the names on which they disagree.
    fn judge(&self, assertions: &[Assertion]) -> Result<(BTreeMap<Kind, usize>, BTreeSet<String>)> {
        let expanded = self.compile("", &["-E", "-dD"])?;
        ensure!(expanded.status.success(), "{}", String::from_utf8_lossy(&expanded.stderr));
        let text = String::from_utf8(expanded.stdout)?;
        let known: BTreeSet<_> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();

        let mut shared = BTreeMap::<_, BTreeSet<_>>::new();
        let mut code = String::from(assertions::PRELUDE);
        for assertion in assertions {
            let name = &assertion.name;
            let pointer = format!("{}_fn", assertion.name);
            // Some functions have only a prototype, and some only the typedef of a pointer to them.
            if assertion.kind == Kind::Function && known.contains(&*pointer) {
                code += &format!("#define TYPE_OF_{name} {pointer}\n");
            } else if known.contains(&**name) {
                code += &format!("#define TYPE_OF_{name} __typeof__(&{name})\n");
            } else {
                continue;
            }
            shared.entry(assertion.kind).or_default().insert(&assertion.name);
            code += &format!("#line 1 \"{}\"\nCHECK({})\n", assertion.name, assertion.condition);
        }
        let errors = String::from_utf8(self.compile(&code, &["-fsyntax-only"])?.stderr)?;
        let differing = Regex::new(r"(?m)^([\w./]+):\d+:\d+: (?:fatal )?error")?
            .captures_iter(&errors)
            .map(|found| found[1].to_owned())
            .collect();
        Ok((shared.into_iter().map(|(kind, names)| (kind, names.len())).collect(), differing))
    }
}

fn generated(folder: &str) -> Result<Vec<Assertion>> {
    assertions::about(&outside::project_root().join("generated").join(folder).join("src"))
}

fn opencl(target: &str) -> Result<()> {
    let mut assertions = generated("sys")?;
    assertions.extend(macro_results());
    let (shared, differing) = Headers::opencl(target)?.judge(&assertions)?;
    let mut expected = BTreeSet::from_iter(CHANGED_SINCE.iter().map(|&name| name.to_owned()));
    if target == "i686-windows-gnu" {
        // These headers leave the calling convention off its callback.
        expected.insert("clSetMemObjectDestructorAPPLE".to_owned());
    }
    assert_eq!(differing, expected);
    // Only Windows has the struct of a Direct3D 9 surface.
    let structs = if target.contains("windows") { 16 } else { 15 };
    let expected = [
        (Kind::Constant, 1153),
        (Kind::Macro, 8),
        (Kind::Type, 159),
        (Kind::Struct, structs),
        (Kind::Vector, 44),
        (Kind::Function, 232),
        (Kind::Slot, 149),
    ];
    assert_eq!(shared, expected.into());
    Ok(())
}

/// What the `const fn`s give, for arguments that fill and overflow their fields.
fn macro_results() -> Vec<Assertion> {
    type Make = fn(u32, u32, u32) -> u32;
    type Part = fn(u32) -> u32;
    const PACKED: u32 = 0xDEAD_BEEF;
    let makers: [(&str, Make, [u32; 3]); 3] = [
        ("CL_MAKE_VERSION", sys::CL_MAKE_VERSION, [3, 1, 7]),
        ("CL_MAKE_VERSION", sys::CL_MAKE_VERSION, [1025, 1027, 4099]),
        ("CL_MAKE_VERSION_KHR", sys::CL_MAKE_VERSION_KHR, [1023, 1023, 4095]),
    ];
    let parts: [(&str, Part); 6] = [
        ("CL_VERSION_MAJOR", sys::CL_VERSION_MAJOR),
        ("CL_VERSION_MINOR", sys::CL_VERSION_MINOR),
        ("CL_VERSION_PATCH", sys::CL_VERSION_PATCH),
        ("CL_VERSION_MAJOR_KHR", sys::CL_VERSION_MAJOR_KHR),
        ("CL_VERSION_MINOR_KHR", sys::CL_VERSION_MINOR_KHR),
        ("CL_VERSION_PATCH_KHR", sys::CL_VERSION_PATCH_KHR),
    ];
    let assertion = |name: &str, arguments: String, result: u32| Assertion {
        kind: Kind::Macro,
        name: name.to_owned(),
        condition: format!("{name}({arguments}) == {result}U"),
    };
    let made = makers.map(|(name, make, [major, minor, patch])| {
        assertion(name, format!("{major}U, {minor}U, {patch}U"), make(major, minor, patch))
    });
    let parted = parts.map(|(name, part)| assertion(name, format!("{PACKED}U"), part(PACKED)));
    made.into_iter().chain(parted).collect()
}

fn cuda_header() -> Result<()> {
    let include = std::env::var_os("CLSPEC_CUDA_INCLUDE")
        .map(PathBuf::from)
        .filter(|folder| folder.join("cuda.h").exists());
    let include =
        include.ok_or(Missing("cuda.h in the folder that CLSPEC_CUDA_INCLUDE names".into()))?;
    let nested = "typedef __typeof__(((CUDA_ARRAY_SPARSE_PROPERTIES*)0)->tileExtent) \
                  CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent;";
    let headers = Headers {
        folder: tempfile::tempdir()?,
        prelude: format!("#include <cuda.h>\n{nested}"),
        arguments: vec![format!("-I{}", include.display())],
    };
    let mut assertions = generated("cuda")?;
    assertions.retain(|assertion| assertion.kind != Kind::Slot);
    let (shared, differing) = headers.judge(&assertions)?;
    assert_eq!(differing, BTreeSet::new());
    assert_eq!(
        shared,
        [(Kind::Constant, 20), (Kind::Type, 5), (Kind::Struct, 3), (Kind::Function, 8)].into()
    );
    Ok(())
}

fn a_wrong_binding_is_caught() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let wrong = r#"
        pub const CL_RGBA: u32 = 0x10B6;
        pub const CL_BGRA: u32 = 0x10B6;
        pub type cl_uint = i32;
        pub type clFinish = unsafe extern "system" fn(queue: cl_context) -> cl_int;
        pub type clFlush = unsafe extern "C" fn(queue: cl_command_queue) -> cl_int;
        pub struct cl_buffer_region { pub origin: usize }
        impl cl_buffer_region { const SIZE: usize = 8; const ALIGN: usize = 4; const OFFSET_ORIGIN: usize = 4; }
        pub struct cl_icd_dispatch { pub clGetPlatformInfo: Option<clGetPlatformInfo> }"#;
    std::fs::write(folder.path().join("wrong.rs"), wrong)?;
    let (_, differing) =
        Headers::opencl("i686-windows-gnu")?.judge(&assertions::about(folder.path())?)?;
    assert_eq!(
        Vec::from_iter(differing),
        ["CL_RGBA", "clFinish", "clFlush", "clGetPlatformInfo", "cl_buffer_region", "cl_uint"]
    );
    Ok(())
}
