//! Writing and reading moves: `e2`, `e3h`, `pass`.

use std::fmt;
use std::str::FromStr;

use parlour_game_core::lines_of_moves;
use parlour_game_host::prelude::*;

use super::{Fence, Move, Orientation, Quoridor, Square};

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

pub(super) fn other_notations() -> Vec<Notation<Quoridor>> {
    vec![
        Notation::new("rows-from-top", "rows are counted from the top", rows_from_top),
        Notation::new(
            "fences-from-top",
            "a fence is named by its upper left square",
            fences_from_top,
        ),
        Notation::new("qtp", "it is written for the Quoridor Text Protocol", qtp),
    ]
}

/// The board upside down: the first pawn starts on e9, and our `e3h` is `e6h`.
fn rows_from_top(game: &Quoridor, text: &str) -> Result<Move, Refusal> {
    upside_down(text.parse()?, game.size(), game.size() - 1)
}

/// `mv` with its row counted from the other end of `square_rows`, or `slot_rows`.
fn upside_down(mv: Move, square_rows: u8, slot_rows: u8) -> Result<Move, Refusal> {
    let flipped =
        |square: Square, rows: u8| on_board(square.file(), (rows - 1).checked_sub(square.row()));
    Ok(match mv {
        Move::Pawn(square) => Move::Pawn(flipped(square, square_rows)?),
        Move::Fence(fence) => Move::Fence(Fence { slot: flipped(fence.slot, slot_rows)?, ..fence }),
        Move::Pass => Move::Pass,
    })
}

/// Our squares, but our `e3h` is `e4h`.
fn fences_from_top(_: &Quoridor, text: &str) -> Result<Move, Refusal> {
    Ok(match text.parse()? {
        Move::Fence(fence @ Fence { slot, .. }) => {
            Move::Fence(Fence { slot: on_board(slot.file(), slot.row().checked_sub(1))?, ..fence })
        }
        other => other,
    })
}

/// The Quoridor Text Protocol: black begins, on e9, and our `e3h` is `playwall black e7 horizontal`.
fn qtp(game: &Quoridor, text: &str) -> Result<Move, Refusal> {
    let mover = ["black", "white"].get(game.mover.index()).copied().unwrap_or_default();
    let is_mover = |colour: &str| colour == mover || Some(colour) == mover.get(..1);
    let mv = match text.split(' ').collect::<Vec<_>>()[..] {
        ["playmove", colour, to] if is_mover(colour) => Move::Pawn(square(to.as_bytes())?),
        ["playwall", colour, at, way @ ("h" | "horizontal" | "v" | "vertical")]
            if is_mover(colour) =>
        {
            format!("{at}{}", &way[..1]).parse()?
        }
        ["playmove" | "playwall", ..] => {
            return Err(Refusal::new(format!(
                "the form here is playmove {mover} e8, or playwall {mover} e7 horizontal"
            )));
        }
        _ => text.parse()?,
    };
    upside_down(mv, game.size(), game.size())
}

/// What the commands at the top of a list in that protocol set.
pub(super) fn qtp_settings(list: &str) -> Vec<(String, String)> {
    const LINES: usize = 10;
    let setting = |(_, line): (usize, &str)| {
        let (command, number) = line.split_once(' ')?;
        let (_, key) =
            [("boardsize", "size"), ("walls", "fences")].into_iter().find(|it| it.0 == command)?;
        Some((key.into(), number.trim().parse::<u8>().ok()?.to_string()))
    };
    lines_of_moves(list).take(LINES).filter_map(setting).collect()
}

fn on_board(file: u8, row: Option<u8>) -> Result<Square, Refusal> {
    row.and_then(|row| Square::new(file, row)).ok_or_else(|| Refusal::new("it is off the board"))
}

pub(super) fn square(name: &[u8]) -> Result<Square, Refusal> {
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
    on_board(file - b'a', row.checked_sub(1))
}
