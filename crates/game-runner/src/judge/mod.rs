//! Finding the best few turns of a position, and what each is worth.
//!
//! One search names the candidates. The best move of a search is overestimated, so each then gets a search of its own.
//! A computer player that can analyse does both at once.

mod stakes;

use parlour_game_ai::{Budget, Cancel, Failure};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Computer, Suggestion, Unit, Worth};

use crate::coach::{finish_turn, play_all, share_of};
use crate::judgement::SLIP;
use crate::{Candidate, Judgement, lines};

/// How many turns are named, besides the one that was played.
const CANDIDATES: usize = 3;

/// The shares of the budget for naming them, for each further search within a turn, and for valuing one.
const NAMING: f64 = 0.6;
const FINISHING: f64 = 0.1;
const VALUING: f64 = 0.2;

/// A suspect turn and its betters are valued again with each of these shares, until the verdict stands.
const DEEPER: [f64; 2] = [1.0, 4.0];

/// A hint has this multiple of the budget for a turn of a review.
pub const HINT_FACTOR: u32 = 5;

/// A hint that is in doubt values its candidates again with this share.
const SECOND_THOUGHTS: f64 = 0.8;

/// A turn is suspect if it seems to give away this share of a slip.
const SUSPECT: f32 = 0.8;

/// Turns that differ by less than this share of a mistake count as equal, and the search's favourite comes first.
const TIE: f32 = 0.1;

/// In a graded game, a mistake gives away this multiple of the score's standard deviation.
const MISTAKE_IN_SPREADS: f32 = 0.5;

/// A computer player that judges the turns of one game.
pub struct Judge<'a> {
    computer: &'a mut dyn Computer,
    /// The game up to the position that is judged. It grows with a review, so that no turn costs a copy of the history.
    game: Box<dyn AnyGame>,
    pub(crate) budget: Budget,
    unit: Unit,
    /// The points that are a mistake, if the game is graded.
    mistake_points: Option<f32>,
    /// What the latest search that named candidates chose.
    favourite: Option<Suggestion>,
    nodes: u64,
}

impl<'a> Judge<'a> {
    /// A judge for the position of `game`. The budget of `computer` is about that of one judgement.
    pub fn new(
        computer: &'a mut dyn Computer,
        game: &dyn AnyGame,
        unit: Unit,
        cancel: &Cancel,
    ) -> Self {
        let mut budget = computer.budget().clone();
        budget.cancel = cancel.clone();
        // Scores are whole numbers, so a spread below 1 would make too much of a trifle.
        let spread = game.grade_at(0).map(|_| game.searches().score_spread().max(1.0));
        let mistake_points = spread.map(|spread| MISTAKE_IN_SPREADS * spread);
        Self {
            computer,
            game: game.duplicate_at(game.ply()),
            budget,
            unit,
            mistake_points,
            favourite: None,
            nodes: 0,
        }
    }

    /// Turns to another position.
    pub(crate) fn look_at(&mut self, game: Box<dyn AnyGame>) {
        self.game = game;
    }

    /// The best turns for whoever acts, with their lines.
    pub fn advise(&mut self) -> Result<Judgement, Failure> {
        let mut judgement = self.rank(None)?;
        if self.is_in_doubt(&judgement) {
            judgement.candidates.iter_mut().try_for_each(|it| self.value(it, SECOND_THOUGHTS))?;
            sort(&mut judgement);
        }
        lines::follow(
            self.computer,
            &*self.game,
            judgement.candidates.iter_mut().collect(),
            &self.budget,
        );
        Ok(judgement)
    }

    /// Whether the search that named the candidates and those that valued them disagree.
    fn is_in_doubt(&self, judgement: &Judgement) -> bool {
        let (best, player) = (judgement.best(), judgement.player);
        let Some((named, valued)) = self.favourite.as_ref().zip(best.worth(player)) else {
            return false;
        };
        let change = named.worth(player).map_or(0.0, |it| (it.number() - valued.number()).abs());
        let is_open = judgement.candidates.len() > 1 && best.proven_within.is_none();
        is_open && (named.mv != best.turn[0] || change >= SUSPECT * SLIP * judgement.mistake_size)
    }

