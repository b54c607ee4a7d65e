//! The check that no computer player depends on what it may not see.

use parlour_game_ai::{Budget, Cancel};
use parlour_game_core::{Game, Rng, Timeline};
use parlour_game_erased::{AnyGame, Entry};

use crate::require;

/// The games, and the numbers of decisions after which each is tried.
const GAMES: u64 = 3;
const DECISIONS: [usize; 3] = [1, 5, 17];
/// The most moves that are tried in looking for another history.
const EFFORT: usize = 300_000;
const NODES: u64 = 40;

/// With a seed and `nodes`, each player must answer alike in two games that look alike to the mover.
pub(crate) fn check<G: Game>(entry: &Entry) -> Result<(), String> {
    let setup =
        entry.setup(entry.about().default_players, &[]).map_err(|error| error.to_string())?;
    let start = |seed| entry.start(setup.clone(), seed);
    for seed in (0..GAMES).filter(|_| G::HAS_SECRETS) {
        let mut real = Timeline::<G>::new(setup.clone(), seed);
        let mut rng = Rng::new(seed);
        for decision in 0..=DECISIONS[DECISIONS.len() - 1] {
            while real.draw_chance().is_some() {}
            let Some(mover) = real.actor().player() else { break };
            if let Some(twin) =
                DECISIONS.contains(&decision).then(|| look_alike(&real, &mut rng)).flatten()
            {
                for name in entry.ai_names() {
                    let [one, other] = [&real, &twin].map(|game| answer(start(seed), game, &name));
                    require!(
                        one == other,
                        "the computer player {name} depends on more than player {} has seen, or on luck of its own: it answers {one:?} after {:?}, but {other:?} after {:?}",
                        mover.number(),
                        written(&real).join("; "),
                        written(&twin).join("; ")
                    );
                }
            }
            let mv = real.position().random_move(&mut rng, &mut Vec::new());
            real.play(mv).map_err(|refusal| refusal.to_string())?;
        }
    }
    Ok(())
}

/// Another game that the mover cannot tell from `real`, if one is found.
fn look_alike<G: Game>(real: &Timeline<G>, rng: &mut Rng) -> Option<Timeline<G>> {
    let seen = real.seen_by(real.actor().player());
    let list: Vec<String> = (0..real.ply()).map(|ply| seen.notation(ply)).collect();
    let mut twin = Timeline::<G>::new(real.setup().clone(), real.seed());
    twin.imagine(&list, EFFORT, rng).ok()?;
    (twin.moves() != real.moves() && twin.seen_by(seen.viewer()) == seen).then_some(twin)
}

fn written<G: Game>(game: &Timeline<G>) -> Vec<String> {
    game.moves().iter().enumerate().map(|(ply, &mv)| game.position_at(ply).notation(mv)).collect()
}

/// The move of the player called `name` after the moves of `played`, with the chances that it states.
fn answer<G: Game>(
    mut game: Box<dyn AnyGame>,
    played: &Timeline<G>,
    name: &str,
) -> Option<(String, Option<Vec<f32>>)> {
    written(played).iter().try_for_each(|mv| game.play(mv)).ok()?;
    let mut computer = game.searches().built_in_computer(name, game.actor().player()?)?;
    computer.set_budget(Budget::nodes(NODES));
    let answer = computer.choose(&*game, &Cancel::default()).ok()?;
    Some((answer.mv, answer.chances.map(|chances| chances.values().to_vec())))
}
