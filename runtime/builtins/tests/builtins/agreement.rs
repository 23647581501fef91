//! Every form of a builtin gives the same bits: the function, and the batch on each instruction set.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};

use bytemuck::pod_read_unaligned;
use clspec_api::opencl_c::{self, Overload};
use clspec_api::{ClType, HasClType};
use clspec_builtins::*;

use crate::support::*;

/// Long enough for the widest unrolled loop, and odd so that there is a tail.
const LEN: usize = 255;

/// One item of a batch, from which an emitted test takes a function's arguments.
pub struct Item<'a> {
    inputs: &'a [Column],
    index: usize,
    taken: Cell<usize>,
    results: RefCell<Vec<u64>>,
}

impl Item<'_> {
    pub fn take<T: Gentype>(&self) -> T {
        T::from_lanes(|_| {
            let bits = self.inputs[self.taken.replace(self.taken.get() + 1)][self.index];
            pod_read_unaligned(&bits.to_le_bytes()[..size_of::<T::Element>()])
        })
    }

    pub fn put<T: Gentype>(&self, result: T) {
        self.results.borrow_mut().extend(result.lanes().iter().map(|&lane| bits_of(lane)));
    }

    pub fn put_both<T: Gentype, Stored: Gentype>(&self, call: impl FnOnce(&mut Stored) -> T) {
        let mut stored = Stored::zeroed();
        self.put(call(&mut stored));
        self.put(stored);
    }
}

fn batches_for(overload: Overload) -> [Vec<Column>; 2] {
    let mut rng = fastrand::Rng::with_seed(1);
    let types = input_types(overload);
    [mixed, ordinary].map(|column| types.iter().map(|&ty| column(ty, LEN, &mut rng)).collect())
}

fn item(columns: &[Column], index: usize) -> Vec<u64> {
    columns.iter().map(|column| column[index]).collect()
}

