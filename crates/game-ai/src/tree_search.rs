//! Monte Carlo tree search for any number of players, with chance and with secrets.

use std::panic::resume_unwind;
use std::thread;

use parlour_game_core::{Game, PerPlayer, Rng};

use crate::tree::{RootMove, Tree};
use crate::{Agent, Choice, Turn};

/// What a [`TreeSearch`] knows about a game beyond its rules.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// # use parlour_game_ai::*;
/// #[derive(Clone)]
/// struct Greedy;
///
/// impl Guide<Nim> for Greedy {
///     fn candidates(&mut self, game: &Nim, candidates: &mut Vec<(u8, f32)>) {
///         candidates.extend(game.moves().into_iter().map(|taken| (taken, f32::from(taken))));
///     }
///
///     fn evaluate(&mut self, game: &mut Nim, players: usize, _: &mut Rng) -> PerPlayer<f32> {
///         game.outcome().unwrap_or(Outcome::draw(players)).payoffs()
///     }
/// }
///
/// let mut bot = Bot::new(Box::new(TreeSearch::new(Greedy)), Budget::nodes(500), Rng::new(0));
/// # let game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// assert_eq!(bot.choose(&game, &Cancel::default())?.mv, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Guide<G: Game>: Clone + Send {
    /// Whether to try every candidate once and then select by UCB1, ignoring the weights.
    /// Otherwise the weights steer the search, by PUCT.
    const TRIES_EVERY_MOVE: bool = false;

    /// How much a move that was seldom tried is favoured over one that has done well.
    const EXPLORATION: f32 = std::f32::consts::SQRT_2;

    /// Adds the legal moves worth searching, at least one, each with a positive weight.
    /// In a game with secrets they may depend only on what the mover can see.
    fn candidates(&mut self, position: &G, candidates: &mut Vec<(G::Move, f32)>);

    /// Estimates each player's share of the win. The position may be played on, or be over.
    fn evaluate(&mut self, position: &mut G, players: usize, rng: &mut Rng) -> PerPlayer<f32>;
}

/// Searches by simulation; each player in the tree plays for their own payoff.
///
/// In a game with secrets, each simulation starts from a fresh [`Game::deal`], and a node
/// stands for all that its mover cannot tell apart. Threads grow separate trees, and
/// their counts are added.
#[derive(Clone, Debug, Default)]
pub struct TreeSearch<K>(K);

impl<K> TreeSearch<K> {
    /// A search steered by `guide`.
    pub fn new(guide: K) -> Self {
        Self(guide)
    }
}

impl<G: Game, K: Guide<G>> Agent<G> for TreeSearch<K> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let meter = turn.budget.start();
        let threads = turn.budget.threads.max(1) as u64;
        // Time is saved once no move can overtake the most visited one, but not by the yardstick,
        // and not where one move is searched for its value alone.
        let may_stop_early = !K::TRIES_EVERY_MOVE && turn.moves.len() > 1;
        let grow = |guide: K, mut rng: Rng| {
            let mut tree = Tree::new(guide, turn, &mut rng);
            let mut simulations = 0;
            while simulations == 0 || !meter.is_spent(simulations * threads) {
                tree.simulate(&mut rng);
                simulations += 1;
                let to_come = may_stop_early.then(|| meter.nodes_to_come(simulations)).flatten();
                if to_come.is_some_and(|to_come| f64::from(tree.lead()) > to_come) {
                    break;
                }
            }
            tree.root_moves()
        };
        let root_moves = thread::scope(|scope| {
            let spawn = |_| {
                let guide = self.0.clone();
                let rng = Rng::new(rng.next_u64());
                // A thread that the system refuses is done without.
                thread::Builder::new().spawn_scoped(scope, || grow(guide, rng)).ok()
            };
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut root_moves = grow(self.0.clone(), Rng::new(rng.next_u64()));
            for helper in helpers {
                let theirs = helper.join().unwrap_or_else(|crash| resume_unwind(crash));
                merge(&mut root_moves, theirs);
            }
            root_moves
        });
        let simulations = root_moves.iter().map(|root_move| root_move.visits).sum();
        let rank =
            |root_move: &RootMove<G::Move>| (root_move.visits, root_move.totals[turn.player]);
        let best = root_moves
            .into_iter()
            .reduce(|best, other| if rank(&other) > rank(&best) { other } else { best })
            .expect("a turn has a move");
        Choice::new(best.mv)
            .worth(best.totals.map(|total| (total / best.visits as f64) as f32))
            .followed_by(best.replies)
            .after_nodes(simulations)
    }
}

fn merge<M: PartialEq>(root_moves: &mut [RootMove<M>], others: Vec<RootMove<M>>) {
    for other in others {
        if let Some(root_move) = root_moves.iter_mut().find(|root_move| root_move.mv == other.mv) {
            root_move.visits += other.visits;
            for (player, total) in other.totals.iter() {
                root_move.totals[player] += total;
            }
        }
    }
}
