"""Runs each kernel of a TOML file of cases, with and without optimization, and prints whether its result is right."""

import sys
import tomllib

import numpy as np
import pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices())
queue = cl.CommandQueue(context)
with open(sys.argv[1], "rb") as file:
    cases = tomllib.load(file)["case"]

for case in cases:
    for options in ["", "-cl-opt-disable"]:
        values = np.zeros(len(case["expected"]), np.int32)
        out = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values)
        cl.Program(context, case["source"]).build(options).k(queue, case["global"], case["local"], out)
        cl.enqueue_copy(queue, values, out)
        verdict = "right" if values.tolist() == case["expected"] else f"{values.tolist()}, not {case['expected']}"
        print(f"{case['name']} {options}: {verdict}")
