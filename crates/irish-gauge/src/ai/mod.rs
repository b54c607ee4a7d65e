//! The computer players: a rule of thumb, and a search that a network guides.

mod classic;
mod codes;
mod figures;
mod ideas;
mod learned;
mod outlook;
mod ranking;
mod routes;
mod strong;
mod training;

use parlour_game_ai::{Ais, Level, OneIdea, Training};

pub(crate) use figures::{best_track, share_worth};
pub use learned::Learned;
pub(crate) use outlook::Outlook;

use crate::IrishGauge;
use classic::Classic;
use ideas::IDEAS;
use strong::Strong;

pub(crate) fn ais() -> Ais<IrishGauge> {
    let ais = Ais::default().classic(|| Classic::CAREFUL).calibrated(|_| 1.13).levels(level);
    let ais = ais.rated([0, 170, 320, 520, 630, 750, 860, 960]);
    let ais = ais.trained_with(Training::graph::<{ learned::MAX_SEATS }>(), learned::WEIGHTS);
    IDEAS.into_iter().fold(ais, |ais, (name, idea)| {
        ais.also(name, move || OneIdea::new(idea, Strong::new(Learned::default())))
    })
}

/// Two levels misjudge the rule of thumb, the third follows it, and the others search more and more.
fn level(level: usize) -> Level<IrishGauge> {
    let searching = |simulations| Level::new(Strong::new(Learned::default()), simulations);
    match level {
        1 => Level::new(Classic { error: 25.0 }, 1),
        2 => Level::new(Classic { error: 9.0 }, 1),
        3 => Level::new(Classic::CAREFUL, 1),
        4 => searching(1),
        5 => searching(16),
        6 => searching(128),
        _ => searching(1500),
    }
}