    /// Judges what was played after `ply` moves of `game`, which is the one that the judge was made for.
    pub fn review(&mut self, game: &dyn AnyGame, ply: usize) -> Result<Judgement, Failure> {
        game.actor_at(ply).player().filter(|_| ply < game.ply()).ok_or(Failure::NobodyToMove)?;
        self.game.cut_at(ply.min(self.game.ply()));
        for mv in game.moves_in(self.game.ply()..ply) {
            self.game.replay(&mv).map_err(|_| Failure::IllegalMove(mv))?;
        }
        let mut judgement =
            self.rank(Some(game.moves_in(game.turns().judged_from(ply, self.unit))))?;
        judgement.best().chances.ok_or(Failure::NoOpinion)?;
        if judgement.decision.is_some() {
            judgement.severity = judgement.shortfall(judgement.played.unwrap_or(0));
        } else {
            judgement.severity = self.severity_beyond_doubt(&mut judgement)?;
        }
        judgement.draws = self.draws_around(game, judgement.plies())?;
        Ok(judgement)
    }

    /// What the turn that was played gives away. If that seems much, it and its betters are valued again.
    fn severity_beyond_doubt(&mut self, judgement: &mut Judgement) -> Result<f32, Failure> {
        let shortfall = |judgement: &Judgement| judgement.shortfall(judgement.played.unwrap_or(0));
        let (mut severity, mut noise) = (shortfall(judgement), 0.0);
        let is_open = judgement.best().proven_within.or(judgement.chosen().proven_within).is_none();
        if is_open && severity >= SUSPECT * SLIP && self.would_hint(&judgement.chosen().turn)? {
            return Ok(0.0);
        }
        for share in DEEPER {
            let is_proven =
                [judgement.best(), judgement.chosen()].iter().all(|it| it.proven_within.is_some());
            if severity < SUSPECT * SLIP || is_proven {
                noise *= f32::from(!is_proven);
                break;
            }
            let played = judgement.played.unwrap_or(0);
            for candidate in &mut judgement.candidates[..=played] {
                self.value(candidate, share)?;
            }
            sort(judgement);
            let earlier = std::mem::replace(&mut severity, shortfall(judgement));
            noise = (severity - earlier).abs();
            if severity.min(earlier) - noise >= 1.0 {
                break;
            }
        }
        // A whole mistake stands, however far the last search has moved it.
        if severity < 1.0 {
            severity = (severity - noise).max(0.0);
        }
        // With secrets a value rests on guesses about the others, which no deeper search puts right.
        if severity < 1.0 && self.game.has_secrets() {
            severity *= SLIP;
        }
        Ok(severity)
    }

    /// Whether a search as long as a hint's chooses `turn`. Where it does, the shorter ones cannot overrule it.
    fn would_hint(&mut self, turn: &[String]) -> Result<bool, Failure> {
        let budget = share_of(&self.budget, f64::from(HINT_FACTOR) * NAMING);
        let mut own = vec![self.computer.choose_among(&*self.game, &[], &budget)?.mv];
        if self.unit == Unit::Turn && own[0] == turn[0] {
            finish_turn(self.computer, &mut *self.game, &mut own, &share_of(&budget, 0.5))?;
        }
        Ok(own == turn)
    }

    /// Adds the lines that show why the turn just [reviewed](Self::review) is a mistake, if it is one.
    pub fn show_lines(&mut self, judgement: &mut Judgement) {
        if judgement.mistake().is_some() {
            let played = judgement.played;
            let all = judgement.candidates.iter_mut().enumerate();
            let both =
                all.filter(|&(index, _)| index == 0 || Some(index) == played).map(|(_, it)| it);
            lines::follow(self.computer, &*self.game, both.collect(), &share_of(&self.budget, 3.0));
        }
    }

    /// How much of such a `worth` must be given away for a mistake.
    fn mistake(&self, worth: Worth) -> f32 {
        // With more sides each has less to lose: a mistake is 10% with two, and 7% with four.
        let usual = 0.04 + 0.12 / self.game.sides().count().max(2) as f32;
        match worth {
            Worth::Score(_) => self.mistake_points.unwrap_or(1.0),
            Worth::Chance(_) | Worth::Equity(_) => {
                self.game.searches().mistake_of_a_turn(self.game.ply()).unwrap_or(usual)
            }
        }
    }

