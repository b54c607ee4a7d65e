//! The computer players, which solve each round by counterfactual regret minimization (CFR).

mod hands;
mod round;
mod solver;
mod strong;
mod tree;

use parlour_game_host::prelude::*;

use crate::LiarsDice;
use strong::Strong;

pub(crate) fn ais() -> Ais<LiarsDice> {
    let ais = Ais::default().strong(Strong::default).levels(Strong::level);
    ais.rated([0, 60, 110, 165, 220, 250, 295, 325])
}
