//! Random clicks, keys, pastes, resizes, undo and leaving, also while a computer thinks. Nothing may
//! panic, on any thread, and every game that is saved must open again.
//!
//! `PARLOUR_MONKEY_EVENTS` and `PARLOUR_MONKEY_SEED` change the run. The seed fixes the monkey's
//! choices, but not how far a computer has got with its thinking.

use std::sync::atomic::{AtomicUsize, Ordering};

use egui::accesskit::{Action, Node};
use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use parlour_game_core::Rng;
use parlour_game_core::saved::SavedGame;
use parlour_game_store::files;
use parlour_tests::{Bare, registry};

const SAMPLES: [&str; 6] = [
    include_str!("../fixtures/format-1/quoridor.json"),
    include_str!("../fixtures/format-1/irish-gauge.json"),
    include_str!("../fixtures/format-1/chicago-express.json"),
    include_str!("../fixtures/format-1/backgammon.json"),
    include_str!("../fixtures/format-1/four-in-a-row.json"),
    include_str!("../fixtures/format-1/liars-dice.json"),
];
const SEATS: [Option<&str>; 7] =
    [None, None, None, Some("level1"), Some("level4"), Some("level8"), Some("nobody")];
const TEXTS: [&str; 12] = [
    "e2",
    "e3h",
    "4",
    "pass",
    "bid 9",
    "liar",
    "dividends",
    "e8 e2",
    "Notes\n4 4",
    "-1e99",
    "名前\u{1b}[2J",
    "{",
];
const KEYS: [&str; 20] = [
    "Enter",
    "Tab",
    "Escape",
    "Space",
    "Backspace",
    "Left",
    "Right",
    "Up",
    "Down",
    "Home",
    "End",
    "PageDown",
    "F1",
    "F12",
    "B",
    "F",
    "H",
    "M",
    "Enter",
    "Left",
];
const COMMAND_KEYS: [&str; 10] = ["Z", "Z", "Z", "Y", "W", "S", "O", "Plus", "Minus", "0"];

struct Monkey {
    launcher: Bare,
    rng: Rng,
    /// What the last frame showed.
    nodes: Vec<Node>,
}

impl Monkey {
    fn sees(&self, words: &str) -> bool {
        let mut texts = self.nodes.iter().filter_map(|node| node.label().or(node.value()));
        texts.any(|text| text.contains(words))
    }

    fn happen(&mut self, events: Vec<Event>) {
        let tree = self.launcher.frame(events).platform_output.accesskit_update;
        self.nodes = tree.into_iter().flat_map(|tree| tree.nodes).map(|(_, node)| node).collect();
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        self.rng.pick(items).unwrap()
    }

    fn anywhere(&mut self) -> Pos2 {
        (self.launcher.size * vec2(self.rng.fraction(), self.rng.fraction())).to_pos2()
    }

    fn middle_of_one(&mut self, is_wanted: fn(&Node) -> bool) -> Pos2 {
        let boxes: Vec<_> =
            self.nodes.iter().filter(|node| is_wanted(node)).filter_map(Node::bounds).collect();
        let found = self
            .rng
            .pick(&boxes)
            .map(|it| pos2((it.x0 + it.x1) as f32, (it.y0 + it.y1) as f32) / 2.0);
        found.unwrap_or_else(|| self.anywhere())
    }

    /// One of the samples, cut off somewhere and with other players.
    fn some_game(&mut self) -> String {
        let mut saved = SavedGame::from_json(self.pick(&SAMPLES)).unwrap();
        let length = saved.moves.len();
        let cut = self.pick(&[4, length]);
        saved.moves.truncate(length - self.rng.below(cut));
        saved.result = None;
        saved.seats.iter_mut().for_each(|seat| seat.ai = self.pick(&SEATS).map(Into::into));
        saved.to_json()
    }

    fn key(&mut self, modifiers: Modifiers, names: &[&str]) -> Vec<Event> {
        Bare::key(modifiers, Key::from_name(self.pick(names)).unwrap())
    }

