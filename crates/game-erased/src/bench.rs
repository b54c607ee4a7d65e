//! Fixed amounts of work, timed: perft, random playouts and search.

use parlour_game_ai::{Ais, Budget, Cancel, random_playout};
use parlour_game_core::{Game, MAX_PERFT_DEPTH, Perft, Rng, Timeline};
use web_time::Instant;

/// Perft goes deeper until it counts this many sequences.
const PERFT_SEQUENCES: u64 = 20_000_000;
const PLAYOUTS: u64 = 20_000;
const SEARCHES: [&str; 2] = ["mcts", "strong"];
const SEARCH_NODES: u64 = 20_000;

/// Each search plays this many moves against itself.
const SEARCHED_MOVES: usize = 4;

/// Some work and the time that it took.
#[derive(Clone, Debug, PartialEq)]
pub struct Rate {
    /// What was done.
    pub name: String,
    /// What is counted.
    pub unit: &'static str,
    /// How many were counted.
    pub count: u64,
    /// How long it took.
    pub seconds: f64,
}

impl Rate {
    fn of(name: impl Into<String>, unit: &'static str, work: impl FnOnce() -> u64) -> Self {
        let started = Instant::now();
        let count = work();
        Self { name: name.into(), unit, count, seconds: started.elapsed().as_secs_f64() }
    }

    /// How many were counted each second.
    pub fn per_second(&self) -> f64 {
        self.count as f64 / self.seconds.max(1e-9)
    }
}

pub(crate) fn run<G: Game>(ais: &Ais<G>, start: &Timeline<G>) -> Vec<Rate> {
    let mut dealt = start.clone();
    while dealt.draw_chance().is_some() {}
    let mut rates = vec![perft(dealt.position()), playouts(start.position())];
    rates.extend(SEARCHES.into_iter().filter_map(|name| search(ais, dealt.clone(), name)));
    rates
}

fn perft<G: Game>(position: &G) -> Rate {
    let at = |depth| {
        Rate::of(format!("perft {depth}"), "sequences", || Perft::new(0).count(position, depth))
    };
    let mut deepest = at(1);
    for depth in 2..=MAX_PERFT_DEPTH {
        if deepest.count >= PERFT_SEQUENCES {
            break;
        }
        match at(depth) {
            Rate { count: 0, .. } => break,
            deeper => deepest = deeper,
        }
    }
    deepest
}

fn playouts<G: Game>(position: &G) -> Rate {
    let mut rng = Rng::new(0);
    let mut scratch = Vec::new();
    Rate::of("random playouts", "games", || {
        for _ in 0..PLAYOUTS {
            std::hint::black_box(random_playout(&mut position.clone(), &mut rng, &mut scratch));
        }
        PLAYOUTS
    })
}

fn search<G: Game>(ais: &Ais<G>, mut game: Timeline<G>, name: &str) -> Option<Rate> {
    let mut bot = ais.bot(name, Rng::new(0))?;
    bot.set_budget(Budget::nodes(SEARCH_NODES));
    let search_and_play = |_| {
        while game.draw_chance().is_some() {}
        let choice = bot.choose(&game, &Cancel::default()).ok()?;
        game.play(choice.mv).ok().map(|()| choice.nodes)
    };
    Some(Rate::of(name, "nodes", || (0..SEARCHED_MOVES).map_while(search_and_play).sum()))
}
