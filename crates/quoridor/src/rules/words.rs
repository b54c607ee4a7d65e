//! The position as text, and moves in plain words.

use parlour_game_host::prelude::text::{count, list};
use parlour_game_host::prelude::*;

use super::square::{Squares, file_letter};
use super::{Move, Quoridor, Side, Square};

impl Quoridor {
    /// The board with north at the top, and a line about each player.
    pub(super) fn drawn(&self, names: &Names) -> String {
        let mut lines = Vec::new();
        for row in (0..self.size()).rev() {
            let squares = self.board.squares().filter(|square| square.row() == row);
            if row + 1 < self.size() {
                let grooves: String =
                    squares.clone().map(|square| self.groove_above(square)).collect();
                lines.push(format!("   {grooves}"));
            }
            let cells: String = squares.map(|square| self.cell(square)).collect();
            lines.push(format!("{:>2} {cells}", row + 1));
        }
        let files: String =
            (0..self.size()).map(|file| format!(" {}  ", file_letter(file))).collect();
        lines.extend([format!("   {files}"), String::new()]);
        lines.extend(self.players().map(|player| {
            let (steps, fences) =
                (count(self.distance(player), "step"), count(self.fences_left(player), "fence"));
            let goal = self.goal_name(self.goal(player));
            format!("{} {}: {steps} from {goal}, {fences} left", player.number(), names[player])
        }));
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    fn is_fenced(&self, square: Square, toward: Side) -> bool {
        let is_at_edge = self.board.edge(toward).contains(square);
        !is_at_edge && self.board.step(Squares::of(square), toward).is_empty()
    }

    fn cell(&self, square: Square) -> String {
        let pawn = self.players().find(|&player| self.pawn(player) == square);
        let content = pawn.map_or(".".into(), |player| player.number().to_string());
        format!(" {content} {}", if self.is_fenced(square, Side::East) { '|' } else { ' ' })
    }

    fn groove_above(&self, square: Square) -> String {
        let fences = self.board.fences();
        let crossing = match (fences.horizontal.contains(square), fences.vertical.contains(square))
        {
            (true, _) => '-',
            (_, true) => '|',
            _ => ' ',
        };
        format!("{}{crossing}", if self.is_fenced(square, Side::North) { "---" } else { "   " })
    }

    /// A side by its coordinate, which stays true however the board is turned: "row 9".
    pub(crate) fn goal_name(&self, side: Side) -> String {
        match side {
            Side::South => "row 1".into(),
            Side::West => "file a".into(),
            Side::North => format!("row {}", self.size()),
            Side::East => format!("file {}", file_letter(self.size() - 1)),
        }
    }

    pub(super) fn narrate(&self, mv: Move, names: &Names) -> String {
        let mover = &names[self.mover];
        match mv {
            Move::Pawn(to) if self.after(mv).winner.is_some() => {
                format!("{mover} reaches the goal at {to}.")
            }
            Move::Pawn(to)
                if self.board.neighbours(Squares::of(to)).contains(self.pawn(self.mover)) =>
            {
                format!("{mover} steps to {to}.")
            }
            Move::Pawn(to) => format!("{mover} jumps to {to}."),
            Move::Fence(fence) => {
                let detours =
                    self.players().filter_map(|player| match self.detour(fence, player) {
                        0 => None,
                        steps => Some(format!("+{} for {}", count(steps, "step"), names[player])),
                    });
                match list(detours, "and").as_str() {
                    "" => format!("{mover} places a fence at {fence}."),
                    detours => format!("{mover} places a fence at {fence}: {detours}."),
                }
            }
            Move::Pass => format!("{mover} cannot move, and passes."),
        }
    }
}
