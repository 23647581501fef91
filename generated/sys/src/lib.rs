//! Raw OpenCL bindings, generated from the specification.
