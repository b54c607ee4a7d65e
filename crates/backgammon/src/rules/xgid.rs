//! A position as an XGID: `XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:5:10`.
//!
//! After the board come the cube's exponent, its owner, whose turn it is, the dice, the two scores,
//! whether it is the Crawford game, the length of the match, and the highest cube. Money play has the
//! length 0, and the Jacoby rule in place of the Crawford game. Player 1 is at the bottom, and has the
//! capital letters.

use parlour_game_host::prelude::*;

use super::board::{BAR, Board, OFF, Side};
use super::position::Written;
use super::{Backgammon, Phase, Score};

pub(crate) const PREFIX: &str = "XGID=";

const SIGNS: [&str; 2] = ["1", "-1"];

/// Other programs have no way to write the opening roll, or a turn that is half played.
pub(super) fn write(game: &Backgammon) -> Option<String> {
    let is_writable = match game.phase {
        Phase::Opening | Phase::Over => false,
        Phase::Move(dice) => dice.is_whole(),
        _ => true,
    };
    is_writable.then(|| write_start(game))
}

/// A position at which a record can begin. Before the opening roll the turn is 0, which only we read.
pub(crate) fn write_start(game: &Backgammon) -> String {
    let dice = match game.phase {
        Phase::Doubled => "D".into(),
        Phase::Move(dice) => format!("{}{}", dice.high, dice.low),
        _ => "00".into(),
    };
    let Board { own, other } = game.board_of(PlayerId::FIRST);
    let on_board = |side: Side, place| if place == OFF { 0 } else { side.on(place) };
    let letter = |place| match (on_board(own, place), on_board(other, BAR - place)) {
        (0, 0) => '-',
        (0, count) => char::from(b'a' + count - 1),
        (count, _) => char::from(b'A' + count - 1),
    };
    let board: String = (OFF..=BAR).map(letter).collect();
    let Score { length, points: [first, second], cube, owner, is_crawford, is_jacoby } = game.score;
    let sign = |player: Option<PlayerId>| player.map_or("0", |player| SIGNS[player.index()]);
    let (cube, owner) = (cube.ilog2(), sign(owner));
    let turn = sign((game.phase != Phase::Opening).then_some(game.roller));
    let rule = u8::from(is_crawford || is_jacoby);
    format!("{PREFIX}{board}:{cube}:{owner}:{turn}:{dice}:{first}:{second}:{rule}:{length}:10")
}

/// Reads `text`, if it has the look of an XGID.
pub(super) fn read(text: &str) -> Option<Result<Written, &'static str>> {
    let bare = text
        .get(..PREFIX.len())
        .filter(|it| it.eq_ignore_ascii_case(PREFIX))
        .map(|it| &text[it.len()..]);
    let parts: Vec<&str> = bare.unwrap_or(text).split(':').map(str::trim).collect();
    (bare.is_some() || parts.len() >= 9 && parts[0].len() == 26).then(|| read_parts(&parts))
}

fn read_parts(parts: &[&str]) -> Result<Written, &'static str> {
    let (&[board, cube, owner, turn, dice, first, second, rule, length]
    | &[board, cube, owner, turn, dice, first, second, rule, length, _]) = parts
    else {
        return Err("an XGID has ten parts, with colons between them");
    };
    let [Ok(doublings), Ok(first), Ok(second), Ok(rule), Ok(length)] =
        [cube, first, second, rule, length].map(str::parse::<u32>)
    else {
        return Err("the cube, the scores, the Crawford mark and the length are whole numbers");
    };
    let player = |sign| match SIGNS.iter().position(|&it| it == sign) {
        None if sign != "0" => Err("the cube's owner and the turn are 1, -1 or 0"),
        seat => Ok(seat.map(PlayerId::new)),
    };
    let (dice, is_doubled) = match *dice.as_bytes() {
        [b'0', b'0'] => (None, false),
        [b'D'] | [b'D', b'D'] => (None, true),
        [b'B' | b'R'] | [b'B', b'B'] | [b'R', b'R'] => return Err(super::NO_BEAVERS),
        [one @ b'1'..=b'6', other @ b'1'..=b'6'] => (Some((one - b'0', other - b'0')), false),
        _ => return Err("the dice are two of 1 to 6, 00 before the roll, or D after a double"),
    };
    Ok(Written {
        checkers: read_board(board)?,
        roller: player(turn)?,
        dice,
        is_doubled,
        doublings,
        owner: player(owner)?,
        length,
        points: [first, second],
        is_crawford: rule != 0,
        // The next bit allows beavers.
        is_jacoby: rule & 1 == 1,
    })
}

fn read_board(letters: &str) -> Result<[[u8; 26]; 2], &'static str> {
    let wrong = "the board is 26 of -, A to O and a to o, with each player's bar at their own end";
    let mut counts = [[0_u8; 26]; 2];
    let letters: [u8; 26] = letters.as_bytes().try_into().map_err(|_| wrong)?;
    for (place, letter) in letters.into_iter().enumerate() {
        match letter {
            b'-' => {}
            b'A'..=b'O' if place > 0 => counts[0][place] = letter - b'A' + 1,
            b'a'..=b'o' if place < 25 => counts[1][25 - place] = letter - b'a' + 1,
            _ => return Err(wrong),
        }
    }
    Ok(counts)
}
