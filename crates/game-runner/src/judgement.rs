//! One judgement of a turn, of which a hint, a review, an analysis and a puzzle are four views.

use std::ops::Range;

use parlour_game_ai::analysis::{Decision, Equity};
use parlour_game_core::{PerPlayer, PlayerId};
use parlour_game_erased::{Certainty, Line, Precision, Worth};
use parlour_game_view::Measure;
use serde::{Deserialize, Serialize};

/// A slip gives away this share of what a mistake does, and a blunder this multiple.
pub const SLIP: f32 = 0.5;
const BLUNDER: f32 = 2.5;

/// Turns that differ by less than this share of a mistake are as good as each other, wherever their lines end.
const TELLING: f32 = 0.25;

/// Two means differ if they are this many standard errors apart.
const SIGNIFICANT: f32 = 2.0;

/// How bad a turn was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    /// It gave away a little, but more than the search's noise.
    Slip,
    /// It gave away a clear part of the chance to win.
    Mistake,
    /// It gave away much of it.
    Blunder,
}

impl Mistake {
    /// From the least to the worst.
    pub const ALL: [Self; 3] = [Self::Slip, Self::Mistake, Self::Blunder];

    /// "slip", "mistake" or "blunder".
    pub fn name(self) -> &'static str {
        ["slip", "mistake", "blunder"][self as usize]
    }

    /// What follows the move in a list.
    pub fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// A measure at the end of a line, or its mean over several.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// What was measured.
    pub measure: Measure,
    /// The standard error of the mean.
    pub error: f32,
}

/// A turn that could be played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// Its moves.
    pub turn: Vec<String>,
    /// For each player, their side's expected share of the win after it and before any luck, if the judge has an opinion.
    pub chances: Option<PerPlayer<f32>>,
    /// The expected final score of a graded game.
    pub score: Option<f32>,
    /// The mover's equity, in a game for stakes.
    #[serde(default)]
    pub equity: Option<Equity>,
    /// If its worth is proven: the most moves that the game then lasts, these included.
    pub proven_within: Option<u32>,
    /// The play that is expected after it, with imagined luck. There is none with secrets, or unless it was looked for.
    pub sequel: Vec<String>,
    /// Where that play leads.
    pub ends: Vec<Estimate>,
    /// Over how many lines those are averaged.
    pub samples: usize,
}

impl Candidate {
    /// The turn with its sequel.
    pub fn line(&self) -> Line<'_> {
        Line { turn: &self.turn, sequel: &self.sequel }
    }

    /// What `player`, who moves, goes by: the score of a graded game, the equity where wins differ, or else their side's chance.
    pub fn worth(&self, player: PlayerId) -> Option<Worth> {
        let equity =
            self.equity.as_ref().filter(|it| it.ways.len() > 1).map(|it| Worth::Equity(it.value));
        self.score
            .map(Worth::Score)
            .or(equity)
            .or(self.chances.map(|chances| Worth::Chance(chances[player])))
    }

    /// What is proven for `player`, if anything is.
    pub fn certainty(&self, player: PlayerId) -> Option<Certainty> {
        Some(Certainty::of(self.worth(player)?, self.proven_within?))
    }
}

/// An outcome of chance, and how lucky it was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    /// The number of moves before it.
    pub ply: usize,
    /// Whose it was.
    pub player: PlayerId,
    /// By how much it raised their equity.
    pub luck: f32,
}

/// The best few turns in a position. They are judged by what the mover knew, so luck is never a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The number of moves before it.
    pub ply: usize,
    /// Who moves.
    pub player: PlayerId,
    /// Best first. There is at least one.
    pub candidates: Vec<Candidate>,
    /// In a review, which of them was played.
    pub played: Option<usize>,
    /// What that gave away beyond doubt, as a multiple of the least that counts as a mistake.
    pub severity: f32,
    /// How much of a worth must be given away here for a mistake.
    pub(crate) mistake_size: f32,
    /// The work done.
    pub nodes: u64,
    /// What kind of choice it is, in a game for stakes.
    #[serde(default)]
    pub decision: Option<Decision>,
    /// In a review of such a game: the luck up to the next choice, and with the first choice also that before it.
    #[serde(default)]
    pub draws: Vec<Draw>,
}

