//! Tests across Parlour's crates
