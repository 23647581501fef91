//! Float colours to pixels and back.

use std::cell::RefCell;

use anyhow::{Result, ensure};
use bytemuck::{cast_slice, cast_slice_mut};
use clspec_image::kind::D2;
use clspec_image::{Image, ImageFormat, InstructionSet, Layout, pixel_size, reference};
use half::f16;
use half::slice::HalfFloatSliceExt;

use crate::harness::{Bench, Job, Memory};
use crate::peers::limit;
use crate::peers::opencv::{OpenCv, Recipe};
use crate::table::{Table, Unit};

const FORMATS: [(&str, ImageFormat); 14] = [
    ("RGBA 8", ImageFormat::RGBA_UNORM_INT8),
    ("BGRA 8", ImageFormat::BGRA_UNORM_INT8),
    ("RGBA signed 8", ImageFormat::RGBA_SNORM_INT8),
    ("RGBA 16", ImageFormat::RGBA_UNORM_INT16),
    ("RGBA half", ImageFormat::RGBA_HALF_FLOAT),
    ("RG 8", ImageFormat::RG_UNORM_INT8),
    ("RG 16", ImageFormat::RG_UNORM_INT16),
    ("RG half", ImageFormat::RG_HALF_FLOAT),
    ("R 8", ImageFormat::R_UNORM_INT8),
    ("R half", ImageFormat::R_HALF_FLOAT),
    ("R float", ImageFormat::R_FLOAT),
    ("565", ImageFormat::RGB_UNORM_SHORT_565),
    ("101010_2", ImageFormat::RGBA_UNORM_INT_101010_2),
    ("sRGBA 8", ImageFormat::SRGBA_UNORM_INT8),
];

const IN_CACHE: [usize; 2] = [64, 64];
const OUT_OF_CACHE: [usize; 2] = [256, 256 * 256];

/// Turns the input into the output.
type Convert<'a> = Box<dyn Fn(&[u8], &mut [u8]) + 'a>;

#[derive(Clone, Copy)]
struct Case {
    format: ImageFormat,
    layout: Layout<D2>,
    encode: bool,
    size: [usize; 2],
    threads: usize,
    instructions: InstructionSet,
}

/// One table.
struct Setting {
    title: &'static str,
    size: [usize; 2],
    threads: usize,
    formats: &'static [(&'static str, ImageFormat)],
    /// Whether to encode, for each half of the table.
    directions: &'static [bool],
    instructions: InstructionSet,
}

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let opencv = OpenCv::load().inspect_err(|error| eprintln!("left out OpenCV: {error:#}")).ok();
    let best = InstructionSet::best();
    let setting = |title, size, threads, formats| Setting {
        title,
        size,
        threads,
        formats,
        directions: &[true, false],
        instructions: best,
    };
    let mut settings = vec![
        setting("64×64, in cache, one thread", IN_CACHE, 1, &FORMATS[..]),
        setting("256³, out of cache, one thread", OUT_OF_CACHE, 1, &FORMATS[..]),
        setting("256³, out of cache, two threads", OUT_OF_CACHE, 2, &FORMATS[..5]),
    ];
    let avx2 =
        InstructionSet::available().find(|set| set.name() == "AVX2" && best.name() != "AVX2");
    settings.extend(avx2.map(|instructions| Setting {
        instructions,
        directions: &[true],
        ..settings[0]
    }));

    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let measure = |setting: &Setting| {
        pool(setting.threads)?.install(|| setting.measure(bench, opencv.as_ref()))
    };
    settings.iter().map(measure).collect()
}

impl Setting {
    fn measure(&self, bench: &Bench, opencv: Option<&OpenCv>) -> Result<Table> {
        let Self { size, threads, instructions, .. } = *self;
        let title = format!("{}, {}", self.title, instructions.name());
        let mut table = Table::new(&title, Unit::Rate("Mpixel/s"));
        let [mut colors, mut input, mut output] =
            [(); 3].map(|()| Memory::new(16 * size[0] * size[1]));
        let mut rng = fastrand::Rng::with_seed(1);
        cast_slice_mut(&mut colors).fill_with(|| rng.f32());

        for &encode in self.directions {
            for &(name, format) in self.formats {
                let name = format!("{} {name}", if encode { "to" } else { "from" });
                if !bench.wants(&format!("{title} {name}")) {
                    continue;
                }
                let layout = Layout::new(format, size)?.with_instructions(instructions);
                let case = Case { format, layout, encode, size, threads, instructions };
                let len = layout.byte_len();
                let (input, output) = if encode {
                    (&colors[..], &mut output[..len])
                } else {
                    Case { encode: true, ..case }.ours(&colors, &mut input[..len]);
                    (&input[..len], &mut output[..])
                };
                case.measure(bench, opencv, input, output, &name, &mut table)?;
            }
        }
        Ok(table)
    }
}

impl Case {
    fn ours(self, input: &[u8], output: &mut [u8]) {
        let done = if self.encode {
            Image::from_bytes(self.layout, output)
                .and_then(|mut image| image.write_colors::<[f32; 4]>(cast_slice(input)))
        } else {
            Image::from_bytes(self.layout, input)
                .and_then(|image| image.read_colors::<[f32; 4]>(cast_slice_mut(output)))
        };
        done.expect("the cases are valid");
    }

