//! Levels 1 to 7.

use parlour_game_ai::network::Networks;
use parlour_game_host::prelude::*;

use super::classic::Classic;
use super::strong::Strong;
use crate::{IrishGauge, Move};

/// Two levels misjudge the rule of thumb, the third follows it, and the others leave it more and more.
pub(super) fn level(level: usize, networks: &Networks) -> Option<Level<IrishGauge>> {
    let strong = || Some(Strong::new(networks.main()?));
    Some(match level {
        1 => Level::new(Classic { error: 25.0 }, 1),
        2 => Level::new(Classic { error: 9.0 }, 1),
        3 => Level::new(Classic::CAREFUL, 1),
        4 => Level::new(PlainBidder(strong()?), 32),
        5 => Level::new(strong()?, 24),
        6 => Level::new(strong()?, 160),
        _ => Level::new(strong()?, 1500),
    })
}

/// Bids by the rule of thumb. Even with no search, the network alone is too long a step from `classic`.
struct PlainBidder(Strong);

impl Agent<IrishGauge> for PlainBidder {
    fn choose(&mut self, turn: &Turn<'_, IrishGauge>, rng: &mut Rng) -> Choice<Move> {
        let mut classic = Classic::CAREFUL;
        match turn.seen.position().auction() {
            Some(_) => classic.choose(turn, rng),
            None => self.0.choose(turn, rng),
        }
    }
}