/// Checks that `call` gives what the batch gives, for the overload that takes these values.
pub fn agrees(name: &str, values: &[&str], call: fn(&Item<'_>)) {
    let takes_them =
        |overload: &Overload| overload.parameters().take(values.len()).eq(values.iter().copied());
    let overload = opencl_c::builtin(name).unwrap().overloads().find(takes_them).unwrap();
    for inputs in batches_for(overload) {
        let outputs = run(overload, &inputs);
        for index in 0..LEN {
            let one =
                Item { inputs: &inputs, index, taken: Cell::new(0), results: RefCell::default() };
            call(&one);
            let (got, expected) = (one.results.into_inner(), item(&outputs, index));
            assert_eq!(got, expected, "{} of {:x?}", describe(overload), item(&inputs, index));
        }
    }
}

/// The generated test calls the other functions.
#[test]
fn functions_of_whole_vectors_give_what_their_batches_give() {
    macro_rules! check {
        ($($name:ident($($type:ty),+);)*) => {$(
            let values = [$(<$type>::CL_TYPE.to_string()),+];
            agrees(stringify!($name), &values.each_ref().map(String::as_str), |item| {
                item.put($name($(item.take::<$type>()),+))
            });
        )*};
    }
    check! {
        cross(Half3, Half3);
        cross(Double4, Double4);
        distance(f32, f32);
        dot(Float3, Float3);
        dot(Uchar4, Char4);
        dot_acc_sat(Char4, Uchar4, i32);
        dot_4x8packed_ss_int(u32, u32);
        dot_4x8packed_su_int(u32, u32);
        dot_4x8packed_us_int(u32, u32);
        dot_4x8packed_uu_uint(u32, u32);
        dot_acc_sat_4x8packed_ss_int(u32, u32, i32);
        dot_acc_sat_4x8packed_su_int(u32, u32, i32);
        dot_acc_sat_4x8packed_us_int(u32, u32, i32);
        dot_acc_sat_4x8packed_uu_uint(u32, u32, u32);
        fast_distance(Float2, Float2);
        fast_length(Float4);
        fast_normalize(Float3);
        length(Double2);
        nan(u16);
        normalize(Half4);
        upsample(i16, u16);
    }
}

/// The overloads that `batch::find` promises.
fn batched_overloads() -> impl Iterator<Item = Overload> {
    let is_scalar = |ty: &ClType| ty.pointee().unwrap_or(*ty).lanes() == Some(1);
    opencl_c::builtins().iter().flat_map(move |builtin| {
        builtin.overloads().filter(move |overload| match builtin.family() {
            "geometric" => true,
            "integer" if builtin.name().starts_with("dot") => true,
            "relational" if ["select", "any", "all"].contains(&builtin.name()) => false,
            "math" | "common" | "integer" | "relational" | "conversion" => {
                overload.parameter_types().iter().all(is_scalar)
            }
            _ => false,
        })
    })
}

#[test]
fn every_batch_gives_the_same_bits_on_every_instruction_set() {
    let mut count = 0;
    for overload in batched_overloads() {
        for inputs in batches_for(overload) {
            let expected = run(overload, &inputs);
            for set in InstructionSet::available().filter(|&set| set != InstructionSet::best()) {
                let got = set.scope(|| run(overload, &inputs));
                let index = (0..LEN)
                    .find(|&index| got.iter().zip(&expected).any(|(a, b)| a[index] != b[index]));
                let wrong = index
                    .map(|index| [&inputs, &got, &expected].map(|columns| item(columns, index)));
                assert!(wrong.is_none(), "{} on {set:?}: {wrong:x?}", describe(overload));
            }
        }
        count += 1;
    }
    assert!(count > 1500, "only {count} overloads");
}

/// The first run writes a digest of each overload's results to the file, and later runs compare theirs with it.
#[test]
#[ignore = "`.ci/cross` runs it on this CPU and then on emulated ones"]
fn another_cpu_gives_the_same_bits() {
    let digest = |overload| {
        let mut hasher = DefaultHasher::new();
        batches_for(overload).map(|inputs| run(overload, &inputs)).hash(&mut hasher);
        format!("{} {:x}\n", describe(overload), hasher.finish())
    };
    let ours: String = batched_overloads().map(digest).collect();
    let path = std::env::var("CLSPEC_DIGESTS").expect("CLSPEC_DIGESTS names a file");
    if !std::fs::exists(&path).unwrap() {
        std::fs::write(&path, &ours).unwrap();
    }
    let theirs = std::fs::read_to_string(path).unwrap();
    let differing: Vec<_> = ours.lines().zip(theirs.lines()).filter(|(a, b)| a != b).collect();
    assert!(ours == theirs, "{differing:#?}");
}

#[test]
fn a_shortcut_changes_no_result_up_to_the_edge_of_its_domain() {
    let ty = clspec_api::ScalarType::Float;
    let edges = [86.0, 125.0, f32::MIN_POSITIVE, f32::MAX].into_iter();
    let edges = edges.chain([-8, 20, 40].map(|exponent| 2_f32.powi(exponent)));
    let edges = edges.flat_map(|edge| [edge, edge.next_down(), -edge, -edge.next_down()]);
    let values: Column = edges.map(bits_of).chain(special(ty)).collect();
    // A batch with this in it takes the full loop of every function.
    let [huge, nan] = [1e30, f32::NAN].map(bits_of);

    for name in ["exp", "exp2", "log", "log2", "sin", "cos", "tan", "pow", "powr", "atan2", "fmod"]
    {
        let is_binary = matches!(name, "pow" | "powr" | "atan2" | "fmod");
        let overload = overload(name, &["float", "float"][..1 + usize::from(is_binary)]);
        let seconds = if is_binary { &values[..] } else { &values[..1] };
        for (&x, &y) in values.iter().flat_map(|x| seconds.iter().map(move |y| (x, y))) {
            let alone = run(overload, &[vec![x], vec![y]]);
            let in_company = run(overload, &[vec![x, huge, nan], vec![y, huge, nan]]);
            assert_eq!(alone[0][0], in_company[0][0], "{name} of {x:x}, {y:x}");
        }
    }
}

/// `.ci/cross` names the set that each emulated CPU should have.
#[test]
fn the_best_instruction_set_is_the_last_that_the_cpu_has() {
    let names: Vec<_> = InstructionSet::available().map(InstructionSet::name).collect();
    assert_eq!(names.last(), Some(&InstructionSet::best().name()));
    if let Ok(expected) = std::env::var("CLSPEC_EXPECT_INSTRUCTIONS") {
        assert_eq!(InstructionSet::best().name(), expected);
    }
}
