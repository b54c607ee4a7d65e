//! The rules. The window and the engine share this one fast implementation.

mod board;
mod distances;
mod fence;
mod flood;
mod notation;
mod pawn;
mod placement;
mod position;
mod square;
mod symmetry;
mod words;
mod written;

use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;
use serde_json::json;

pub(crate) use board::Board;
pub use distances::Distances;
pub(crate) use distances::Ways;
pub(crate) use fence::Fences;
pub use fence::{Fence, Orientation};
pub(crate) use flood::Trial;
pub use position::{Move, Quoridor};
pub(crate) use square::{MAX_SIZE, MAX_SQUARES, Squares, file_letter};
pub use square::{Side, Square};

/// How often a random move is guessed before all the legal ones are listed instead.
const GUESSES: usize = 8;

impl Game for Quoridor {
    type Move = Move;

    const REPETITIONS_TO_DRAW: Option<u32> = Some(3);

    fn about() -> About {
        About::new("quoridor", "Quoridor")
            .players(2..=4)
            .blurb("Race your pawn to the far side, and build a maze for everyone else.")
            .credit("Designed by Mirko Marchesi")
    }

    fn options() -> Vec<GameOption> {
        vec![
            GameOption::number("size", 3..=square::MAX_SIZE.into(), 9)
                .step(2)
                .help("Squares along each side of the board"),
            GameOption::number("fences", 0..=20, 10)
                .default_from(|setup| 2 * (setup.number("size") + 1) / setup.players() as i64)
                .help("Fences for each player"),
        ]
    }

    fn start(setup: &Setup) -> Self {
        Self::new(setup.players(), setup.number("size") as u8, setup.number("fences") as u8)
    }

    #[inline]
    fn actor(&self) -> Actor {
        if self.winner.is_some() { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        if self.winner.is_none() {
            let Fences { horizontal, vertical } = self.legal_fences();
            let fence = |orientation| move |slot| Move::Fence(Fence { slot, orientation });
            moves.extend(self.pawn_moves().map(Move::Pawn));
            moves.extend(horizontal.map(fence(Orientation::Horizontal)));
            moves.extend(vertical.map(fence(Orientation::Vertical)));
            if moves.is_empty() {
                moves.push(Move::Pass);
            }
        }
    }

    #[inline]
    fn count_moves(&self, _: &mut Vec<Move>) -> usize {
        if self.winner.is_some() {
            return 0;
        }
        vectorized(
            #[inline(always)]
            || (self.pawn_moves().len() + self.unvectorized_legal_fences().len()).max(1),
        )
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(|winner| Outcome::win(winner, self.pawns.count()))
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn other_notations() -> Vec<Notation<Self>> {
        notation::other_notations()
    }

    fn settings_in(list: &str) -> Vec<(String, String)> {
        notation::qtp_settings(list)
    }

    fn write_position(&self) -> Option<String> {
        self.winner.is_none().then(|| written::write(self))
    }

    fn setup_in(text: &str) -> Option<(usize, Vec<(String, String)>)> {
        Some((written::players(text)?, Vec::new()))
    }

    fn read_position(text: &str, setup: &Setup) -> Result<Self, Refusal> {
        written::read(text, Self::start(setup))
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        match mv {
            _ if self.winner.is_some() => Err(Refusal::new("the game is over")),
            Move::Pawn(square) => self.check_pawn_move(square),
            Move::Fence(fence) => self.obstacle(fence).map_or(Ok(()), |why| Err(Refusal::new(why))),
            Move::Pass if self.formality().is_some() => Ok(()),
            Move::Pass => Err(Refusal::new("only a player with no other move may pass")),
        }
    }

    /// Guesses among the fences that fit, and checks only the one that comes up. A guess
    /// that is refused is simply made again, so every legal move is equally likely.
    #[inline]
    fn random_move(&self, rng: &mut Rng, scratch: &mut Vec<Move>) -> Move {
        let (mut landings, fences) = (self.pawn_moves(), self.fitting_fences());
        // Most of a random game is spent like this, with the fences long gone.
        if fences.is_empty()
            && let Some(step) = self.random_step(landings, rng)
        {
            return Move::Pawn(step);
        }
        let guesses = if landings.is_empty() { 0 } else { GUESSES };
        for _ in 0..guesses {
            let guess = rng.below(landings.len() + fences.len());
            let fence =
                guess.checked_sub(landings.len()).and_then(|index| fences.clone().nth(index));
            match fence {
                Some(fence) if self.shut_in_by(fence).is_some() => {}
                Some(fence) => return Move::Fence(fence),
                None => return landings.nth(guess).map_or(Move::Pass, Move::Pawn),
            }
        }
        scratch.clear();
        self.legal_moves(scratch);
        scratch[rng.below(scratch.len())]
    }

    fn formality(&self) -> Option<Move> {
        let is_stuck = self.pawn_moves().is_empty() && self.legal_fences().is_empty();
        (is_stuck && self.winner.is_none()).then_some(Move::Pass)
    }

    fn to_json(&self) -> serde_json::Value {
        json!({
            "size": self.size(),
            "pawns": self.pawns.values().iter().map(Square::to_string).collect::<Vec<_>>(),
            "fences": self.fences().map(|fence| fence.to_string()).collect::<Vec<_>>(),
            "fences_left": self.fences_left.values(),
            "distances": self.players().map(|player| self.distance(player)).collect::<Vec<_>>(),
        })
    }

    fn to_text(&self, names: &Names) -> String {
        self.drawn(names)
    }

    fn describe(&self, mv: Move, _after: &Self, names: &Names) -> Option<String> {
        Some(self.narrate(mv, names))
    }
}
