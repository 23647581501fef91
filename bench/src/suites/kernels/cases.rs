//! How to launch each kernel of `kernels.cl`, and what it must give.

pub const SOURCE: &str = include_str!("kernels.cl");

/// The inputs, and the size that the kernel is given.
pub struct Data {
    pub a: Vec<f32>,
    pub b: Vec<f32>,
    pub n: usize,
}

pub struct Case {
    pub title: &'static str,
    pub kernel: &'static str,
    pub n: usize,
    /// The floats in each input and in the output.
    pub len: usize,
    pub global: [usize; 3],
    pub local: Option<[usize; 3]>,
    /// How many floats of the output the kernel sets, and the value of one of them.
    pub results: usize,
    pub expected: fn(&Data, usize) -> f32,
    /// The error that is allowed, relative to the result's size plus 1.
    pub tolerance: f32,
}

/// The sizes that the titles give, and sizes that suit an interpreter.
pub const FULL: usize = 2048;
pub const SMALL: usize = 128;

/// Most kernels get `side * side` numbers.
pub fn all(side: usize) -> Vec<Case> {
    let area = side * side;
    let line = |title, kernel, n, expected| Case {
        title,
        kernel,
        n,
        len: n,
        global: [n, 1, 1],
        local: None,
        results: n,
        expected,
        tolerance: 1e-4,
    };
    let square = |title, kernel, n, expected| Case {
        n,
        global: [n, n, 1],
        ..line(title, kernel, n * n, expected)
    };
    let grouped = |title, kernel, expected| Case {
        local: Some([256, 1, 1]),
        ..line(title, kernel, area, expected)
    };
    let (bodies, edge) = (2 * side, side / 16);
    vec![
        line("streaming, 16 M", "triad", 4 * area, |it, i| 2.5 * it.a[i] + it.b[i]),
        Case {
            len: 4 * bodies,
            results: 4 * bodies,
            tolerance: 1e-2,
            ..line("n-body, 4,096", "n_body", bodies, n_body)
        },
        square("matrix product, 512²", "product", side / 4, product),
        Case {
            local: Some([16, 16, 1]),
            ..square("tiled matrix product, 512²", "tiled_product", side / 4, product)
        },
        square("5×5 stencil, 2048²", "stencil", side, stencil),
        square("transpose, 2048²", "transpose", side, |it, i| it.a[i % it.n * it.n + i / it.n]),
        Case {
            results: area / 256,
            ..grouped("reduction, 4 M", "reduction", |it, i| it.a[i * 256..][..256].iter().sum())
        },
        grouped("scan, 4 M", "scan", |it, i| it.a[i / 256 * 256..=i].iter().sum()),
        Case {
            global: [area / 16, 1, 1],
            results: 256,
            tolerance: 0.0,
            ..grouped("histogram, 4 M", "histogram", histogram)
        },
        Case {
            tolerance: 0.0,
            ..square("divergent loop, 1024²", "escape_time", side / 2, escape_time)
        },
        line("transcendental maths, 4 M", "transcendental", area, transcendental),
        Case { tolerance: 0.0, ..line("hashing, 4 M", "hash", area, hash) },
        Case {
            len: area,
            ..line("sparse product, 256 K rows", "sparse_product", area / 16, sparse_product)
        },
        Case {
            n: edge,
            global: [edge; 3],
            tolerance: 1e-2,
            ..line("3D image resampling, 128³", "resample", edge.pow(3), resample)
        },
    ]
}

/// The case of this kernel.
pub fn named(kernel: &str, side: usize) -> Case {
    all(side).into_iter().find(|case| case.kernel == kernel).expect("there is such a case")
}

impl Case {
    pub fn data(&self) -> Data {
        let mut rng = fastrand::Rng::with_seed(1);
        let [a, b] = [(); 2].map(|()| (0..self.len).map(|_| rng.f32()).collect());
        Data { a, b, n: self.n }
    }

