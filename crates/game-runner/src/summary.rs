//! What a review teaches: whole turns, accuracy, the costliest decisions and the turning points.

use std::ops::Range;

use parlour_game_core::{PerPlayer, PlayerId};
use parlour_game_erased::{AnyGame, Worth};

use crate::{Mistake, ReviewedMove};

/// A turn's accuracy falls by this power of e for each mistake that it gives away: to 60% for one.
const ACCURACY_DECAY: f32 = 0.5;

/// With a chance this near to 0 or 1 the game is decided, and a turn that loses nothing earns no credit.
const DECIDED: f32 = 0.02;

/// A smaller severity is within the judge's own noise.
const NOTICEABLE: f32 = 0.1;

/// The least swing of luck, as a share of the win, that is a turning point.
const LUCKY_SWING: f32 = 0.08;

/// The verdicts on the moves of one turn, together.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedTurn {
    /// Its moves.
    pub plies: Range<usize>,
    /// Who made it.
    pub player: PlayerId,
    /// How many verdicts the review has up to its end. Draws of chance do not count.
    pub verdicts: usize,
    /// Each player's chances if it had been played at its best from the start.
    pub chances_before: PerPlayer<f32>,
    /// Each player's chances after it, before any luck.
    pub chances: PerPlayer<f32>,
    /// What the mover could have had, what they got, and the difference.
    pub worths: [Worth; 3],
    /// What was given away, as a multiple of the least that counts as a mistake.
    pub severity: f32,
    /// A better turn, which mends its costliest move.
    pub better: Option<Vec<String>>,
}

impl ReviewedTurn {
    /// The turns to which `verdicts` belong.
    pub fn all(game: &dyn AnyGame, verdicts: &[ReviewedMove]) -> Vec<Self> {
        let is_same_turn = |one: &ReviewedMove, next: &ReviewedMove| {
            game.turns().around(one.ply).contains(&next.ply)
        };
        let mut count = 0;
        let turn = |moves: &[ReviewedMove]| {
            count += moves.len();
            Self::of(game, moves, count)
        };
        verdicts.chunk_by(is_same_turn).map(turn).collect()
    }

    fn of(game: &dyn AnyGame, moves: &[ReviewedMove], verdicts: usize) -> Self {
        let (first, last) = (&moves[0], &moves[moves.len() - 1]);
        let plies = game.turns().around(first.ply);
        let loss: f32 = moves.iter().map(|mv| mv.worths()[2].number()).sum();
        let worths = match last.worths()[1] {
            Worth::Chance(after) => {
                [(after + loss).min(1.0), after, loss.min(1.0 - after)].map(Worth::Chance)
            }
            Worth::Score(after) => [after + loss, after, loss].map(Worth::Score),
        };
        let costliest =
            moves.iter().max_by(|a, b| a.severity.total_cmp(&b.severity)).unwrap_or(first);
        let mended = |rest: &[String]| [&game.moves_in(plies.start..costliest.ply), rest].concat();
        Self {
            better: costliest.better.as_ref().map(|better| mended(&better.line)),
            player: first.player,
            verdicts,
            chances_before: first.chances_at_best(),
            chances: last.chances,
            worths,
            severity: moves.iter().map(|mv| mv.severity).sum(),
            plies,
        }
    }

    /// How bad it was, if it was bad.
    pub fn mistake(&self) -> Option<Mistake> {
        Mistake::of(self.severity)
    }

    /// Whether it gave away more than the judge's noise.
    pub fn is_costly(&self) -> bool {
        self.severity >= NOTICEABLE && self.better.is_some()
    }

    fn was_open(&self) -> bool {
        match self.worths[0] {
            Worth::Chance(best) => self.is_costly() || (DECIDED..1.0 - DECIDED).contains(&best),
            Worth::Score(_) => true,
        }
    }
}

/// How near to the best `player` played while the game was open, from 0 to 1. It is the harmonic mean of
/// their turns' accuracies and the plain one, averaged, so that one blunder is not lost among many turns.
pub fn accuracy(turns: &[ReviewedTurn], player: PlayerId) -> Option<f32> {
    let own = || turns.iter().filter(move |turn| turn.player == player);
    let has_open = own().any(ReviewedTurn::was_open);
    let counted = own().filter(|turn| turn.was_open() || !has_open);
    let each: Vec<f32> =
        counted.map(|turn| (-ACCURACY_DECAY * turn.severity).exp().max(0.1)).collect();
    let mean = |of: fn(f32) -> f32| each.iter().copied().map(of).sum::<f32>() / each.len() as f32;
    (!each.is_empty()).then(|| (mean(|it| it) + mean(f32::recip).recip()) / 2.0)
}

/// Up to `count` of the turns that gave most away, among those of the players who `matter`, in the order made.
pub fn costliest(
    turns: &[ReviewedTurn],
    count: usize,
    matter: impl Fn(PlayerId) -> bool,
) -> Vec<&ReviewedTurn> {
    let mut worst: Vec<_> = turns.iter().filter(|it| it.is_costly() && matter(it.player)).collect();
    worst.sort_by(|a, b| b.severity.total_cmp(&a.severity));
    worst.truncate(count);
    worst.sort_by_key(|turn| turn.plies.start);
    worst
}

/// A moment at which the chances swung.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The turn, or the moves between two turns if it was luck.
    pub plies: Range<usize>,
    /// Whether it was luck, and not a mistake.
    pub is_luck: bool,
    /// Who made the mistake, or gained most by the luck.
    pub player: PlayerId,
    /// What that did to their side's chance of winning.
    pub swing: f32,
}

/// Up to `count` of the largest swings by anyone's mistake or by luck, in order.
pub fn turning_points(
    game: &dyn AnyGame,
    turns: &[ReviewedTurn],
    count: usize,
) -> Vec<TurningPoint> {
    let mistake = |turn: &ReviewedTurn| {
        let Worth::Chance(loss) = turn.mistake().map(|_| turn.worths[2])? else { return None };
        Some(TurningPoint {
            plies: turn.plies.clone(),
            is_luck: false,
            player: turn.player,
            swing: -loss,
        })
    };
    let luck = |[one, next]: &[ReviewedTurn; 2]| {
        let plies = one.plies.end..next.plies.start;
        let gains =
            PlayerId::all(game.players()).map(|it| (it, next.chances_before[it] - one.chances[it]));
        let (player, swing) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_luck = !game.has_secrets() && game.turns().is_luck_in(plies.clone());
        (is_luck && swing >= LUCKY_SWING).then_some(TurningPoint { plies, is_luck, player, swing })
    };
    let mut points: Vec<_> =
        turns.iter().filter_map(mistake).chain(turns.array_windows().filter_map(luck)).collect();
    points.sort_by(|a, b| b.swing.abs().total_cmp(&a.swing.abs()));
    points.truncate(count);
    points.sort_by_key(|point| point.plies.start);
    points
}
