//! One game being played.
//!
//! This crate serves Parlour's own apps. It is not promised: any release may change it.

mod coach;

pub use coach::{Coach, Mistake, ReviewedMove};