    /// Checks about a hundred of the results, and returns the first that is wrong with what it should be.
    pub fn first_error(&self, data: &Data, output: &[f32]) -> Option<(usize, f32)> {
        let samples = (0..self.results)
            .step_by((self.results / 101) | 1)
            .map(|i| (i, (self.expected)(data, i)));
        let is_right = |&(i, expected): &(usize, f32)| {
            (output[i] - expected).abs() <= self.tolerance * (1.0 + expected.abs())
        };
        samples.into_iter().find(|sample| !is_right(sample))
    }
}

fn n_body(it: &Data, i: usize) -> f32 {
    let (bodies, _) = it.a.as_chunks::<4>();
    let pull = |other: &[f32; 4]| {
        let d =
            [0, 1, 2, 3].map(|axis| if axis < 3 { other[axis] - bodies[i / 4][axis] } else { 0.0 });
        d[i % 4] * other[3] * (d.iter().map(|d| d * d).sum::<f32>() + 0.01).powf(-1.5)
    };
    bodies.iter().map(pull).sum()
}

fn product(it: &Data, i: usize) -> f32 {
    (0..it.n).map(|k| it.a[i / it.n * it.n + k] * it.b[k * it.n + i % it.n]).sum()
}

fn stencil(it: &Data, i: usize) -> f32 {
    let near = |centre: usize, tap: usize| (centre + tap).saturating_sub(2).min(it.n - 1);
    (0..25)
        .map(|tap| it.a[near(i / it.n, tap / 5) * it.n + near(i % it.n, tap % 5)] * it.b[tap])
        .sum()
}

/// The bins are integers, and are compared as the floats that have their bits.
fn histogram(it: &Data, bin: usize) -> f32 {
    f32::from_bits(it.a.iter().filter(|&&value| (value * 256.0) as usize == bin).count() as u32)
}

fn escape_time(it: &Data, i: usize) -> f32 {
    let scale = 3.0 / it.n as f32;
    let (cx, cy) = ((i % it.n) as f32 * scale - 2.0, (i / it.n) as f32 * scale - 1.5);
    let orbit = std::iter::successors(Some((0f32, 0f32)), |(x, y)| {
        Some((x * x - y * y + cx, 2.0 * x * y + cy))
    });
    orbit.take(256).take_while(|(x, y)| x * x + y * y <= 4.0).count() as f32
}

fn transcendental(it: &Data, i: usize) -> f32 {
    let (x, y) = (it.a[i], it.b[i] + 0.5);
    (10.0 * x).sin() * (-y).exp() + y.ln() * x.cos() + y.powf(x)
}

fn hash(it: &Data, i: usize) -> f32 {
    let mut state = [i as u32, 0x9E37_79B9, it.a[i].to_bits(), 1];
    for round in 0..40 {
        state[round % 4] =
            state[round % 4].wrapping_add(state[(round + 1) % 4].wrapping_mul(0x85EB_CA6B));
        state[(round + 3) % 4] = (state[(round + 3) % 4] ^ state[round % 4]).rotate_left(13);
    }
    ((state[0] ^ state[1] ^ state[2] ^ state[3]) >> 8) as f32
}

fn sparse_product(it: &Data, row: usize) -> f32 {
    let entries = row * 16..row * 16 + 4 + (it.b[row] * 12.0) as usize;
    entries.map(|i| it.a[i] * it.b[(it.b[i] * it.n as f32) as usize]).sum()
}

fn resample(it: &Data, i: usize) -> f32 {
    let id = [i % it.n, i / it.n % it.n, i / it.n / it.n].map(|side| side as f32);
    let place = [0, 1, 2].map(|axis| 0.8 * id[axis] + 0.125 * id[(axis + 1) % 3] + 0.5);
    let corner = |corner: usize| {
        let (mut index, mut weight) = (0, 1.0);
        for axis in (0..3).rev() {
            let is_far = corner >> axis & 1;
            index = index * it.n + (place[axis] as usize + is_far).min(it.n - 1);
            weight *= if is_far == 1 { place[axis].fract() } else { 1.0 - place[axis].fract() };
        }
        weight * it.a[index]
    };
    (0..8).map(corner).sum()
}
