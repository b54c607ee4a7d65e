//! Where the apps keep saved games, settings and other files: on a disk, or in a browser's storage.
//!
//! This crate serves Parlour's own apps. It is not promised: any release may change it.

mod claim;
mod error;
pub mod files;
mod fingerprint;
mod library;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk/mod.rs")]
mod medium;
pub mod saves;

pub use claim::Claim;
pub use error::StorageError;
pub use fingerprint::{fingerprint, fingerprint_of_file};
pub use library::{Folder, Library};
pub use medium::*;
