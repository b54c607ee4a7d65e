//! A game that a later release has corrected, and given one more option.

use parlour_game_arena::{Match, MatchFolder};
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_erased::AnyGame;
use parlour_game_host::prelude::*;
use parlour_game_runner::{Autosave, Runner, sequel};

/// Players take stones in turn, and the last to take wins. Release 2 adds the option `most`,
/// where two had been the most. Release 3 corrects the pile from five stones to seven.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stones<const RELEASE: u32> {
    left: u8,
    most: u8,
    mover: PlayerId,
}

impl<const RELEASE: u32> Game for Stones<RELEASE> {
    type Move = u8;

    fn about() -> About {
        About::new("stones", "Stones").rules_version(if RELEASE < 3 { 1 } else { 2 })
    }

    fn options() -> Vec<GameOption> {
        let most = GameOption::number("most", 2..=3, 3).formerly("2");
        if RELEASE < 2 { Vec::new() } else { vec![most] }
    }

    fn start(setup: &Setup) -> Self {
        let most = if RELEASE < 2 { 2 } else { setup.number("most") as u8 };
        Self { left: if setup.rules_version() < 2 { 5 } else { 7 }, most, mover: PlayerId::FIRST }
    }

    fn actor(&self) -> Actor {
        if self.left == 0 { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        moves.extend(1..=self.left.min(self.most));
    }

    fn apply(&mut self, taken: u8) {
        self.left -= taken;
        self.mover = self.mover.next(2);
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then(|| Outcome::win(self.mover.next(2), 2))
    }

    fn notation(&self, taken: u8) -> String {
        taken.to_string()
    }
}

fn start<const RELEASE: u32>(settings: &[(&str, &str)]) -> Box<dyn AnyGame> {
    let setup = Setup::of::<Stones<RELEASE>>(2, settings).unwrap();
    Entry::from_rules::<Stones<RELEASE>>().start(setup, 1)
}

fn saved_by<const RELEASE: u32>(moves: &str) -> SavedGame {
    let mut game = start::<RELEASE>(&[]);
    game.play_list(moves).unwrap();
    SavedGame::from_json(&game.saved(&Details::unnamed(2)).to_json()).unwrap()
}

#[test]
fn an_older_save_keeps_its_rules_and_the_value_that_it_was_played_with() {
    let position = |saved: SavedGame| {
        let Stones { left, most, .. } = *saved.replay::<Stones<3>>().unwrap().position();
        (left, most)
    };
    assert_eq!(position(saved_by::<1>("1")), (4, 2));
    assert_eq!(position(saved_by::<2>("1")), (4, 3));
    assert_eq!(position(saved_by::<3>("1")), (6, 3));
}

#[test]
fn a_rematch_has_todays_rules_and_a_branch_keeps_the_old() {
    let saved = saved_by::<1>("2 2 1");
    let game = Entry::from_rules::<Stones<3>>().open(&saved).unwrap();
    let finished = Runner::new(game, saved.details(), Autosave::Never);
    let rematch = sequel::rematch(&finished, None).unwrap();
    assert_eq!((rematch.saved().rules_version, rematch.game().setup().number("most")), (2, 2));
    assert_eq!(sequel::branch(&finished).saved().rules_version, 1);
}

#[test]
fn a_match_folder_from_before_an_option_goes_on_at_its_former_value_alone() {
    let play = |folder: &tempfile::TempDir, start: Box<dyn AnyGame>, games| {
        let plan = Match::new(vec!["random".parse().unwrap(); 2], games);
        let report = plan.play_in(&MatchFolder::new(folder.path()), &*start, &|_| {});
        report.map(|report| report.games).map_err(|error| error.to_string())
    };
    let [older, newer] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    assert_eq!(play(&older, start::<1>(&[]), 2), Ok(2));
    assert_eq!(play(&older, start::<2>(&[("most", "2")]), 4), Ok(4));
    assert!(play(&older, start::<2>(&[]), 4).unwrap_err().ends_with("gives no option most"));
    assert_eq!(play(&newer, start::<2>(&[]), 2), Ok(2));
    let refusal = play(&newer, start::<2>(&[("most", "2")]), 2).unwrap_err();
    assert!(refusal.ends_with("its option most is \"3\""), "{refusal}");
}