    /// The candidates with their values, among them the turn that was `played`.
    pub(crate) fn rank(&mut self, played: Option<Vec<String>>) -> Result<Judgement, Failure> {
        let player: PlayerId = self.game.actor().player().ok_or(Failure::NobodyToMove)?;
        self.favourite = None;
        let analysis = self.computer.analyse(
            &*self.game,
            played.as_deref().unwrap_or_default(),
            &self.budget,
        )?;
        if let Some(analysis) = analysis {
            return self.adopt(player, analysis, played);
        }
        let mut named = self.name_turns()?;
        let played = played.map(|turn| {
            // The same position by other moves is the same turn.
            let end = self.end_of(&turn)?;
            let index = named.iter().position(|it| it.1 == end).unwrap_or(named.len());
            named.splice(index..named.len().min(index + 1), [(turn, end)]);
            Ok::<_, Failure>(index)
        });
        let played = played.transpose()?;
        let mut candidates: Vec<_> =
            named.into_iter().map(|(turn, _)| Candidate { turn, ..Candidate::default() }).collect();
        candidates.iter_mut().try_for_each(|candidate| self.value(candidate, VALUING))?;
        let mistake_size = candidates[0].worth(player).map_or(1.0, |worth| self.mistake(worth));
        let nodes = std::mem::take(&mut self.nodes);
        let mut judgement =
            Judgement::new(self.game.ply(), player, candidates, played, mistake_size, nodes);
        sort(&mut judgement);
        Ok(judgement)
    }

    /// The search's favourite turn and its runners-up, each with the key of the position that it leads to.
    fn name_turns(&mut self) -> Result<Vec<(Vec<String>, u64)>, Failure> {
        let mut untried = self.game.position().legal_moves();
        let mut named: Vec<(Vec<String>, u64)> = Vec::new();
        for search in 0..2 * CANDIDATES {
            let budget = share_of(
                &self.budget,
                if search == 0 && untried.len() > 1 { NAMING } else { FINISHING },
            );
            let among = if search == 0 { &[] } else { &untried[..] };
            let choice = self.computer.choose_among(&*self.game, among, &budget)?;
            self.nodes += choice.nodes;
            if search == 0 {
                self.favourite = Some(choice.clone());
            }
            for mut turn in [vec![choice.mv]].into_iter().chain(choice.runners_up) {
                untried.retain(|mv| *mv != turn[0]);
                match self.unit {
                    Unit::Move => turn.truncate(1),
                    Unit::Turn => {
                        let share = if named.is_empty() { NAMING / 2.0 } else { FINISHING };
                        finish_turn(
                            self.computer,
                            &mut *self.game,
                            &mut turn,
                            &share_of(&self.budget, share),
                        )?
                    }
                }
                let end = self.end_of(&turn)?;
                if named.iter().all(|it| it.1 != end) {
                    named.push((turn, end));
                }
                if named.len() == CANDIDATES || choice.chances.is_none() {
                    return Ok(named);
                }
            }
            if untried.is_empty() {
                break;
            }
        }
        Ok(named)
    }

    fn end_of(&mut self, turn: &[String]) -> Result<u64, Failure> {
        let ply = self.game.ply();
        let key = play_all(&mut *self.game, turn).map(|()| self.game.position().key());
        self.game.cut_at(ply);
        key
    }

    /// A turn is worth what its last move is, once the others are made.
    fn value(&mut self, candidate: &mut Candidate, share: f64) -> Result<(), Failure> {
        let (ply, (first, last)) =
            (self.game.ply(), candidate.turn.split_at(candidate.turn.len() - 1));
        let budget = share_of(&self.budget, share);
        let found = play_all(&mut *self.game, first)
            .and_then(|()| self.computer.choose_among(&*self.game, last, &budget));
        self.game.cut_at(ply);
        let found = found?;
        self.nodes += found.nodes;
        candidate.proven_within =
            found.proven_within.map(|moves| moves + first.len() as u32 * moves.min(1));
        (candidate.chances, candidate.score) = (found.chances, found.score);
        Ok(())
    }
}

/// Puts the best first. In a decided game the favourite makes progress, where a fraction of a percent would not.
fn sort(judgement: &mut Judgement) {
    let Judgement { player, candidates, played, mistake_size, .. } = judgement;
    let played_turn = played.map(|index| candidates[index].turn.clone());
    let worth = |it: &Candidate| it.worth(*player).map_or(0.0, Worth::number);
    let favourite = candidates[0].clone();
    let tie = TIE * *mistake_size;
    for other in candidates.iter_mut().filter(|it| it.proven_within.is_none()) {
        if (0.0..tie).contains(&(worth(other) - worth(&favourite))) {
            (other.chances, other.score) = (favourite.chances, favourite.score);
        }
    }
    candidates.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    *played = played_turn.and_then(|turn| candidates.iter().position(|it| it.turn == turn));
}