    fn any_event(&mut self) -> Vec<Event> {
        // These dialogs could write a file anywhere, start a program or open a real file chooser.
        if self.sees("Browse…") {
            return Bare::key(Modifiers::NONE, Key::Escape);
        }
        let modifiers = Modifiers::NONE;
        let button =
            |pos, button, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let click = |pos| {
            let [down, up] =
                [true, false].map(|pressed| button(pos, PointerButton::Primary, pressed));
            vec![Event::PointerMoved(pos), down, up]
        };
        match self.rng.below(100) {
            0..2 if self.sees("is thinking") => self.key(Modifiers::COMMAND, &["W", "Z"]),
            0..25 => click(self.middle_of_one(|node| node.supports_action(Action::Focus))),
            25..45 => click(self.middle_of_one(|node| node.label().is_some())),
            45..50 => click(self.anywhere()),
            50..58 => vec![Event::PointerMoved(self.anywhere())],
            58..61 => {
                let which = self.pick(&[PointerButton::Primary, PointerButton::Secondary]);
                vec![button(self.anywhere(), which, self.pick(&[true, false]))]
            }
            61..63 => {
                let delta = vec2(0.0, self.pick(&[-40.0, -2.0, 2.0, 40.0]));
                vec![Event::MouseWheel {
                    unit: MouseWheelUnit::Line,
                    delta,
                    modifiers,
                    phase: TouchPhase::Move,
                    source: egui::MouseWheelSource::Wheel,
                }]
            }
            63..84 => self.key(modifiers, &KEYS),
            84..89 => self.key(Modifiers::COMMAND, &COMMAND_KEYS),
            89..94 => vec![Event::Text(self.pick(&TEXTS).into())],
            94 => vec![Event::Paste(self.pick(&TEXTS).into()), Event::Copy],
            95..97 => vec![Event::Paste(self.some_game())],
            _ => {
                // A tiling desktop pays no heed to a window's least size.
                let [width, height] = [
                    [1.0, 300.0, 800.0, 1280.0, 1920.0, 3840.0],
                    [1.0, 200.0, 560.0, 720.0, 1080.0, 2160.0],
                ]
                .map(|sizes| self.pick(&sizes));
                self.launcher.size = vec2(width, height);
                Vec::new()
            }
        }
    }
}

fn number(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |text| text.parse().unwrap())
}

#[test]
fn random_input_causes_no_panic_and_damages_no_game() {
    static PANICS: AtomicUsize = AtomicUsize::new(0);
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        PANICS.fetch_add(1, Ordering::SeqCst);
        report(panic);
    }));
    let home = tempfile::tempdir().unwrap();
    let (launcher, rng) =
        (Bare::new(home.path(), None), Rng::new(number("PARLOUR_MONKEY_SEED", 1)));
    launcher.ctx.enable_accesskit();
    let mut monkey = Monkey { launcher, rng, nodes: Vec::new() };
    let mut frames_with = [
        "is thinking",
        "Start a game",
        "Start the game",
        "Rematch",
        "Best moves",
        "Hint: ",
        "Accuracy",
        "Skip the guide",
        "Streak",
    ]
    .map(|words| (words, 0));
    for event in 0..number("PARLOUR_MONKEY_EVENTS", 1500) {
        let events = monkey.any_event();
        monkey.happen(events);
        assert_eq!(PANICS.load(Ordering::SeqCst), 0, "by event {event}");
        frames_with
            .iter_mut()
            .for_each(|(words, frames)| *frames += usize::from(monkey.sees(words)));
    }
    let games = files::list(&home.path().join("games"), "json").unwrap();
    for file in &games {
        registry().open(&SavedGame::from_json(&files::read(file).unwrap()).unwrap()).unwrap();
    }
    println!("{} saved games; frames that showed {frames_with:?}", games.len());
    assert!(frames_with[0].1 > 0 && !games.is_empty(), "the monkey never got to play");
}
