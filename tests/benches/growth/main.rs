//! How the launcher's costs grow with the size of a game, and with the number of saved games.
//!
//! Run it with `cargo bench -p parlour-tests --bench growth`.

mod games;
mod library;
mod window;

use egui::{Event, Key, Modifiers};
use parlour_game_core::saved::{Details, Seat};
use parlour_game_core::{Actor, PlayerId};
use parlour_game_erased::AnyGame;
use window::Window;

const PERSON: PlayerId = PlayerId::FIRST;

/// As a saved game of one person against computers.
fn saved(game: &dyn AnyGame) -> Event {
    let seat = |player: PlayerId| match player {
        PERSON => Seat::human("Player 1"),
        _ => Seat::ai(format!("Player {}", player.number()), "level1"),
    };
    let seats = PlayerId::all(game.players()).map(seat).collect();
    Event::Paste(game.saved(&Details::new(seats)).to_json())
}

/// The game up to the last turn in which the person had a real choice.
fn near_the_end(game: &dyn AnyGame) -> Box<dyn AnyGame> {
    let has_choice = |&ply: &usize| {
        let position = game.position_at(ply);
        game.actor_at(ply) == Actor::Player(PERSON)
            && position.count_moves() > 2
            && !position.is_mid_turn()
    };
    game.duplicate_at((0..game.ply() * 9 / 10).rfind(has_choice).expect("the person has a choice"))
}

/// Prints the slowest frame of each feature.
fn time_features(game: &dyn AnyGame) {
    let home = tempfile::tempdir().expect("there is a place for temporary files");
    let mut window = Window::new(home.path());
    window.wait_for("Start a game");
    let (unfinished, finished) = (saved(&*near_the_end(game)), saved(game));
    let press = |window: &mut Window, key| window.press(Modifiers::NONE, key);
    let times = [
        window.time(|window| {
            window.frame(vec![unfinished]);
            window.wait_for("Undo");
        }),
        window.time(|window| window.idle(10)),
        window.time(|window| {
            press(window, Key::H);
            window.wait_for("Compare");
        }),
        window.time(|window| {
            (0..50).for_each(|_| press(window, Key::ArrowLeft));
            press(window, Key::Home);
            press(window, Key::End);
        }),
        window.time(|window| window.click("Moves")),
        window.time(|window| window.press(Modifiers::COMMAND, Key::Z)),
        window.time(|window| {
            press(window, Key::F1);
            window.idle(3);
            press(window, Key::Escape);
        }),
        window.time(|window| {
            window.frame(vec![finished]);
            window.click("Review the game");
            window.idle(200);
        }),
    ];
    let times: String = times.iter().map(|time| format!("{time:8.1}")).collect();
    println!("{:16}{:6}{times}", game.entry().about().id, game.ply());
}

fn main() {
    println!("The slowest frame, in milliseconds of the window's thread:");
    println!("{:16} moves    open    rest    hint    step    list    undo   rules  review", "");
    let registry = parlour_catalog::registry();
    for entry in registry.entries() {
        time_features(&*games::usual(entry));
        time_features(&*games::largest(entry));
    }
    time_features(&*games::endless(registry.find("quoridor").expect("it is in the catalog")));
    library::time();
}
