//! What an engine has said about its search.

use parlour_game_core::{PerPlayer, PlayerId};
use parlour_game_erased::{AnyGame, Suggestion};

use crate::protocol::{Score, play_word};

#[derive(Default)]
pub(super) struct Info {
    score: Option<Score>,
    nodes: u64,
    line: Vec<String>,
}

impl Info {
    /// Takes in what it understands of an `info` line.
    pub(super) fn note(&mut self, line: &str) {
        let words: Vec<&str> =
            line.split_whitespace().take_while(|&word| word != "string").collect();
        let after = |key| words.iter().position(|&word| word == key).map(|at| &words[at + 1..]);
        let is_second_best = after("multipv").is_some_and(|rank| rank.first() != Some(&"1"));
        if words.first() != Some(&"info") || is_second_best {
            return;
        }
        self.nodes =
            after("nodes").and_then(|rest| rest.first()?.parse().ok()).unwrap_or(self.nodes);
        let score = match after("score") {
            Some([_, _, "lowerbound" | "upperbound", ..]) => None,
            Some(["cp", score, ..]) => score.parse().ok().map(Score::Centipawns),
            Some(["mate", rounds, ..]) => rounds.parse().ok().map(Score::Mate),
            _ => None,
        };
        self.score = score.or(self.score);
        if let Some(line) = after("pv") {
            self.line = line.iter().map(|&word| word.into()).collect();
        }
    }

    /// `mv` with what was said of it. The other sides split what the mover does not expect.
    pub(super) fn suggestion(&self, game: &dyn AnyGame, mv: String, mover: PlayerId) -> Suggestion {
        let sides = game.sides();
        let players = sides.players();
        let mut game = game.duplicate();
        let mut line: Vec<String> =
            self.line.iter().map_while(|word| play_word(&mut *game, word).ok()).collect();
        if line.first() != Some(&mv) {
            line = vec![mv.clone()];
        }
        let chances = self.score.map(|score| {
            let others_share = (1.0 - score.share()) / (sides.count().max(2) - 1) as f32;
            PerPlayer::from_fn(players, |player| {
                if sides.members(mover).contains(player) { score.share() } else { others_share }
            })
        });
        let proven_within = self.score.and_then(|score| score.proven_within(players));
        Suggestion {
            mv,
            chances,
            score: None,
            line,
            runners_up: Vec::new(),
            nodes: self.nodes,
            proven_within,
        }
    }
}
