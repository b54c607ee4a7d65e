//! The sizes and rates of a game's training.

/// How one game's self-play differs from another's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hyperparameters {
    /// The simulations for a move.
    pub simulations: u64,
    /// The share of the moves that get those simulations, and are learned from. The others get a quarter,
    /// so that more games are played. This is playout cap randomization.
    pub full_search_share: f32,
    /// The share of the games that are played a second time from a position in which the search
    /// contradicted the network.
    pub fork_share: f32,
    /// The softmax temperature of the priors. At 1, a move that is a little better would come to be
    /// the only one tried.
    pub temperature: f32,
    /// The λ of the TD(λ) value targets after the best move, and after any other. More is less
    /// biased and more noisy.
    pub lambda: (f32, f32),
    /// The share of the games in which some seats go to an earlier network or a scripted player.
    pub sparring_share: f32,
    /// The share of those games in which the partner takes one seat, and not all but one.
    pub lone_partner_share: f32,
    /// Whether the values say how such games really go, and not how they would go with good play. Among
    /// several rivals, it is a mistake to count on others to stop the leader. Games for two are exempt.
    pub learns_sparring: bool,
    /// How much each [auxiliary target](crate::Training::auxiliary) counts, the final scores included.
    pub auxiliary_weight: f32,
    /// Multiplies the weight decay. Noisier targets need more.
    pub decay: f32,
    /// Multiplies the learning rate. Exact targets are fitted more finely with less.
    pub rate: f32,
    /// About how many times each position is learned from. Too many would learn the games by heart.
    pub reuse: f32,
    /// The weights are a moving average over about this many generations, which cancels the noise of each.
    pub averaged_generations: f32,
    /// The width of the network's first layer, for a run of up to a core-hour. A longer run gets more,
    /// which is stronger and slower.
    pub accumulator_width: usize,
}

impl Default for Hyperparameters {
    fn default() -> Self {
        Self {
            simulations: 200,
            full_search_share: 1.0,
            fork_share: 0.25,
            temperature: 1.5,
            lambda: (0.8, 0.0),
            sparring_share: 0.0,
            lone_partner_share: 0.5,
            learns_sparring: false,
            auxiliary_weight: 0.3,
            decay: 1.0,
            rate: 1.0,
            reuse: 8.0,
            averaged_generations: 8.0,
            accumulator_width: 256,
        }
    }
}

impl Hyperparameters {
    /// The usual ones for [expectimax](crate::expectimax), whose targets hold hardly any noise.
    pub fn for_expectimax() -> Self {
        Self {
            simulations: 1,
            lambda: (0.85, 0.6),
            auxiliary_weight: 0.0,
            decay: 0.1,
            rate: 0.5,
            ..Self::default()
        }
    }
}
