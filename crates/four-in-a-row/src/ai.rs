//! What the network is told beyond the position's own fields.

use parlour_game_host::prelude::*;

use crate::rules::{COLUMNS, FourInARow, ROWS, cell};

pub(crate) fn ais() -> Ais<FourInARow> {
    let training = Training::derived()
        .features(|game: &FourInARow, out| out.add(&game.discs.map(|discs| threats(game, discs))))
        .move_features(|game, column, out| out.add(&(column, game.height(column))))
        .symmetry(mirrored, |_, column| COLUMNS - 1 - column);
    Ais::default().trained_with(training, include_bytes!("../weights.bin"))
}

/// The empty cells that would give `discs` four in a row.
fn threats(game: &FourInARow, discs: u64) -> u64 {
    let along = |step: u8| {
        let before = discs << step & discs << (2 * step);
        let after = discs >> step & discs >> (2 * step);
        before & (discs << (3 * step) | discs >> step)
            | after & (discs >> (3 * step) | discs << step)
    };
    let rack: u64 = (0..COLUMNS).map(|column| cell(column, ROWS) - cell(column, 0)).sum();
    let empty = rack & !(game.discs[0] | game.discs[1]);
    empty & (along(1) | along(ROWS) | along(ROWS + 1) | along(ROWS + 2))
}

fn mirrored(game: &FourInARow) -> FourInARow {
    let moved = |discs: u64, column| {
        discs / cell(column, 0) % cell(0, ROWS) * cell(COLUMNS - 1 - column, 0)
    };
    let mut mirrored = game.clone();
    mirrored.discs = game.discs.map(|discs| (0..COLUMNS).map(|it| moved(discs, it)).sum());
    mirrored.heights.reverse();
    mirrored
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(columns: impl IntoIterator<Item = u8>) -> FourInARow {
        let mut game = FourInARow::start(&Setup::standard::<FourInARow>());
        columns.into_iter().for_each(|column| game.apply(column));
        game
    }

    #[test]
    fn the_mirror_image_is_what_the_mirrored_moves_lead_to() {
        let columns = [0, 1, 1, 3, 6, 5, 1, 1, 1, 1];
        assert_eq!(mirrored(&after(columns)), after(columns.map(|column| 6 - column)));
    }

    #[test]
    fn threats_lie_in_gaps_and_at_open_ends() {
        let game = after([0, 0, 1, 1, 3, 2, 5, 2, 5, 6, 5]);
        assert_eq!(threats(&game, game.discs[0]), cell(5, 3));
        assert_eq!(threats(&game, game.discs[1]), cell(3, 1));
        let gap = after([0, 6, 1, 6, 3]);
        assert_eq!(threats(&gap, gap.discs[0]), cell(2, 0));
    }
}
