//! Links to a game, a position or a finished game. All that they carry is in the fragment, which no
//! host gets to see: the game's id, and then perhaps `/` and a text, deflated and in Base64.

use std::fmt;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use parlour_game_erased::AnyGame;
use parlour_game_store::files;

use crate::Runner;

/// The longest fragment. Some browsers take little more.
const MAX_BYTES: usize = 60_000;

/// Why a link cannot be read or made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It has too many characters.
    #[error("the link is longer than {MAX_BYTES} characters; send the game as a file")]
    TooLong,
    /// It holds more than a file may.
    #[error("the link unpacks to more than {} MB", files::MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It is not as it was made.
    #[error("the link is damaged or cut short; ask for it again, and copy all of it")]
    Damaged,
}

/// What a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The id of the game.
    pub game: String,
    /// A list of moves, or a saved game that is over. Without it, the link leads to the set-up form.
    pub text: Option<String>,
}

impl Link {
    fn to_game(id: &str) -> Self {
        Self { game: id.into(), text: None }
    }

    /// The moves are left out while they hold secrets. A list never has the seed.
    pub fn to_position(game: &dyn AnyGame) -> Self {
        let text = (!game.has_secrets() || game.outcome().is_some()).then(|| game.move_list(None));
        Self { text, ..Self::to_game(game.entry().about().id) }
    }

    /// The whole of a finished game, with its players and result, or else its latest position.
    pub fn to(runner: &Runner) -> Self {
        if !runner.is_over() || runner.is_analysis() {
            return Self::to_position(runner.game());
        }
        let mut saved = runner.saved();
        // The seed would tell what an undo brings.
        saved.seed = "0".into();
        Self { text: Some(saved.to_json()), game: saved.game }
    }

    /// Reads what follows the `#`.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        check_length(fragment)?;
        let fragment = Self::without_punctuation(fragment);
        let Some((game, packed)) = fragment.split_once('/') else {
            return Ok(Self::to_game(fragment));
        };
        let bytes = BASE64.decode(packed).map_err(|_| LinkError::Damaged)?;
        let mut text = String::new();
        let mut unpacked = ZlibDecoder::new(&bytes[..]).take(files::MAX_FILE_BYTES + 1);
        unpacked.read_to_string(&mut text).map_err(|_| LinkError::Damaged)?;
        files::check_size(text.as_bytes(), files::MAX_FILE_BYTES)
            .map_err(|_| LinkError::TooLarge)?;
        Ok(Self { game: game.into(), text: Some(text) })
    }

    /// A link that was taken from a sentence may have brought the sentence's end along.
    pub fn without_punctuation(fragment: &str) -> &str {
        fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''])
    }

    /// The link in a pasted `text`, if that is an address with a fragment.
    pub fn fragment_of(text: &str) -> Option<&str> {
        let text = text.trim().trim_start_matches(['(', '[', '<', '"']);
        let address = ["https://", "http://"].iter().find_map(|it| text.strip_prefix(it))?;
        Some(address.split_once('#')?.1)
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> Result<String, LinkError> {
        let fragment = self.to_string();
        check_length(&fragment).map(|()| fragment)
    }
}

fn check_length(fragment: &str) -> Result<(), LinkError> {
    if fragment.len() > MAX_BYTES { Err(LinkError::TooLong) } else { Ok(()) }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.game)?;
        let Some(text) = &self.text else { return Ok(()) };
        let mut bytes = Vec::new();
        let mut packer = ZlibEncoder::new(text.as_bytes(), Compression::best());
        packer.read_to_end(&mut bytes).map_err(|_| fmt::Error)?;
        write!(f, "/{}", BASE64.encode(bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(text: String) -> Link {
        Link { game: "nim".into(), text: Some(text) }
    }

    #[test]
    fn a_link_reads_back_whole_or_not_at_all() {
        let link = link("# game=nim\n1; 2\nÉire\n".into());
        let fragment = link.fragment().unwrap();
        assert_eq!(Link::read(&fragment).unwrap(), link);
        let quoted = format!("(https://localhost/#{fragment}).");
        assert_eq!(Link::read(Link::fragment_of(&quoted).unwrap()).unwrap(), link);
        for end in "nim/".len()..fragment.len() {
            assert!(Link::read(&fragment[..end]).is_err(), "cut at {end}");
            let changed = format!("{}_{}", &fragment[..end], &fragment[end + 1..]);
            assert!(Link::read(&changed).ok().is_none_or(|read| read == link), "changed at {end}");
        }
    }

    #[test]
    fn a_long_link_and_one_that_unpacks_to_too_much_are_refused() {
        let error = |fragment: &str| format!("{}", Link::read(fragment).unwrap_err());
        assert!(error(&"a".repeat(MAX_BYTES + 1)).contains("longer than 60000"));
        assert!(error(&link(" ".repeat(9 << 20)).to_string()).contains("more than 8 MB"));
    }
}
