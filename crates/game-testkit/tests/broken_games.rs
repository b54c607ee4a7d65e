//! Each check can fail: one small game, broken in one way at a time.

use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU8, Ordering};

use parlour_game_ai::{Agent, Ais, Choice, Turn};
use parlour_game_core::{
    About, Actor, Game, Outcome, PerPlayer, PlayerId, Refusal, Rng, Seen, Setup,
};
use parlour_game_erased::Entry;
use parlour_game_testkit::{Breach, Kit, weights};
use parlour_game_view::{
    Advice, Button, Context, Diagram, Figures, Hover, Lesson, Panel, Scene, View,
};

const SOUND: u8 = 0;
const PANICS: u8 = 1;
const REFUSES_LEGAL: u8 = 2;
const ACCEPTS_ILLEGAL: u8 = 3;
const AMBIGUOUS: u8 = 4;
const MISREADS: u8 = 5;
const ENDLESS: u8 = 6;
const STUCK: u8 = 7;
const WEIGHTLESS: u8 = 8;
const HASHES_MORE: u8 = 9;
const STARTS_DIFFERENTLY: u8 = 10;
const SHOWS_SECRET: u8 = 11;
const TELLS_SECRET: u8 = 12;
const DEALS_WRONG: u8 = 13;
const DEALS_NOTHING: u8 = 14;
const UNDECLARED: u8 = 15;
const UNREACHABLE: u8 = 16;
const HIDES_NOTHING: u8 = 17;
const REMEMBERS: u8 = 18;
const LOOKS_NUMBERED: u8 = 19;
const MISCOUNTS: u8 = 20;
const BAD_HOVER: u8 = 21;
const BAD_ADVICE: u8 = 22;
const BAD_COVER: u8 = 23;
const BAD_LESSON: u8 = 24;
const BAD_SEQUEL: u8 = 25;
const BAD_FIGURES: u8 = 26;

thread_local! {
    /// As a parameter of the type, each fault would compile the whole kit anew.
    static FAULT: Cell<u8> = const { Cell::new(SOUND) };
    /// The secret of the position that was last shown to anyone, for a player that peeks.
    static LEAKED: Cell<u8> = const { Cell::new(0) };
}

fn fault() -> u8 {
    FAULT.get()
}

/// Chance hides a number from 1 to 3. The players add 1 or 2 to a total until it reaches 6,
/// and that and the hidden number decide who wins.
#[derive(Clone, Debug)]
struct Race<const SECRETS: bool> {
    is_dealt: bool,
    secret: Option<u8>,
    total: u8,
    /// It has no bearing on the game.
    turns: u8,
    mover: PlayerId,
}

impl<const SECRETS: bool> PartialEq for Race<SECRETS> {
    fn eq(&self, other: &Self) -> bool {
        (self.is_dealt, self.secret, self.total, self.mover)
            == (other.is_dealt, other.secret, other.total, other.mover)
    }
}

impl<const SECRETS: bool> Eq for Race<SECRETS> {}

impl<const SECRETS: bool> Hash for Race<SECRETS> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.total, if fault() == HASHES_MORE { self.turns } else { 0 }).hash(state);
    }
}

impl<const SECRETS: bool> Game for Race<SECRETS> {
    type Move = u8;

    const HAS_SECRETS: bool = SECRETS;

    fn about() -> About {
        About::new("race", "Race")
    }

    fn start(_: &Setup) -> Self {
        static STARTS: AtomicU8 = AtomicU8::new(0);
        let mover = if fault() == STARTS_DIFFERENTLY {
            STARTS.fetch_add(1, Ordering::Relaxed) % 2
        } else {
            0
        };
        Self {
            is_dealt: false,
            secret: None,
            total: 0,
            turns: 0,
            mover: PlayerId::new(mover.into()),
        }
    }

    fn actor(&self) -> Actor {
        match self.total {
            _ if !self.is_dealt => Actor::Chance,
            6.. => Actor::Nobody,
            _ => Actor::Player(self.mover),
        }
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        match self.actor() {
            Actor::Chance => moves.extend(1..=3),
            Actor::Player(_) if fault() != STUCK || self.total != 3 => moves.extend(1..=2),
            _ => {}
        }
    }

    fn count_moves(&self, _: &mut Vec<u8>) -> usize {
        self.moves().len() + usize::from(fault() == MISCOUNTS)
    }

