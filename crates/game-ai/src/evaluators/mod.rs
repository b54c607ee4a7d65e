//! What values the leaves of the [search](crate::search): playouts, an evaluation, a
//! [`Guide`](crate::Guide) or a network. Each is an [`Evaluator`](crate::search::Evaluator).

mod actor_critic;
mod derived;
mod evaluation;
pub(crate) mod guide;
mod inference;
mod move_statistics;
mod playouts;
mod race;
mod rollouts;
mod score_survey;
mod score_utility;
mod turn_gains;
mod utility;

pub(crate) use actor_critic::{ActorCritic, Estimate, Judgement};
pub(crate) use derived::DerivedNetwork;
pub(crate) use evaluation::Evaluation;
pub use inference::Inference;
pub(crate) use playouts::Playouts;
pub(crate) use race::Race;
use rollouts::Rollouts;
pub(crate) use score_survey::ScoreSurvey;
pub use score_utility::ScoreUtility;
pub(crate) use turn_gains::turn_gain;
pub(crate) use utility::{Utility, centred};