    /// Each library that can do this case, with clspec's target against it.
    fn libraries(self, opencv: Option<&OpenCv>) -> Vec<(String, Option<f64>, Convert<'_>)> {
        let mut libraries: Vec<(_, _, Convert<'_>)> = Vec::new();
        let in_cache = self.size == IN_CACHE;
        if let Some((opencv, recipe)) = opencv.zip(Recipe::of(self.format)) {
            let convert = move |input: &_, output: &mut _| {
                opencv.convert(recipe, self.encode, self.size[0], input, output)
            };
            libraries.push((opencv.name.clone(), Some(1.0), Box::new(convert)));
        }
        if self.format == ImageFormat::RGBA_HALF_FLOAT {
            let convert = if self.encode { half_encode } else { half_decode };
            libraries.push(("half".to_owned(), in_cache.then_some(3.0), Box::new(convert)));
        }
        if self.format == ImageFormat::SRGBA_UNORM_INT8 {
            let target = if self.instructions.name() == "AVX-512" { 3.0 } else { 1.5 };
            let convert = if self.encode { srgb_encode } else { srgb_decode };
            libraries.push((
                "fast-srgb8".to_owned(),
                in_cache.then_some(target),
                Box::new(convert),
            ));
        }
        libraries
    }

    fn measure(
        self,
        bench: &Bench,
        opencv: Option<&OpenCv>,
        input: &[u8],
        output: &mut [u8],
        name: &str,
        table: &mut Table,
    ) -> Result<()> {
        // The libraries always use the CPU's best instructions.
        let is_best = self.instructions.name() == InstructionSet::best().name();
        let libraries =
            if self.threads == 1 && is_best { self.libraries(opencv) } else { Vec::new() };
        output.fill(0);
        self.ours(input, output);
        self.check(input, output, None)?;
        for (library, _, convert) in &libraries {
            output.fill(0);
            convert(input, output);
            self.check(input, output, Some(library))?;
        }

        let own: [Convert<'_>; 3] = [
            Box::new(|input, output| self.ours(input, output)),
            Box::new(|input, output| limit::run(input, output, false, self.threads)),
            Box::new(|input, output| limit::run(input, output, true, self.threads)),
        ];
        let output = &RefCell::new(output);
        let contenders = own.iter().chain(libraries.iter().map(|(_, _, convert)| convert));
        let job = |convert| -> Job<'_> {
            Box::new(move || {
                let convert: &Convert<'_> = convert;
                convert(input, &mut output.borrow_mut());
                Ok(())
            })
        };
        let seconds = bench.race(&mut contenders.map(job).collect::<Vec<_>>())?;

        let rate = |seconds: f64| (self.size[0] * self.size[1]) as f64 / seconds / 1e6;
        let has_target = is_best && self.format != ImageFormat::SRGBA_UNORM_INT8;
        let row = table.row(name, rate(seconds[0]));
        row.peer("limit", rate(seconds[1].min(seconds[2])), has_target.then_some(0.85));
        for ((library, target, _), &seconds) in libraries.iter().zip(&seconds[3..]) {
            row.peer(library, rate(seconds), *target);
        }
        Ok(())
    }

    /// Compares some 4,000 pixels with the reference: clspec's exactly, and a library's red to a
    /// 5-bit step.
    fn check(self, input: &[u8], output: &[u8], library: Option<&str>) -> Result<()> {
        let size = pixel_size(self.format)?;
        let count = self.size[0] * self.size[1];
        let decode = |pixel: &[u8]| reference::decode::<[f32; 4]>(self.format, pixel);
        for i in (0..count).step_by(count / 4097 + 1) {
            let (got, expected) = if self.encode {
                let mut pixel = [0; 16];
                reference::encode(self.format, cast_slice::<_, [f32; 4]>(input)[i], &mut pixel)?;
                (decode(&output[i * size..])?, decode(&pixel)?)
            } else {
                (cast_slice(output)[i], decode(&input[i * size..])?)
            };
            let right = if library.is_some() {
                (got[0] - expected[0]).abs() < 0.04
            } else {
                got == expected
            };
            ensure!(
                right,
                "{} gives {got:?} for {expected:?} in {}",
                library.unwrap_or("clspec"),
                self.format
            );
        }
        Ok(())
    }
}

fn half_encode(input: &[u8], output: &mut [u8]) {
    cast_slice_mut::<_, f16>(output).convert_from_f32_slice(cast_slice(input));
}

fn half_decode(input: &[u8], output: &mut [u8]) {
    cast_slice::<_, f16>(input).convert_to_f32_slice(cast_slice_mut(output));
}

fn srgb_encode(input: &[u8], output: &mut [u8]) {
    for (&color, pixel) in
        cast_slice::<_, [f32; 4]>(input).iter().zip(output.as_chunks_mut::<4>().0)
    {
        *pixel = fast_srgb8::f32x4_to_srgb8(color);
        pixel[3] = (color[3] * 255.0 + 0.5) as u8;
    }
}

fn srgb_decode(input: &[u8], output: &mut [u8]) {
    for (&[red, green, blue, alpha], color) in
        input.as_chunks().0.iter().zip(cast_slice_mut::<_, [f32; 4]>(output))
    {
        let [red, green, blue] = [red, green, blue].map(fast_srgb8::srgb8_to_f32);
        *color = [red, green, blue, f32::from(alpha) * (1.0 / 255.0)];
    }
}
