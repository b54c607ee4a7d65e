//! Every item that `cargo doc` shows at commit 21c37b4, by its path and signature there.
//!
//! It is only compiled. Never edit it: if it stops compiling, a promise has been broken.

#![allow(dead_code, deprecated, unused_imports, clippy::all)]

mod ai;
mod apps;
mod core;
mod host;
mod testkit;
mod view;
