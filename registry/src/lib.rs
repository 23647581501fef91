//! Reads the Khronos sources into one resolved model.
