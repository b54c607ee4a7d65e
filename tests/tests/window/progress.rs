//! Reasons to come back: ratings, placings and puzzles.

use std::fs;

use parlour_tests::{Driver, saved_game};

use crate::{type_move, with_library};

#[test]
fn a_game_with_a_hint_is_not_rated() {
    let game = saved_game("four-in-a-row", &[], &["human", "level1"], "1 2 1 2 1 3");
    let mut driver = with_library(&[&game]);
    driver.click("Resume *");
    driver.click("Hint");
    driver.click("Column 1, row 3: *");
    driver.click("‹ Games");
    driver.click("Record");
    driver.wait_for("1 won, 0 lost");
    assert!(!driver.has("Rating *"));
}

#[test]
fn games_of_format_1_count_in_the_record_with_their_placings() {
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
    assert!(driver.has("0 won, 1 lost (1 × *d)"), "{:?}", driver.names("*lost*"));
}

fn latest_puzzle(driver: &mut Driver) -> serde_json::Value {
    driver.settle();
    let settings = fs::read_to_string(driver.home().join("settings.json")).unwrap();
    serde_json::from_str::<serde_json::Value>(&settings).unwrap()["puzzles"]["four-in-a-row"]["latest"].take()
}

/// Tries every column until one is right, and returns how many tries that took.
fn solve(driver: &mut Driver, columns: impl IntoIterator<Item = u8>) -> usize {
    for (column, tries) in columns.into_iter().zip(1..) {
        type_move(driver, &column.to_string());
        driver.wait_until("a verdict", |driver| !driver.has("Weighing that turn…"));
        if driver.has("Well found: *") || driver.has("Right so far. *") {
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
    assert!(driver.has("Streak 0 · best 0 · difficulty * of 6"));

    // The settings tell the test the answers.
    let puzzle = latest_puzzle(&mut driver);
    let later = puzzle["follow_ups"].as_array().unwrap().iter();
    for answer in [&puzzle].into_iter().chain(later).map(|it| it["answer"][0].as_str().unwrap()) {
        assert_eq!(solve(&mut driver, [answer.parse().unwrap()]), 1);
    }
    assert!(driver.has("Streak 1 · best 1 *"));

    driver.click("Next puzzle");
    driver.click("Show the answer");
    assert!(driver.has("The answer: drop a disc into column *"));
    let mut driver = driver.relaunch();
    driver.click("Record");
    assert!(driver.has("Puzzles: a streak of 0, and 1 at best."));
    assert!(driver.library().is_empty());
}

#[test]
fn a_puzzle_is_still_there_after_an_analysis_but_no_longer_counts() {
    let mut driver = Driver::brisk();
    driver.click("Play Four in a Row");
    driver.click("Puzzles");
    driver.wait_for("One turn is clearly best here. Find it.");
    let position = driver.copy();
    driver.click("Game");
    driver.click("Analyse this position");
    assert!(driver.has("‹ Puzzle"));
    driver.click("‹ Puzzle");
    assert_eq!(driver.copy(), position);

    let mut driver = driver.relaunch();
    driver.click("Play Four in a Row");
    driver.click("Puzzles");
    assert_eq!(driver.copy(), position);
    let puzzle = latest_puzzle(&mut driver);
    let answer = puzzle["answer"][0].as_str().unwrap();
    solve(&mut driver, [answer.parse().unwrap()]);
    assert!(driver.has("Streak 0 · best 0 · difficulty * of 6"));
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
