//! One `go`, from its start to its move.

use std::time::Duration;

use parlour_game_ai::{Budget, Cancel, Failure, USUAL_TIME};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Computer, Suggestion};
use web_time::Instant;

use super::limits::Limits;
use crate::protocol::{self, Score};

/// An open-ended search reports after this long, then thinks again for twice as long, and so on.
const FIRST_ROUND: Duration = Duration::from_millis(100);

/// After this many doublings, which take more than a day, it rests.
const ROUNDS: u32 = 20;

pub(super) struct Search {
    pub(super) game: Box<dyn AnyGame>,
    pub(super) mover: PlayerId,
    pub(super) computer: Box<dyn Computer>,
    /// The moves to choose among; all that are legal if there are none.
    pub(super) among: Vec<String>,
    pub(super) budget: Budget,
    pub(super) limits: Limits,
}

impl Search {
    /// The move as a word of the protocol. `tell` gets the `info` lines. Once the `input_end` has come, nobody
    /// can say `stop`, so a search for a mate gives up after the usual time.
    pub(super) fn run(
        &mut self,
        input_end: &Cancel,
        tell: &dyn Fn(String),
    ) -> Result<String, Failure> {
        let started = Instant::now();
        let is_open_ended = self.limits.is_open_ended();
        if is_open_ended {
            (self.budget.time, self.budget.nodes) = (Some(FIRST_ROUND), None);
        }
        let mut best = self.think()?;
        let mut nodes = best.nodes;
        tell(self.info(&best, nodes, started));
        for round in 1..if is_open_ended { ROUNDS } else { 1 } {
            let is_abandoned = input_end.is_cancelled() && started.elapsed() >= USUAL_TIME;
            if self.budget.cancel.is_cancelled() || is_abandoned || best.proven_within.is_some() {
                break;
            }
            self.budget.time = Some(FIRST_ROUND * (1 << round));
            let next = self.think()?;
            nodes = nodes.saturating_add(next.nodes);
            // A round that was stopped early may know less than the one before it.
            if next.nodes > best.nodes || next.proven_within.is_some() {
                best = next;
                tell(self.info(&best, nodes, started));
            }
        }
        if let Some(rounds) = self.limits.mate()
            && !matches!(self.score(&best), Some(Score::Mate(own @ 1..)) if own as u64 <= rounds)
        {
            tell(format!("info string no win in {rounds} was found"));
        }
        Ok(protocol::word(&best.mv))
    }

    fn score(&self, best: &Suggestion) -> Option<Score> {
        Some(Score::of(best.value(self.mover)?, best.proven_within, self.game.players()))
    }

    fn think(&mut self) -> Result<Suggestion, Failure> {
        self.computer.choose_among(&*self.game, &self.among, &self.budget)
    }

    fn info(&self, best: &Suggestion, nodes: u64, started: Instant) -> String {
        let score = self.score(best).map_or(String::new(), |score| format!(" score {score}"));
        let ms = started.elapsed().as_millis();
        let speed = nodes as f64 / started.elapsed().as_secs_f64();
        let line: Vec<String> = best.line.iter().map(|mv| protocol::word(mv)).collect();
        format!("info{score} nodes {nodes} nps {} time {ms} pv {}", speed as u64, line.join(" "))
    }
}
