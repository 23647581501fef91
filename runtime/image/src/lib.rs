//! Exact, vectorised OpenCL pixel conversion, samplers and image builtins on the CPU.
