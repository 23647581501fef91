//! Seeded random kernels with divergence, loops and barriers, whose results the specification fixes.
//!
//! Each is `kernel void k(global const uint* in, global uint* out)`, over two dimensions. The comparison with other
//! drivers, in the workspace's `tests`, uses this file too.

use fastrand::Rng;

const INPUT_LEN: usize = 4096;
const SHAPES: [[usize; 2]; 9] =
    [[1, 1], [4, 1], [3, 5], [32, 1], [50, 1], [16, 4], [8, 12], [128, 1], [100, 3]];

const PRELUDE: &str = "#pragma OPENCL FP_CONTRACT OFF
typedef struct { uint first; uchar small; uint rest[2]; } Record;
uint search(uint wanted, uint* tries) {
    for (uint i = 0; i < 5; i++, ++*tries)
        if ((wanted >> i & 3) == 3) return i;
    return wanted;
}
Record turn(Record it) { uint last = it.rest[1]; it.rest[1] = it.first; it.first = last + it.small; return it; }
kernel void k(global const uint* in, global uint* out) {
    uint x = get_global_id(0) - get_global_offset(0), y = get_global_id(1) - get_global_offset(1);
    uint id = y * get_global_size(0) + x;
    uint v0 = id, v1 = in[id], v2 = in[7], v3 = 3, v4 = y, u0 = in[1], u1 = 2, tries = 0;
    uint own[6] = {1, v1};
    uint4 wide = (uint4)(v1, 5, id, v2);
    Record record = {v1, 9};
    ulong big = v1;
    float real = v1 & 255;
";

const GROUP_PRELUDE: &str = "    local uint board[300];
    uint lid = get_local_id(1) * get_local_size(0) + get_local_id(0), size = get_local_size(0) * get_local_size(1);
    u1 += get_group_id(0);
";

const EPILOGUE: &str = "    vstore4(wide, 1 + id * 3, out);
    vstore4((uint4)(v0, v1, v2, v3), 2 + id * 3, out);
    uint rest = u0 * 3 + u1 + tries * 5 + record.first * 7 + record.small + record.rest[0] * 11 + record.rest[1];
    for (int i = 0; i < 6; i++) rest = rest * 31 + own[i];
    vstore4((uint4)(v4, rest, big ^ big >> 32, as_uint(real)), 3 + id * 3, out);
}
";

pub struct Case {
    pub source: String,
    pub offset: [usize; 3],
    pub global: [usize; 3],
    pub local: [usize; 3],
    pub input: Vec<u32>,
    pub output_len: usize,
}

impl Case {
    pub fn new(seed: u64, statements: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        let [width, height] = SHAPES[rng.usize(..SHAPES.len())];
        let groups = [
            rng.usize(1..=(600 / (width * height)).min(40)),
            if height > 1 { rng.usize(1..3) } else { 1 },
        ];
        let global = [width * groups[0], height * groups[1], 1];
        let offset = [rng.usize(..2) * 1000, rng.usize(..2), 0];
        let input = (0..INPUT_LEN).map(|_| rng.u32(..) >> rng.u32(..32)).collect();

        let uses_groups = rng.bool();
        let mut writer =
            Writer { rng, uses_groups, budget: statements, names: 0, counters: Vec::new() };
        let mut source = [PRELUDE, if uses_groups { GROUP_PRELUDE } else { "" }].concat();
        while writer.budget > 0 {
            source += &writer.statement(Place { depth: 1, is_uniform: true, may_leave: false });
        }
        source += EPILOGUE;
        Self {
            source,
            offset,
            global,
            local: [width, height, 1],
            input,
            output_len: 4 + 12 * global[0] * global[1],
        }
    }
}

/// Where a statement stands.
#[derive(Clone, Copy)]
struct Place {
    depth: usize,
    /// All work-items of a group come here together, so it may hold a barrier or change `u0` and `u1`.
    is_uniform: bool,
    /// It is in a loop that `break` and `continue` may leave.
    may_leave: bool,
}

