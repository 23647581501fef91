//! Random commands, good and bad, against a model in which an object is a list of the places of its bytes.

use std::collections::HashSet;

use fastrand::Rng;

use crate::rig::*;

const PIXEL: usize = 4;
/// The bytes of the model: two buffers, then the images that have their own.
const BUFFER: usize = 640;

/// A buffer, or an image with the steps between its pixels along each axis.
#[derive(Clone, Copy)]
struct Object {
    handle: cl_mem,
    start: usize,
    size: [usize; 3],
    steps: [usize; 3],
    image_type: u32,
}

/// The places of a box of cells that are `steps[0]` bytes each.
fn places(start: usize, origin: [usize; 3], region: [usize; 3], steps: [usize; 3]) -> Vec<usize> {
    let rows = (0..region[2]).flat_map(|z| {
        (0..region[1]).map(move |y| (origin[2] + z) * steps[2] + (origin[1] + y) * steps[1])
    });
    rows.flat_map(|row| {
        (0..region[0] * steps[0]).map(move |x| start + row + origin[0] * steps[0] + x)
    })
    .collect()
}

/// One side of a command. Its places are `None` if it leaves the object.
struct Side {
    object: Object,
    origin: [usize; 3],
    pitch: [usize; 2],
    places: Option<Vec<usize>>,
}

struct Model {
    rig: Rig,
    rng: Rng,
    bytes: Vec<u8>,
    buffers: Vec<Object>,
    images: Vec<Object>,
    /// Host memory in use by commands, with what it must hold in the end.
    host: Vec<(Vec<u8>, Vec<u8>)>,
    outcomes: HashSet<(u8, cl_int)>,
}

impl Model {
    fn new(seed: u64) -> Self {
        let (rig, mut bytes) = (Rig::new(0), noise(seed, 2 * BUFFER));
        let buffer = |handle, start, len| Object {
            handle,
            start,
            size: [len, 1, 1],
            steps: [1, 0, 0],
            image_type: 0,
        };
        let mut buffers = [0, BUFFER]
            .map(|start| buffer(rig.buffer(&bytes[start..][..BUFFER]), start, BUFFER))
            .to_vec();
        buffers.extend([128, 256].map(|origin| {
            buffer(rig.sub_buffer(buffers[0].handle, 0, origin, 300).unwrap(), origin, 300)
        }));
        let rgba = format(CL_RGBA, CL_UNSIGNED_INT8);
        let own = [
            (CL_MEM_OBJECT_IMAGE1D, [9, 1, 1]),
            (CL_MEM_OBJECT_IMAGE1D_ARRAY, [6, 5, 1]),
            (CL_MEM_OBJECT_IMAGE2D_ARRAY, [5, 4, 3]),
            (CL_MEM_OBJECT_IMAGE3D, [4, 5, 4]),
        ];
        let mut images = Vec::new();
        for (image_type, size) in own {
            let (start, steps) = (bytes.len(), [PIXEL, PIXEL * size[0], PIXEL * size[0] * size[1]]);
            bytes.resize(start + steps[2] * size[2], 0);
            images.push(Object {
                handle: rig.image(0, rgba, shape(image_type, size), null()).unwrap(),
                start,
                size,
                steps,
                image_type,
            });
        }
        let (size, image_type) = ([7, 6, 1], CL_MEM_OBJECT_IMAGE2D);
        let mut plane = shape(image_type, size);
        (plane.buffer, plane.image_row_pitch) = (buffers[2].handle, 40);
        images.push(Object {
            handle: rig.image(0, rgba, plane, null()).unwrap(),
            start: 128,
            size,
            steps: [PIXEL, 40, 0],
            image_type,
        });
        Self {
            rig,
            rng: Rng::with_seed(seed),
            bytes,
            buffers,
            images,
            host: Vec::new(),
            outcomes: HashSet::new(),
        }
    }

    fn region(&mut self, widest: usize) -> [usize; 3] {
        [self.rng.usize(1..=widest), self.rng.usize(0..=3).max(1), self.rng.usize(0..=2).max(1)]
    }

    fn pitch(&mut self, row: usize, rows: usize) -> [usize; 2] {
        let row = row + self.rng.usize(0..3) * self.rng.usize(0..20);
        [row, row * (rows + self.rng.usize(0..2))]
    }

    fn in_buffer(&mut self, region: [usize; 3], pitch: [usize; 2]) -> Side {
        let (object, origin) =
            (self.buffers[self.rng.usize(..self.buffers.len())], [self.rng.usize(0..300), 0, 0]);
        let places = places(object.start, origin, region, [1, pitch[0], pitch[1]]);
        Side {
            object,
            origin,
            pitch,
            places: Some(places)
                .filter(|places| places[places.len() - 1] < object.start + object.size[0]),
        }
    }

