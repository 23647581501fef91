//! Sharing memory with OpenGL.

#[allow(unsafe_code)]
pub(crate) mod acquire;
#[allow(unsafe_code)]
pub(crate) mod objects;
