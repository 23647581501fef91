//! An overload, seen as the numbers that go into it and the numbers that come out.

use clspec::api::opencl_c::Overload;
use clspec::api::{AddressSpace, ClType, ScalarType};

/// The families of the overload table whose functions are pure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Family {
    Math,
    Common,
    Geometric,
    Integer,
    Relational,
    Vector,
    Reinterpretation,
    LoadAndStore,
    Conversion,
}

impl Family {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "math" => Self::Math,
            "common" => Self::Common,
            "geometric" => Self::Geometric,
            "integer" => Self::Integer,
            "relational" => Self::Relational,
            "vector" => Self::Vector,
            "reinterpretation" => Self::Reinterpretation,
            "load and store" => Self::LoadAndStore,
            "conversion" => Self::Conversion,
            _ => return None,
        })
    }
}

/// The numbers that one call takes or gives in one place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operand {
    pub ty: ScalarType,
    pub lanes: usize,
}

impl Operand {
    fn of(ty: ClType) -> Option<Self> {
        Some(Self { ty: ty.element()?, lanes: ty.lanes()?.into() })
    }

    /// The room that it takes in a buffer. Three lanes take that of four.
    pub fn byte_len(self) -> usize {
        self.ty.size() * if self.lanes == 3 { 4 } else { self.lanes }
    }
}

/// The memory that a load or a store is given: the vector at an offset of 0 or 1, and elements on both sides of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    /// How many elements are loaded or stored.
    pub lanes: usize,
    /// How many elements lie between one offset and the next.
    pub stride: usize,
    /// How many elements lie before the pointer. With one, it is not aligned as a vector is.
    pub skew: usize,
}

impl Window {
    fn new(function: &str, lanes: usize) -> Self {
        if function.starts_with("vloada") || function.starts_with("vstorea") {
            Self { lanes, stride: lanes.next_power_of_two(), skew: 0 }
        } else {
            Self { lanes, stride: lanes, skew: 1 }
        }
    }

    pub fn len(self) -> usize {
        4 * self.stride
    }

    /// The first element that is loaded or stored at this offset.
    pub fn start(self, offset: usize) -> usize {
        self.skew + offset * self.stride
    }
}

#[derive(Clone, Debug)]
pub(super) struct Call {
    pub overload: Overload,
    pub family: Family,
    /// One for each parameter, but for a pointer that only receives a second result.
    pub inputs: Vec<Operand>,
    /// The result, if there is one, and then what is written through the pointer.
    pub outputs: Vec<Operand>,
    pub window: Option<Window>,
}

impl Call {
    /// `None` if the overload takes or gives something other than numbers.
    pub fn new(family: Family, overload: Overload) -> Option<Self> {
        let result = Operand::of(overload.result_type());
        let mut call = Self {
            overload,
            family,
            inputs: Vec::new(),
            outputs: Vec::from_iter(result),
            window: None,
        };
        for &parameter in overload.parameter_types() {
            match parameter {
                ClType::Size(_) => call.inputs.push(Operand { ty: ScalarType::UInt, lanes: 1 }),
                ClType::Pointer { to, is_const, .. } if family == Family::LoadAndStore => {
                    let window = Window::new(
                        overload.name(),
                        result.or(call.inputs.first().copied())?.lanes,
                    );
                    let memory = Operand { ty: to.element()?, lanes: window.len() };
                    call.window = Some(window);
                    call.inputs.push(memory);
                    call.outputs.extend((!is_const).then_some(memory));
                }
                ClType::Pointer { to, .. } => call.outputs.push(Operand::of(*to)?),
                _ => call.inputs.push(Operand::of(parameter)?),
            }
        }
        Some(call)
    }

    pub fn name(&self) -> &'static str {
        self.overload.name()
    }

    pub fn operands(&self) -> impl Iterator<Item = &Operand> {
        self.inputs.iter().chain(&self.outputs)
    }

    /// How many lanes the function works on.
    pub fn lanes(&self) -> usize {
        match self.window {
            Some(window) => window.lanes,
            None => self.operands().map(|operand| operand.lanes).max().unwrap_or(1),
        }
    }

    /// Whether each lane of a result depends only on the same lane of each argument.
    pub fn is_lane_wise(&self) -> bool {
        match self.family {
            Family::Geometric | Family::Vector | Family::LoadAndStore => false,
            Family::Reinterpretation => true,
            _ => self.outputs[0].lanes == self.lanes(),
        }
    }

    /// Whether its types are all scalars and vectors of four.
    pub fn has_usual_width(&self) -> bool {
        let types =
            self.overload.parameter_types().iter().copied().chain([self.overload.result_type()]);
        types.filter_map(ClType::lanes).all(|lanes| lanes == 1 || lanes == 4)
    }

    /// The input that lies in the constant address space.
    pub fn constant_memory(&self) -> Option<Operand> {
        let is_constant =
            |ty: &ClType| matches!(ty, ClType::Pointer { space: AddressSpace::Constant, .. });
        Some(self.inputs[self.overload.parameter_types().iter().position(is_constant)?])
    }

    /// Such as `result/fract/float4/global_float4`.
    pub fn case_name(&self) -> String {
        let parameters = self.overload.parameter_types().iter().map(|ty| match ty {
            ClType::Pointer { to, space, .. } => format!("/{space}_{to}"),
            _ => format!("/{ty}"),
        });
        format!("result/{}{}", self.name(), parameters.collect::<String>())
    }

    /// The overloads that are likely to share a fault with this one, such as "acos of float".
    pub fn subject(&self) -> String {
        let from = self.inputs[0].ty;
        match self.family {
            Family::Conversion => format!("a conversion from {from} to {}", self.outputs[0].ty),
            Family::LoadAndStore => {
                self.name().replace(|character: char| character.is_ascii_digit(), "")
            }
            _ if from.is_float() => format!("{} of {from}", self.name()),
            _ => self.name().to_owned(),
        }
    }
}
