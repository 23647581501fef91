//! Calls every overload in the model through its generated trait, but for mipmaps and
//! multisampling.
#![cfg(feature = "half")]
#![allow(non_camel_case_types)]

use clspec_image::kind::*;
use clspec_image::*;

type image1d_t = D1;
type image1d_buffer_t = D1Buffer;
type image1d_array_t = D1Array;
type image2d_t = D2;
type image2d_depth_t = D2Depth;
type image2d_array_t = D2Array;
type image2d_array_depth_t = D2ArrayDepth;
type image3d_t = D3;

type sampler_t = Sampler;
type void = ();
type size_t = usize;
type int = i32;
type int2 = [i32; 2];
type int4 = [i32; 4];
type uint4 = [u32; 4];
type float = f32;
type float2 = [f32; 2];
type float4 = [f32; 4];
type half4 = [f16; 4];

/// A value that is 1 in every component: the second pixel on each axis, or a colour that every
/// format holds.
trait One {
    const ONE: Self;
}

macro_rules! ones {
    ($($type:ty = $one:expr),*) => { $(impl One for $type { const ONE: Self = $one; })* };
}

ones!(i32 = 1, u32 = 1, f32 = 1.0, f16 = f16::ONE, Sampler = Sampler::NEAREST_CLAMP);

impl<T: One, const N: usize> One for [T; N] {
    const ONE: Self = [T::ONE; N];
}

/// A blank image with sides of 3, 4 and 5, in a format of the builtin's family.
fn blank<K: Fixed>(builtin: &str) -> Image<K> {
    let format = match builtin {
        _ if K::NAME.contains("depth") => ImageFormat::DEPTH_FLOAT,
        _ if builtin.ends_with("imageui") => ImageFormat::RGBA_UNSIGNED_INT8,
        _ if builtin.ends_with("imagei") => ImageFormat::RGBA_SIGNED_INT8,
        _ => ImageFormat::RGBA_UNORM_INT8,
    };
    let layouts =
        [[3, 4, 5], [3, 4, 1], [3, 1, 1]].map(|size| Layout::of_type(K::TYPE, format, size));
    Image::zeroed(layouts.into_iter().flatten().next().unwrap().cast().unwrap()).unwrap()
}

/// The image with 1 in each component of the pixel that the overloads are called at.
fn marked<K: Fixed>(builtin: &str) -> Image<K> {
    let mut image = blank::<K>(builtin);
    let at = image.layout().size().map(|side| usize::from(side > 1));
    let mut pixel = image.region_mut(Region::at(at, [1; 3])).unwrap();
    pixel
        .fill(float4::ONE)
        .or_else(|_| pixel.fill(int4::ONE))
        .or_else(|_| pixel.fill(uint4::ONE))
        .unwrap();
    image
}

/// What a builtin returns for the marked image, as it prints.
fn expected(builtin: &str, returns: &str, layout: Layout) -> String {
    match (builtin, returns) {
        ("get_image_width", _) => "3".to_owned(),
        ("get_image_height", _) => "4".to_owned(),
        ("get_image_depth", _) => "5".to_owned(),
        ("get_image_dim", "int2") => "[3, 4]".to_owned(),
        ("get_image_dim", _) => "[3, 4, 5, 0]".to_owned(),
        ("get_image_array_size", _) => layout.size().iter().max().unwrap().to_string(),
        ("get_image_channel_order", _) => layout.format().order.0.to_string(),
        ("get_image_channel_data_type", _) => layout.format().channel_type.0.to_string(),
        (_, "void") => "()".to_owned(),
        (_, "float") => "1.0".to_owned(),
        (_, "float4" | "half4") => "[1.0, 1.0, 1.0, 1.0]".to_owned(),
        _ => "[1, 1, 1, 1]".to_owned(),
    }
}

#[test]
fn every_overload_compiles_and_gives_the_right_answer() {
    let mut met = 0;
    macro_rules! access {
        (read_only $image:ident) => {
            $image.view()
        };
        (write_only $image:ident) => {
            WriteOnly::new(&mut $image)
        };
        (read_write $image:ident) => {
            $image.view_mut()
        };
    }
    macro_rules! check {
        ([cl_khr_mipmap_image $($needs:tt)*] $($overload:tt)*) => {};
        ([cl_khr_mipmap_image_writes $($needs:tt)*] $($overload:tt)*) => {};
        ([cl_khr_gl_msaa_sharing $($needs:tt)*] $($overload:tt)*) => {};
        ([$first:ident $(, $needs:ident)*] $($overload:tt)*) => { check!([$($needs),*] $($overload)*) };
        ([] $trait:ident: $returns:ident $name:ident($access:ident $kind:ident; $($param:ident),*)) => {{
            fn call() {
                use clspec_api::builtins::$trait;
                let (name, returns) = (stringify!($name), stringify!($returns));
                #[allow(unused_mut)]
                let mut image = if returns == "void" { blank::<$kind>(name) } else { marked(name) };
                let result: $returns = access!($access image).$name(($(<$param>::ONE,)*));
                let overload = stringify!($name($access $kind, $($param),*));
                assert_eq!(format!("{result:?}"), expected(name, returns, image.layout().erase()), "{overload}");
                assert_eq!(image.bytes(), marked::<$kind>(name).bytes(), "{overload}");
            }
            call();
            met += 1;
        }};
    }
    clspec_api::for_each_image_builtin!(check);
    assert!(met >= 260, "only {met} overloads were called");
}
