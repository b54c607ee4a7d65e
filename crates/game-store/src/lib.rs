//! Where the apps keep saved games, settings and other files.
//!
//! This crate serves Parlour's own apps. It is not promised: any release may change it.

mod claim;
mod draft;
mod error;
pub mod files;
mod library;
pub mod saves;

pub use claim::Claim;
pub use draft::Draft;
pub use error::StorageError;
pub use library::{Digest, Library, ListedGame, Listing};
