//! Positions and moves as text and JSON.

use parlour_game_core::{Actor, Game, Names, PlayerId, Seen, Timeline};
use serde::{Serialize, Serializer};

/// Whose secrets are shown with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perspective {
    /// Every secret is shown.
    All,
    /// What this player may see, or an onlooker if `None`.
    Of(Option<PlayerId>),
}

impl Perspective {
    pub(crate) fn see<G: Game>(self, game: &Timeline<G>, ply: usize) -> G {
        match self {
            Self::Of(viewer) if game.outcome_at(ply).is_none() => {
                game.position_at(ply).seen_by(viewer)
            }
            _ => game.position_at(ply).clone(),
        }
    }
}

/// A position for scripts. Players are numbered from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PositionReport {
    /// The name of the phase.
    pub phase: &'static str,
    /// Who acts.
    #[serde(serialize_with = "serialize_actor")]
    pub to_act: Actor,
    /// Every legal move or outcome of chance; none where the list could give a secret away.
    pub legal: Vec<String>,
    /// Who won.
    pub winners: Vec<usize>,
    /// Each player's score, in a game that keeps one.
    pub scores: Option<Vec<i32>>,
    /// The game's own description.
    pub state: serde_json::Value,
}

impl PositionReport {
    pub(crate) fn of<G: Game>(game: &Timeline<G>, ply: usize, perspective: Perspective) -> Self {
        let position = perspective.see(game, ply);
        let to_act = game.actor_at(ply);
        let knows_moves = match (to_act, perspective) {
            (Actor::Nobody, _) => false,
            (_, Perspective::Of(viewer)) if G::HAS_SECRETS => {
                viewer.is_some() && viewer == to_act.player()
            }
            _ => true,
        };
        let legal = if knows_moves { position.moves() } else { Vec::new() };
        let winners = game.outcome_at(ply).map(|outcome| outcome.winners()).unwrap_or_default();
        Self {
            phase: if to_act == Actor::Nobody { "over" } else { position.phase_name() },
            to_act,
            legal: legal.into_iter().map(|mv| position.notation(mv)).collect(),
            winners: winners.iter().map(PlayerId::number).collect(),
            scores: position.scores().map(|scores| scores.values().to_vec()),
            state: position.to_json(),
        }
    }
}

fn serialize_actor<S: Serializer>(actor: &Actor, serializer: S) -> Result<S::Ok, S::Error> {
    match actor {
        Actor::Player(player) => player.number().serialize(serializer),
        Actor::Chance => serializer.serialize_str("chance"),
        Actor::Nobody => serializer.serialize_none(),
    }
}

/// One move as a player knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// The number of moves before it.
    pub ply: usize,
    /// Who made it.
    pub actor: Actor,
    /// The move in notation.
    pub notation: String,
    /// The move in plain words, unless it is not worth telling.
    pub words: Option<String>,
}

impl LogLine {
    pub(crate) fn of<G: Game>(seen: &Seen<G>, ply: usize, names: &Names) -> Self {
        let actor = seen.positions()[ply].actor();
        Self { ply, actor, notation: seen.notation(ply), words: seen.describe(ply, names) }
    }
}
