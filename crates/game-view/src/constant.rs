//! Reading back what a game holds as a constant, once a worker has sent it.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Under this name, serde does not try to borrow it from its input.
pub(crate) type Constant<T> = &'static T;

/// Each different value is leaked once, and a game has few.
pub(crate) fn bytes<'de, D: Deserializer<'de>>(input: D) -> Result<&'static [u8], D::Error> {
    static KNOWN: Mutex<BTreeSet<&[u8]>> = Mutex::new(BTreeSet::new());
    let bytes = Vec::deserialize(input)?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = known.get(&bytes[..]).copied().unwrap_or_else(|| bytes.leak());
    known.insert(kept);
    Ok(kept)
}

pub(crate) fn text<'de, D: Deserializer<'de>>(input: D) -> Result<&'static str, D::Error> {
    str::from_utf8(bytes(input)?).map_err(D::Error::custom)
}
