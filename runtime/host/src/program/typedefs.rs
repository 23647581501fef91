//! Finding out what a parameter's typedef means.
//!
//! A driver gives only the name, such as `real`, and PoCL does not even check an argument's size
//! against it. Reading the source would go wrong at the first `#ifdef`, so the compiler is asked: the
//! source is built again with empty kernels whose required group size is the answer. Nothing runs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use super::build::{Origin, Recipe};
use super::declaration::TypeName;
use crate::api::types::OpaqueType;
use crate::api::{ClType, GetKernelWorkGroupInfo, ScalarType};
use crate::handle::lock;
use crate::{Context, Program, Result};

/// What the compiler says of a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Meaning {
    /// The scalar, vector or sampler that it is another name for.
    pub built_in: Option<ClType>,
    /// Known for a type that is passed by value.
    pub size: Option<usize>,
}

pub(super) type Meanings = BTreeMap<TypeName, Meaning>;

/// The answers so far about one source.
#[derive(Default)]
pub(super) struct Typedefs(pub Mutex<Answers>);

#[derive(Default)]
pub(super) struct Answers {
    pub known: Meanings,
    /// The lists of names whose probe did not build.
    failed: BTreeSet<Vec<TypeName>>,
}

impl Program {
    /// What `names` mean for the parameters of `kernel`. One that cannot be found out is left out.
    pub(super) fn meanings(&self, kernel: &str, names: &[TypeName]) -> Meanings {
        let Origin::Linked(parts) = &self.0.origin else {
            return self.meanings_in_source(names);
        };
        // No query says which part defines a kernel, so all those that could must agree.
        let mentions = |part: &&Self| {
            part.0.origin.recipe().is_some_and(|recipe| recipe.source.text.contains(kernel))
        };
        let mut candidates: Vec<_> = parts.iter().filter(mentions).collect();
        if candidates.is_empty() || parts.iter().any(|part| part.0.origin.recipe().is_none()) {
            candidates = parts.iter().collect();
        }
        let mut answers = Vec::new();
        for part in candidates {
            if part.0.origin.recipe().is_none() {
                return Meanings::new();
            }
            answers.push(part.ask_once(names, |probe| {
                let probe = Self::compile_recipe(self.context(), probe)?;
                let others = parts.iter().filter(|other| *other != part);
                Self::link(self.context(), &others.chain([&probe]).collect::<Vec<_>>(), "")
            }));
        }
        answers.retain(|meanings| meanings.len() == names.len());
        answers.dedup();
        if answers.len() == 1 { answers.remove(0) } else { Meanings::new() }
    }

    /// What `names` mean in a program that was not linked.
    pub(super) fn meanings_in_source(&self, names: &[TypeName]) -> Meanings {
        self.ask_once(names, |probe| Self::build_recipe(self.context(), probe))
    }

    /// Probes this program's source for those of `names` that it has not been probed for.
    fn ask_once(&self, names: &[TypeName], build: impl Fn(Recipe) -> Result<Self>) -> Meanings {
        let mut answers = lock(&self.0.typedefs.0);
        let new: Vec<_> =
            names.iter().filter(|name| !answers.known.contains_key(name)).cloned().collect();
        if let Some(recipe) = self.0.origin.recipe()
            && !new.is_empty()
            && !answers.failed.contains(&new)
        {
            let ask = |candidates: &[ClType]| probe(recipe, &new, candidates, &build);
            // A compiler that cannot compare types can still give their sizes.
            match ask(&candidates(self.context())).or_else(|_| ask(&[])) {
                Ok(meanings) => answers.known.extend(meanings),
                Err(_) => drop(answers.failed.insert(new)),
            }
        }
        names.iter().filter_map(|name| Some((name.clone(), *answers.known.get(name)?))).collect()
    }
}

/// The built-in types that a source for this context can name.
fn candidates(context: &Context) -> Vec<ClType> {
    let all_have = |name| context.devices().iter().all(|device| device.has_extension(name));
    let mut types = Vec::new();
    for scalar in ScalarType::ALL {
        let lanes: &[u8] = match scalar {
            ScalarType::Double if !all_have("cl_khr_fp64") => &[],
            ScalarType::Half if !all_have("cl_khr_fp16") => &[1],
            _ => &[1, 2, 3, 4, 8, 16],
        };
        types.extend(lanes.iter().map(|&lanes| ClType::of(scalar, lanes)));
    }
    types.push(ClType::Opaque(OpaqueType::Sampler));
    types
}

const ENABLE_TYPES: &str = "
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
";

/// Builds `recipe` with two more kernels for each name: one for its size, and one for its place among
/// `candidates`.
fn probe(
    recipe: &Recipe,
    names: &[TypeName],
    candidates: &[ClType],
    build: impl Fn(Recipe) -> Result<Program>,
) -> Result<Meanings> {
    let mut recipe = recipe.clone();
    recipe.source.text += ENABLE_TYPES;
    for (index, TypeName { name, by_value }) in names.iter().enumerate() {
        // A group's side cannot be 0, so places count from 1, and one past the last means none.
        let tests = (1..).zip(candidates).map(|(place, candidate)| {
            format!("__builtin_types_compatible_p({name}, {candidate}) ? {place} : ")
        });
        let place = format!("{}{}", tests.collect::<String>(), candidates.len() + 1);
        recipe.source.text += &answering_kernel("place", index, &place);
        if *by_value {
            recipe.source.text += &answering_kernel("size", index, &format!("sizeof({name})"));
        }
    }
    let program = build(recipe)?;
    let mut meanings = Meanings::new();
    for (index, name) in names.iter().enumerate() {
        let place = answer(&program, "place", index)?;
        let built_in = place.and_then(|place| candidates.get(place - 1).copied());
        let size = if name.by_value { answer(&program, "size", index)? } else { None };
        meanings.insert(name.clone(), Meaning { built_in, size });
    }
    Ok(meanings)
}

/// It has a parameter because NVIDIA's driver cannot describe a kernel without one.
fn answering_kernel(question: &str, index: usize, expression: &str) -> String {
    format!(
        "__kernel __attribute__((reqd_work_group_size(({expression}), 1, 1)))\n\
         void clspec_probe_{question}_{index}(int unused) {{}}\n"
    )
}

/// What an [`answering_kernel`] says, if it says the same on every device.
fn answer(program: &Program, question: &str, index: usize) -> Result<Option<usize>> {
    let kernel = program.kernel(&format!("clspec_probe_{question}_{index}"))?;
    let mut answers = Vec::new();
    for device in program.context().devices() {
        answers.push(kernel.work_group(device)?.compile_work_group_size()?[0]);
    }
    answers.dedup();
    Ok(if let [answer @ (1..)] = answers[..] { Some(answer) } else { None })
}
