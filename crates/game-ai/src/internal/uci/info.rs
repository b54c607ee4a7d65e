//! What an engine has said about its search.

use parlour_game_core::{Game, PerPlayer, PlayerId, Refusal};

use super::{Score, read_word};
use crate::Choice;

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

    /// `mv` with what was said of it. The other players split what the mover does not expect.
    pub(super) fn choice<G: Game>(
        &self,
        position: &G,
        mv: G::Move,
        mover: PlayerId,
        players: usize,
    ) -> Choice<G::Move> {
        let mut position = position.clone();
        let mut line = self.line.iter().map_while(|word| {
            legal_move(&position, word).ok().inspect(|&next| position.apply(next))
        });
        let mut choice = Choice::new(mv).after_nodes(self.nodes);
        if line.next() == Some(mv) {
            choice = choice.followed_by(line);
        }
        let Some(score) = self.score else { return choice };
        let payoff = |player| {
            if player == mover {
                score.share()
            } else {
                (1.0 - score.share()) / (players - 1) as f32
            }
        };
        choice.proven_within = score.proven_within(players);
        choice.worth(PerPlayer::from_fn(players, payoff))
    }
}

pub(super) fn legal_move<G: Game>(position: &G, word: &str) -> Result<G::Move, Refusal> {
    let mv = read_word(word, |text| {
        position.parse(&text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase())
    })?;
    position.check(mv).map(|()| mv)
}