    fn in_image(&mut self, region: [usize; 3]) -> Side {
        let object = self.images[self.rng.usize(..self.images.len())];
        let origin = object.size.map(|side| self.rng.usize(0..=side / 2));
        let inside = (0..3).all(|axis| origin[axis] + region[axis] <= object.size[axis]);
        Side {
            object,
            origin,
            pitch: [0; 2],
            places: inside.then(|| places(object.start, origin, region, object.steps)),
        }
    }

    fn copy(&mut self, from: &Side, to: &Side) -> cl_int {
        let (Some(from), Some(to)) = (&from.places, &to.places) else { return CL_INVALID_VALUE };
        if from.iter().any(|place| to.binary_search(place).is_ok()) {
            return CL_MEM_COPY_OVERLAP;
        }
        from.iter().zip(to).for_each(|(&from, &to)| self.bytes[to] = self.bytes[from]);
        CL_SUCCESS
    }

    fn fill(&mut self, side: &Side, pattern: &[u8]) -> cl_int {
        let Some(places) = &side.places else { return CL_INVALID_VALUE };
        places
            .iter()
            .zip(pattern.iter().cycle())
            .for_each(|(&place, &byte)| self.bytes[place] = byte);
        CL_SUCCESS
    }

    /// Makes host memory that ends with the last of `on_host`, and models a read into it or a write from it.
    fn transfer(&mut self, side: &Side, on_host: &[usize], reads: bool) -> (*mut u8, cl_int) {
        let mut host = noise(self.rng.u64(..), on_host[on_host.len() - 1] + 1);
        let (address, mut expected) = (host.as_mut_ptr(), host.clone());
        for (&place, &at) in side.places.iter().flatten().zip(on_host) {
            if reads { expected[at] = self.bytes[place] } else { self.bytes[place] = expected[at] }
        }
        self.host.push((host, expected));
        (address, if side.places.is_some() { CL_SUCCESS } else { CL_INVALID_VALUE })
    }

