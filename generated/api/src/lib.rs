//! Typed OpenCL enums, flags, info getters and tables, generated from the specification.
