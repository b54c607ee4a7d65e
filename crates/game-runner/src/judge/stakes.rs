//! Judging a game for stakes, whose computer player values all the candidates at once and measures luck.

use std::ops::Range;

use parlour_game_ai::Failure;
use parlour_game_ai::analysis::{Analysis, ValuedTurn};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Worth};

use super::Judge;
use crate::{Candidate, Draw, Judgement};

impl Judge<'_> {
    /// An `analysis` for `player` as a judgement, once its turns are found to be legal.
    pub(super) fn adopt(
        &mut self,
        player: PlayerId,
        analysis: Analysis<String>,
        played: Option<Vec<String>>,
    ) -> Result<Judgement, Failure> {
        let Analysis { turns, decision, nodes } = analysis;
        let ends = turns.iter().map(|it| self.end_of(&it.moves)).collect::<Result<Vec<_>, _>>()?;
        let candidate = |ValuedTurn { moves, payoffs, equity }| Candidate {
            turn: moves,
            chances: Some(payoffs),
            equity: Some(equity),
            ..Candidate::default()
        };
        let mut candidates: Vec<_> = turns.into_iter().map(candidate).collect();
        let is_sound = candidates.iter().all(|it| !it.turn.is_empty());
        let worth = candidates.first().and_then(|it| it.worth(player)).filter(|_| is_sound);
        let mistake_size = match worth.ok_or(Failure::NoOpinion)? {
            Worth::Equity(_) => decision.mistake,
            worth => self.mistake(worth),
        };
        let played = played.map(|turn| {
            let end = self.end_of(&turn)?;
            let index = ends.iter().position(|&it| it == end).ok_or(Failure::NoOpinion)?;
            candidates[index].turn = turn;
            Ok::<_, Failure>(index)
        });
        let judgement = Judgement::new(
            self.game.ply(),
            player,
            candidates,
            played.transpose()?,
            mistake_size,
            nodes,
        );
        Ok(Judgement { decision: Some(decision), ..judgement })
    }

    /// The luck that a review tells with the turn in `plies`.
    pub(super) fn draws_around(
        &mut self,
        game: &dyn AnyGame,
        plies: Range<usize>,
    ) -> Result<Vec<Draw>, Failure> {
        let next_choice =
            |ply| game.turns().choices_from(ply, self.unit).next().unwrap_or(game.ply());
        let start = if next_choice(0) == plies.start { 0 } else { plies.end };
        let mut draws = Vec::new();
        for ply in start..next_choice(plies.end) {
            draws.extend(self.computer.luck(game, ply)?.map(|(player, luck)| Draw {
                ply,
                player,
                luck,
            }));
        }
        Ok(draws)
    }
}
