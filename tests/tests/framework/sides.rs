//! Partners and graded results, from the rules to the review.

use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{Certainty, Worth};
use parlour_game_runner::Mistake;
use parlour_tests::{Harvest, Relay, open_list};

use crate::coaching::judged;
use crate::{game, suggestion};

mod relay {
    parlour_game_testkit::conformance!(parlour_game_view::TextView<parlour_tests::Relay>);
}

#[test]
fn partners_win_and_resign_together() {
    let won = open_list("# game=relay\n2 2 2 2 2 2 2 2").unwrap();
    assert_eq!(
        won.presentation().headline(8, &Names::default()).unwrap(),
        "Player 2 and Player 4 win"
    );
    let mut resigned = game::<Relay>("1");
    resigned.resign(PlayerId::new(3)).unwrap();
    assert_eq!(resigned.outcome().unwrap().payoffs().values(), [0.5, 0.0, 0.5, 0.0]);
}

#[test]
fn a_game_saved_before_its_sides_were_declared_still_opens() {
    let mut saved = SavedGame::of(&game::<Relay>("2 2 2 2 2 2 2 2"), &Details::unnamed(4));
    saved.result.as_mut().unwrap().winners = vec![4];
    assert_eq!(saved.replay::<Relay>().unwrap().outcome().unwrap().winners().len(), 2);
    saved.result.as_mut().unwrap().winners = vec![1];
    assert!(saved.replay::<Relay>().is_err());
}

#[test]
fn a_sides_certain_win_is_the_whole_win() {
    let best = suggestion("# game=relay", "strong:nodes=5000", 1);
    assert_eq!((&*best.mv, best.chances.unwrap().values()), ("1", &[1.0, 0.0, 1.0, 0.0][..]));
    assert_eq!(best.certainty(PlayerId::new(2)), Some(Certainty::Win(11)));
}

#[test]
fn a_solitaire_is_searched_and_reviewed_by_its_score() {
    let best = suggestion("# game=harvest", "strong:nodes=500", 1);
    assert_eq!(best.certainty(PlayerId::FIRST), Some(Certainty::Score(27.0)));

    let list = "# game=harvest\nright right right right right right";
    let played = open_list(list).unwrap();
    assert_eq!(played.presentation().headline(6, &Names::default()).unwrap(), "Final score: 13");
    let [second, third] = [1, 2].map(|ply| judged(list, Some(ply), "level7"));
    assert!(second.mistake() <= Some(Mistake::Slip) && third.mistake() == Some(Mistake::Mistake));
    assert_eq!(third.worths(), [27.0, 21.0].map(Worth::Score));
}

#[test]
fn a_solitaire_that_is_broken_off_is_not_won() {
    let outcome = game::<Harvest>("left").sides().draw();
    assert_eq!((outcome.payoffs().values(), outcome.is_draw()), (&[0.0][..], false));
}
