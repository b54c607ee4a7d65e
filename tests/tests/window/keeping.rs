//! Never lose a game: autosave, Continue, files, the clipboard and the record.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Key};
use parlour_game_core::Rng;
use parlour_tests::{Driver, saved_game};

use crate::{nearly_won, quoridor};

#[test]
fn every_move_is_saved_and_the_launcher_opens_on_continue() {
    let mut driver = quoridor("e2");
    for (square, moves) in [("Square e8", 2), ("Square e3", 3)] {
        driver.click(square);
        assert_eq!((driver.library().len(), driver.saved_moves().len()), (1, moves));
    }
    fs::write(
        driver.home().join("games/done.json"),
        saved_game("quoridor", &[("size", "3")], &["human", "level1"], "a1 c3 a2 b3 a3"),
    )
    .unwrap();
    let mut driver = driver.relaunch();
    driver.wait_for("Continue");
    assert!(
        driver.has("Unfinished, 3 moves · just now")
            && driver.has("You won · just now")
            && driver.has("View Quoridor against Level 1")
    );
    driver.click("Resume Quoridor for 2 people");
    driver.click("Square e7");
    assert_eq!((driver.library().len(), driver.saved_moves().join(" ")), (2, "e2 e8 e3 e7".into()));
}

#[test]
fn a_process_killed_at_any_moment_reopens_with_every_finished_move() {
    let (mut rng, mut kills_in_play) = (Rng::new(11), 0);
    let first_bid = format!("{}bid 7", parlour_tests::IRISH_CUBES);
    for (game, seats, moves) in
        [("irish-gauge", &["level1"; 4][..], &*first_bid), ("quoridor", &["random"; 2], "e2")]
    {
        let home = Driver::brisk();
        fs::create_dir(home.home().join("games")).unwrap();
        fs::write(home.home().join("games/game.json"), saved_game(game, &[], seats, moves))
            .unwrap();
        let mut kept: Vec<String> = Vec::new();
        let made = |moves: &[String]| moves.iter().filter(|mv| !mv.starts_with("draw")).count();
        for _ in 0..8 {
            let mut process = Command::new(env!("CARGO_BIN_EXE_test-window"))
                .arg(home.home())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let mut shown = BufReader::new(process.stdout.take().unwrap())
                .lines()
                .map(|line| line.unwrap().parse::<usize>().unwrap());
            let first = shown.find(|&moves| moves > made(&kept)).unwrap();
            std::thread::sleep(Duration::from_micros(rng.below(8000) as u64));
            process.kill().unwrap();
            process.wait().unwrap();

            let (shown, saved) = (shown.last().unwrap_or(first), home.library().pop().unwrap());
            assert!(
                made(&saved.moves) >= shown && saved.moves.starts_with(&kept),
                "{shown} moves were shown: {saved:?}"
            );
            assert_eq!(parlour_tests::registry().open(&saved).unwrap().ply(), saved.moves.len());
            kept = saved.moves;
            if saved.result.is_some() {
                break;
            }
            kills_in_play += 1;
        }
    }
    assert!(kills_in_play >= 5, "the games ended after only {kills_in_play} kills");
}

#[test]
fn a_copy_is_saved_where_the_player_says_and_opens_again() {
    let mut driver = quoridor("e2 e8");
    let path = driver.home().join("my game.json");
    fs::write(&path, "precious").unwrap();
    driver.click("Game");
    driver.click("Save a copy…");
    driver.fill(&path.to_string_lossy());
    driver.click("Save");
    assert!(
        driver.has("That file exists already.") && fs::read_to_string(&path).unwrap() == "precious"
    );
    driver.click("Replace");
    let copy = fs::read_to_string(&path).unwrap();

    driver.click("‹ Games");
    driver.click("Open…");
    driver.fill("nowhere.json");
    driver.press(Key::Enter);
    assert!(driver.has("Cannot read nowhere.json: *"));
    driver.fill(&path.to_string_lossy());
    driver.click("Open");
    driver.click("Square e3");
    assert_eq!(
        (driver.saved_moves().join(" "), fs::read_to_string(&path).unwrap()),
        ("e2 e8 e3".into(), copy)
    );
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_file_dropped_on_the_window_opens() {
    let mut driver = Driver::brisk();
    let path = driver.home().join("moves.txt");
    fs::write(&path, "1. e2 e8\r\n2. e3h\r\n").unwrap();
    driver.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    driver.settle();
    assert!(driver.has("Fence e3h") && driver.has("Pawn 2 on e8"));
}

#[test]
fn copied_moves_paste_into_the_same_position() {
    let copied =
        Driver::opening(&saved_game("quoridor", &[("size", "5")], &["human"; 3], "c2 b3 a1h"))
            .copy();
    let mut driver = Driver::brisk();
    driver.send(Event::Paste("e2 e2".into()));
    assert!(driver.has("Cannot open the pasted text: read as Quoridor, line 1: move 2 \"e2\": another pawn is there"));
    driver.send(Event::Paste(copied.clone()));
    assert!(driver.has("Pawn 3 on c5") && driver.has("Fence a1h"));
    driver.click("‹ Games");
    driver.click("Paste moves…");
    driver.fill(&copied);
    driver.click("Open");
    assert!(driver.has("Pawn 2 on b3"));
}

#[test]
fn a_title_is_skipped_with_a_note_and_another_notation_is_offered() {
    let mut driver = Driver::brisk();
    driver.click("Paste moves…");
    driver.fill("Club night\ne8 e2 e6h");
    driver.click("Open");
    assert!(driver.has("The list reads further if rows are counted from the top."));
    driver.click("Close");
    driver.click("Open");
    driver.click("Read it that way");
    assert!(driver.has("Fence e3h") && driver.has("Line 1 is skipped as a title: \"Club night\""));
}

#[test]
fn a_long_paste_is_opened_or_refused_at_once() {
    let mut driver = Driver::brisk();
    driver.click("Paste moves…");
    driver.send(Event::Paste(" ".repeat(9 << 20)));
    assert!(driver.has("Cannot open the pasted text: it is larger than 8 MB"));
    driver.send(Event::Paste(format!("e2{}e8", " ".repeat(1 << 20))));
    assert!(driver.has("Pawn 2 on e8"));
}

fn win(driver: &mut Driver) {
    driver.click("Square a3");
    driver.wait_for("See the table");
}

#[test]
fn the_record_counts_games_with_help_apart() {
    let game = |day| nearly_won().replace("\"started\": \"20", &format!("\"started\": \"1{day}"));
    let mut driver = crate::with_library(&[&game(1), &game(2), &game(3)]);
    driver.click("Resume *");
    win(&mut driver);
    driver.click("‹ Games");
    driver.click("Resume *");
    driver.click("Game");
    driver.click("Resign…");
    driver.click("Resign");
    driver.click("‹ Games");
    driver.click("Resume *");
    driver.click("Hint");
    win(&mut driver);
    driver.click("‹ Games");
    driver.wait_until("three games", |driver| driver.names("View *").len() == 3);
    driver.click("Record");
    assert_eq!(driver.names("* won, * lost"), ["1 won, 1 lost", "1 won, 0 lost"]);
    assert!(driver.has("Level 1") && driver.has("No finished games yet."));
}
