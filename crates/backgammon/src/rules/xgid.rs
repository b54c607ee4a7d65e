//! A position as an XGID: `XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:5:10`.
//!
//! After the board come the cube's exponent, its owner, whose turn it is, the dice, the two scores,
//! whether it is the Crawford game, the length of the match, and the highest cube. Player 1 is at the
//! bottom, and has the capital letters.

use parlour_game_host::prelude::*;

use super::board::{BAR, Board, OFF, Side};
use super::{Backgammon, Dice, Phase, Score};

const PREFIX: &str = "XGID=";
const CHECKERS: u8 = 15;

/// The longest match that we have. It also stands in for money play, which has the length 0.
const LONGEST: u8 = 11;

const SIGNS: [&str; 2] = ["1", "-1"];

/// It has no way to write the opening roll, or a turn that is half played.
pub(super) fn write(game: &Backgammon) -> Option<String> {
    let dice = match game.phase {
        Phase::Cube | Phase::Roll => "00".into(),
        Phase::Doubled => "D".into(),
        Phase::Move(dice) if dice.is_whole() => format!("{}{}", dice.high, dice.low),
        _ => return None,
    };
    let Board { own, other } = game.board_of(PlayerId::FIRST);
    let on_board = |side: Side, place| if place == OFF { 0 } else { side.on(place) };
    let letter = |place| match (on_board(own, place), on_board(other, BAR - place)) {
        (0, 0) => '-',
        (0, count) => char::from(b'a' + count - 1),
        (count, _) => char::from(b'A' + count - 1),
    };
    let board: String = (OFF..=BAR).map(letter).collect();
    let Score { length, points: [first, second], cube, owner, is_crawford } = game.score;
    let (cube, owner) = (cube.ilog2(), owner.map_or("0", |owner| SIGNS[owner.index()]));
    let (turn, crawford) = (SIGNS[game.roller.index()], u8::from(is_crawford));
    Some(format!(
        "{PREFIX}{board}:{cube}:{owner}:{turn}:{dice}:{first}:{second}:{crawford}:{length}:10"
    ))
}

/// Its parts, if `text` has the look of an XGID.
fn parts(text: &str) -> Option<Vec<&str>> {
    let bare = text
        .get(..PREFIX.len())
        .filter(|it| it.eq_ignore_ascii_case(PREFIX))
        .map(|it| &text[it.len()..]);
    let parts: Vec<&str> = bare.unwrap_or(text).split(':').map(str::trim).collect();
    (bare.is_some() || parts.len() >= 9 && parts[0].len() == 26).then_some(parts)
}

/// The length of our match in which `text` can be played, if it has the look of an XGID.
pub(super) fn length(text: &str) -> Option<u8> {
    let own = parts(text)?.get(8).and_then(|it| it.parse::<u8>().ok());
    Some(own.filter(|own| (1..LONGEST).contains(own)).map_or(LONGEST, |own| own | 1))
}

/// A match of another length becomes one of `length`, with each player as far from winning it.
pub(super) fn read(text: &str, length: u8) -> Result<Backgammon, &'static str> {
    let parts = parts(text).unwrap_or_default();
    let (&[board, cube, owner, turn, dice, first, second, crawford, own_length]
    | &[board, cube, owner, turn, dice, first, second, crawford, own_length, _]) = &parts[..]
    else {
        return Err("an XGID has ten parts, with colons between them");
    };
    let player = |sign| SIGNS.iter().position(|&it| it == sign).map(PlayerId::new);
    let roller = player(turn).ok_or("the turn is 1 or -1")?;
    let mut score = read_score([first, second, crawford, own_length], length)?;
    score.owner = player(owner);
    let exponent = cube.parse::<u8>().ok().filter(|&it| it <= 4 && 1 << it < 2 * length);
    score.cube = 1 << exponent.ok_or("the cube cannot be so high in this match")?;
    if score.owner.is_none() && owner != "0" || score.owner.is_some() && score.cube == 1 {
        return Err("the cube's owner is 1 or -1 once it has been doubled, and otherwise 0");
    }
    if score.is_crawford && score.cube > 1 {
        return Err("nobody doubles in the Crawford game");
    }
    let phase = match *dice.as_bytes() {
        [b'0', b'0'] if score.may_double(roller) => Phase::Cube,
        [b'0', b'0'] => Phase::Roll,
        [b'D'] | [b'D', b'D'] => score.why_no_double(roller).map_or(Ok(Phase::Doubled), Err)?,
        [one @ b'1'..=b'6', other @ b'1'..=b'6'] => {
            Phase::Move(Dice::rolled(one - b'0', other - b'0'))
        }
        _ => return Err("the dice are two of 1 to 6, 00 before the roll, or D after a double"),
    };
    let board = read_board(board)?;
    let board = if roller == PlayerId::FIRST { board } else { board.flipped() };
    Ok(Backgammon { board, roller, phase, score })
}

fn read_score(parts: [&str; 4], length: u8) -> Result<Score, &'static str> {
    let [Ok(first), Ok(second), Ok(crawford), Ok(own_length)] = parts.map(str::parse::<u32>) else {
        return Err("the scores, the Crawford mark and the length are whole numbers");
    };
    let mut score = Score::new(length);
    if own_length == 0 {
        return Ok(score);
    }
    let aways = [first, second].map(|points| own_length.saturating_sub(points));
    if aways.contains(&0) {
        return Err("the match is already won");
    }
    if aways.iter().any(|&away| away > length.into()) {
        return Err("a player needs more points than this match is long");
    }
    score.points = aways.map(|away| length - away as u8);
    score.is_crawford = crawford != 0 && aways != [1, 1];
    if score.is_crawford && !aways.contains(&1) {
        return Err("in the Crawford game, a player needs just one point");
    }
    Ok(score)
}

/// The board as player 1 sees it.
fn read_board(letters: &str) -> Result<Board, &'static str> {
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
    for side in &mut counts {
        let left = CHECKERS.checked_sub(side.iter().fold(0, |sum: u8, &it| sum.saturating_add(it)));
        side[usize::from(OFF)] = left
            .filter(|&off| off < CHECKERS)
            .ok_or("each player has 1 to 15 checkers on the board")?;
    }
    let [own, other] = counts.map(|counts| Side::of((0..).zip(counts)));
    let board = Board { own, other };
    let is_stuck = |board: Board| (1..=6).all(|die| board.sources(die) == 0);
    if is_stuck(board) && is_stuck(board.flipped()) {
        return Err("neither player could ever move");
    }
    Ok(board)
}
