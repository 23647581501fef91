//! The OpenCL C kernel that calls image builtins: one `switch` over all the overloads for an image type and access.

use std::collections::BTreeSet;
use std::fmt::Write;

use clspec::api::{ChannelOrder, ChannelType, Named};
use clspec_cases::Overload;

pub(super) const KERNEL: &str = "check";

/// The parts of an overload's parameter list.
pub(super) struct Parameters {
    pub sampler: bool,
    pub coordinate: Option<&'static str>,
    /// A level of detail, gradients or a sample's number, which are all given as 0.
    pub extras: &'static [&'static str],
    pub color: Option<&'static str>,
}

impl Parameters {
    pub fn of(overload: &Overload) -> Self {
        let mut rest = overload.params;
        let sampler = rest.first() == Some(&"sampler_t");
        rest = &rest[usize::from(sampler)..];
        let coordinate = rest.split_off_first().copied();
        let color = if overload.returns == "void" { rest.split_off_last().copied() } else { None };
        Self { sampler, coordinate, extras: rest, color }
    }
}

/// A vector type as its element and its number of lanes.
pub(super) fn split_vector_type(ty: &str) -> (&str, usize) {
    let element = ty.trim_end_matches(|c: char| c.is_ascii_digit());
    (element, ty[element.len()..].parse().unwrap_or(1))
}

/// The swizzle that takes as many lanes of a vector of four as `ty` has.
fn first_lanes(ty: &str) -> &'static str {
    &"xyzw"[..split_vector_type(ty).1.min(4)]
}

fn statement(overload: &Overload) -> String {
    let parameters = Parameters::of(overload);
    let mut arguments = vec!["image".to_owned()];
    arguments.extend(parameters.sampler.then(|| "sampler".to_owned()));
    arguments.extend(parameters.coordinate.map(|ty| {
        format!(
            "{}.{}",
            if split_vector_type(ty).0 == "int" { "whole" } else { "coord" },
            first_lanes(ty)
        )
    }));
    arguments.extend(parameters.extras.iter().map(|ty| format!("({ty})(0)")));
    arguments.extend(parameters.color.map(|ty| match split_vector_type(ty).0 {
        "half" => format!("convert_half4(as_float4(colors[i])).{}", first_lanes(ty)),
        element => format!("as_{element}4(colors[i]).{}", first_lanes(ty)),
    }));
    let call = format!("{}({})", overload.name, arguments.join(", "));
    // The value goes through a variable of the declared type, which a result of another vector type cannot.
    let result = match (overload.name, split_vector_type(overload.returns)) {
        (_, ("void", _)) => return format!("{call};"),
        ("get_image_channel_order", _) => "(uint4)(api_order(value))".to_owned(),
        ("get_image_channel_data_type", _) => "(uint4)(api_type(value))".to_owned(),
        (_, ("half", _)) => "as_uint4(convert_float4(value))".to_owned(),
        (_, ("size_t", _)) => "(uint4)((uint)value)".to_owned(),
        (_, (element, 2)) => format!("as_uint4(({element}4)(value, value))"),
        (_, (element, _)) => format!("as_uint4(({element}4)(value))"),
    };
    format!("{{ {} value = {call}; colors[i] = {result}; }}", overload.returns)
}

/// A function from the `CLK_*` constants, whose values are the compiler's own, to the API's.
fn write_conversion_to_api<T: Named>(source: &mut String, function: &str, number: fn(T) -> u32) {
    _ = writeln!(source, "int {function}(int value) {{");
    for &(value, name) in T::NAMES {
        let name = name.replacen("CL_", "CLK_", 1);
        _ = writeln!(
            source,
            "#ifdef {name}\n  if (value == {name}) return {};\n#endif",
            number(value)
        );
    }
    source.push_str("  return value;\n}\n");
}

/// The kernel for overloads that share an image type and access, each with the number that selects it.
pub(super) fn kernel<'a>(overloads: impl Iterator<Item = (usize, &'a Overload)> + Clone) -> String {
    let mut source = String::new();
    let Some((_, first)) = overloads.clone().next() else { return source };
    let needs: BTreeSet<_> = overloads.clone().flat_map(|(_, overload)| overload.needs).collect();
    for extension in needs.iter().filter(|need| !need.starts_with("__")) {
        _ = writeln!(source, "#pragma OPENCL EXTENSION {extension} : enable");
    }
    write_conversion_to_api::<ChannelOrder>(&mut source, "api_order", |order| order.0);
    write_conversion_to_api::<ChannelType>(&mut source, "api_type", |channel_type| channel_type.0);
    let Overload { access, image, .. } = first;
    _ = write!(
        source,
        "kernel void {KERNEL}({access} {image} image, sampler_t sampler, global const float4 *coords,
    global uint4 *colors, int which) {{
  size_t i = get_global_id(0);
  float4 coord = coords[i];
  int4 whole = convert_int4(coord);
  switch (which) {{
"
    );
    for (which, overload) in overloads {
        _ = writeln!(source, "  case {which}: {} break;", statement(overload));
    }
    source + "  }\n}\n"
}
