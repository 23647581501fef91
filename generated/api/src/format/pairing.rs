//! Which channel orders and channel types the specification lets go together.
//!
//! ```
//! use clspec_api::format::pairing::{self, Pairing};
//! use clspec_api::{ChannelOrder, ChannelType, ImageFormat};
//!
//! let check = |order, channel_type| pairing::check(ImageFormat::new(order, channel_type));
//! assert_eq!(check(ChannelOrder::RGB, ChannelType::UNORM_SHORT_565), Pairing::Allowed);
//! assert_eq!(check(ChannelOrder::RGBA, ChannelType::UNORM_SHORT_565), Pairing::Forbidden);
//! assert_eq!(check(ChannelOrder::BGRA, ChannelType::FLOAT), Pairing::Disputed);
//! ```

use crate::ImageFormat;
pub use crate::generated::format::pairing::{ORDER_RULES, TYPE_RULES};

/// A channel order that takes only some types, or a type that takes only some orders.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rule<Subject, Partner: 'static> {
    /// The order or type that the rule is about.
    pub subject: Subject,
    /// What it can be paired with.
    pub only_with: &'static [Partner],
    /// OpenCL 2.1 and earlier set this limit, and the current specification does not.
    pub dropped: bool,
}

/// What the rules say about a format, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pairing {
    /// No rule is against it. A device still need not support it.
    Allowed,
    /// Only a [dropped](Rule::dropped) rule is against it, so ask the device.
    Disputed,
    /// The current specification forbids it.
    Forbidden,
}

/// Applies the rules for the format's order and for its type.
pub fn check(format: ImageFormat) -> Pairing {
    let ImageFormat { order, channel_type } = format;
    apply(ORDER_RULES, order, channel_type).max(apply(TYPE_RULES, channel_type, order))
}

fn apply<S: PartialEq, P: PartialEq>(rules: &[Rule<S, P>], subject: S, partner: P) -> Pairing {
    match rules.iter().find(|rule| rule.subject == subject && !rule.only_with.contains(&partner)) {
        None => Pairing::Allowed,
        Some(rule) if rule.dropped => Pairing::Disputed,
        Some(_) => Pairing::Forbidden,
    }
}