struct Writer {
    rng: Rng,
    uses_groups: bool,
    budget: usize,
    names: usize,
    /// The counters of the loops around the current statement.
    counters: Vec<String>,
}

impl Writer {
    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.rng.usize(..choices.len())].to_owned()
    }

    fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    /// A `uint` that is the same throughout a group.
    fn uniform(&mut self) -> String {
        let (a, b) =
            (self.pick(&["u0", "u1", "in[u1 % 64]"]), self.pick(&["u0", "u1", "5u", "77u"]));
        format!("({a} {} {b})", self.pick(&["+", "*", "^", "-"]))
    }

    fn leaf(&mut self) -> String {
        match self.rng.u32(..8) {
            0 => self.pick(&["0u", "1u", "2u", "7u", "16u", "0x80000000u", "0xFFFFFFFFu"]),
            1 if !self.counters.is_empty() => {
                self.counters[self.rng.usize(..self.counters.len())].clone()
            }
            2 => self.pick(&[
                "u0",
                "u1",
                "x",
                "y",
                "id",
                "wide.y",
                "record.first",
                "own[1]",
                "(uint)big",
            ]),
            3 => self.pick(&[
                "in[x + 3]",
                "in[get_global_id(0)]",
                "in[(int)id + (int)(u0 % 9)]",
                "in[y]",
                "in[x * 2]",
            ]),
            _ => format!("v{}", self.rng.u32(..5)),
        }
    }

    /// A `uint`, with no effect.
    fn value(&mut self, depth: usize) -> String {
        if depth == 0 {
            return self.leaf();
        }
        let (a, b) = (self.value(depth - 1), self.value(depth / 2));
        match self.rng.u32(..14) {
            0 => format!("({} ? {a} : {b})", self.condition(depth - 1)),
            1 => format!("({a} {} ({b} | 1))", self.pick(&["/", "%"])),
            2 => format!("(uint)((int){a} {} (int)({b} % 100 + 1))", self.pick(&["/", "%", ">>"])),
            3 => format!(
                "{}({a}, {b})",
                self.pick(&["min", "max", "rotate", "mul_hi", "add_sat", "hadd"])
            ),
            4 => format!("(uint)({}){a}", self.pick(&["char", "uchar", "short", "ushort", "bool"])),
            5 => format!("in[{a} % {INPUT_LEN}]"),
            6 => format!("own[{a} % 6]"),
            7 => format!("(uint){}", self.condition(depth - 1)),
            8 => format!("(uint)((size_t){a} * {b} + get_global_id(0))"),
            _ => format!("({a} {} {b})", self.pick(&["+", "-", "*", "&", "|", "^", "<<", ">>"])),
        }
    }

    fn condition(&mut self, depth: usize) -> String {
        let (a, b) = (self.value(depth), self.leaf());
        match self.rng.u32(..7) {
            0 if depth > 0 => format!(
                "({} {} {})",
                self.condition(depth - 1),
                self.pick(&["&&", "||"]),
                self.condition(0)
            ),
            1 => format!("((int){a} {} (int){b})", self.pick(&["<", ">="])),
            2 => format!("({a} {} {b})", self.pick(&["<", "<=", ">", "!="])),
            3 => format!("(id < {})", self.rng.u32(..300)),
            4 => format!("({} % 2 == 0)", self.uniform()),
            _ => format!("({a} % 3 != 1)"),
        }
    }

    fn block(&mut self, place: Place) -> String {
        let inner = Place { depth: place.depth + 1, ..place };
        let statements: String = (0..self.rng.usize(1..4)).map(|_| self.statement(inner)).collect();
        format!("{{\n{statements}{}}}", "    ".repeat(place.depth))
    }

    fn statement(&mut self, place: Place) -> String {
        self.budget = self.budget.saturating_sub(1);
        let text = match self.rng.u32(..10) {
            0..4 if self.budget > 0 && place.depth < 5 => self.control(place),
            4 | 5 if place.may_leave => {
                format!("if {} {};", self.condition(1), self.pick(&["break", "continue"]))
            }
            4 if place.is_uniform => format!("u{} = {};", self.rng.u32(..2), self.uniform()),
            5 if place.is_uniform && self.uses_groups => {
                let (value, index) = (
                    self.value(1),
                    self.pick(&["(lid + 1) % size", "size - 1 - lid", "0", "v1 % size"]),
                );
                let barrier = "barrier(CLK_LOCAL_MEM_FENCE);";
                format!(
                    "board[lid] = {value}; {barrier} v{} += board[{index}]; {barrier}",
                    self.rng.u32(..5)
                )
            }
            _ => self.assignment(),
        };
        format!("{}{text}\n", "    ".repeat(place.depth))
    }

    fn assignment(&mut self) -> String {
        let (target, a, b) = (format!("v{}", self.rng.u32(..5)), self.value(2), self.value(1));
        match self.rng.u32(..16) {
            0 => format!("own[{b} % 6] = {a};"),
            1 => format!(
                "wide = wide.yzwx * {b} + vload4({}, in);",
                self.pick(&["id % 1000", "x % 900 + y", "u0 % 9"])
            ),
            2 => format!("record.small = {b}; record = turn(record);"),
            3 => format!("record.rest[{b} & 1] += {a};"),
            4 => format!("big = big * {a} + ((long)(int){b} >> 3);"),
            5 => format!("real = real * 0.37f + ({a} & 1023); {target} ^= (int)real;"),
            6 => format!("{target} = search({a}, &tries);"),
            7 => format!("atomic_add(out + {b} % 4, {a});"),
            8 => format!("{{ uint old = v0; v0 = {target}; {target} = old; }}"),
            _ => format!("{target} {}= {a};", self.pick(&["", "", "+", "^"])),
        }
    }

    fn control(&mut self, place: Place) -> String {
        let divergent = Place { is_uniform: false, ..place };
        let (condition, value) = (self.condition(1), self.value(1));
        match self.rng.u32(..9) {
            0 => format!("if {condition} {}", self.block(divergent)),
            1 => format!("if {condition} {} else {}", self.block(divergent), self.block(divergent)),
            2 => format!(
                "if ({} & 1) {} else {}",
                self.uniform(),
                self.block(place),
                self.block(place)
            ),
            3 => {
                let [a, b, c] = [(); 3].map(|()| self.block(divergent));
                format!("switch ({value} % 5) {{ case 0: {a} case 3: {b} break; default: {c} }}")
            }
            4 => {
                let label = self.name("skip");
                format!("if {condition} goto {label}; {} {label}:;", self.block(divergent))
            }
            // A loop with two ways in.
            5 => {
                let (top, middle, count) =
                    (self.name("top"), self.name("middle"), self.name("count"));
                let [first, second] = [(); 2].map(|()| self.block(divergent));
                let entry = format!("uint {count} = {value} % 3; if {condition} goto {middle};");
                format!(
                    "{{ {entry} {top}: {first} {middle}: {second} if ({count}-- > 0) goto {top}; }}"
                )
            }
            _ => self.counted_loop(place, &value),
        }
    }

    fn counted_loop(&mut self, place: Place, value: &str) -> String {
        let (counter, end) = (self.name("i"), self.name("end"));
        let (count, is_uniform) = match self.rng.u32(..3) {
            0 => (self.rng.u32(..5).to_string(), self.rng.bool()),
            1 => (format!("{} % 4", self.uniform()), self.rng.bool()),
            _ => (format!("{value} % 5"), false),
        };
        self.counters.push(counter.clone());
        let is_uniform = is_uniform && place.is_uniform;
        let body = self.block(Place { is_uniform, may_leave: !is_uniform, ..place });
        self.counters.pop();
        let header = format!("for (; {counter} < {end}; {counter}++)");
        format!(
            "{{ uint {counter} = 0, {end} = {count}; {header} {body} v{} += {counter}; }}",
            self.rng.u32(..5)
        )
    }
}
