//! The trait that a game's author writes.

use std::fmt::{self, Debug};
use std::hash::Hash;

use crate::{
    About, GameOption, Import, Names, Notation, Outcome, PerPlayer, PlayerId, Rng, Seen, Setup,
    Timeline,
};

/// Who makes the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    /// A player chooses it.
    Player(PlayerId),
    /// It is drawn at random, by [`Game::chance_weight`].
    Chance,
    /// The game is over.
    Nobody,
}

impl Actor {
    /// The player, if a player acts.
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::Chance | Self::Nobody => None,
        }
    }
}

/// Why a move is refused, as the end of a sentence: "it crosses the fence e3v".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    /// A refusal that gives `reason`.
    pub fn new(reason: impl fmt::Display) -> Self {
        Self(reason.to_string())
    }
}

/// A position of a game, and the rules that lead from it to the next.
///
/// A position is a plain value with no clock, generator or window inside. Only the first
/// seven methods must be written.
///
/// Two positions are equal, and hash alike, when play goes on from them in the same way. `Eq` and
/// `Hash` must therefore ignore caches and move counters that no rule reads, or repetitions and
/// transpositions are missed.
///
/// ```
/// use parlour_game_core::{About, Actor, Game, Outcome, PlayerId, Setup, Timeline};
///
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Nim { stones: u8, mover: PlayerId }
///
/// impl Game for Nim {
///     type Move = u8;
///     fn about() -> About { About::new("nim", "Nim") }
///     fn start(_: &Setup) -> Self { Nim { stones: 5, mover: PlayerId::FIRST } }
///     fn actor(&self) -> Actor {
///         if self.stones == 0 { Actor::Nobody } else { Actor::Player(self.mover) }
///     }
///     fn legal_moves(&self, moves: &mut Vec<u8>) { moves.extend(1..=self.stones.min(3)) }
///     fn apply(&mut self, take: u8) {
///         self.stones -= take;
///         self.mover = self.mover.next(2);
///     }
///     fn outcome(&self) -> Option<Outcome> {
///         (self.stones == 0).then(|| Outcome::win(self.mover.next(2), 2))
///     }
///     fn notation(&self, take: u8) -> String { take.to_string() }
/// }
///
/// let mut game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// game.play_list("1 3 1")?;
/// assert_eq!(game.outcome(), Some(Outcome::win(PlayerId::FIRST, 2)));
/// # Ok::<(), parlour_game_core::MoveError>(())
/// ```
pub trait Game: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// One decision of a player, or one outcome of chance.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// The game is drawn when a position occurs this many times.
    const REPETITIONS_TO_DRAW: Option<u32> = None;

    /// Whether players keep secrets. If so, write [`seen_by`](Self::seen_by),
    /// [`conceal`](Self::conceal) and [`deal`](Self::deal).
    const HAS_SECRETS: bool = false;

    /// Whether [`scores`](Self::scores) count against a player, in a game with opponents.
    const LOWEST_SCORE_WINS: bool = false;

    /// The extensions of the files that [`export`](Self::export) writes, in lower case: `["mat"]`.
    const EXPORTS: &'static [&'static str] = &[];

    /// The game's name and player counts.
    fn about() -> About;

    /// The first position.
    fn start(setup: &Setup) -> Self;

    /// Who makes the next move. It is [`Actor::Nobody`] exactly when there is an outcome.
    fn actor(&self) -> Actor;

    /// Adds every legal move, or every outcome of chance, to the empty list `moves`.
    /// There is at least one until the game is over, and then there are none.
    fn legal_moves(&self, moves: &mut Vec<Self::Move>);

    /// Plays a move that is known to be legal.
    fn apply(&mut self, mv: Self::Move);

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// How a move from this position is written. It holds no `;`, `#` or line end.
    fn notation(&self, mv: Self::Move) -> String;

    /// What can be set before the game starts, besides the number of players.
    fn options() -> Vec<GameOption> {
        Vec::new()
    }

    /// Reads a move, legal or not. `text` is in lower case, with single spaces between words.
    /// By default it is looked up among the legal moves.
    fn parse(&self, text: &str) -> Result<Self::Move, Refusal> {
        let found = self.moves().into_iter().find(|&mv| self.notation(mv).to_lowercase() == text);
        found.ok_or_else(|| not_among_the_legal(self))
    }

    /// Other ways in which people write this game's moves, where those look like its own.
    fn other_notations() -> Vec<Notation<Self>> {
        Vec::new()
    }

    /// A `list` of moves from this position, with the game's customary shorthand written out in its own
    /// notation. Every line keeps its number, and what cannot be read is left for the usual refusal.
    fn expand_shorthand(&self, _list: &str) -> Option<String> {
        None
    }

    /// The options that a `list` sets in the game's customary way, such as the length of a match.
    fn settings_in(_list: &str) -> Vec<(String, String)> {
        Vec::new()
    }

    /// This position on one line, as people share it, if it can be written. It holds no `;` or `#`. With
    /// this, write [`setup_in`](Self::setup_in) and [`read_position`](Self::read_position).
    fn write_position(&self) -> Option<String> {
        None
    }

    /// The number of players and the options that `text` calls for, if it is meant as a position at all.
    fn setup_in(_text: &str) -> Option<(usize, Vec<(String, String)>)> {
        None
    }

    /// Reads a position for `setup`, and refuses one that breaks the rules or is over.
    fn read_position(_text: &str, _setup: &Setup) -> Result<Self, Refusal> {
        Err(Refusal::new("this game has no written positions"))
    }

    /// Reads `text`, if it has the look of what another program writes for this game. A refusal begins with its line.
    fn import(_text: &str) -> Option<Result<Import<Self>, Refusal>> {
        None
    }

    /// The text of a file with one of the [extensions](Self::EXPORTS), or why such a file cannot hold `game`.
    fn export(_game: &Timeline<Self>, _names: &Names, _extension: &str) -> Result<String, Refusal> {
        Err(Refusal::new("this game writes no such file"))
    }

    /// How people write `turn`, where that is not one move after another: `24/13` for two steps. It holds
    /// legal moves of the player to act.
    fn turn_notation(&self, _turn: &[Self::Move]) -> Option<String> {
        None
    }

    /// Accepts the legal moves, and says which rule any other breaks.
    fn check(&self, mv: Self::Move) -> Result<(), Refusal> {
        if self.moves().contains(&mv) { Ok(()) } else { Err(not_among_the_legal(self)) }
    }

    /// In a match of several games, the ways in which `player` may offer to give up this one, each with
    /// its name: "a gammon, for 2 points". They are no legal moves, but one that the other side accepts
    /// is applied and written like a move, whoever was to act.
    fn concessions(&self, _player: PlayerId) -> Vec<(Self::Move, String)> {
        Vec::new()
    }

    /// Whether it is set up so that only a [concession](Self::concessions) ends it, as when people play for money.
    fn is_endless(&self) -> bool {
        false
    }

    /// How likely an outcome of chance is beside the others; at least 1.
    fn chance_weight(&self, _mv: Self::Move) -> u32 {
        1
    }

    /// A uniformly random legal move, or an outcome of chance by its weight. `scratch` is
    /// there to save allocating. Write this only if it can be much faster than listing the moves.
    ///
    /// # Panics
    /// If the game is over.
    #[inline]
    fn random_move(&self, rng: &mut Rng, scratch: &mut Vec<Self::Move>) -> Self::Move {
        scratch.clear();
        self.legal_moves(scratch);
        let mv = match self.actor() {
            Actor::Chance => rng.pick_weighted(scratch, |mv| self.chance_weight(mv)),
            _ => rng.pick(scratch),
        };
        mv.expect("a game that is not over has a legal move")
    }

    /// How many legal moves there are. `scratch` is there to save allocating. Write this only
    /// if it can be much faster than listing them.
    #[inline]
    fn count_moves(&self, scratch: &mut Vec<Self::Move>) -> usize {
        scratch.clear();
        self.legal_moves(scratch);
        scratch.len()
    }

    /// The legal moves as a new list, for code that is in no hurry.
    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.legal_moves(&mut moves);
        moves
    }

    /// The only legal move, where it is so empty that nobody should be asked to make it.
    fn formality(&self) -> Option<Self::Move> {
        None
    }

    /// Whether the player to act is partway through a turn of several moves.
    fn is_mid_turn(&self) -> bool {
        false
    }

    /// The name of the current phase, for scripts.
    fn phase_name(&self) -> &'static str {
        if self.actor() == Actor::Nobody { "over" } else { "play" }
    }

    /// Players with the same number are partners, who win and resign together. If all have the
    /// same, the game is cooperative. The number must not change during a game.
    fn side_of(&self, player: PlayerId) -> usize {
        player.index()
    }

    /// Each player's score, in a game that keeps one. A solitaire or cooperative game is graded by
    /// it, and then more is better.
    fn scores(&self) -> Option<PerPlayer<i32>> {
        None
    }

    /// The position as a JSON object, for scripts.
    fn to_json(&self) -> serde_json::Value {
        serde_json::json!({})
    }

    /// The position drawn for a terminal.
    fn to_text(&self, _names: &Names) -> String {
        format!("{self:#?}")
    }

    /// The log's words for `mv`, which led from this position to `after`; `None` to leave it
    /// out. Both positions are as the reader of the log saw them then. A concealed move is
    /// described only once it is revealed.
    fn describe(&self, mv: Self::Move, _after: &Self, names: &Names) -> Option<String> {
        Some(crate::seen::attribute(self.actor(), &self.notation(mv), names))
    }

    /// The log's words for a `turn` of several moves, which led from this position to `after`. Without
    /// them, the log joins the words of each move.
    fn describe_turn(&self, _turn: &[Self::Move], _after: &Self, _names: &Names) -> Option<String> {
        None
    }

    /// The same as a score sheet has it, together with the luck that led up to it: "Ann 53: 21/18 21/16". The log and
    /// reviews then have this in place of words.
    fn record_turn(&self, _turn: &[Self::Move], _after: &Self, _names: &Names) -> Option<String> {
        None
    }

    /// The log's words for a move from this position of which the reader knows only the [concealed](Self::conceal)
    /// `text`; `None` to leave it out.
    fn describe_secret(&self, text: &str, names: &Names) -> Option<String> {
        // A line for each card that others are dealt would tell nothing.
        (self.actor() != Actor::Chance).then(|| crate::seen::attribute(self.actor(), text, names))
    }

    /// This position with everything that `viewer` may not know blanked out. `None` is
    /// an onlooker. Whoever acts must still find their legal moves in what they see.
    fn seen_by(&self, _viewer: Option<PlayerId>) -> Self {
        self.clone()
    }

    /// What `viewer` reads in place of `mv`, played from this position, if it is still a
    /// secret at the later position `now`: `Some("roll ?")`.
    fn conceal(&self, _mv: Self::Move, _viewer: Option<PlayerId>, _now: &Self) -> Option<String> {
        None
    }

    /// A whole position, drawn at random from those that fit what the player to act has seen.
    fn deal(seen: &Seen<Self>, _rng: &mut Rng) -> Self {
        seen.position().clone()
    }
}

fn not_among_the_legal<G: Game>(position: &G) -> Refusal {
    const EXAMPLES: usize = 6;
    let legal = position.moves();
    let examples: Vec<String> =
        legal.iter().take(EXAMPLES).map(|&mv| position.notation(mv)).collect();
    Refusal::new(match legal.len() {
        0 => "the game is over".into(),
        1..=EXAMPLES => format!("it is not a legal move here; those are: {}", examples.join(", ")),
        _ => format!("it is not a legal move here; some are: {}", examples.join(", ")),
    })
}
