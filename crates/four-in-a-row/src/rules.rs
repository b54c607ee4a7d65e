//! The rules.

use parlour_game_host::prelude::*;

pub(crate) const COLUMNS: u8 = 7;
pub(crate) const ROWS: u8 = 6;

/// A position of Four in a Row.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Features)]
pub struct FourInARow {
    /// Each player's discs, one bit for each cell.
    pub(crate) discs: [u64; 2],
    pub(crate) heights: [u8; COLUMNS as usize],
    mover: PlayerId,
    pub(crate) winner: Option<PlayerId>,
}

/// Each column has a spare bit on top, so that no line runs on into the next column.
pub(crate) fn cell(column: u8, row: u8) -> u64 {
    1 << (column * (ROWS + 1) + row)
}

/// Looks upward, across and along both diagonals for two neighbouring pairs.
fn has_four(discs: u64) -> bool {
    [1, ROWS + 1, ROWS, ROWS + 2].into_iter().any(|step| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step) != 0
    })
}

impl FourInARow {
    pub(crate) fn disc(&self, column: u8, row: u8) -> Option<PlayerId> {
        PlayerId::all(2).find(|player| self.discs[player.index()] & cell(column, row) != 0)
    }

    pub(crate) fn height(&self, column: u8) -> u8 {
        self.heights[usize::from(column)]
    }
}

impl Game for FourInARow {
    /// A column, counted from 0.
    type Move = u8;

    fn about() -> About {
        About::new("four-in-a-row", "Four in a Row")
            .blurb("Drop discs into the rack, and be the first to line up four.")
    }

    fn start(_: &Setup) -> Self {
        Self { discs: [0; 2], heights: [0; _], mover: PlayerId::FIRST, winner: None }
    }

    fn actor(&self) -> Actor {
        let is_over = self.winner.is_some() || self.heights == [ROWS; _];
        if is_over { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        if self.winner.is_none() {
            moves.extend((0..COLUMNS).filter(|&column| self.height(column) < ROWS));
        }
    }

    fn apply(&mut self, column: u8) {
        self.discs[self.mover.index()] |= cell(column, self.height(column));
        self.heights[usize::from(column)] += 1;
        self.winner = has_four(self.discs[self.mover.index()]).then_some(self.mover);
        self.mover = self.mover.next(2);
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = || self.winner.map_or(Outcome::draw(2), |winner| Outcome::win(winner, 2));
        (self.actor() == Actor::Nobody).then(ending)
    }

    fn notation(&self, column: u8) -> String {
        (column + 1).to_string()
    }

    fn check(&self, column: u8) -> Result<(), Refusal> {
        match self.heights.get(usize::from(column)) {
            _ if self.winner.is_some() => Err(Refusal::new("the game is over")),
            Some(..ROWS) => Ok(()),
            _ => Err(Refusal::new("that column is full")),
        }
    }

    fn parse(&self, text: &str) -> Result<u8, Refusal> {
        let column = (0..COLUMNS).find(|&column| self.notation(column) == text);
        column.ok_or_else(|| Refusal::new("a move is a column from 1 to 7"))
    }

    fn expand_shorthand(&self, list: &str) -> Option<String> {
        Some(crate::shorthand::spaced(list))
    }

    fn describe(&self, column: u8, _: &Self, names: &Names) -> Option<String> {
        Some(format!("{} drops a disc into column {}.", names[self.mover], column + 1))
    }

    fn to_text(&self, _: &Names) -> String {
        let mark = |column, row| self.disc(column, row).map_or(" .", |p| [" X", " O"][p.index()]);
        let line = |row| (0..COLUMNS).map(|column| mark(column, row)).collect::<String>() + "\n";
        (0..ROWS).rev().map(line).collect::<String>() + " 1 2 3 4 5 6 7"
    }

    fn to_json(&self) -> Json {
        let discs = |column| (0..ROWS).filter_map(move |row| self.disc(column, row));
        let numbers = |column| discs(column).map(PlayerId::number).collect::<Vec<_>>();
        json!({ "columns": (0..COLUMNS).map(numbers).collect::<Vec<_>>() })
    }
}
