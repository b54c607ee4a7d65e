//! Reasons to come back: ratings, placings and puzzles.

use std::fs;

use egui::Event;
use parlour_tests::{Driver, saved_game};

use crate::{nearly_won, type_move};

#[test]
fn wins_raise_the_rating_until_it_suggests_the_next_level() {
    let mut driver = Driver::brisk();
    let mut wins = 0;
    while !driver.has("Try level 2") {
        driver.send(Event::Paste(nearly_won()));
        driver.click("Square a3");
        driver.wait_for("Your rating: * (+*)");
        wins += 1;
    }
    assert_eq!(wins, 3);
    driver.click("‹ Games");
    driver.click("Record");
    assert!(driver.has("Rating * after 3 games. Level 2 would be an even match."));
    assert!(driver.has("Plot of your rating in Quoridor"));
    driver.click("Close");
    driver.click("Play Quoridor");
    driver.click("Who sits in seat 2");
    driver.click("Level 7, *");
    driver.click("Seat level 2");
    driver.click("Start the game");
    assert!(driver.has("against Level 2"));
}

#[test]
fn a_game_with_a_hint_is_not_rated() {
    let mut driver = Driver::opening(&nearly_won());
    driver.click("Hint");
    driver.click("Square a3");
    driver.click("‹ Games");
    driver.click("Record");
    driver.wait_for("1 won, 0 lost");
    assert!(!driver.has("Rating *"));
}

#[test]
fn games_of_format_1_count_toward_the_rating_with_their_placings() {
    let mut game: serde_json::Value =
        serde_json::from_str(include_str!("../../fixtures/format-1/irish-gauge.json")).unwrap();
    let winner = game["result"]["winners"][0].as_u64().unwrap() as usize - 1;
    let person = usize::from(winner == 0);
    for (index, seat) in game["seats"].as_array_mut().unwrap().iter_mut().enumerate() {
        seat["ai"] = (index != person).then_some("level3").into();
    }
    (game["hints_used"], game["undo_used"]) = (false.into(), false.into());
    let driver = Driver::brisk();
    fs::create_dir(driver.home().join("games")).unwrap();
    fs::write(driver.home().join("games/old.json"), game.to_string()).unwrap();
    let mut driver = driver.relaunch();
    driver.click("Record");
    driver.wait_for("Rating * after 1 game. *");
    assert!(driver.has("0 won, 1 lost (1 × *d)"), "{:?}", driver.names("*lost*"));
}

/// Tries every column until one is right, and returns how many tries that took.
fn solve(driver: &mut Driver, columns: impl IntoIterator<Item = u8>) -> usize {
    for (column, tries) in columns.into_iter().zip(1..) {
        type_move(driver, &column.to_string());
        driver.wait_until("a verdict", |driver| !driver.has("Weighing that turn…"));
        if driver.has("Well found: *") {
            return tries;
        }
    }
    panic!("no column is right");
}

#[test]
fn puzzles_keep_a_streak_of_first_tries() {
    let mut driver = Driver::brisk();
    driver.click("Play Four in a Row");
    driver.click("Puzzles");
    driver.wait_for("One turn is clearly best here. Find it.");
    assert!(driver.has("Streak 0 · best 0"));

    // The position, once copied, tells the test the answer.
    let game = parlour_tests::open_list(&driver.copy()).unwrap();
    let mut judge = game.built_in_computer("level7", game.actor().player().unwrap()).unwrap();
    let best = judge.choose(&*game, &Default::default()).unwrap().mv.parse().unwrap();
    let streak = u32::from(solve(&mut driver, [best].into_iter().chain(1..=7)) == 1);
    assert!(driver.has(&format!("Streak {streak} · best {streak}")));

    driver.click("Next puzzle");
    driver.click("Show the answer");
    assert!(driver.has("The answer: drop a disc into column *"));
    let mut driver = driver.relaunch();
    driver.click("Record");
    assert!(driver.has(&format!("Puzzles: a streak of 0, and {streak} at best.")));
    assert!(driver.library().is_empty());
}

#[test]
fn a_game_with_secrets_has_no_puzzles() {
    let mut driver = Driver::brisk();
    driver.click("Play Liar's Dice");
    assert!(driver.has("Analyse") && !driver.has("Puzzles"));
}

#[test]
fn a_game_in_which_the_person_never_moved_is_not_offered_to_continue() {
    let driver = Driver::brisk();
    fs::create_dir(driver.home().join("games")).unwrap();
    for (name, moves) in [("untouched", "e2"), ("begun", "e2 e8")] {
        let game = saved_game("quoridor", &[], &["level1", "human"], moves);
        fs::write(driver.home().join(format!("games/{name}.json")), game).unwrap();
    }
    let mut driver = driver.relaunch();
    driver.wait_for("Continue");
    assert_eq!(driver.names("Resume *").len(), 1);
}