    /// Enqueues one command, and returns what the model and the driver say to it.
    unsafe fn step(&mut self, choice: u8) -> (cl_int, cl_int) {
        let (queue, blocking, reads) =
            (self.rig.queue, u32::from(self.rng.u8(..16) == 0), self.rng.bool());
        let (bytes, pixels) = (self.region(24), self.region(3));
        let (line, packed) =
            ([bytes[0] * 4, 1, 1], [PIXEL * pixels.iter().product::<usize>(), 1, 1]);
        let (pitch, other_pitch, zero) =
            (self.pitch(bytes[0], bytes[1]), self.pitch(bytes[0], bytes[1]), [0; 3]);
        macro_rules! enqueue {
            ($name:ident($($argument:expr),*)) => { unsafe { CL.$name(queue, $($argument,)* 0, null(), null_mut()) } };
            ($read:ident or $write:ident($($argument:expr),*)) => {
                if reads { enqueue!($read($($argument),*)) } else { enqueue!($write($($argument),*)) }
            };
        }
        match choice {
            0 => {
                let side = self.in_buffer(line, [0; 2]);
                let (host, expected) = self.transfer(&side, &Vec::from_iter(0..line[0]), reads);
                let status = enqueue!(clEnqueueReadBuffer or clEnqueueWriteBuffer(
                    side.object.handle, blocking, side.origin[0], line[0], host.cast()
                ));
                (expected, status)
            }
            1 => {
                let (side, at, [row, slice]) =
                    (self.in_buffer(bytes, pitch), [2, 1, 1], other_pitch);
                let (host, expected) =
                    self.transfer(&side, &places(0, at, bytes, [1, row, slice]), reads);
                let (buffer, origin) = (side.object.handle, side.origin.as_ptr());
                let status = enqueue!(clEnqueueReadBufferRect or clEnqueueWriteBufferRect(
                    buffer, blocking, origin, at.as_ptr(), bytes.as_ptr(), pitch[0], pitch[1], row, slice, host.cast()
                ));
                (expected, status)
            }
            2 => {
                let (from, to) = (self.in_buffer(line, [0; 2]), self.in_buffer(line, [0; 2]));
                (
                    self.copy(&from, &to),
                    enqueue!(clEnqueueCopyBuffer(
                        from.object.handle,
                        to.object.handle,
                        from.origin[0],
                        to.origin[0],
                        line[0]
                    )),
                )
            }
            3 => {
                let (from, to) = (
                    self.in_buffer(bytes, pitch),
                    self.in_buffer(bytes, if reads { pitch } else { other_pitch }),
                );
                let (source, target, [row, slice]) =
                    (from.object.handle, to.object.handle, to.pitch);
                let expected = if source == target && pitch != to.pitch {
                    CL_INVALID_VALUE
                } else {
                    self.copy(&from, &to)
                };
                let (from, to) = (from.origin.as_ptr(), to.origin.as_ptr());
                (
                    expected,
                    enqueue!(clEnqueueCopyBufferRect(
                        source,
                        target,
                        from,
                        to,
                        bytes.as_ptr(),
                        pitch[0],
                        pitch[1],
                        row,
                        slice
                    )),
                )
            }
            4 => {
                let (side, pattern) =
                    (self.in_buffer(line, [0; 2]), noise(self.rng.u64(..), 1 << self.rng.u8(..4)));
                let whole = side.origin[0].is_multiple_of(pattern.len())
                    && line[0].is_multiple_of(pattern.len());
                let status = enqueue!(clEnqueueFillBuffer(
                    side.object.handle,
                    pattern.as_ptr().cast(),
                    pattern.len(),
                    side.origin[0],
                    line[0]
                ));
                (if whole { self.fill(&side, &pattern) } else { CL_INVALID_VALUE }, status)
            }
            5 => {
                let (side, [row, slice]) =
                    (self.in_image(pixels), self.pitch(pixels[0] * PIXEL, pixels[1]));
                let (steps, given) = match side.object.image_type {
                    CL_MEM_OBJECT_IMAGE1D_ARRAY => ([PIXEL, slice, 0], slice),
                    CL_MEM_OBJECT_IMAGE1D | CL_MEM_OBJECT_IMAGE2D => ([PIXEL, row, slice], 0),
                    _ => ([PIXEL, row, slice], slice),
                };
                let (host, expected) = self.transfer(&side, &places(0, zero, pixels, steps), reads);
                let (image, origin) = (side.object.handle, side.origin.as_ptr());
                let status = enqueue!(clEnqueueReadImage or clEnqueueWriteImage(
                    image, blocking, origin, pixels.as_ptr(), row, given, host.cast()
                ));
                (expected, status)
            }
            6 => {
                let (from, to) = (self.in_image(pixels), self.in_image(pixels));
                let status = enqueue!(clEnqueueCopyImage(
                    from.object.handle,
                    to.object.handle,
                    from.origin.as_ptr(),
                    to.origin.as_ptr(),
                    pixels.as_ptr()
                ));
                (self.copy(&from, &to), status)
            }
            7 => {
                let (side, color) = (self.in_image(pixels), [(); 4].map(|()| self.rng.u32(..300)));
                let status = enqueue!(clEnqueueFillImage(
                    side.object.handle,
                    color.as_ptr().cast(),
                    side.origin.as_ptr(),
                    pixels.as_ptr()
                ));
                (self.fill(&side, &color.map(|channel| channel.min(255) as u8)), status)
            }
            _ => {
                let (part, range) = (self.in_image(pixels), self.in_buffer(packed, [0; 2]));
                let (image, origin, buffer, offset) = (
                    part.object.handle,
                    part.origin.as_ptr(),
                    range.object.handle,
                    range.origin[0],
                );
                if reads {
                    (
                        self.copy(&part, &range),
                        enqueue!(clEnqueueCopyImageToBuffer(
                            image,
                            buffer,
                            origin,
                            pixels.as_ptr(),
                            offset
                        )),
                    )
                } else {
                    (
                        self.copy(&range, &part),
                        enqueue!(clEnqueueCopyBufferToImage(
                            buffer,
                            image,
                            offset,
                            origin,
                            pixels.as_ptr()
                        )),
                    )
                }
            }
        }
    }
}

#[test]
fn random_commands_match_the_model() {
    for seed in 0..4 {
        let mut model = Model::new(seed);
        for step in 0..5000 {
            let choice = model.rng.u8(..9);
            let (expected, status) = unsafe { model.step(choice) };
            assert_eq!(
                status,
                expected,
                "seed {seed}, step {step}, command {choice}: {:?}",
                model.rig.messages.lock().unwrap().last()
            );
            model.outcomes.insert((choice, status));
        }
        model.rig.finish();
        assert!(model.host.iter().all(|(host, expected)| host == expected), "seed {seed}");
        for buffer in &model.buffers {
            assert_eq!(
                model.rig.contents(buffer.handle),
                model.bytes[buffer.start..][..buffer.size[0]]
            );
        }
        for image in &model.images {
            let expected: Vec<_> = places(image.start, [0; 3], image.size, image.steps)
                .iter()
                .map(|&place| model.bytes[place])
                .collect();
            assert_eq!(model.rig.pixels(image.handle, image.size), expected);
        }
        // Each of the nine was both accepted and out of bounds, and each of the four copies overlapped.
        assert_eq!(model.outcomes.len(), 9 * 2 + 4, "seed {seed}");
    }
}
