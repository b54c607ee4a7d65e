//! `openings`: move lists for matches that are varied, sensible, and lost for nobody.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::Rng;
use parlour_game_erased::{AnyGame, Registry};

/// The samples in a row that may bring no new position.
const MAX_REPEATS: usize = 2000;

/// The positions in a row that may be uneven. Each costs a search.
const MAX_UNEVEN: usize = 200;

/// How far from an even share of the win each side's chance may be.
const TOLERANCE: f32 = 0.1;

#[derive(clap::Args)]
pub(crate) struct Openings {
    /// The game; `games` lists them
    game: String,
    /// How many openings, each of which ends in a different position
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The players' moves in each; chance acts as often as it must
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u16).range(1..=1000))]
    length: u16,
    /// The simulations that judge each
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Decides which they are
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Openings {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let entry = registry.find(&self.game)?;
        let untrained =
            || format!("{} has no trained opponent to choose openings", entry.about().name);
        let trainee = entry.trainee(None).with_context(untrained)?;
        let weights = trainee.shipped().with_context(untrained)?;
        let judge: AiSpec = format!("strong:nodes={}", self.nodes).parse()?;
        let setup = entry.setup(entry.about().default_players, &[])?;
        let mut rng = Rng::new(self.seed.unwrap_or_else(Rng::fresh_seed));
        let mut tried = HashSet::new();
        let (mut found, mut repeats, mut uneven) = (0, 0, 0);
        while found < self.count {
            ensure!(
                repeats < MAX_REPEATS && uneven < MAX_UNEVEN,
                "only {found} of the {} positions of that length that were tried are even; \
                 give another --length, or a smaller --count",
                tried.len()
            );
            let moves = trainee.sample_opening(&weights, self.length.into(), &mut rng)?;
            let mut game = entry.start(setup.clone(), rng.next_u64());
            moves.iter().try_for_each(|mv| game.play(mv))?;
            if !tried.insert(game.position().key()) {
                repeats += 1;
            } else if is_even(&*game, &judge)? {
                (found, repeats, uneven) = (found + 1, 0, 0);
                writeln!(out, "{}", moves.join("; "))?;
            } else {
                (repeats, uneven) = (0, uneven + 1);
            }
        }
        Ok(())
    }
}

fn is_even(game: &dyn AnyGame, judge: &AiSpec) -> Result<bool> {
    let Some(mover) = game.actor().player() else { return Ok(false) };
    let chances = judge.computer(game, mover)?.choose(game, &Cancel::default())?.chances;
    let even = 1.0 / game.sides().count() as f32;
    Ok(chances.is_some_and(|all| all.values().iter().all(|it| (it - even).abs() <= TOLERANCE)))
}
