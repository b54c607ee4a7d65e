//! The history of one game: the door through which every move enters.

use std::collections::HashMap;
use std::sync::Arc;

use crate::seen::History;
use crate::{Actor, Game, Outcome, PlayerId, Refusal, Rng, Seen, SeenMove, Setup, Sides};

/// The most moves that one game may have, chance included.
pub const MAX_MOVES: usize = 100_000;

/// What is known of a position from the moves that led to it.
#[derive(Clone, Copy, Debug)]
struct Counts {
    /// How many times chance has moved.
    draws: u64,
    /// How many times the position has occurred, in a game that counts.
    occurrences: u32,
    /// Who conceded, if that is what led to it.
    conceder: Option<PlayerId>,
}

/// What only the timeline needs of the history.
#[derive(Clone, Debug)]
struct Records<G: Game> {
    moves: Vec<G::Move>,
    counts: Vec<Counts>,
    /// Every position, counted, in a game that draws by repetition.
    occurrences_of: HashMap<G, u32>,
}

/// A game in progress. It checks each move, records it, and can take it back.
///
/// A *ply* counts moves from the start, chance included. Moves that were taken back are
/// kept for [`redo`](Self::redo) until a different move is played.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// let mut game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// game.play_list("1 2")?;
/// assert!(game.play(3).is_err());
/// game.undo();
/// assert_eq!(game.position().stones, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline<G: Game> {
    setup: Setup,
    sides: Sides,
    seed: u64,
    /// Both are shared with clones until either changes, so that looking at a position takes no
    /// longer in a long game.
    history: Arc<History<G>>,
    records: Arc<Records<G>>,
    ply: usize,
    /// Who resigned after the last move.
    resigned: Option<PlayerId>,
}

