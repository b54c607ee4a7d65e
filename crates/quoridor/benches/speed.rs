//! Quoridor's move generator beside its slow twin, and the network's evaluations.
//! Set `PARLOUR_PORTABLE` to time the portable code, or set it to `avx2`.

#[allow(dead_code)]
#[path = "../tests/rules/twin.rs"]
mod twin;

use std::hint::black_box;
use std::time::{Duration, Instant};

use parlour_game_ai::Budget;
use parlour_game_ai::search::{Candidates, Evaluator};
use parlour_game_core::{Game, Perft, Rng, Setup, Timeline};
use parlour_quoridor::{Learned, Quoridor};

use twin::Twin;

/// Twenty positions after twenty moves, from `parlour-cli openings quoridor`.
const MIDDLE_GAMES: &str = include_str!("middle-games.txt");

/// Work that is quicker than this is repeated.
const LEAST_TIME: Duration = Duration::from_secs(1);

fn game(moves: &str) -> Timeline<Quoridor> {
    let mut game = Timeline::new(Setup::standard::<Quoridor>(), 0);
    game.play_list(moves).expect("the list is legal");
    game
}

/// What `work` counts, and how much of that it does in a second.
fn rate(mut work: impl FnMut() -> u64) -> (u64, f64) {
    let (start, mut total) = (Instant::now(), 0);
    loop {
        let count = black_box(work());
        total += count;
        if start.elapsed() >= LEAST_TIME {
            return (count, total as f64 / start.elapsed().as_secs_f64());
        }
    }
}

fn slow_perft(twin: &Twin, depth: usize) -> u64 {
    let after = |mv: &String| {
        let mut next = twin.clone();
        next.play(mv);
        slow_perft(&next, depth - 1)
    };
    if depth == 1 { twin.legal().len() as u64 } else { twin.legal().iter().map(after).sum() }
}

fn perft(name: &str, games: &[Timeline<Quoridor>]) {
    let fast = |depth| {
        let mut perft = Perft::new(0);
        rate(|| games.iter().map(|game| perft.count(black_box(game.position()), depth)).sum())
    };
    let slow = |game: &Timeline<Quoridor>| {
        let mut twin = Twin::new(2, 9, 10);
        game.moves().iter().for_each(|mv| twin.play(&mv.to_string()));
        slow_perft(&twin, 2)
    };
    let ((count, ours), (expected, twins)) = (fast(2), rate(|| games.iter().map(slow).sum()));
    assert_eq!(count, expected);
    println!("perft 2 {name}: {count}, {ours:.0} a second; the twin {twins:.0}");
    let (count, ours) = fast(4);
    println!("perft 4 {name}: {count}, {ours:.0} a second");
}

/// Like a search, this goes from a position to its neighbours.
fn evaluations(games: &[Timeline<Quoridor>]) {
    let network = parlour_quoridor::ais().checked_networks().main().expect("there are weights");
    let mut evaluator = Learned::new(network);
    let mut candidates = Candidates::default();
    let mut rng = Rng::new(0);
    let mut children = Vec::new();
    for position in games.iter().map(Timeline::position) {
        for mv in position.moves() {
            let mut child = *position;
            child.apply(mv);
            children.push(child);
        }
    }
    let (_, evaluations) = rate(|| {
        for child in &children {
            candidates.clear();
            black_box(evaluator.expand(child, &mut candidates, &mut rng));
        }
        children.len() as u64
    });
    println!("evaluations: {evaluations:.0} a second");
}

fn searches(games: &[Timeline<Quoridor>]) {
    let search = |game: &Timeline<Quoridor>| {
        let mut bot =
            parlour_quoridor::ais().bot("strong", Rng::new(0)).expect("there is `strong`");
        let budget = Budget::time(Duration::from_millis(100));
        bot.choose_among(game, &game.position().moves(), &budget).expect("it has a move").nodes
    };
    println!("simulations: {:.0} a second", rate(|| games.iter().map(search).sum()).1);
}

fn main() {
    let middle_games: Vec<_> = MIDDLE_GAMES.lines().map(game).collect();
    perft("from the start", &[game("")]);
    perft("in mid-game", &middle_games);
    evaluations(&middle_games);
    searches(&middle_games);
}
