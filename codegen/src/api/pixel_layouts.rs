//! A constant for each image format, and the table of their layouts.

use clspec_registry::model::PixelLayout;
use clspec_registry::{Model, Result};
use proc_macro2::{Ident, Literal};
use quote::quote;

use crate::names::{self, ident};
use crate::{Files, docs};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut constants = Vec::new();
    let mut rows = Vec::new();
    for layout in &model.pixel_layouts {
        let order = member(model, &layout.order)?;
        let channel_type = member(model, &layout.channel_type)?;
        let name = ident(&format!("{order}_{channel_type}"));
        let doc = docs::comment(&format!(
            "`{}` with `{}`: {}.",
            layout.order,
            layout.channel_type,
            describe(layout)
        ));
        constants.push(quote! {
            #doc
            pub const #name: Self = Self::new(ChannelOrder::#order, ChannelType::#channel_type);
        });

        let fields = layout.fields.iter().map(|&(channel, offset, bits)| {
            let channel = ident(&format!("{channel:?}"));
            let [offset, bits] = [offset, bits].map(Literal::u32_unsuffixed);
            quote!(field(#channel, #offset, #bits))
        });
        let PixelLayout { srgb, packed, .. } = layout;
        let size = Literal::u32_unsuffixed(layout.size);
        let numeric = ident(&format!("{:?}", layout.numeric));
        rows.push(quote! {
            PixelLayout {
                format: ImageFormat::#name,
                size: #size,
                numeric: Numeric::#numeric,
                srgb: #srgb,
                packed: #packed,
                fields: &[#(#fields),*],
            }
        });
    }

    let mut files = Files::default();
    files.rust(
        "format/constants.rs",
        quote! {
            #![doc = " A constant for each format that has a layout."]
            use crate::{ChannelOrder, ChannelType, ImageFormat};
            impl ImageFormat { #(#constants)* }
        },
    )?;
    files.rust(
        "format/layouts.rs",
        quote! {
            #![doc = " The layout of each format."]
            use crate::format::layout::{Channel::*, Numeric, PixelLayout, field};
            use crate::ImageFormat;
            #[doc = " Every format that has a layout, sorted by the values of its order and then its type."]
            pub static LAYOUTS: &[PixelLayout] = &[#(#rows),*];
        },
    )?;
    Ok(files)
}

/// The name of a constant within its enum.
fn member(model: &Model, name: &str) -> Result<Ident> {
    let found = model
        .constant(name)
        .and_then(|constant| Some((model.group(constant.groups.first()?)?, constant)));
    let (group, constant) =
        found.ok_or_else(|| model.error(name, format!("`{name}` is in no group")))?;
    Ok(names::member(group, constant))
}

fn describe(layout: &PixelLayout) -> String {
    if layout.size == 1 {
        "1 byte a pixel".to_owned()
    } else {
        format!("{} bytes a pixel", layout.size)
    }
}
