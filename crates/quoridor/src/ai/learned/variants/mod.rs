//! What the other networks see: any board, any fences, and two to four players.

mod frame;
mod inputs;
mod moves;
mod survey;

use parlour_game_ai::network::Encoded;
use parlour_game_core::simd::vectorized;

use crate::{Move, Quoridor};
use survey::Survey;

pub(super) const OUTPUTS: usize = moves::output::END as usize;

pub(super) fn encode(game: &Quoridor, is_mirrored: bool, encoded: &mut Encoded<Move>) {
    // A mirror would reverse the order in which more than two take their turns.
    if is_mirrored && game.pawns.count() == 2 {
        encode(&game.mirrored(), false, encoded);
        return encoded.moves.iter_mut().for_each(|mv| *mv = mv.mirrored(game.size()));
    }
    vectorized(
        #[inline(always)]
        || {
            let survey = Survey::of(game);
            for runner in &survey.runners {
                encoded.value_bias[runner.player.index()] = runner.standing;
            }
            inputs::write(&survey, &mut encoded.planes);
            moves::list(&survey, encoded);
        },
    );
}
