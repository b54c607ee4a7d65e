//! The work on a game that needs its own types to be fast: playing, counting and timing.

use parlour_game_core::{Actor, Game, Perft, PlayerId, Rng, Timeline};
use parlour_game_view::View;

use super::TypedGame;
use crate::turn::{DEALS, positions_along};
use crate::{AnyGame, Computer, Rate};

/// Counts the sequences of some length that begin with the legal move at some index.
pub type PerftCounter<'a> = Box<dyn FnMut(usize, usize) -> u64 + 'a>;

/// The random games that give the spread of the scores, and the most moves in each.
const SPREAD_SAMPLE: (usize, usize) = (64, 2000);

/// The searches of a game.
pub trait Searches {
    /// The game's own computer player called `name`, if it has one, to sit at `seat`.
    fn built_in_computer(&self, name: &str, seat: PlayerId) -> Option<Box<dyn Computer>>;
    /// In a game that is reviewed by whole turns, what the one after `ply` moves must give away to be a mistake.
    fn mistake_of_a_turn(&self, ply: usize) -> Option<f32>;
    /// Whether the player who moved after `ply` others could foresee all that they then saw, so that it uncovered no secret.
    fn was_foreseen(&self, ply: usize) -> bool;
    /// A game with no past that goes on from here with the luck of `seed`. What the mover cannot see is dealt anew.
    fn suppose(&self, seed: u64) -> Box<dyn AnyGame>;
    /// Whether the computer players accept this concession now.
    fn is_acceptable(&self, concession: &str) -> bool;
    /// A counter from this position with a table of `table_bytes`. It takes the index of the
    /// first move, and how many moves follow it.
    fn perft_counter(&self, table_bytes: usize) -> PerftCounter<'_>;
    /// The standard deviation of a graded game's score under random play from the start.
    fn score_spread(&self) -> f32;
    /// Times fixed amounts of work from here.
    fn bench(&self) -> Vec<Rate>;
}

impl<V: View> Searches for TypedGame<V> {
    fn built_in_computer(&self, name: &str, seat: PlayerId) -> Option<Box<dyn Computer>> {
        Some(Box::new(self.ais.bot(name, Rng::for_agent(self.timeline.seed(), seat))?))
    }

    fn mistake_of_a_turn(&self, ply: usize) -> Option<f32> {
        self.ais.mistake_of_a_turn(self.timeline.position_at(ply))
    }

    fn suppose(&self, seed: u64) -> Box<dyn AnyGame> {
        let seen = self.timeline.seen_by(self.timeline.actor().player());
        let position = V::Game::deal(&seen, &mut Rng::new(!seed));
        let timeline = Timeline::from_position(position, self.timeline.setup().clone(), seed);
        Box::new(Self::new(self.entry.clone(), self.ais.clone(), timeline))
    }

    fn was_foreseen(&self, ply: usize) -> bool {
        let Some(&mv) = self.timeline.moves().get(ply).filter(|_| V::Game::HAS_SECRETS) else {
            return true;
        };
        let mover = self.timeline.actor_at(ply).player();
        let seen = self.timeline.seen_at(ply, mover);
        let now = self.timeline.position_at(ply + 1).seen_by(mover);
        let mut rng = Rng::new(0);
        (0..DEALS).all(|_| {
            positions_along(V::Game::deal(&seen, &mut rng), &[mv])[1].seen_by(mover) == now
        })
    }

    fn is_acceptable(&self, concession: &str) -> bool {
        let mv = self.timeline.clone().replay_text(concession);
        mv.is_ok_and(|mv| self.ais.accepts(self.timeline.position(), mv))
    }

    fn perft_counter(&self, table_bytes: usize) -> PerftCounter<'_> {
        let position = self.timeline.position();
        let moves = position.moves();
        let mut perft = Perft::new(table_bytes);
        Box::new(move |index, depth| {
            let mut next = position.clone();
            next.apply(moves[index]);
            perft.count(&next, depth)
        })
    }

    fn score_spread(&self) -> f32 {
        let (games, max_moves) = SPREAD_SAMPLE;
        let (mut rng, mut scratch) = (Rng::new(0), Vec::new());
        let play = |_| {
            let mut position = self.timeline.position_at(0).clone();
            for _ in 0..max_moves {
                if position.actor() != Actor::Nobody {
                    position.apply(position.random_move(&mut rng, &mut scratch));
                }
            }
            self.timeline.sides().grade(&position).unwrap_or_default()
        };
        let scores: Vec<f32> = (0..games).map(play).collect();
        let mean = scores.iter().sum::<f32>() / games as f32;
        (scores.iter().map(|score| (score - mean).powi(2)).sum::<f32>() / games as f32).sqrt()
    }

    fn bench(&self) -> Vec<Rate> {
        crate::bench::run(&self.ais, &self.timeline)
    }
}
