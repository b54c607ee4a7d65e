//! A written position in either of its forms, and what makes one a position that can be played.

use parlour_game_host::prelude::*;

use super::board::{Board, CHECKERS, OFF, Side, mirrored};
use super::score::{HIGHEST_CUBE, LONGEST, MONEY};
use super::{Backgammon, Dice, Phase, Score, gnubg_id, xgid};

/// No session of money play comes near this score, and the points cannot overflow from it.
const MAX_POINTS: u32 = 1_000_000;

/// Reads `text`, if it has the look of a position.
pub(crate) fn read(text: &str) -> Option<Result<Backgammon, &'static str>> {
    Some(xgid::read(text).or_else(|| gnubg_id::read(text))?.and_then(Written::checked))
}

/// What a written position says, before that is checked.
pub(crate) struct Written {
    /// Each player's checkers, by their own numbers. Those that are off are left out.
    pub(crate) checkers: [[u8; 26]; 2],
    /// `None` before the opening roll.
    pub(crate) roller: Option<PlayerId>,
    pub(crate) dice: Option<(u8, u8)>,
    /// Whether the roller has doubled, and waits for the answer.
    pub(crate) is_doubled: bool,
    /// The base-2 logarithm of the cube's value.
    pub(crate) doublings: u32,
    pub(crate) owner: Option<PlayerId>,
    pub(crate) length: u32,
    pub(crate) points: [u32; 2],
    pub(crate) is_crawford: bool,
    pub(crate) is_jacoby: bool,
}

impl Written {
    /// The start of a game at 0-0.
    pub(crate) fn opening(length: u32) -> Self {
        Self {
            checkers: [std::array::from_fn(|place| Side::start().on(place as u8)); 2],
            roller: None,
            dice: None,
            is_doubled: false,
            doublings: 0,
            owner: None,
            length,
            points: [0; 2],
            is_crawford: false,
            is_jacoby: false,
        }
    }

    pub(crate) fn checked(self) -> Result<Backgammon, &'static str> {
        let (score, board) = (self.score()?, self.board()?);
        let Some(roller) = self.roller else {
            let opening = Backgammon::new_game(score);
            let is_begun = self.dice.is_some() || self.is_doubled || score.cube > 1;
            return match is_begun || board != opening.board {
                true => Err("it is nobody's turn only before the opening roll"),
                false => Ok(opening),
            };
        };
        let phase = match self.dice {
            _ if self.is_doubled => score.why_no_double(roller).map_or(Ok(Phase::Doubled), Err)?,
            Some((one @ 1..=6, other @ 1..=6)) => Phase::Move(Dice::rolled(one, other)),
            Some(_) => return Err("a die shows 1 to 6"),
            None if score.may_double(roller) => Phase::Cube,
            None => Phase::Roll,
        };
        let board = if roller == PlayerId::FIRST { board } else { board.flipped() };
        Ok(Backgammon { board, roller, phase, score })
    }

    fn score(&self) -> Result<Score, &'static str> {
        let length = u8::try_from(self.length).ok().filter(|&length| length <= LONGEST);
        let length = length.ok_or("a match is to at most 25 points")?;
        let highest = if length == MONEY { HIGHEST_CUBE } else { 2 * u16::from(length) - 1 };
        let cube = 1_u16.checked_shl(self.doublings).filter(|&cube| cube <= highest);
        let mut score = Score {
            points: self.points,
            cube: cube.ok_or("the cube cannot be so high here")?,
            owner: self.owner,
            is_jacoby: self.is_jacoby && length == MONEY,
            ..Score::new(length)
        };
        let aways = [0, 1].map(|seat| score.away(PlayerId::new(seat)));
        score.is_crawford = self.is_crawford && length != MONEY && aways != [1, 1];
        Err(match () {
            () if aways.contains(&0) => "the match is already won",
            () if score.points.iter().any(|&points| points > MAX_POINTS) => {
                "a score is at most a million"
            }
            () if score.owner.is_some() && score.cube == 1 => {
                "nobody owns the cube until it has been doubled"
            }
            () if score.is_crawford && !aways.contains(&1) => {
                "in the Crawford game, a player needs just one point"
            }
            () if score.is_crawford && score.cube > 1 => "nobody doubles in the Crawford game",
            () => return Ok(score),
        })
    }

    /// As player 1 sees it.
    fn board(&self) -> Result<Board, &'static str> {
        let side = |mut counts: [u8; 26]| {
            let left =
                CHECKERS.checked_sub(counts.iter().fold(0, |sum: u8, &it| sum.saturating_add(it)));
            counts[usize::from(OFF)] = left.filter(|&off| off < CHECKERS)?;
            Some(Side::of((0..).zip(counts)))
        };
        let [Some(own), Some(other)] = self.checkers.map(side) else {
            return Err("each player has 1 to 15 checkers on the board");
        };
        let board = Board { own, other };
        let is_stuck = |board: Board| (1..=6).all(|die| board.sources(die) == 0);
        match () {
            () if own.held & mirrored(other.held) != 0 => {
                Err("both players have checkers on one point")
            }
            () if is_stuck(board) && is_stuck(board.flipped()) => {
                Err("neither player could ever move")
            }
            () => Ok(board),
        }
    }
}
