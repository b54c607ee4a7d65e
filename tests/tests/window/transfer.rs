//! Moving settings and games from one Parlour to another.

use std::fs;

use egui::Key;
use parlour_tests::{Driver, registry};
use parlour_window::Upload;
use serde_json::{Value, json};

use crate::{nearly_won, with_library};

fn upload(driver: &mut Driver, text: &str) {
    let ctx = driver.harness.ctx.clone();
    driver.harness.state_mut().take_upload(&ctx, Upload::Settings, "s.json".into(), text.into());
    driver.settle();
}

fn settings(driver: &Driver) -> Value {
    serde_json::from_str(&fs::read_to_string(driver.home().join("settings.json")).unwrap()).unwrap()
}

#[test]
fn uploaded_settings_lower_no_best_streak_and_erase_nothing_that_they_lack() {
    let own = json!({"name": "Tom", "puzzles": {"quoridor": {"current": 2, "best": 9}}});
    let mut driver = Driver::launch(registry(), &own.to_string(), None);
    let engines = json!([{"name": "Rival", "game": "quoridor", "program": "rival"}]);
    let puzzles = json!({"quoridor": {"current": 3, "best": 3}});
    let other = json!({"format": 1, "pace": "slow", "puzzles": puzzles, "engines": engines});
    upload(&mut driver, &other.to_string());
    let now = settings(&driver);
    assert_eq!(
        json!([now["name"], now["pace"], now["puzzles"]["quoridor"], now["engines"]]),
        json!(["Tom", "slow", {"current": 3, "best": 9}, null])
    );
    assert!(driver.has("*The engine \"Rival\" is left out*"));
}

#[test]
fn another_kind_of_json_file_changes_no_setting() {
    let mut driver = Driver::brisk();
    let before = settings(&driver);
    for text in ["{}", r#"{"name": "left-pad", "version": "1.0"}"#, r#"{"format": 1}"#, "[]"] {
        upload(&mut driver, text);
        assert_eq!(settings(&driver), before, "{text}");
        driver.click("Dismiss");
    }
}

#[test]
fn what_no_longer_fits_in_a_remembered_set_up_is_named() {
    let seats = json!([{"name": "", "ai": null}, {"name": "", "ai": "engine:Rival"}]);
    let form = json!({"seats": seats, "options": {"size": 8, "fences": 3}});
    let settings = json!({"setups": {"quoridor": form}}).to_string();
    let mut driver = Driver::launch(registry(), &settings, None);
    driver.click("Play Quoridor");
    assert!(driver.has("Your last set-up has changed: *size*"), "{:?}", driver.names("Y*"));
    assert!(driver.has("Rival can no longer play, so level 2 has seat 2."));
    driver.click("Start the game");
    driver.click("Square e2");
    let options = serde_json::to_value(&driver.library()[0].options).unwrap();
    assert_eq!(options, json!({"fences": 3, "size": 9}));
}

fn give_path(driver: &mut Driver, button: &str, path: &std::path::Path) {
    driver.click("Settings");
    assert!(driver.has(button));
    driver.click(button);
    driver.fill(&path.to_string_lossy());
    driver.press(Key::Enter);
}

#[test]
fn one_file_carries_the_games_the_removed_ones_the_record_and_the_settings() {
    let mut first =
        with_library(&[&nearly_won(), include_str!("../../fixtures/format-2/quoridor.json")]);
    first.click("Resume Quoridor against Level 1");
    first.click("Square a3");
    first.click("‹ Games");
    first.click("Remove Quoridor against Level 1");
    let backup = first.home().join("backup.json");
    give_path(&mut first, "Save everything…", &backup);

    let mut second = Driver::launch(registry(), "{}", None);
    for _ in 0..2 {
        give_path(&mut second, "Restore…", &backup);
        assert_eq!(second.library(), first.library());
    }
    assert_eq!(settings(&second)["pace"], "instant");
    second.click("Record");
    assert!(second.has("1 won, 0 lost"));
    second.click("Close");
    second.click("Removed games");
    assert_eq!(second.names("Restore Quoridor*").len(), 1);
}

#[test]
fn the_sample_backup_of_format_3_is_restored_whole() {
    let mut driver = Driver::brisk();
    upload(&mut driver, include_str!("../../fixtures/format-3/backup.json"));
    assert!(driver.has("*The backup has added 3 games.") && driver.has("Removed games"));
    assert_eq!(driver.library().len(), 2);
    driver.click("Remove Quoridor*");
    driver.click("Record");
    assert!(driver.has("0 won, 1 lost"));
}

#[test]
fn a_backup_that_has_gone_further_does_not_hide_the_help_that_was_taken_here() {
    let mut further: Value =
        serde_json::from_str(include_str!("../../fixtures/format-2/quoridor.json")).unwrap();
    (further["hints_used"], further["undo_used"]) = (false.into(), false.into());
    let mut here = further.clone();
    (here["hints_used"], here["undo_used"]) = (true.into(), true.into());
    here["moves"].as_array_mut().unwrap().pop();
    let mut backup: Value =
        serde_json::from_str(include_str!("../../fixtures/format-3/backup.json")).unwrap();
    backup["games"] = json!([further.to_string()]);

    let mut driver = with_library(&[&here.to_string()]);
    upload(&mut driver, &backup.to_string());
    let [game] = &driver.library()[..] else { panic!("{:?}", driver.library()) };
    assert_eq!(json!(game.moves), further["moves"]);
    assert!(game.hints_used && game.undo_used);
}

#[test]
fn a_backup_that_is_missing_is_named_once() {
    let mut driver = Driver::brisk();
    let missing = driver.home().join("missing.json");
    give_path(&mut driver, "Restore…", &missing);
    let [message] = &driver.names("Cannot *")[..] else { panic!("{:?}", driver.names("*")) };
    assert_eq!(message.matches("missing.json").count(), 1, "{message}");
}