impl Judgement {
    /// One that blames nothing yet.
    pub(crate) fn new(
        ply: usize,
        player: PlayerId,
        candidates: Vec<Candidate>,
        played: Option<usize>,
        mistake_size: f32,
        nodes: u64,
    ) -> Self {
        Self {
            ply,
            player,
            candidates,
            played,
            severity: 0.0,
            mistake_size,
            nodes,
            decision: None,
            draws: Vec::new(),
        }
    }

    /// The best turn.
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// The turn that was played, or else the best.
    pub fn chosen(&self) -> &Candidate {
        &self.candidates[self.played.unwrap_or(0)]
    }

    /// The plies of that turn.
    pub fn plies(&self) -> Range<usize> {
        self.ply..self.ply + self.chosen().turn.len()
    }

    /// Which candidate the one at `index` is compared with: the best with what was played or else with the next, and
    /// any other with the best.
    pub fn alternative_to(&self, index: usize) -> Option<usize> {
        let other = if index > 0 { 0 } else { self.played.unwrap_or(0).max(1) };
        (other < self.candidates.len()).then_some(other)
    }

    /// How many mistakes it is to play the candidate at `index` in place of the best.
    pub fn shortfall(&self, index: usize) -> f32 {
        let worth =
            |index: usize| self.candidates[index].worth(self.player).map_or(0.0, Worth::number);
        (worth(0) - worth(index)).max(0.0) / self.mistake_size
    }

    /// The measures in which the best line ends otherwise than that of the candidate at `index`, the best's first. There
    /// are none unless they help to explain why that is worse.
    pub fn differences(&self, index: usize) -> Vec<[&Measure; 2]> {
        let differs = |(best, other): &(&Estimate, &Estimate)| {
            let gap = (best.measure.value - other.measure.value).abs();
            best.measure.label == other.measure.label
                && gap > SIGNIFICANT * best.error.hypot(other.error)
                && best.measure.to_string() != other.measure.to_string()
        };
        let ends = self.best().ends.iter().zip(&self.candidates[index].ends).filter(differs);
        let (mut gains, costs): (Vec<_>, Vec<_>) = ends
            .map(|(best, other)| [&best.measure, &other.measure])
            .partition(|[best, other]| (best.value > other.value) == best.is_good);
        let is_telling = gains.len() >= costs.len() && self.shortfall(index) >= TELLING;
        gains.extend(costs);
        if is_telling { gains } else { Vec::new() }
    }

    /// How bad the turn that was played is, if it is bad.
    pub fn mistake(&self) -> Option<Mistake> {
        let least = [SLIP, 1.0, BLUNDER];
        Mistake::ALL.into_iter().rfind(|&grade| self.severity >= least[grade as usize])
    }

    /// Each player's chances after the best turn, and after the chosen one. They are 0 if the judge has no opinion.
    pub fn chances(&self, players: usize) -> [PerPlayer<f32>; 2] {
        [self.best(), self.chosen()].map(|it| it.chances.unwrap_or(PerPlayer::new(players, 0.0)))
    }

    /// What the mover could have had, and what they chose.
    pub fn worths(&self) -> [Worth; 2] {
        [self.best(), self.chosen()].map(|it| it.worth(self.player).unwrap_or(Worth::Chance(0.0)))
    }

    /// The share of the win that the mover gave away.
    pub fn loss(&self) -> f32 {
        let chance = |it: &Candidate| it.chances.map_or(0.0, |chances| chances[self.player]);
        (chance(self.best()) - chance(self.chosen())).max(0.0)
    }

    /// The equity that the mover gave away, in a game for stakes.
    pub fn equity_loss(&self) -> Option<f32> {
        Some((self.best().equity.as_ref()?.value - self.chosen().equity.as_ref()?.value).max(0.0))
    }

    /// How finely its worths are written, wherever they are.
    pub fn precision(&self) -> Precision {
        match self.mistake() {
            Some(_) => Precision::of(self.worths()),
            None => Precision::of(self.candidates.iter().filter_map(|it| it.worth(self.player))),
        }
    }

    /// What the chosen turn gave away, in words: "14%".
    pub fn cost(&self) -> String {
        let [best, chosen] = self.worths();
        self.precision().gap(best, chosen)
    }
}
