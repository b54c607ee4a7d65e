//! Valuing positions and weighing moves by what an author's [`Guide`] says.

use parlour_game_core::{Game, Outcome, PerPlayer, Rng};

use crate::search::{Candidates, Evaluator, GraphSearch, SearchParams, Spread, Value};
use crate::{Agent, Choice, Meter, Turn};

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
    /// How much a move that was seldom tried is favoured over one that has done well.
    const EXPLORATION: f32 = std::f32::consts::SQRT_2;

    /// Adds the legal moves worth searching, at least one, each with a positive weight.
    /// In a game with secrets they may depend only on what the mover can see.
    fn candidates(&mut self, position: &G, candidates: &mut Vec<(G::Move, f32)>);

    /// Estimates each player's share of the win. The position may be played on, or be over.
    fn evaluate(&mut self, position: &mut G, players: usize, rng: &mut Rng) -> PerPlayer<f32>;
}

/// The [search](crate::search), steered by a [`Guide`]. Each player in it plays for their own payoff.
pub struct TreeSearch<G: Game, K>(GraphSearch<G, Guided<G, K>>);

impl<G: Game, K: Guide<G>> TreeSearch<G, K> {
    /// A search steered by `guide`.
    pub fn new(guide: K) -> Self {
        Self(GraphSearch::new(Guided { guide, players: 0, weighted: Vec::new() }))
    }
}

impl<G: Game, K: Guide<G>> Agent<G> for TreeSearch<G, K> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        self.0.choose(turn, rng)
    }
}

#[derive(Clone)]
struct Guided<G: Game, K> {
    guide: K,
    players: usize,
    weighted: Vec<(G::Move, f32)>,
}

impl<G: Game, K: Guide<G>> Evaluator<G> for Guided<G, K> {
    fn evaluate(&mut self, position: &mut G, rng: &mut Rng) -> Value {
        Value::estimate(self.guide.evaluate(position, self.players, rng))
    }

    fn expand(
        &mut self,
        position: &G,
        candidates: &mut Candidates<G::Move>,
        rng: &mut Rng,
    ) -> Option<Value> {
        self.weighted.clear();
        self.guide.candidates(position, &mut self.weighted);
        rng.shuffle(&mut self.weighted);
        let logit = |weight: f32| if weight > 0.0 { weight.min(f32::MAX).ln() } else { f32::MIN };
        self.weighted.iter().for_each(|&(mv, weight)| candidates.push(mv, logit(weight)));
        None
    }

    fn params(&self) -> SearchParams {
        SearchParams {
            exploration: K::EXPLORATION,
            exploration_growth: 0.0,
            fpu_reduction: 0.0,
            spread: Spread::Fixed,
            eager_edges: 0,
            checks_for_wins: false,
            stops_early: true,
            shares_luck: false,
            ..SearchParams::for_any_scale()
        }
    }

    fn prepare(&mut self, turn: &Turn<'_, G>, _: bool, _: &Meter, _: &mut Rng) {
        self.players = turn.seen.players();
    }

    /// A guide may leave moves out, and value an ending as it likes, so nothing is proven.
    fn finish(&mut self, position: &G, outcome: Outcome) -> Value {
        match position.outcome() {
            Some(_) => self.evaluate(&mut position.clone(), &mut Rng::new(0)),
            None => Value::estimate(outcome.payoffs()),
        }
    }
}
