"""Runs the kernels that pyopencl generates, and compares them with NumPy. The argument names a function."""

import sys

import numpy as np
import pyopencl as cl
import pyopencl.array as cla
from pyopencl import algorithm, clmath, clrandom, reduction, scan

context = cl.Context(cl.get_platforms()[0].get_devices())
queue = cl.CommandQueue(context)
random = np.random.default_rng(1)
COUNT = 10_007
floats = random.random(COUNT, dtype=np.float32) + np.float32(0.5)
integers = random.integers(-1000, 1000, COUNT, dtype=np.int32)


def arrays():
    x, n = cla.to_device(queue, floats), cla.to_device(queue, integers)
    assert np.array_equal((x / (x + 1)).get(), floats / (floats + 1))
    assert np.array_equal((abs(n) * 3 - n).get(), abs(integers) * 3 - integers)
    assert np.array_equal(cla.if_positive(n, x, -x).get(), np.where(integers > 0, floats, -floats))
    assert np.array_equal(cla.take(x, abs(n)).get(), floats[abs(integers)])
    assert np.allclose(clmath.sin(x).get(), np.sin(floats), rtol=1e-6)
    assert np.allclose(clmath.log(x.astype(np.float64)).get(), np.log(floats.astype(np.float64)), rtol=1e-14)
    complex_values = (floats + 1j * floats[::-1]).astype(np.complex64)
    z = cla.to_device(queue, complex_values)
    assert np.allclose(clmath.exp(z * z.conj() / z).get(), np.exp(complex_values.conj()), rtol=1e-5)


def reductions():
    x, n = cla.to_device(queue, floats), cla.to_device(queue, integers)
    assert cla.sum(n).get() == integers.sum()
    assert (cla.min(x).get(), cla.max(n).get()) == (floats.min(), integers.max())
    assert np.isclose(cla.dot(x, x).get(), np.dot(floats.astype(np.float64), floats), rtol=1e-5)
    squares = reduction.ReductionKernel(context, np.int64, "0", "a + b", "(long) v[i] * v[i]", "int *v")
    assert squares(n).get() == (integers.astype(np.int64) ** 2).sum()


def scans():
    n = cla.to_device(queue, integers)
    assert np.array_equal(cla.cumsum(n).get(), integers.cumsum())
    kept, count, _ = algorithm.copy_if(n, "ary[i] > 300")
    assert np.array_equal(kept.get()[: count.get()], integers[integers > 300])
    scan.ExclusiveScanKernel(context, np.int32, "max(a, b)", "-5000")(n)
    assert np.array_equal(n.get()[1:], np.maximum.accumulate(integers)[:-1])


def sorting():
    sort = algorithm.RadixSort(context, "int *keys", key_expr="keys[i]", sort_arg_names=["keys"])
    (result,), _ = sort(cla.to_device(queue, abs(integers)), key_bits=10)
    assert np.array_equal(result.get(), np.sort(abs(integers)))


def philox(counter, key):
    """Philox 4x32 with ten rounds, from its paper."""
    for _ in range(10):
        first, second = 0xD2511F53 * counter[0], 0xCD9E8D57 * counter[2]
        counter = [second >> 32 ^ counter[1] ^ key[0], second % 2**32, first >> 32 ^ counter[3] ^ key[1], first % 2**32]
        key = [(key[0] + 0x9E3779B9) % 2**32, (key[1] + 0xBB67AE85) % 2**32]
    return counter


def random_numbers():
    for generator in [clrandom.PhiloxGenerator(context, seed=1), clrandom.ThreefryGenerator(context, seed=1)]:
        uniform = generator.uniform(queue, COUNT, np.float32).get()
        assert 0 <= uniform.min() and uniform.max() <= 1 and np.histogram(uniform, 10)[0].min() > COUNT / 12
        normal = generator.normal(queue, COUNT, np.float64).get()
        assert abs(normal.mean()) < 0.05 and abs(normal.std() - 1) < 0.05
    source = """#include <pyopencl-random123/philox.cl>
        kernel void k(global uint* out) {
            philox4x32_ctr_t counter = {{get_global_id(0), 2, 3, 4}};
            philox4x32_key_t key = {{5, 6}};
            philox4x32_ctr_t result = philox4x32(counter, key);
            for (int i = 0; i < 4; i++) out[4 * get_global_id(0) + i] = result.v[i];
        }"""
    out = cla.empty(queue, (100, 4), np.uint32)
    cl.Program(context, source).build().k(queue, (100,), None, out.data)
    assert out.get().tolist() == [philox([item, 2, 3, 4], [5, 6]) for item in range(100)]


def cached_binaries():
    source = "kernel void k(global int* out) { out[get_global_id(0)] = 3 * get_global_id(0); }"
    built, cached = cl.Program(context, source).build(), cl.Program(context, source).build()
    for program in [built, cached, cl.Program(context, context.devices, built.binaries).build()]:
        out = cla.empty(queue, 3, np.int32)
        program.k(queue, (3,), None, out.data)
        assert out.get().tolist() == [0, 3, 6]


def printing():
    source = r"""kernel void k() {
        int id = get_global_id(0);
        printf("%d: %.2f %v2hld\n", id, id + 0.5f, (int2)(1, 2));
    }"""
    cl.Program(context, source).build().k(queue, (2,), None).wait()


globals()[sys.argv[1]]()
print("done")
