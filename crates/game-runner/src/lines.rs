//! Playing on after a turn, to show where it leads.

use parlour_game_ai::{Budget, Meter};
use parlour_game_core::{Actor, PlayerId};
use parlour_game_erased::{AnyGame, Computer};
use parlour_game_view::Measure;

use crate::coach::{play_all, share_of};
use crate::{Candidate, Estimate};

/// A line ends when its player has had this many more turns, and is to move again.
const TURNS: usize = 3;

/// With secrets no line is shown, and what matters is how the hand ends.
const TURNS_WITH_SECRETS: usize = 16;

/// A proven result that comes within this many moves is played out.
const SHORT_PROOF: u32 = 16;

const MAX_MOVES: usize = 64;

/// The shares of the budget for each move of a line, and for all the samples together.
const MOVE_SHARE: f64 = 0.01;
const SAMPLING_SHARE: f64 = 0.3;

/// Fewer samples than the first say nothing, and more than the second add little.
const SAMPLES: (usize, usize) = (8, 144);

/// Gives each of the `candidates` in the position of `game` its line. Where luck or secrets have a part, its end is the
/// mean of many quick ones, in which all the candidates meet the same deals and the same luck.
pub(crate) fn follow(
    computer: &mut dyn Computer,
    game: &dyn AnyGame,
    mut candidates: Vec<&mut Candidate>,
    budget: &Budget,
) {
    let Some(player) = game.actor().player() else { return };
    let mut follower =
        Follower { computer, player, budget: share_of(budget, MOVE_SHARE), meter: None, nodes: 0 };
    let mut has_luck = game.has_secrets();
    for candidate in candidates.iter_mut().filter(|_| !game.has_secrets()) {
        let mut line = game.duplicate_at(game.ply());
        // With the game's own luck it would foretell the draws.
        line.reseed(!game.seed());
        let is_short =
            candidate.proven_within.is_some_and(|moves| (1..=SHORT_PROOF).contains(&moves));
        let Some(ends) =
            follower.play(&mut *line, &candidate.turn, if is_short { MAX_MOVES } else { TURNS })
        else {
            return;
        };
        candidate.sequel = line.moves_from(game.ply() + candidate.turn.len());
        (candidate.ends, candidate.samples) = (means(&[ends]), 1);
        has_luck |= (game.ply()..line.ply()).any(|ply| line.actor_at(ply) == Actor::Chance);
    }
    if !has_luck {
        return;
    }
    follower.meter = Some(share_of(budget, SAMPLING_SHARE).start());
    (follower.budget.nodes, follower.nodes) = (Some(1), 0);
    let turns = if game.has_secrets() { TURNS_WITH_SECRETS } else { TURNS };
    let sample = |seed| {
        let supposed = game.searches().suppose(seed);
        let ends =
            candidates.iter().map(|it| follower.play(&mut *supposed.duplicate(), &it.turn, turns));
        ends.collect::<Option<Vec<_>>>()
    };
    let samples: Vec<_> = (0..SAMPLES.1 as u64).map_while(sample).collect();
    for (index, candidate) in candidates.into_iter().enumerate() {
        let own: Vec<_> = samples.iter().map(|sample| sample[index].clone()).collect();
        candidate.ends = if own.len() < SAMPLES.0 { Vec::new() } else { means(&own) };
        candidate.samples = own.len();
    }
}

struct Follower<'a> {
    computer: &'a mut dyn Computer,
    player: PlayerId,
    /// That of each move.
    budget: Budget,
    /// That of all the moves, if they have one.
    meter: Option<Meter>,
    nodes: u64,
}

impl Follower<'_> {
    /// Plays `turn` and this many more `turns` of its player, and measures the end, unless it cannot get there.
    fn play(
        &mut self,
        game: &mut dyn AnyGame,
        turn: &[String],
        mut turns: usize,
    ) -> Option<Vec<Measure>> {
        let start = game.ply();
        play_all(game, turn).ok()?;
        for _ in 0..MAX_MOVES {
            let before = game.ply();
            while game.draw_chance() {}
            // The luck of a new deal would drown what came before it.
            if game.ply() - before > 2 * game.players() {
                game.cut_at(before);
                break;
            }
            let is_own = game.actor() == Actor::Player(self.player)
                && game.turns().is_decision_at(game.ply());
            if game.outcome().is_some() || is_own && turns == 0 {
                break;
            }
            turns -= usize::from(is_own);
            if self.meter.as_ref().is_some_and(|meter| meter.is_spent(self.nodes)) {
                return None;
            }
            self.nodes += 1;
            let mut choose = || Some(self.computer.choose_among(game, &[], &self.budget).ok()?.mv);
            let mv = game.position().formality().or_else(&mut choose)?;
            game.play(&mv).ok()?;
        }
        let share =
            game.outcome().map(|outcome| game.sides().totals(&outcome.payoffs())[self.player]);
        let mut ends = game.presentation().measures(start, self.player);
        ends.push(Measure::whether("You have won", share == Some(1.0)));
        ends.push(
            Measure::whether("You have lost", share == Some(0.0) && game.grade_at(0).is_none())
                .bad(),
        );
        Some(ends)
    }
}

/// Each measure of the first sample, averaged over all that have it.
fn means(samples: &[Vec<Measure>]) -> Vec<Estimate> {
    let estimate = |first: &Measure| {
        let all = samples.iter().flatten().filter(|it| it.label == first.label);
        let values: Vec<f32> = all.map(|it| it.value).collect();
        let count = values.len() as f32;
        let mut measure = first.clone();
        measure.value = values.iter().sum::<f32>() / count;
        let squares: f32 = values.iter().map(|value| (value - measure.value).powi(2)).sum();
        Estimate { measure, error: (squares / (count * (count - 1.0).max(1.0))).sqrt() }
    };
    samples[0].iter().map(estimate).collect()
}
