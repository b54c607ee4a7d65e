//! The computer players: a rule of thumb, and a search that a network guides.

mod classic;
mod codes;
mod figures;
mod ideas;
mod learned;
mod levels;
mod outlook;
mod ranking;
mod routes;
mod strong;
mod training;

use parlour_game_ai::{Ais, OneIdea, Training};

pub(crate) use figures::{best_track, share_worth};
pub use learned::Learned;
pub(crate) use outlook::Outlook;

use crate::IrishGauge;
use classic::Classic;
use ideas::IDEAS;
use strong::Strong;

pub(crate) fn ais() -> Ais<IrishGauge> {
    let ais =
        Ais::default().classic(|| Classic::CAREFUL).calibrated(|_| 1.13).levels(levels::level);
    let ais = ais.rated([0, 170, 320, 420, 520, 650, 780, 890]);
    let ais = ais.trained_with(Training::graph::<{ learned::MAX_SEATS }>(), learned::WEIGHTS);
    IDEAS.into_iter().fold(ais, |ais, (name, idea)| {
        ais.also(name, move || OneIdea::new(idea, Strong::new(Learned::default())))
    })
}
