//! An agent in a seat: it is shown only what its player has seen, and is not trusted.

use parlour_game_core::{Actor, Game, PlayerId, Rng, Timeline};

use crate::analysis::Analysis;
use crate::{Agent, Budget, Cancel, Choice, Failure, Turn, catch_crash};

/// The work spent on a move that has no alternative: enough for a rough value, at once.
const FORCED_MOVE_NODES: u64 = 32;

/// An agent with its budget and its own stream of random numbers.
pub struct Bot<G: Game> {
    agent: Box<dyn Agent<G>>,
    budget: Budget,
    rng: Rng,
}

impl<G: Game> Bot<G> {
    /// Seats `agent`.
    pub fn new(agent: Box<dyn Agent<G>>, budget: Budget, rng: Rng) -> Self {
        Self { agent, budget, rng }
    }

    /// Replaces its limits for one move.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Its limits for one move.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// A legal move for whoever acts now.
    pub fn choose(
        &mut self,
        game: &Timeline<G>,
        cancel: &Cancel,
    ) -> Result<Choice<G::Move>, Failure> {
        let moves = game.position().moves();
        let mut budget = Budget { cancel: cancel.clone(), ..self.budget.clone() };
        if moves.len() == 1 {
            budget.nodes = Some(budget.nodes.unwrap_or(u64::MAX).min(FORCED_MOVE_NODES));
        }
        self.choose_among(game, &moves, &budget)
    }

    /// The best of the legal `moves` within `budget`, for whoever acts now.
    pub fn choose_among(
        &mut self,
        game: &Timeline<G>,
        moves: &[G::Move],
        budget: &Budget,
    ) -> Result<Choice<G::Move>, Failure> {
        let player = game.actor().player().filter(|_| !moves.is_empty());
        let player = player.ok_or(Failure::NobodyToMove)?;
        let turn = Turn { player, seen: &game.seen_by(Some(player)), moves, budget };
        let choice = catch_crash(|| self.agent.choose(&turn, &mut self.rng))?;
        if moves.contains(&choice.mv) {
            Ok(choice)
        } else {
            Err(Failure::IllegalMove(format!("{:?}", choice.mv)))
        }
    }

    /// The agent's [analysis](Agent::analyse) for whoever acts now, if it gives one.
    pub fn analyse(
        &mut self,
        game: &Timeline<G>,
        played: &[G::Move],
        budget: &Budget,
    ) -> Result<Option<Analysis<G::Move>>, Failure> {
        let player = game.actor().player().ok_or(Failure::NobodyToMove)?;
        let turn = Turn {
            player,
            seen: &game.seen_by(Some(player)),
            moves: &game.position().moves(),
            budget,
        };
        catch_crash(|| self.agent.analyse(&turn, played))
    }

    /// The agent's measure of the [luck](Agent::luck) of the move after `ply` others, if chance made it in the open.
    pub fn luck(
        &mut self,
        game: &Timeline<G>,
        ply: usize,
    ) -> Result<Option<(PlayerId, f32)>, Failure> {
        let is_drawn = !G::HAS_SECRETS
            && game.actor_at(ply) == Actor::Chance
            && game.conceder_at(ply).is_none();
        let outcome = game.moves().get(ply).filter(|_| is_drawn);
        catch_crash(|| self.agent.luck(game.position_at(ply), *outcome?))
    }
}
