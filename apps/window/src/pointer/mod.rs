//! What the pointer and the fingers mean, before any screen hears of them.

pub(crate) mod fingers;
pub(crate) mod gestures;
