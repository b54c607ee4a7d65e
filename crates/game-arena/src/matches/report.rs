//! The result of a match.

use std::time::Duration;

use parlour_game_core::PlayerSet;

use crate::{Elo, Mean, Share, SprtReport};

/// The games that a computer player lost other than by play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    /// It panicked, or its program ended or broke the protocol.
    pub crashes: usize,
    /// It chose a move that is not legal.
    pub illegal_moves: usize,
    /// It thought for far too long.
    pub overruns: usize,
    /// Its program never answered.
    pub hangs: usize,
}

/// How one computer player did.
#[derive(Clone, Debug)]
pub struct Standing {
    /// Its share of the wins.
    pub share: Share,
    /// The games that it forfeited.
    pub faults: Faults,
    /// The number of the first of those, from 1, and the cause.
    pub first_fault: Option<(usize, String)>,
    /// Its share of the wins in the games that nobody forfeited.
    pub clean_share: Share,
    /// Its mean time for a move. Standings are equal whatever this is, since no two runs agree on it.
    pub move_time: Duration,
}

impl PartialEq for Standing {
    fn eq(&self, other: &Self) -> bool {
        let Self { share, faults, first_fault, clean_share, move_time: _ } = self;
        (share, faults, first_fault, clean_share)
            == (&other.share, &other.faults, &other.first_fault, &other.clean_share)
    }
}

/// Entrants who were partners in every game, or seats that are.
#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// Who they are. An entrant goes by the seat that it is listed for.
    pub members: PlayerSet,
    /// Their share of the wins together.
    pub share: Share,
}

/// The result of a [`Match`](super::Match). Its intervals are as wide as its distinct games allow.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchReport {
    /// How many games were played.
    pub games: usize,
    /// How many of those were the same as an earlier one, in seating and moves.
    pub repeats: usize,
    /// How many were drawn.
    pub draws: usize,
    /// How many were [broken off](super::Cutoff). They are scored as draws, but not counted among those.
    pub broken_off: usize,
    /// Whether they were read from a folder, and played by other programs or weights than today's.
    pub is_of_other_build: bool,
    /// How many nobody forfeited.
    pub clean_games: usize,
    /// How each computer player did, in the order given.
    pub standings: Vec<Standing>,
    /// How each team of entrants did. One with no fixed partner is a team of its own.
    pub teams: Vec<Team>,
    /// How each side of the game did, whoever sat there.
    pub sides: Vec<Team>,
    /// The final score of a graded game.
    pub score: Option<Mean>,
    /// How many moves the players made in a game.
    pub length: Mean,
    /// How many legal moves a player had to choose from, averaged over each game.
    pub choices: Mean,
    /// How much stronger the first entrant is, if two opponents have played.
    pub elo: Option<Elo>,
    /// Where the match's test stands, if it has one.
    pub sprt: Option<SprtReport>,
    /// The seed that decided the luck.
    pub seed: u64,
}
