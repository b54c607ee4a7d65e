//! Training plays a long game to its end.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use parlour_game_ai::{Agent, Ais, Budget, Choice, Training, Turn};
use parlour_game_core::{About, Actor, Game, Outcome, PlayerId, Rng, Setup};

const LENGTH: u16 = 5000;

/// Two players take turns to step. The second takes the last step, and wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Marathon(u16);

impl Game for Marathon {
    type Move = ();

    fn about() -> About {
        About::new("marathon", "Marathon")
    }

    fn start(_: &Setup) -> Self {
        Self(0)
    }

    fn actor(&self) -> Actor {
        let mover = PlayerId::new(usize::from(self.0 % 2));
        if self.0 == LENGTH { Actor::Nobody } else { Actor::Player(mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<()>) {
        moves.extend((self.0 < LENGTH).then_some(()));
    }

    fn apply(&mut self, (): ()) {
        self.0 += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.0 == LENGTH).then(|| Outcome::win(PlayerId::new(1), 2))
    }

    fn notation(&self, (): ()) -> String {
        "step".into()
    }
}

#[test]
fn a_duel_does_not_break_off_a_game_of_ordinary_length() {
    static HAS_FINISHED: AtomicBool = AtomicBool::new(false);
    struct Runner;
    impl Agent<Marathon> for Runner {
        fn choose(&mut self, turn: &Turn<'_, Marathon>, _: &mut Rng) -> Choice<()> {
            HAS_FINISHED.fetch_or(turn.seen.position().0 == LENGTH - 1, Relaxed);
            Choice::new(())
        }
    }
    let training = Training::by(|game: &Marathon, out| out.add(&game.0), |_, (), _| {});
    let trainee = Ais::default().untrained(|| Runner).trained_with(training, &[]).trainee(None);
    assert_eq!(trainee.unwrap().play_pair([None, None], &Budget::nodes(1), 0), Ok(0.5));
    assert!(HAS_FINISHED.load(Relaxed));
}
