//! The features `ndarray` and `image`.

#[cfg(feature = "ndarray")]
#[test]
fn arrays_keep_their_indices() {
    use clspec_image::builtins::{NoSampler, read_imagei};
    use clspec_image::{Error, Image, ImageFormat, kind::*};

    let format = ImageFormat::RGBA_SIGNED_INT16;
    let array = ndarray::Array::from_shape_fn((5, 3, 2, 4), |(x, y, z, c)| [x, y, z, 9][c] as i32)
        .permuted_axes([2, 1, 0, 3]);
    let image = Image::<D3>::from_ndarray(format, &array).unwrap();
    assert_eq!(read_imagei(&image, NoSampler, [4, 2, 1, 0]), [4, 2, 1, 9]);
    assert_eq!(image.to_ndarray::<i32>().unwrap(), array.view().into_dyn());
    assert!(matches!(Image::<D2>::from_ndarray(format, &array), Err(Error::Size { .. })));
    assert_eq!(Image::<D3>::from_ndarray(format, &array.t()).unwrap_err(), Error::Components(2));
}

#[cfg(feature = "image")]
#[test]
fn buffers_are_borrowed_and_made() {
    use clspec_image::{Error, ImageFormat, ImageView, ImageViewMut};

    let mut buffer = image::RgbImage::new(3, 2);
    let mut view =
        ImageViewMut::from_image_buffer_mut(ImageFormat::SRGB_UNORM_INT8, &mut buffer).unwrap();
    view.region_mut([2..3, 1..2]).unwrap().fill([0.5, 0.0, 1.0, 0.0]).unwrap();
    assert_eq!(buffer[(2, 1)].0, [188, 0, 255]);

    let view = ImageView::from_image_buffer(ImageFormat::SRGB_UNORM_INT8, &buffer).unwrap();
    let linear: image::RgbaImage = view.to_image_buffer(ImageFormat::RGBA_UNORM_INT8).unwrap();
    assert_eq!(linear[(2, 1)].0, [128, 0, 255, 255]);
    assert!(matches!(
        ImageView::from_image_buffer(ImageFormat::R_FLOAT, &buffer),
        Err(Error::PixelSize { .. })
    ));
}

#[cfg(feature = "ndarray")]
#[test]
fn volumes_are_indexed_by_z_y_x() {
    use clspec_image::builtins::{NoSampler, read_imagef};
    use clspec_image::{Error, Image, ImageFormat, Scale, kind::*};

    let format = ImageFormat::R_FLOAT;
    let by_x =
        ndarray::Array::from_shape_fn((5, 3, 2), |(x, y, z)| -((x * 100 + y * 10 + z) as i16));
    let volume = by_x.t();
    let mut image = Image::<D3>::from_pixel_array(format, &volume, Scale::Plain).unwrap();
    assert_eq!(image.layout().size(), [5, 3, 2]);
    assert_eq!(read_imagef(&image, NoSampler, [4, 2, 1, 0])[0], -421.0);
    assert_eq!(image.to_pixel_array::<i16>(Scale::Plain).unwrap(), volume.into_dyn());

    let transposed = Error::SizeMismatch { source: [2, 3, 5], destination: [5, 3, 2] };
    assert_eq!(image.write_pixel_array(&by_x, Scale::Plain), Err(transposed));
    let four_axes = ndarray::Array::<i16, _>::zeros((2, 2, 3, 5));
    assert_eq!(image.write_pixel_array(&four_axes, Scale::Plain), Err(Error::Axes(4)));
}
