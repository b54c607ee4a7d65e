//! What a review teaches: accuracy, the costliest decisions and the turning points.

use std::ops::Range;

use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Worth};

use crate::{Draw, Judgement, Mistake};

/// A turn's accuracy falls by this power of e for each mistake that it gives away: to 60% for one.
const ACCURACY_DECAY: f32 = 0.5;

/// With a chance this near to 0 or 1 the game is decided, and a turn that loses nothing earns no credit.
const DECIDED: f32 = 0.02;

/// The least swing of luck, as a share of the win, that is a turning point.
const LUCKY_SWING: f32 = 0.08;

fn was_open(turn: &Judgement) -> bool {
    match turn.worths()[0] {
        Worth::Chance(best) => turn.mistake().is_some() || (DECIDED..1.0 - DECIDED).contains(&best),
        Worth::Score(_) => true,
        Worth::Equity(_) => {
            turn.mistake().is_some() || turn.decision.as_ref().is_some_and(|it| !it.is_trivial)
        }
    }
}

/// How near to the best `player` played while the game was open, from 0 to 1. It is the harmonic mean of
/// their turns' accuracies and the plain one, averaged, so that one blunder is not lost among many turns.
pub fn accuracy(turns: &[Judgement], player: PlayerId) -> Option<f32> {
    let own = || turns.iter().filter(move |turn| turn.player == player);
    let has_open = own().any(was_open);
    let counted = own().filter(|turn| was_open(turn) || !has_open);
    let each: Vec<f32> =
        counted.map(|turn| (-ACCURACY_DECAY * turn.severity).exp().max(0.1)).collect();
    let mean = |of: fn(f32) -> f32| each.iter().copied().map(of).sum::<f32>() / each.len() as f32;
    (!each.is_empty()).then(|| (mean(|it| it) + mean(f32::recip).recip()) / 2.0)
}

/// Up to `count` of the turns that gave most away, among those of the players who `matter`, in the order made.
pub fn costliest(
    turns: &[Judgement],
    count: usize,
    matter: impl Fn(PlayerId) -> bool,
) -> Vec<&Judgement> {
    let mut worst: Vec<_> =
        turns.iter().filter(|it| it.mistake().is_some() && matter(it.player)).collect();
    worst.sort_by(|a, b| b.severity.total_cmp(&a.severity));
    worst.truncate(count);
    worst.sort_by_key(|turn| turn.ply);
    worst
}

/// A moment at which the chances swung.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint<'a> {
    /// The turn, or the moves between two turns if it was luck.
    pub plies: Range<usize>,
    /// The mistake, unless it was luck.
    pub mistake: Option<&'a Judgement>,
    /// Who made the mistake, or had the luck.
    pub player: PlayerId,
    /// By how much their side's chance of winning, or their equity, changed.
    pub swing: Worth,
}

/// Up to `count` of the largest swings by luck, or by a mistake of a player who `counts`, in order.
pub fn turning_points<'a>(
    game: &dyn AnyGame,
    turns: &'a [Judgement],
    count: usize,
    counts: impl Fn(PlayerId) -> bool,
) -> Vec<TurningPoint<'a>> {
    let mistakes =
        turns.iter().filter(|it| it.mistake() >= Some(Mistake::Mistake) && counts(it.player));
    let mistakes = mistakes.map(|turn| TurningPoint {
        plies: turn.plies(),
        mistake: Some(turn),
        player: turn.player,
        swing: match (turn.worths()[0], turn.equity_loss()) {
            (Worth::Equity(_), Some(loss)) => Worth::Equity(-loss),
            _ => Worth::Chance(-turn.loss()),
        },
    });
    let luck = |[one, next]: &[Judgement; 2]| {
        let plies = one.plies().end..next.ply;
        let ([_, before], [after, _]) = (one.chances(game.players()), next.chances(game.players()));
        let gains = PlayerId::all(game.players()).map(|it| (it, after[it] - before[it]));
        let (player, swing) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_luck = !game.has_secrets() && game.turns().is_luck_in(plies.clone());
        (is_luck && swing >= LUCKY_SWING).then_some(TurningPoint {
            plies,
            mistake: None,
            player,
            swing: Worth::Chance(swing),
        })
    };
    // Equity runs from -1 to 1, which is twice as far as a chance does.
    let joker = |&Draw { ply, player, luck }: &Draw| {
        (luck.abs() >= 2.0 * LUCKY_SWING).then_some(TurningPoint {
            plies: ply..ply + 1,
            mistake: None,
            player,
            swing: Worth::Equity(luck),
        })
    };
    let mut points: Vec<_> = mistakes.collect();
    match turns.first().map(|turn| turn.worths()[0]) {
        Some(Worth::Equity(_)) => {
            points.extend(turns.iter().flat_map(|it| &it.draws).filter_map(joker))
        }
        _ => points.extend(turns.array_windows().filter_map(luck)),
    }
    points.sort_by(|a, b| b.swing.number().abs().total_cmp(&a.swing.number().abs()));
    points.truncate(count);
    points.sort_by_key(|point| point.plies.start);
    points
}
