//! One `go`, from its start to its move.

use std::time::Duration;

use parlour_game_ai::{Budget, Failure};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Computer, Suggestion};
use web_time::Instant;

use crate::protocol::{self, Score};

/// An infinite search reports after this long, then thinks again for twice as long, and so on.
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
    pub(super) is_infinite: bool,
}

impl Search {
    /// The move as a word of the protocol. `tell` gets the `info` lines.
    pub(super) fn run(&mut self, tell: &dyn Fn(String)) -> Result<String, Failure> {
        let started = Instant::now();
        if self.is_infinite {
            (self.budget.time, self.budget.nodes) = (Some(FIRST_ROUND), None);
        }
        let mut best = self.think()?;
        let mut nodes = best.nodes;
        tell(self.info(&best, nodes, started));
        for round in 1..if self.is_infinite { ROUNDS } else { 1 } {
            if self.budget.cancel.is_cancelled() || best.proven_within.is_some() {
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
        Ok(protocol::word(&best.mv))
    }

    fn think(&mut self) -> Result<Suggestion, Failure> {
        self.computer.choose_among(&*self.game, &self.among, &self.budget)
    }

    fn info(&self, best: &Suggestion, nodes: u64, started: Instant) -> String {
        let score = best.value(self.mover).map_or(String::new(), |share| {
            format!(" score {}", Score::of(share, best.proven_within, self.game.players()))
        });
        let ms = started.elapsed().as_millis();
        let speed = nodes as f64 / started.elapsed().as_secs_f64();
        let line: Vec<String> = best.line.iter().map(|mv| protocol::word(mv)).collect();
        format!("info{score} nodes {nodes} nps {} time {ms} pv {}", speed as u64, line.join(" "))
    }
}
