//! Reading, writing and asking about images.

use clspec_api::types::OpaqueType;
use clspec_api::{ClType, ScalarType};
use smallvec::smallvec;

use super::{Call, representation};
use crate::ir::{self, ImageQuery, Op, Values};
use crate::lower::{Lowering, ir_type};

/// The type in which the IR carries a colour's components.
fn carrier(element: ScalarType) -> ScalarType {
    if element.is_float() { ScalarType::Float } else { element }
}

/// The coordinates that count. Three of them are passed in a vector of four.
fn coordinates<'a>(call: &'a Call, index: usize) -> impl Iterator<Item = ir::Value> + 'a {
    call.arguments[index].iter().copied().take(3)
}

impl Lowering<'_, '_> {
    pub(super) fn image(&mut self, call: &Call) -> Values {
        let queries: &[ImageQuery] = match call.name {
            "get_image_width" => &[ImageQuery::Width],
            "get_image_height" => &[ImageQuery::Height],
            "get_image_depth" => &[ImageQuery::Depth],
            "get_image_dim" => &[ImageQuery::Width, ImageQuery::Height, ImageQuery::Depth],
            "get_image_array_size" => &[ImageQuery::ArraySize],
            "get_image_channel_data_type" => &[ImageQuery::ChannelType],
            "get_image_channel_order" => &[ImageQuery::ChannelOrder],
            name if name.starts_with("read") => return self.read_image(call),
            _ => return self.write_image(call),
        };
        let (element, lanes) = call.result();
        let answer = |lane| {
            let answer = match queries.get(lane) {
                Some(&query) => {
                    self.compute(Op::QueryImage(query), &[call.scalar(0)], ir::Type::I32)
                }
                None => self.constant(0, ir::Type::I32),
            };
            self.convert(answer, ir_type(element), false)
        };
        (0..lanes.into()).map(answer).collect()
    }

    fn read_image(&mut self, call: &Call) -> Values {
        let has_sampler = call.parameters[1] == ClType::Opaque(OpaqueType::Sampler);
        let mut operands: Values = smallvec![call.scalar(0)];
        operands.extend(has_sampler.then(|| call.scalar(1)));
        operands.extend(coordinates(call, operands.len()));
        let (element, lanes) = call.result();
        let colour = self.new_values((carrier(element), 4));
        self.emit(Op::ReadImage { has_sampler }, &operands, &colour);
        colour[..lanes.into()]
            .iter()
            .map(|&component| self.convert(component, ir_type(element), true))
            .collect()
    }

    fn write_image(&mut self, call: &Call) -> Values {
        let ty = ir_type(carrier(representation(call.parameters[2]).0));
        let mut operands: Values = smallvec![call.scalar(0)];
        operands.extend(coordinates(call, 1));
        // A depth image takes one component, which is repeated.
        for &component in call.arguments[2].iter().cycle().take(4) {
            operands.push(self.convert(component, ty, true));
        }
        self.emit(Op::WriteImage, &operands, &[]);
        Values::new()
    }
}
