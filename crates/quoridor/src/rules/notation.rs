//! Writing and reading moves: `e2`, `e3h`, `pass`.

use std::fmt;
use std::str::FromStr;

use parlour_game_core::Refusal;

use super::{Fence, Move, Orientation, Square};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pawn(square) => square.fmt(f),
            Self::Fence(fence) => fence.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    /// Reads lower case. `he3` also means `e3h`, as some programs write it; `h3` is a square.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let fence = |letter, slot| {
            let orientation =
                if letter == b'h' { Orientation::Horizontal } else { Orientation::Vertical };
            square(slot).map(|slot| Self::Fence(Fence { slot, orientation }))
        };
        match text.as_bytes() {
            b"pass" => Ok(Self::Pass),
            [slot @ .., letter @ (b'h' | b'v')] => fence(*letter, slot),
            [letter @ (b'h' | b'v'), slot @ ..] if slot[0].is_ascii_lowercase() => {
                fence(*letter, slot)
            }
            name => square(name).map(Self::Pawn),
        }
    }
}

fn square(name: &[u8]) -> Result<Square, Refusal> {
    let (file, row) = match *name {
        [file @ b'a'..=b'z', ones @ b'0'..=b'9'] => (file, ones - b'0'),
        [file @ b'a'..=b'z', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
            (file, (tens - b'0') * 10 + (ones - b'0'))
        }
        _ => {
            return Err(Refusal::new(
                "a move is a square like e2, a fence like e3h or e3v, or pass",
            ));
        }
    };
    let square = row.checked_sub(1).and_then(|row| Square::new(file - b'a', row));
    square.ok_or_else(|| Refusal::new("it is off the board"))
}