    fn apply(&mut self, mv: u8) {
        static LAST_TOTAL: AtomicU8 = AtomicU8::new(0);
        assert!(fault() != PANICS || self.total != 2, "on purpose");
        if !std::mem::replace(&mut self.is_dealt, true) {
            self.secret = Some(mv);
            return;
        }
        let is_after_undo = fault() == REMEMBERS
            && LAST_TOTAL.swap(self.total, Ordering::Relaxed) > self.total
            && self.total > 0;
        self.total = if fault() == ENDLESS { 0 } else { self.total + mv + u8::from(is_after_undo) };
        (self.turns, self.mover) = (self.turns.wrapping_add(1), self.mover.next(2));
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.total >= 6).then(|| {
            Outcome::win(PlayerId::new(usize::from(self.total + self.secret.unwrap_or(0)) % 2), 2)
        })
    }

    fn notation(&self, mv: u8) -> String {
        match fault() {
            AMBIGUOUS => "add".into(),
            LOOKS_NUMBERED => format!("{mv}.5"),
            _ => mv.to_string(),
        }
    }

    fn parse(&self, text: &str) -> Result<u8, Refusal> {
        text.trim_end_matches(".5")
            .parse()
            .map(|mv: u8| if fault() == MISREADS { 1 } else { mv })
            .map_err(Refusal::new)
    }

    fn check(&self, mv: u8) -> Result<(), Refusal> {
        let is_legal = fault() == ACCEPTS_ILLEGAL
            || self.moves().contains(&mv) && (fault() != REFUSES_LEGAL || self.total != 1);
        if is_legal { Ok(()) } else { Err(Refusal::new("no")) }
    }

    fn chance_weight(&self, mv: u8) -> u32 {
        u32::from(fault() != WEIGHTLESS || mv != 3)
    }

    fn seen_by(&self, _: Option<PlayerId>) -> Self {
        self.secret.inspect(|&secret| LEAKED.set(secret));
        Self {
            secret: self
                .secret
                .filter(|_| matches!(fault(), SHOWS_SECRET | HIDES_NOTHING | BAD_SEQUEL)),
            ..self.clone()
        }
    }

    fn conceal(&self, _: u8, _: Option<PlayerId>, _: &Self) -> Option<String> {
        (!self.is_dealt && !matches!(fault(), TELLS_SECRET | HIDES_NOTHING | BAD_SEQUEL))
            .then(|| "?".into())
    }

    fn deal(seen: &Seen<Self>, rng: &mut Rng) -> Self {
        let seen = seen.position();
        let secret = seen.secret.or(rng.pick(&[1, 2, 3])).filter(|_| fault() != DEALS_NOTHING);
        Self { secret, total: if fault() == DEALS_WRONG { 0 } else { seen.total }, ..seen.clone() }
    }
}

#[derive(Clone, Default, PartialEq)]
struct Buttons<const SECRETS: bool>;

impl<const SECRETS: bool> View for Buttons<SECRETS> {
    type Game = Race<SECRETS>;
    type Entity = u8;

    fn scene(&self, _: &Context<'_, Race<SECRETS>>) -> Scene<u8> {
        Scene::new()
    }

    fn panel(&self, _: &Context<'_, Race<SECRETS>>) -> Panel<u8> {
        Panel::new().controls([
            Button::new(1, 1),
            Button::new(2, 2).unless((fault() == UNREACHABLE).then_some("broken")),
        ])
    }

    fn hover(&self, _: &Context<'_, Self::Game>, _: Self::Entity) -> Hover<Self::Entity> {
        assert!(fault() != BAD_HOVER, "on purpose");
        Hover::new()
    }

    fn advice(cx: &Context<'_, Self::Game>, _: &[u8]) -> Advice<Self::Entity> {
        assert!(fault() != BAD_ADVICE, "on purpose");
        assert!(fault() != BAD_SEQUEL || cx.sequel.is_empty(), "at a sequel");
        Advice::because("adds")
    }

    const HAS_FIGURES: bool = true;

    fn figures(cx: &Context<'_, Self::Game>) -> Figures<Self::Entity> {
        assert!(fault() != BAD_FIGURES || cx.hint.is_empty(), "at a hint");
        Figures::new(Panel::new(), Scene::new())
    }

