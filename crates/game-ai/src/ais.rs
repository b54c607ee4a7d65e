//! The computer players that a game offers, by name.

use std::time::Duration;

use parlour_game_core::{Game, Rng};

use crate::{Agent, Bot, Budget, Plain, Random, TreeSearch};

/// How many levels there are. The last is `strong`.
pub const LEVELS: usize = 8;

/// The time for a move of a player that is given no other limit.
pub const USUAL_TIME: Duration = Duration::from_secs(1);

/// The work that `strong` may do at each level below the last, unless a game has its own levels.
const USUAL_LEVEL_NODES: [u64; LEVELS - 1] = [10, 30, 100, 300, 1000, 4000, 16_000];

type NewAgent<G> = Box<dyn Fn() -> Box<dyn Agent<G>> + Send + Sync>;

/// An agent held to a fixed amount of work, so that it plays alike on every machine.
pub struct Level<G: Game> {
    agent: Box<dyn Agent<G>>,
    nodes: u64,
}

impl<G: Game> Level<G> {
    /// `agent`, with `nodes` of work for each move.
    pub fn new(agent: impl Agent<G> + 'static, nodes: u64) -> Self {
        Self { agent: Box::new(agent), nodes }
    }
}

/// A game's computer players. By default `strong` is `mcts`, and there is no `classic`.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// # use parlour_game_ai::*;
/// let ais = Ais::<Nim>::default().levels(|level| Level::new(TreeSearch::new(Plain::default()), 1 << level));
/// assert_eq!(ais.bot("level3", Rng::new(0)).unwrap().budget().nodes, Some(8));
/// ```
pub struct Ais<G: Game> {
    classic: Option<NewAgent<G>>,
    strong: NewAgent<G>,
    others: Vec<(&'static str, NewAgent<G>)>,
    levels: Option<fn(usize) -> Level<G>>,
}

impl<G: Game> Default for Ais<G> {
    fn default() -> Self {
        Self { classic: None, strong: Box::new(mcts), others: Vec::new(), levels: None }
    }
}

impl<G: Game> Ais<G> {
    /// Adds the game's rule-of-thumb player.
    pub fn classic<A: Agent<G> + 'static>(self, new: fn() -> A) -> Self {
        Self { classic: Some(Box::new(move || Box::new(new()))), ..self }
    }

    /// Replaces `strong`.
    pub fn strong<A: Agent<G> + 'static>(self, new: fn() -> A) -> Self {
        Self { strong: Box::new(move || Box::new(new())), ..self }
    }

    /// Adds a player of the game's own, whose `name` is in lower case.
    pub fn also<A: Agent<G> + 'static>(
        mut self,
        name: &'static str,
        new: impl Fn() -> A + Send + Sync + 'static,
    ) -> Self {
        self.others.push((name, Box::new(move || Box::new(new()))));
        self
    }

    /// Replaces levels 1 to 7, which are otherwise `strong` with little work.
    pub fn levels(self, level: fn(usize) -> Level<G>) -> Self {
        Self { levels: Some(level), ..self }
    }

    /// Every name that [`bot`](Self::bot) accepts.
    pub fn names(&self) -> Vec<String> {
        let classic = self.classic.as_ref().map(|_| "classic");
        let named = ["random"].into_iter().chain(classic).chain(["mcts", "strong"]);
        let levels = (1..=LEVELS).map(|level| format!("level{level}"));
        let others = self.others.iter().map(|&(name, _)| name.into());
        named.map(String::from).chain(levels).chain(others).collect()
    }

    /// The player called `name` with its usual budget, if there is one, ready for one game with
    /// `rng` as its randomness.
    pub fn bot(&self, name: &str, rng: Rng) -> Option<Bot<G>> {
        let timed = |agent| (agent, Budget::time(USUAL_TIME));
        let level = (1..=LEVELS).find(|level| name == format!("level{level}"));
        let (agent, usual) = match (name, level, &self.classic) {
            ("random", ..) => timed(Box::new(Random) as Box<dyn Agent<G>>),
            ("classic", _, Some(classic)) => timed(classic()),
            ("mcts", ..) => timed(mcts()),
            ("strong", ..) | (_, Some(LEVELS), _) => timed((self.strong)()),
            (_, Some(level), _) => {
                let Level { agent, nodes } = self.level(level);
                (agent, Budget::nodes(nodes))
            }
            (name, ..) if let Some((_, new)) = self.others.iter().find(|other| other.0 == name) => {
                timed(new())
            }
            _ => return None,
        };
        Some(Bot::new(agent, usual, rng))
    }

    fn level(&self, level: usize) -> Level<G> {
        match self.levels {
            Some(own) => own(level),
            None => Level { agent: (self.strong)(), nodes: USUAL_LEVEL_NODES[level - 1] },
        }
    }
}

fn mcts<G: Game>() -> Box<dyn Agent<G>> {
    Box::new(TreeSearch::new(Plain::default()))
}
