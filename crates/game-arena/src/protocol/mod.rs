//! The engine protocol, UCI or UGI: the end that asks, the end that answers, and what they share.

mod client;
mod score;
mod server;

use std::io::{self, BufRead, Read};

use parlour_game_core::Refusal;
use parlour_game_erased::AnyGame;

pub(crate) use client::Client;
pub use client::choose_by_recording;
pub use score::Score;
pub use server::Server;

/// The longest line that either end accepts.
pub const MAX_LINE_BYTES: usize = 1 << 16;

/// What a stream gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// A line, without the space around it.
    Text(String),
    /// The start of a line that is longer than [`MAX_LINE_BYTES`]. Its end is still unread.
    Overlong(String),
    /// The stream has ended.
    End,
}

impl Line {
    /// Reads the next line, in bounded memory. Bytes that are not UTF-8 are replaced.
    pub fn read(stream: &mut impl BufRead) -> io::Result<Self> {
        let mut bytes = Vec::new();
        stream.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into();
        Ok(match bytes.last() {
            None => Self::End,
            Some(&last) if last != b'\n' && bytes.len() > MAX_LINE_BYTES => Self::Overlong(text),
            Some(_) => Self::Text(text),
        })
    }
}

/// A move as one word of the protocol.
///
/// ```
/// # use parlour_game_arena::protocol;
/// assert_eq!(protocol::word("bid 8"), "bid_8");
/// ```
pub fn word(notation: &str) -> String {
    notation.replace(' ', "_")
}

/// Plays the legal move that `word` stands for, and returns it in the game's own notation.
fn play_word(game: &mut dyn AnyGame, word: &str) -> Result<String, Refusal> {
    let ply = game.ply();
    read_word(word, |text| game.play(text))?;
    Ok(game.move_at(ply).unwrap_or_default())
}

/// Gives `play` the move that `word` stands for. If that fails the word itself is tried, since a notation
/// may hold a `_`.
fn read_word(word: &str, mut play: impl FnMut(&str) -> Result<(), Refusal>) -> Result<(), Refusal> {
    play(&word.replace('_', " ")).or_else(|error| play(word).map_err(|_| error))
}