    fn cover() -> Diagram<Self::Entity> {
        Diagram::after(if fault() == BAD_COVER { "nonsense" } else { "" })
    }

    fn lessons() -> Vec<Lesson<Self::Entity>> {
        assert!(fault() != BAD_LESSON, "on purpose");
        Vec::new()
    }

    fn click(&mut self, _: &Context<'_, Race<SECRETS>>, mv: u8) -> Vec<u8> {
        vec![mv]
    }
}

#[track_caller]
fn breach(fault: u8, expected: &str) -> Breach {
    FAULT.set(fault);
    let result = match fault {
        UNDECLARED | BAD_SEQUEL => Kit::default().check::<Buttons<false>>(),
        _ => Kit::default().check::<Buttons<true>>(),
    };
    let breach = result.unwrap_err();
    assert!(breach.problem.contains(expected), "{breach}");
    breach
}

parlour_game_testkit::conformance!(Buttons<true>);

#[test]
fn a_breach_comes_with_the_shortest_move_list_that_shows_it() {
    let breach = breach(PANICS, "the game panicked: on purpose");
    assert_eq!((breach.moves.len(), &*breach.moves[1]), (2, "2"));
    assert!(breach.to_string().contains("with: show race --players 2 --moves \""));
}

#[test]
fn legal_moves_must_be_accepted_and_others_refused() {
    breach(MISCOUNTS, "count_moves says 4, not 3");
    breach(REFUSES_LEGAL, "check refuses the legal move");
    breach(ACCEPTS_ILLEGAL, "check accepts 3");
}

#[test]
fn notation_must_be_unambiguous_and_read_back() {
    breach(AMBIGUOUS, "both written \"add\"");
    breach(MISREADS, "reads back as Ok(1)");
    breach(LOOKS_NUMBERED, "own move list is refused");
}

#[test]
fn games_must_end() {
    assert!(breach(ENDLESS, "does not end").moves.len() <= 20);
    breach(STUCK, "there are 0 legal moves");
}

#[test]
fn chance_weights_must_be_positive() {
    breach(WEIGHTLESS, "its weight is 0");
}

#[test]
fn equal_positions_must_hash_alike() {
    breach(HASHES_MORE, "hashes differently");
}

#[test]
fn loading_and_undo_must_restore_the_position() {
    assert!(breach(STARTS_DIFFERENTLY, "saving and loading").moves.is_empty());
    breach(REMEMBERS, "after undo");
}

#[test]
fn neither_the_position_nor_the_history_may_leak() {
    breach(SHOWS_SECRET, "the position leaks");
    breach(TELLS_SECRET, "the history leaks");
    breach(UNDECLARED, "HAS_SECRETS is false");
    breach(HIDES_NOTHING, "never hides anything");
}

#[test]
fn a_deal_must_be_whole_and_look_the_same() {
    breach(DEALS_WRONG, "does not look like what they have seen");
    breach(DEALS_NOTHING, "leaves blank");
}

#[test]
fn a_computer_player_must_not_depend_on_what_it_may_not_see() {
    struct Peeker;

    impl Agent<Race<true>> for Peeker {
        fn choose(&mut self, _: &Turn<'_, Race<true>>, _: &mut Rng) -> Choice<u8> {
            Choice::new(1).worth(PerPlayer::new(2, f32::from(LEAKED.get()) / 8.0))
        }
    }

    let check = |ais| weights::check::<Buttons<true>>(Some(Entry::new::<Buttons<true>>(ais)));
    assert_eq!(check(Ais::default()), Ok(()));
    let problem = check(Ais::default().also("peeker", || Peeker)).unwrap_err();
    assert!(problem.contains("peeker depends on more than player"), "{problem}");
}

#[test]
fn every_legal_move_must_be_reachable_in_the_view() {
    breach(UNREACHABLE, "lead to the legal moves [\"2\"]");
}

#[test]
fn what_explains_the_game_must_not_panic() {
    breach(BAD_HOVER, "Race crashed in its hover: on purpose");
    breach(BAD_ADVICE, "Race crashed in its advice: on purpose");
    breach(BAD_COVER, "Race crashed in its cover: a diagram of Race is wrong");
    breach(BAD_SEQUEL, "Race crashed in its advice: at a sequel");
    breach(BAD_FIGURES, "Race crashed in its figures: at a hint");
    breach(BAD_LESSON, "Race crashed in its lessons: on purpose");
}
