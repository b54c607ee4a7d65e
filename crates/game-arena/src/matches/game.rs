//! One game of a match, and what is remembered of it.

use std::hash::BuildHasher;
use std::time::Duration;

use parlour_game_ai::{Cancel, Failure};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Computer};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::Cutoff;

/// A move overruns when it takes twice its time and this much more. The slack is for
/// a machine that is busy with something else.
const OVERRUN_SLACK: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum FaultKind {
    Crash,
    IllegalMove,
    Overrun,
    Hang,
}

/// Why a player lost other than by play.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Fault {
    pub(super) kind: FaultKind,
    pub(super) cause: String,
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        let kind = match failure {
            Failure::IllegalMove(_) => FaultKind::IllegalMove,
            Failure::EngineHung(_) => FaultKind::Hang,
            _ => FaultKind::Crash,
        };
        Self { kind, cause: failure.to_string() }
    }
}

/// How one seat's game went.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct SeatRecord {
    pub(super) payoff: f32,
    /// The moves that it answered, and the time that they took.
    pub(super) moves: u32,
    pub(super) microseconds: u64,
    pub(super) fault: Option<Fault>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Played {
    /// Its place in the match, from 0.
    pub(super) index: usize,
    pub(super) is_draw: bool,
    /// Whether it has no result, and is scored as a draw only for want of one.
    #[serde(skip)]
    pub(super) is_broken_off: bool,
    /// The moves by players, and the legal moves summed over them.
    pub(super) moves: u32,
    pub(super) choices: u64,
    pub(super) seats: Vec<SeatRecord>,
    /// The final score of a graded game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) score: Option<f32>,
    /// The entrant in each seat.
    #[serde(skip)]
    pub(super) entrants: Vec<usize>,
    /// The same for games in which the same entrants made the same moves.
    #[serde(skip)]
    pub(super) identity: u64,
}

impl Played {
    /// Fills in what is not stored.
    pub(super) fn identify(&mut self, entrants: Vec<usize>, moves: &[String]) {
        self.identity = foldhash::quality::FixedState::default().hash_one((&entrants, moves));
        self.entrants = entrants;
    }

    pub(super) fn record_of(&self, entrant: usize) -> &SeatRecord {
        &self.seats[self.entrants.iter().position(|&it| it == entrant).expect("each has a seat")]
    }

    /// The first of two entrants' 0 for a loss, 1 for a draw or 2 for a win.
    pub(super) fn half_points(&self) -> usize {
        (1.0 + self.record_of(0).payoff - self.record_of(1).payoff).round() as usize
    }
}

/// Plays `game` to its end. A player who is at fault resigns it, but a program that cannot be
/// started is a mistake in the match, and an error.
pub(super) fn play(
    game: &mut dyn AnyGame,
    mut computers: Vec<Box<dyn Computer>>,
    entrants: Vec<usize>,
    index: usize,
) -> Result<Played, Failure> {
    let seats = computers.iter().map(|_| SeatRecord::default()).collect();
    let mut played = Played { index, seats, ..Played::default() };
    let unready = PlayerId::all(computers.len())
        .find_map(|seat| Some((seat, computers[seat.index()].prepare(game).err()?)));
    let forfeit = match unready {
        Some((_, missing @ Failure::EngineMissing(_))) => return Err(missing),
        Some((seat, failure)) => Some((seat, failure.into())),
        None => play_moves(game, &mut computers, &mut played).err(),
    };
    if let Some((seat, fault)) = forfeit
        && game.resign(seat).is_ok()
    {
        played.seats[seat.index()].fault = Some(fault);
    }
    let outcome = game.outcome().unwrap_or(game.sides().draw());
    played.is_broken_off = game.outcome().is_none();
    played.is_draw = outcome.is_draw() && !played.is_broken_off;
    played.score = game.grade_at(game.ply());
    played.identify(entrants, &game.moves_from(0));
    for (seat, &payoff) in played.seats.iter_mut().zip(outcome.payoffs().values()) {
        seat.payoff = payoff;
    }
    Ok(played)
}

fn play_moves(
    game: &mut dyn AnyGame,
    computers: &mut [Box<dyn Computer>],
    played: &mut Played,
) -> Result<(), (PlayerId, Fault)> {
    let mut cutoff = Cutoff::default();
    while let Some(mover) = cutoff.next_mover(game) {
        played.moves += 1;
        played.choices += game.position_at(game.ply()).count_moves() as u64;
        play_move(game, &mut *computers[mover.index()], &mut played.seats[mover.index()])
            .map_err(|fault| (mover, fault))?;
    }
    Ok(())
}

fn play_move(
    game: &mut dyn AnyGame,
    computer: &mut dyn Computer,
    record: &mut SeatRecord,
) -> Result<(), Fault> {
    let started = Instant::now();
    let choice = computer.choose(game, &Cancel::default())?;
    let taken = started.elapsed();
    record.moves += 1;
    record.microseconds += taken.as_micros() as u64;
    if let Some(time) = computer.budget().time.filter(|&time| taken > time * 2 + OVERRUN_SLACK) {
        let cause =
            format!("it took {} ms for a move of {} ms", taken.as_millis(), time.as_millis());
        return Err(Fault { kind: FaultKind::Overrun, cause });
    }
    game.play(&choice.mv)
        .map_err(|refusal| Fault { kind: FaultKind::IllegalMove, cause: refusal.to_string() })
}
