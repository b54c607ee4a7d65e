//! A finished game counts once, and stays counted.

use std::fs;

use egui::Event;
use parlour_tests::{Driver, saved_game};
use parlour_window::Upload;
use serde_json::{Value, json};

use crate::{nearly_won, with_library};

/// Ann can win by dropping a disc into column 1.
fn nearly_four(opponent: &str) -> String {
    saved_game("four-in-a-row", &[], &["human", opponent], "1 2 1 2 1 3")
}

fn resigned(game: &str) -> String {
    let mut game: Value = serde_json::from_str(game).unwrap();
    game["result"] = json!({"winners": [2], "payoffs": [0.0, 1.0], "resigned": 1});
    game.to_string()
}

/// The ratings, and then the tallies, from the first screen.
fn record(driver: &mut Driver) -> Vec<String> {
    driver.click("Record");
    let lines = [driver.names("Rating *"), driver.names("* won, *")].concat();
    driver.click("Close");
    lines
}

fn upload(driver: &mut Driver, game: &str) {
    let ctx = driver.harness.ctx.clone();
    driver.harness.state_mut().take_upload(&ctx, Upload::Game, "game.json".into(), game.into());
    driver.click("‹ Games");
}

#[test]
fn a_game_stays_counted_when_it_is_removed_and_when_its_file_is_gone() {
    let mut driver = with_library(&[&resigned(&nearly_four("level2"))]);
    let before = record(&mut driver);
    assert_eq!(before[1], "0 won, 1 lost");
    driver.click("Remove Four in a Row*");
    assert_eq!(record(&mut driver), before);
    fs::remove_dir_all(driver.home().join("removed")).unwrap();
    assert_eq!(record(&mut driver.relaunch()), before);
}

#[test]
fn undo_after_a_loss_leaves_it_rated_and_the_second_try_counts_apart() {
    let mut driver = with_library(&[&nearly_four("level2")]);
    driver.click("Resume *");
    driver.click("Game");
    driver.click("Resign…");
    driver.click("Resign");
    driver.wait_for("Your rating: * (-*)");
    driver.click("Undo");
    driver.click("Column 1, row 3: *");
    driver.wait_for("See the table");
    assert!(!driver.has("Your rating*"));
    driver.click("‹ Games");
    let lines = record(&mut driver);
    assert!(lines[0].contains("after 1 game"), "{lines:?}");
    assert_eq!(lines[1..], ["0 won, 1 lost", "1 won, 0 lost"]);
}

#[test]
fn a_save_that_comes_again_or_from_someone_else_is_no_new_game() {
    let own = resigned(&nearly_four("level2"));
    let mut driver = with_library(&[&own]);
    let before = record(&mut driver);
    upload(&mut driver, &own.replace(',', ", "));
    assert_eq!(driver.library().len(), 1);
    upload(&mut driver, &resigned(&nearly_four("level5")).replace("\"3\"", "\"4\""));
    assert_eq!(driver.library().len(), 2);
    assert_eq!(record(&mut driver.relaunch()), before);
}

#[test]
fn a_game_that_arrives_nearly_won_is_not_rated() {
    let mut driver = Driver::brisk();
    driver.send(Event::Paste(nearly_four("level8")));
    driver.click("Column 1, row 3: *");
    driver.click("‹ Games");
    assert_eq!(record(&mut driver), ["1 won, 0 lost"]);
}

#[test]
fn one_loss_to_the_best_level_is_no_high_rating() {
    let game = resigned(&saved_game("quoridor", &[], &["human", "level8"], "e2 e8"));
    let lines = record(&mut with_library(&[&game]));
    assert_eq!(lines[0], "Rating 1000 after 1 game. Level 2 would be an even match.");
}

#[test]
fn only_the_set_up_in_which_the_levels_were_rated_is_rated() {
    let for_three = saved_game("quoridor", &[], &["human", "level1", "level1"], "e2");
    let for_three = resigned(&for_three).replace("[2]", "[2,3]").replace("0.0,1.0", "0.0,0.5,0.5");
    let mut driver = with_library(&[&resigned(&nearly_won()), &for_three]);
    let lines = record(&mut driver);
    assert!(lines.len() == 1 && lines[0].starts_with("0 won, 2 lost"), "{lines:?}");
    driver.click("Play Quoridor");
    assert!(!driver.has("*is not rated*"));
    driver.click("Lower fences");
    assert!(driver.has("*is not rated*"));
}

#[test]
fn wins_raise_the_rating_until_it_suggests_a_higher_level() {
    let mut driver = with_library(&[&nearly_four("level3")]);
    driver.click("Resume *");
    driver.click("Column 1, row 3: *");
    driver.wait_for("Your rating: 1220 (+220)");
    assert!(driver.has("Try level 4"));
    driver.click("‹ Games");
    driver.click("Record");
    assert!(driver.has("Rating 1220 after 1 game. Level 4 would be an even match."));
    assert!(driver.has("Plot of your rating in Four in a Row"));
    driver.click("Close");
    driver.harness.set_size([1280.0, 1400.0].into());
    driver.click("Play Four in a Row");
    driver.click("Seat level 4");
    driver.click("Start the game");
    assert!(driver.has("against Level 4"));
}

#[test]
fn removed_games_can_be_seen_restored_and_emptied() {
    let games = [nearly_won(), resigned(&nearly_four("level2"))];
    let mut driver = with_library(&[&games[0], &games[1]]);
    let before = record(&mut driver);
    driver.click("Remove Quoridor*");
    driver.click("Remove Four in a Row*");
    let mut driver = driver.relaunch();
    driver.click("Removed games");
    driver.click("Restore Quoridor*");
    driver.click("Empty…");
    driver.click("Delete 1 game for good");
    driver.click("Close");
    assert!(driver.has("Resume Quoridor*") && !driver.has("Removed games"));
    assert_eq!(fs::read_dir(driver.home().join("removed")).unwrap().count(), 0);
    assert_eq!(record(&mut driver), before);
}

#[test]
fn a_game_from_another_window_is_listed_when_this_one_gets_the_focus() {
    let mut driver = with_library(&[]);
    fs::write(driver.home().join("games/other.json"), nearly_won()).unwrap();
    driver.send(Event::WindowFocused(true));
    assert!(driver.has("Resume Quoridor*"));
}

#[test]
fn the_saves_of_each_release_give_the_record_that_they_gave() {
    let samples = [
        include_str!("../../fixtures/format-1/quoridor.json"),
        include_str!("../../fixtures/format-1/backgammon.json"),
        include_str!("../../fixtures/format-2/quoridor.json"),
        include_str!("../../fixtures/format-2/backgammon-concession.json"),
    ];
    let played_by_a_person = |text| {
        let mut game: Value = serde_json::from_str(text).unwrap();
        game["seats"][0]["ai"] = Value::Null;
        game.to_string()
    };
    let games = samples.map(played_by_a_person);
    let mut driver = with_library(&games.each_ref().map(String::as_str));
    driver.click("Record");
    assert_eq!(driver.names("* won, *"), ["1 won, 0 lost", "0 won, 1 lost", "1 won, 1 lost"]);
}
