//! The UCI-style engine protocol: what both of its ends share, and the end that asks.

mod client;
mod info;
mod link;
mod process;
mod program;
mod score;

use std::io::{self, BufRead, Read};

pub(crate) use client::Client;
pub use client::choose_by_recording;
pub(crate) use program::Program;
pub use score::Score;

/// The longest line that either end accepts.
pub const MAX_LINE_BYTES: usize = 1 << 16;

/// What a stream gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// A line, without the space around it.
    Text(String),
    /// The start of a line that is longer than [`MAX_LINE_BYTES`]. Its end is still unread.
    Overlong,
    /// The stream has ended.
    End,
}

impl Line {
    /// Reads the next line, in bounded memory. Bytes that are not UTF-8 are replaced.
    pub fn read(stream: &mut impl BufRead) -> io::Result<Self> {
        let mut bytes = Vec::new();
        stream.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        Ok(match bytes.last() {
            None => Self::End,
            Some(&last) if last != b'\n' && bytes.len() > MAX_LINE_BYTES => Self::Overlong,
            Some(_) => {
                let text = String::from_utf8_lossy(&bytes);
                Self::Text(text.trim_start_matches('\u{feff}').trim().into())
            }
        })
    }
}

/// A move as one word of the protocol.
///
/// ```
/// # use parlour_game_ai::internal::uci;
/// assert_eq!(uci::word("bid 8"), "bid_8");
/// assert_eq!(uci::read_word("bid_8", |text| Ok::<_, ()>(text == "bid 8")), Ok(true));
/// ```
pub fn word(notation: &str) -> String {
    notation.replace(' ', "_")
}

/// Hands `read` the move that `word` stands for. If that fails it gets the word itself, since
/// a game's own notation may hold a `_`.
pub fn read_word<T, E>(word: &str, mut read: impl FnMut(&str) -> Result<T, E>) -> Result<T, E> {
    read(&word.replace('_', " ")).or_else(|error| read(word).map_err(|_| error))
}
