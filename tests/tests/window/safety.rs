//! Nothing is lost to a damaged file, a disk that refuses or a second window.

use std::fs;

use egui::{Key, Modifiers};
use parlour_tests::Driver;
use serde_json::Value;

use crate::{nearly_won, quoridor};

#[test]
fn damaged_files_are_named_and_left_untouched() {
    let driver = Driver::brisk();
    fs::create_dir(driver.home().join("games")).unwrap();
    for file in ["games/torn.json", "settings.json"] {
        fs::write(driver.home().join(file), "{\"format\": 1, \"the").unwrap();
    }
    let mut driver = driver.relaunch();
    driver.wait_for("*torn.json: it is not a saved game*");
    assert!(driver.has("Cannot read *settings.json*"));
    driver.click("Settings");
    driver.click("Light");
    assert_eq!(
        fs::read_to_string(driver.home().join("settings.json")).unwrap(),
        "{\"format\": 1, \"the"
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_while_play_goes_on() {
    let mut driver = quoridor("");
    fs::write(driver.home().join("games"), "in the way").unwrap();
    driver.click("Square e2");
    assert!(driver.has("This game is not being saved: *") && driver.has("Bob to move"));
    fs::remove_file(driver.home().join("games")).unwrap();
    driver.click("Square e8");
    assert!(!driver.has("This game is not being saved: *") && driver.saved_moves() == ["e2", "e8"]);
}

#[test]
fn a_removed_game_is_moved_aside_and_not_deleted() {
    let mut driver = quoridor("");
    driver.click("Square e2");
    driver.click("‹ Games");
    driver.click("Remove Quoridor *");
    assert!(driver.library().is_empty() && !driver.has("Resume *"));
    assert_eq!(fs::read_dir(driver.home().join("removed")).unwrap().count(), 1);
}

#[test]
fn files_of_a_newer_parlour_or_an_unknown_game_are_named_and_left_untouched() {
    let driver = Driver::brisk();
    fs::create_dir(driver.home().join("games")).unwrap();
    let files = [
        ("games/later.json", r#"{"format": 3}"#.into()),
        ("games/other.json", nearly_won().replace("quoridor", "go")),
        ("settings.json", r#"{"format": 2, "theme": "sepia"}"#.into()),
    ];
    files.iter().for_each(|(name, text)| fs::write(driver.home().join(name), text).unwrap());
    let mut driver = driver.relaunch();
    driver.wait_for("*later.json: it was saved by a newer Parlour (format 3)*");
    assert!(
        driver.has("Unknown game \"go\"") && driver.has("other.json") && !driver.has("Resume *")
    );
    assert!(driver.has("*settings.json: it was written by a newer Parlour (format 2)*"));
    driver.click("Settings");
    driver.click("Light");
    for (name, text) in files {
        assert_eq!(fs::read_to_string(driver.home().join(name)).unwrap(), text);
    }
}

fn all_moves(driver: &Driver) -> Vec<String> {
    let mut games: Vec<_> = driver.library().iter().map(|game| game.moves.join(" ")).collect();
    games.sort();
    games
}

#[test]
fn two_windows_on_one_game_each_keep_their_own_moves() {
    let mut first = quoridor("");
    first.click("Square e2");
    let mut second = Driver::in_folder(first.home());
    second.click("Resume *");
    second.click("Square d9");
    first.click("Square e8");
    assert!(first.has("Another window has changed this game, *"));
    second.click("Square e3");
    first.click("Square d2");
    assert_eq!(all_moves(&first), ["e2 d9 e3", "e2 e8 d2"]);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = Driver::brisk();
    let mut second = Driver::in_folder(first.home());
    for (driver, game, choice) in
        [(&mut first, "Quoridor", "Dark"), (&mut second, "Four in a Row", "Slow")]
    {
        driver.click(&format!("Play {game}"));
        driver.click("Start the game");
        driver.click("Settings");
        driver.click(choice);
    }
    let kept: Value =
        serde_json::from_slice(&fs::read(first.home().join("settings.json")).unwrap()).unwrap();
    assert_eq!([&kept["theme"], &kept["pace"]], ["dark", "slow"]);
    assert!(kept["setups"].as_object().unwrap().keys().eq(["four-in-a-row", "quoridor"]));
}

#[test]
fn undo_in_a_finished_game_from_the_list_keeps_the_original() {
    let mut driver = Driver::opening(&nearly_won());
    driver.click("Square a3");
    driver.click("‹ Games");
    driver.click("View *");
    driver.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(all_moves(&driver), ["a1 c3 a2 b3", "a1 c3 a2 b3 a3"]);
}

#[test]
fn a_game_that_is_removed_twice_keeps_both_copies() {
    let mut driver = Driver::brisk();
    fs::create_dir(driver.home().join("games")).unwrap();
    for _ in 0..2 {
        fs::write(driver.home().join("games/game.json"), nearly_won()).unwrap();
        driver = driver.relaunch();
        driver.click("Remove Quoridor *");
    }
    assert_eq!(fs::read_dir(driver.home().join("removed")).unwrap().count(), 2);
}
