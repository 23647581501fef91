//! Pairs each channel order with each channel type that it can take, and lays out the pixel.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::model::{Channel, Model, Numeric, PixelLayout};
use crate::{Correction, Corrections, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    name: String,
    channels: Vec<Channel>,
    #[serde(default)]
    srgb: bool,
    /// The pixel's size need not be a power of two.
    #[serde(default)]
    any_size: bool,
    only_with: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Type {
    name: String,
    numeric: Numeric,
    /// Of a channel, or of the whole pixel if it is packed.
    bytes: u32,
    /// The part of each channel that is used, if not all.
    bits: Option<[u32; 2]>,
    packed: Option<BTreeMap<Channel, [u32; 2]>>,
    only_with: Option<Vec<String>>,
}

pub(crate) fn lay_out(model: &mut Model, corrections: &Corrections) -> Result<()> {
    let orders = corrections.of::<Order>("order_layout")?;
    let types = corrections.of::<Type>("type_layout")?;
    if let Some(order) = orders.iter().find(|order| !(1..=4).contains(&order.channels.len())) {
        return Err(order.at().error("an order has one to four channels"));
    }
    types.iter().try_for_each(check_bits)?;

    let value = |name: &str| model.constant(name)?.value.parse::<u32>().ok();
    let mut layouts = BTreeMap::new();
    for order in &orders {
        for ty in types.iter().filter(|ty| go_together(model, order, ty)) {
            let Some(key) = value(&order.name).zip(value(&ty.name)) else { continue };
            if let Some(layout) = layout(order, ty)
                && layouts.insert(key, layout).is_some()
            {
                return Err(ty
                    .at()
                    .error(format!("`{}` or `{}` has two rows", order.name, ty.name)));
            }
        }
    }
    model.pixel_layouts = layouts.into_values().collect();
    Ok(())
}

fn check_bits(ty: &Correction<Type>) -> Result<()> {
    let mut ranges = ty.bits.iter().chain(ty.packed.iter().flat_map(BTreeMap::values));
    if [1, 2, 4].contains(&ty.bytes)
        && ranges.all(|&[high, low]| low <= high && high < 8 * ty.bytes)
    {
        return Ok(());
    }
    Err(ty.at().error("a type has 1, 2 or 4 bytes, and its [highest, lowest] bits lie within them"))
}

fn go_together(model: &Model, order: &Order, ty: &Type) -> bool {
    let stated = |name: &str| {
        let rule =
            model.images.pairing_rules.iter().find(|rule| rule.name == name && !rule.dropped);
        rule.map(|rule| &rule.only_with)
    };
    let takes = |name: &str, own: &Option<Vec<String>>, partner: &String| {
        own.iter().chain(stated(name)).all(|partners| partners.contains(partner))
    };
    // A packed type fits only particular orders, so without its rule it is left out.
    (ty.packed.is_none() || ty.only_with.is_some() || stated(&ty.name).is_some())
        && takes(&order.name, &order.only_with, &ty.name)
        && takes(&ty.name, &ty.only_with, &order.name)
}

fn layout(order: &Correction<Order>, ty: &Correction<Type>) -> Option<PixelLayout> {
    let field = |(index, &channel): (u32, &Channel)| {
        let (start, bits) = match &ty.packed {
            Some(packed) => (0, packed.get(&channel).copied()),
            None => (8 * ty.bytes * index, ty.bits.or(Some([8 * ty.bytes - 1, 0]))),
        };
        bits.map_or((channel, 0, 0), |[high, low]| (channel, start + low, high - low + 1))
    };
    let size = ty.bytes * if ty.packed.is_some() { 1 } else { order.channels.len() as u32 };
    (size.is_power_of_two() || order.any_size).then(|| PixelLayout {
        order: order.name.clone(),
        channel_type: ty.name.clone(),
        size,
        numeric: ty.numeric,
        srgb: order.srgb,
        packed: ty.packed.is_some(),
        fields: (0..).zip(&order.channels).map(field).collect(),
        sources: vec![order.used(), ty.used()],
    })
}
