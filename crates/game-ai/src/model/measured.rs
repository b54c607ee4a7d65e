//! What training has measured of its weights. It is the first line of their file.

use serde::{Deserialize, Serialize};

/// How many levels there are. The last is `strong`.
pub const LEVELS: usize = 8;

/// The levels and the calibration that go with some weights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    /// How many Elo points each level is above level 1.
    pub ratings: [u16; LEVELS],
    /// Where each level below the last stands on the ladder of handicaps, from 1 to 8.
    pub rungs: [f32; LEVELS - 1],
    /// The power to which `strong` raises the odds that it states.
    pub sharpness: f32,
}

impl Measured {
    /// Takes it off the front of a `file` of weights, if that has one.
    pub fn split(file: &[u8]) -> (Option<Self>, &[u8]) {
        let read = || {
            file.starts_with(br#"{"ratings":"#).then_some(())?;
            let end = file.iter().position(|&byte| byte == b'\n')?;
            Some((Some(serde_json::from_slice(&file[..end]).ok()?), &file[end + 1..]))
        };
        read().unwrap_or((None, file))
    }

    /// The `file` of weights with this in front.
    pub fn before(&self, file: &[u8]) -> Vec<u8> {
        let line = serde_json::to_vec(self).expect("lists and numbers always serialize");
        [&line[..], b"\n", Self::split(file).1].concat()
    }
}
