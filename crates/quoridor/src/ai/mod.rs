//! The computer players.

mod classic;
mod evaluation;
mod ordering;
mod search;
mod strong;
mod style;
mod table;

use parlour_game_ai::Ais;

use crate::Quoridor;

pub(crate) fn ais() -> Ais<Quoridor> {
    Ais::default()
        .classic(|| classic::Classic)
        .strong(|| strong::Strong::new(style::Style::BEST))
        .levels(style::level)
}