impl<G: Game> Timeline<G> {
    /// A new game. Every draw of chance follows from `seed`.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let written =
            |text| G::read_position(text, &setup).expect("its own set-up has read this position");
        let start = setup.position().map_or_else(|| G::start(&setup), written);
        Self::from_position(start, setup, seed)
    }

    /// A game that goes on from `start` and has no past, so it cannot be saved. This is not promised.
    #[doc(hidden)]
    pub fn from_position(start: G, setup: Setup, seed: u64) -> Self {
        let mut timeline = Self {
            sides: Sides::of(&start, setup.players()),
            setup,
            seed,
            history: Arc::new(History { positions: Vec::new(), moves: Vec::new() }),
            records: Arc::new(Records {
                moves: Vec::new(),
                counts: Vec::new(),
                occurrences_of: HashMap::new(),
            }),
            ply: 0,
            resigned: None,
        };
        timeline.push_position(start, 0, None);
        timeline
    }

    /// How the game was set up.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who wins and loses together.
    pub fn sides(&self) -> Sides {
        self.sides
    }

    /// The seed of the game's luck.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Changes the luck to come.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// The number of moves played.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The number of moves played, and taken back but not yet replaced.
    pub fn recorded(&self) -> usize {
        self.records.moves.len()
    }

    /// The moves played.
    pub fn moves(&self) -> &[G::Move] {
        &self.records.moves[..self.ply]
    }

    /// The current position, secrets included.
    pub fn position(&self) -> &G {
        self.position_at(self.ply)
    }

    /// The position after `ply` moves, secrets included.
    ///
    /// # Panics
    /// If `ply` is beyond [`recorded`](Self::recorded).
    pub fn position_at(&self, ply: usize) -> &G {
        &self.history.positions[ply]
    }

    /// Who acts now. Unlike the position, the timeline knows of resignation and repetition.
    pub fn actor(&self) -> Actor {
        self.actor_at(self.ply)
    }

    /// Who acts after `ply` moves.
    pub fn actor_at(&self, ply: usize) -> Actor {
        match self.outcome_at(ply) {
            Some(_) => Actor::Nobody,
            None => self.position_at(ply).actor(),
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.ply)
    }

    /// How the game stood after `ply` moves, if it had ended.
    pub fn outcome_at(&self, ply: usize) -> Option<Outcome> {
        match self.resigned {
            Some(loser) if ply == self.recorded() => Some(self.sides.forfeit(loser)),
            _ if self.is_repetition_at(ply) => Some(self.sides.draw()),
            _ => self.position_at(ply).outcome().map(|outcome| self.sides.settle(outcome)),
        }
    }

    /// Whether the game was drawn by repetition after `ply` moves.
    pub fn is_repetition_at(&self, ply: usize) -> bool {
        G::REPETITIONS_TO_DRAW.is_some_and(|limit| self.records.counts[ply].occurrences >= limit)
    }

    /// Who resigned, if that is how the game ended.
    pub fn resigned(&self) -> Option<PlayerId> {
        self.resigned.filter(|_| self.ply == self.recorded())
    }

    /// Who conceded after `ply` moves, if the move there is a [concession](Game::concessions).
    pub fn conceder_at(&self, ply: usize) -> Option<PlayerId> {
        self.records.counts.get(ply + 1)?.conceder
    }

    /// Plays the legal move `mv`, or says why not.
    pub fn play(&mut self, mv: G::Move) -> Result<(), Refusal> {
        self.check_room()?;
        self.position().check(mv)?;
        self.push_move(mv, None);
        Ok(())
    }

    /// Plays what a record holds: a legal move, or a [concession](Game::concessions) that was accepted.
    pub fn replay(&mut self, mv: G::Move) -> Result<(), Refusal> {
        self.play(mv).or_else(|refusal| {
            self.check_room()?;
            let concedes =
                |&player: &_| self.position().concessions(player).iter().any(|it| it.0 == mv);
            let conceder = PlayerId::all(self.setup.players()).find(concedes).ok_or(refusal)?;
            self.push_move(mv, Some(conceder));
            Ok(())
        })
    }

    fn check_room(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        if self.ply == MAX_MOVES {
            return Err(Refusal::new(format!("a game may have at most {MAX_MOVES} moves")));
        }
        Ok(())
    }

    fn push_move(&mut self, mv: G::Move, conceder: Option<PlayerId>) {
        // Playing the move that was taken back keeps the rest to redo, but not a resignation.
        if self.records.moves.get(self.ply) == Some(&mv) {
            self.resigned = None;
        } else {
            self.forget_future();
            let (mut position, draws) = (self.position().clone(), self.draws());
            let draws = draws + u64::from(position.actor() == Actor::Chance);
            position.apply(mv);
            Arc::make_mut(&mut self.records).moves.push(mv);
            Arc::make_mut(&mut self.history).moves.push(SeenMove::Open(mv));
            self.push_position(position, draws, conceder);
        }
        self.ply += 1;
    }

    /// Lets chance move once, if it is to act. The nth draw depends only on the seed and n,
    /// so taking a move back cannot reroll it.
    pub fn draw_chance(&mut self) -> Option<G::Move> {
        if self.actor() != Actor::Chance {
            return None;
        }
        let (position, mut luck) = (self.position(), Rng::stream(self.seed, self.draws()));
        let mv = luck.pick_weighted(&position.moves(), |mv| position.chance_weight(mv))?;
        self.play(mv).ok().map(|()| mv)
    }

    /// Ends the game: the side of `player` loses, and the others share the win.
    pub fn resign(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.check_not_over()?;
        if player.index() >= self.setup.players() {
            return Err(Refusal::new(format!("there is no player {}", player.number())));
        }
        self.forget_future();
        self.resigned = Some(player);
        Ok(())
    }

    /// Takes back a resignation, or else one move. Returns whether there was any.
    pub fn undo(&mut self) -> bool {
        if self.resigned().is_some() {
            self.resigned = None;
            return true;
        }
        self.ply.checked_sub(1).is_some_and(|ply| self.go_to(ply))
    }

    /// Plays again one move that was taken back. Returns whether there was any.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.ply + 1)
    }

    /// Takes back or redoes moves until `ply` are played. Returns whether that many are recorded.
    pub fn go_to(&mut self, ply: usize) -> bool {
        let is_recorded = ply <= self.recorded();
        if is_recorded {
            self.ply = ply;
        }
        is_recorded
    }

    /// Like [`go_to`](Self::go_to), but whatever came later, a resignation too, is forgotten.
    pub fn cut_at(&mut self, ply: usize) {
        self.go_to(ply);
        self.forget_future();
    }

    /// The game as `viewer` knows it; `None` is an onlooker. The end reveals everything.
    pub fn seen_by(&self, viewer: Option<PlayerId>) -> Seen<G> {
        self.seen_at(self.ply, viewer)
    }

    /// The game as `viewer` knew it after `ply` moves.
    pub fn seen_at(&self, ply: usize, viewer: Option<PlayerId>) -> Seen<G> {
        let players = self.setup.players();
        if G::HAS_SECRETS && self.outcome_at(ply).is_none() {
            let positions = &self.history.positions[..=ply];
            return Seen::of_moves(positions, &self.records.moves[..ply], players, viewer);
        }
        Seen { viewer, players, history: self.history.clone(), ply }
    }

    fn draws(&self) -> u64 {
        self.records.counts[self.ply].draws
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Refusal> {
        match self.outcome() {
            Some(_) if self.is_repetition_at(self.ply) => {
                let times = self.records.counts[self.ply].occurrences;
                Err(Refusal::new(format!(
                    "the game is over: it was drawn by repetition, as a position occurred {times} times"
                )))
            }
            Some(_) => Err(Refusal::new("the game is over")),
            None => Ok(()),
        }
    }

    fn push_position(&mut self, position: G, draws: u64, conceder: Option<PlayerId>) {
        let (records, mut occurrences) = (Arc::make_mut(&mut self.records), 0);
        if G::REPETITIONS_TO_DRAW.is_some() {
            let count = records.occurrences_of.entry(position.clone()).or_default();
            *count += 1;
            occurrences = *count;
        }
        records.counts.push(Counts { draws, occurrences, conceder });
        Arc::make_mut(&mut self.history).positions.push(position);
    }

    fn forget_future(&mut self) {
        self.resigned = None;
        let (records, history) =
            (Arc::make_mut(&mut self.records), Arc::make_mut(&mut self.history));
        records.moves.truncate(self.ply);
        records.counts.truncate(self.ply + 1);
        history.moves.truncate(self.ply);
        for position in history.positions.drain(self.ply + 1..) {
            if let Some(count) = records.occurrences_of.get_mut(&position) {
                *count -= 1;
            }
        }
    }
}
