//! The wall time that the launcher takes for a frame, and picking against testing every triangle.
//!
//! Run it with `cargo bench -p parlour-tests --bench frames` on an idle machine.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use egui::{Event, Key, Modifiers, pos2};
use parlour_game_core::saved::SavedGame;
use parlour_game_core::{Names, Rng};
use parlour_game_erased::{EntityId, Viewpoint};
use parlour_game_view::{Item, Point, Scene, point};
use parlour_tests::Bare;

const FINISHED_GAME: &str = include_str!("../fixtures/format-1/irish-gauge.json");

/// These load the fonts, draw the games' covers and open the table.
const OPENING_FRAMES: usize = 8;

const PICKS: usize = 200_000;

/// The sample game near its end, with the map full of track, and `ai` in every seat.
fn late_game(ai: Option<&str>) -> SavedGame {
    let mut saved = SavedGame::from_json(FINISHED_GAME).expect("the sample is a saved game");
    let last_action =
        saved.moves.iter().rposition(|mv| mv == "dividends").expect("dividends are called");
    saved.moves.truncate(if ai.is_some() { last_action * 2 / 3 } else { last_action });
    saved.result = None;
    saved.seats.iter_mut().for_each(|seat| seat.ai = ai.map(String::from));
    saved
}

/// Draws `frames` of the real launcher while the pointer jumps about, and `keys` says what is pressed.
fn time_frames(
    title: &str,
    game: &SavedGame,
    frames: usize,
    gap: Duration,
    keys: fn(usize) -> Option<Key>,
) {
    let home = tempfile::tempdir().expect("there is a place for temporary files");
    let file = home.path().join("game.json");
    std::fs::write(&file, game.to_json()).expect("it can be written");
    let (mut launcher, mut rng) = (Bare::new(home.path(), Some(file)), Rng::new(1));
    let mut frame = |key: Option<Key>| {
        let pointer = pos2(200.0 + rng.fraction() * 1600.0, 50.0 + rng.fraction() * 1000.0);
        let mut events = key.map_or(Vec::new(), |key| Bare::key(Modifiers::NONE, key));
        events.push(Event::PointerMoved(pointer));
        std::thread::sleep(gap);
        let start = Instant::now();
        launcher.paint(events);
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut opening_frame = |_| {
        let time = frame(None);
        std::thread::sleep(Duration::from_millis(15));
        time
    };
    let opening: Vec<f64> = (0..OPENING_FRAMES).map(&mut opening_frame).collect();
    let mut times: Vec<f64> = (0..frames).map(keys).map(frame).collect();
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [frames / 2, frames * 99 / 100, frames - 1].map(|rank| times[rank]);
    println!(
        "{title}: median {median:.2} ms, 99% under {high:.2} ms, worst {worst:.2} ms (first frames {opening:.1?} ms)"
    );
}

/// The triangles of every shape that can be picked, in painting order.
fn flatten(scene: &Scene<EntityId>, triangles: &mut Vec<([Point; 3], EntityId)>) {
    for item in scene.items() {
        match (item, scene.entity()) {
            (Item::Group(group), _) => flatten(group, triangles),
            (Item::Shape(shape), Some(token)) if shape.is_solid() => {
                triangles.extend(shape.triangles().map(|corners| (corners, token)))
            }
            _ => {}
        }
    }
}

fn holds(corners: &[Point; 3], at: Point) -> bool {
    let [a, b, c] = corners.map(|corner| corner - at);
    let sides = [a.turned().dot(b), b.turned().dot(c), c.turned().dot(a)];
    sides.iter().any(|&side| side > 0.0) != sides.iter().any(|&side| side < 0.0)
}

fn time_picking() {
    let game = parlour_catalog::registry().open(&late_game(None)).expect("the sample opens");
    let mut table = game.presentation().view();
    table.show(&*game, Viewpoint::onlooker(game.ply(), Names::default()));
    let mut triangles = Vec::new();
    flatten(table.backdrop(), &mut triangles);
    flatten(table.scene(), &mut triangles);
    let (area, mut rng) = (table.backdrop().frame(), Rng::new(2));
    let anywhere =
        || area.min + point(rng.fraction() * area.size().x, rng.fraction() * area.size().y);
    // Points at sea would flatter the boxes, so only those on land count.
    let points: Vec<Point> = std::iter::repeat_with(anywhere)
        .filter(|&at| table.backdrop().pick(at).is_some())
        .take(PICKS)
        .collect();
    let time = |pick: &dyn Fn(Point) -> Option<EntityId>| {
        let start = ThreadTime::now();
        let picked: Vec<_> = points.iter().map(|&at| pick(at)).collect();
        (picked, start.elapsed().as_secs_f64() * 1e9 / PICKS as f64)
    };
    let (picked, fast) = time(&|at| table.scene().pick(at).or_else(|| table.backdrop().pick(at)));
    let (expected, slow) = time(&|at| {
        triangles.iter().rev().find(|(corners, _)| holds(corners, at)).map(|&(_, token)| token)
    });
    assert!(picked == expected, "picking disagrees with testing every triangle");
    println!(
        "Picking: {fast:.0} ns, against {slow:.0} ns through {} triangles: {:.0} times as fast, same {PICKS} answers",
        triangles.len(),
        slow / fast
    );
}

fn main() {
    time_frames("Irish Gauge frame with hover", &late_game(None), 3000, Duration::ZERO, |_| None);
    time_frames(
        "The same while level 8 plays",
        &late_game(Some("level8")),
        1500,
        Duration::from_millis(15),
        |_| None,
    );
    time_frames(
        "The same while level 1 plays, and saves come quickly",
        &late_game(Some("level1")),
        1000,
        Duration::from_millis(15),
        |frame| (frame == 500).then_some(Key::Space),
    );
    time_frames(
        "Stepping back with the figures on",
        &late_game(None),
        100,
        Duration::from_millis(15),
        |frame| Some(if frame == 0 { Key::F } else { Key::ArrowLeft }),
    );
    time_picking();
}
