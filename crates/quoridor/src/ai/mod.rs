//! The computer players.

mod classic;
mod codes;
mod encoding;
mod evaluation;
mod learned;
mod ordering;
mod outlook;
mod search;
mod strong;
mod style;
mod table;
mod walk;

use parlour_game_ai::Ais;

pub use learned::Learned;

use crate::Quoridor;

pub(crate) fn ais() -> Ais<Quoridor> {
    Ais::default()
        .classic(|| classic::Classic)
        .strong(|| strong::Strong::new(style::Style::BEST))
        .levels(style::level)
}
