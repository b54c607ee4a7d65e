//! How the launcher's costs grow with the length of a game, and with the number of saved games.
//!
//! Run it with `cargo bench -p parlour-tests --bench growth`.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use egui::{Event, Key, Modifiers, Shape};
use parlour_game_core::saved::SavedGame;
use parlour_game_core::{Game, Rng, Setup, Timeline};
use parlour_quoridor::Quoridor;
use parlour_tests::{Bare, saved_game};

/// Longer than any usual game, and ten times that.
const LENGTHS: [usize; 2] = [500, 5000];
const SAVED_GAMES: usize = 10_000;

/// Random moves of Quoridor that avoid every ending.
fn endless_game(moves: usize) -> String {
    let (mut game, mut rng) =
        (Timeline::<Quoridor>::new(Setup::standard::<Quoridor>(), 0), Rng::new(1));
    while game.ply() < moves {
        let mut steps = game.position().moves();
        steps.retain(|mv| !mv.to_string().ends_with(['h', 'v']));
        game.play(rng.pick(&steps).expect("a pawn can move")).expect("it is legal");
        if game.outcome().is_some() {
            game.cut_at(game.ply().saturating_sub(1 + rng.below(4)));
        }
    }
    game.moves().iter().map(|mv| format!("{mv} ")).collect()
}

/// The milliseconds until `text` is open, and those of the window's thread to step through its `moves`.
fn open_and_step(text: &str, moves: usize) -> [f64; 2] {
    let home = tempfile::tempdir().expect("there is a place for temporary files");
    let mut launcher = Bare::new(home.path(), None);
    (0..3).for_each(|_| launcher.paint(Vec::new()));
    let start = Instant::now();
    launcher.paint(vec![Event::Paste(text.into())]);
    while !shows(&mut launcher, "Undo") {
        std::thread::sleep(Duration::from_millis(1));
    }
    let opening = start.elapsed();
    assert!(can_step_back(&mut launcher), "the table opens at the last move");
    let start = ThreadTime::now();
    let step_back =
        |launcher: &mut Bare| launcher.paint(Bare::key(Modifiers::NONE, Key::ArrowLeft));
    (1..moves).for_each(|_| step_back(&mut launcher));
    let stepping = start.elapsed();
    assert!(can_step_back(&mut launcher), "one move is left");
    step_back(&mut launcher);
    assert!(!can_step_back(&mut launcher), "no move is left");
    [opening, stepping].map(milliseconds)
}

fn can_step_back(launcher: &mut Bare) -> bool {
    launcher.ctx.enable_accesskit();
    let tree = launcher.frame(Vec::new()).platform_output.accesskit_update;
    launcher.ctx.disable_accesskit();
    let mut nodes = tree.into_iter().flat_map(|tree| tree.nodes).map(|(_, node)| node);
    !nodes.find(|node| node.label() == Some("Step back")).expect("a table shows").is_disabled()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn shows(launcher: &mut Bare, words: &str) -> bool {
    let says =
        |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text().starts_with(words));
    launcher.frame(Vec::new()).shapes.iter().any(|clipped| says(&clipped.shape))
}

fn open_a_full_library() {
    let home = tempfile::tempdir().expect("there is a place for temporary files");
    let folder = home.path().join("games");
    std::fs::create_dir(&folder).expect("it can be made");
    let mut game = SavedGame::from_json(include_str!("../fixtures/format-1/irish-gauge.json"))
        .expect("it is a saved game");
    game.seats[0].ai = None;
    for number in 0..SAVED_GAMES {
        let started = format!("2026-01-01T00:00:{:02}.{:03}Z", number / 1000, number % 1000);
        game.started = serde_json::from_value(started.into()).expect("it is a time");
        let file = folder.join(format!("{number}.json"));
        std::fs::write(file, game.to_json()).expect("it can be written");
    }
    for visit in ["not yet in the record", "in the record"] {
        let start = Instant::now();
        let mut launcher = Bare::new(home.path(), None);
        let [cards, list] = ["Start a game", "Continue"].map(|words| {
            while !shows(&mut launcher, words) {
                std::thread::sleep(Duration::from_millis(5));
            }
            milliseconds(start.elapsed())
        });
        println!(
            "{SAVED_GAMES} saved games, {visit}: the first screen after {cards:.0} ms, their list after {list:.0} ms"
        );
    }
}

fn main() {
    for moves in LENGTHS {
        let list = endless_game(moves);
        let saved = saved_game("quoridor", &[], &["human"; 2], &list);
        for (kind, text) in [("a saved game", saved), ("a list, in analysis", list)] {
            let [opening, stepping] = open_and_step(&text, moves);
            println!(
                "{moves} moves as {kind}: opening {opening:.1} ms, stepping through {stepping:.0} ms"
            );
        }
    }
    open_a_full_library();
}
