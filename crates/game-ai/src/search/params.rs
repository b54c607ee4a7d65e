//! The constants of the search.

/// Which move a simulation takes at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// PUCT: the candidates' priors steer the search.
    Puct,
    /// UCB with progressive widening, for an evaluator whose priors are rough or missing.
    Ucb,
}

/// How a node's value follows from what is found below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backup {
    /// The mean utility of its simulations. It suits noisy values, and secrets always get it.
    Mean,
    /// Its payoffs are worked out anew from those of its moves, so a refuted move stops counting at
    /// once, and visits can go in batches. It suits values with little noise, which lie in 0 to 1.
    Recompute,
}

/// The standard deviation of a node's results, by which exploration and FPU reduction are scaled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Spread {
    /// It is always 1.
    Fixed,
    /// It falls from 1 as the mover's chance nears 0 or 1, where moves differ less.
    Binomial,
    /// It is measured by [`Backup::Mean`], so that one setting suits wins and scores of any size.
    Measured {
        /// What it is taken to be while results are few.
        first: f32,
        /// The least that it can be.
        least: f32,
    },
}

/// How to search. The default suits a network in a game for two.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchParams {
    /// Which move a simulation takes.
    pub selection: Selection,
    /// How values pass up the graph.
    pub backup: Backup,
    /// The constant c of PUCT or UCB. More of it searches wider, and less of it deeper.
    pub exploration: f32,
    /// The share by which PUCT's c grows with the logarithm of a node's visits beyond 500. A long search
    /// might otherwise never leave the policy's favourites.
    pub exploration_growth: f32,
    /// First-play urgency: how much worse than its position PUCT takes an untried move to be.
    pub fpu_reduction: f32,
    /// Progressive bias: the utility that UCB adds to a move for each point of its score. It fades with the square root of the visits.
    pub prior_bias: f32,
    /// Common random numbers: under [`Backup::Mean`], the nth simulation of each of the root's moves meets the same luck.
    pub shares_luck: bool,
    /// Whether the root's moves get their simulations by sequential halving, if the budget has a limit. It makes the most of shared luck.
    pub halves_root: bool,
    /// What scales exploration and FPU reduction.
    pub spread: Spread,
    /// The policy temperature. Above 1 it evens out the priors, so that unlikely moves are tried sooner.
    pub temperature: f32,
    /// How many of its likeliest moves a new node keeps under PUCT. It is expanded again if it needs more.
    pub first_edges: usize,
    /// A node with at most this many edges expands its children on their first visit, and any other
    /// on their second. The first suits an evaluator whose priors come with its value.
    pub eager_edges: usize,
    /// Whether a new node with few moves looks for those that end the game at once.
    pub checks_for_wins: bool,
    /// Whether [`Backup::Recompute`] evaluates every outcome of chance, and passes through a
    /// [formality](parlour_game_core::Game::formality). That is exact, but too slow for a long deal.
    /// Otherwise outcomes are sampled.
    pub enumerates_chance: bool,
    /// Each move draws recomputed payoffs this much toward an even game, so that a win is not put off.
    pub discount: f32,
    /// Whether to save the time in which no move could overtake the best.
    pub stops_early: bool,
}

impl Default for SearchParams {
    fn default() -> Self {
        Self {
            selection: Selection::Puct,
            backup: Backup::Recompute,
            exploration: 0.6,
            exploration_growth: 0.0,
            fpu_reduction: 0.03,
            prior_bias: 0.0,
            shares_luck: false,
            halves_root: false,
            spread: Spread::Fixed,
            temperature: 1.2,
            first_edges: 4,
            eager_edges: usize::MAX,
            checks_for_wins: false,
            enumerates_chance: false,
            discount: 0.001,
            stops_early: false,
        }
    }
}

impl SearchParams {
    /// For priors and estimates in a game of which nothing else is known.
    pub fn for_any_scale() -> Self {
        Self {
            backup: Backup::Mean,
            exploration: 3.0,
            exploration_growth: 0.3,
            fpu_reduction: 0.6,
            shares_luck: true,
            spread: Spread::Measured { first: 0.15, least: 0.015 },
            temperature: 1.0,
            first_edges: usize::MAX,
            eager_edges: 16,
            checks_for_wins: true,
            ..Self::default()
        }
    }

    /// For playouts, whose results vary far more than estimates do.
    pub fn for_playouts() -> Self {
        Self {
            selection: Selection::Ucb,
            exploration: 0.9,
            spread: Spread::Measured { first: 0.3, least: 0.2 },
            eager_edges: 0,
            shares_luck: false,
            ..Self::for_any_scale()
        }
    }

    /// Leaves out the combinations that cannot work.
    pub(super) fn fitted(mut self, has_secrets: bool) -> Self {
        if has_secrets {
            self.backup = Backup::Mean;
            self.checks_for_wins = false;
        }
        self.enumerates_chance &= self.backup == Backup::Recompute;
        self.halves_root &= self.backup == Backup::Mean;
        let most = usize::from(u16::MAX);
        let is_ucb = self.selection == Selection::Ucb;
        self.first_edges = if is_ucb { most } else { self.first_edges.clamp(1, most) };
        self
    }
}
