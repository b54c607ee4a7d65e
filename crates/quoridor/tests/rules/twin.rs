//! The rules again, slowly and obviously, with no bit sets.

use std::collections::{BTreeSet, HashMap, VecDeque};

pub(crate) type Cell = (i32, i32);

/// South, west, north, east.
pub(crate) const DIRECTIONS: [Cell; 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];

#[derive(Clone)]
pub(crate) struct Twin {
    size: i32,
    pub(crate) pawns: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    fences: Vec<(Cell, char)>,
    fences_left: Vec<i64>,
    mover: usize,
}

fn add(a: Cell, b: Cell) -> Cell {
    (a.0 + b.0, a.1 + b.1)
}

fn name((file, row): Cell) -> String {
    format!("{}{}", (b'a' + file as u8) as char, row + 1)
}

impl Twin {
    pub(crate) fn new(players: usize, size: i32, fences: i64) -> Self {
        let homes = if players == 2 {
            vec![DIRECTIONS[0], DIRECTIONS[2]]
        } else {
            DIRECTIONS[..players].to_vec()
        };
        let middle = size / 2;
        Self {
            size,
            pawns: homes.iter().map(|(x, y)| (middle + x * middle, middle + y * middle)).collect(),
            goals: homes.iter().map(|(x, y)| (-x, -y)).collect(),
            fences: Vec::new(),
            fences_left: vec![fences; players],
            mover: 0,
        }
    }

    fn is_inside(&self, (file, row): Cell) -> bool {
        (0..self.size).contains(&file) && (0..self.size).contains(&row)
    }

    fn is_open(&self, from: Cell, direction: Cell) -> bool {
        let to = add(from, direction);
        let (file, row) = from.min(to);
        let blockers = if direction.0 == 0 {
            [((file, row), 'h'), ((file - 1, row), 'h')]
        } else {
            [((file, row), 'v'), ((file, row - 1), 'v')]
        };
        self.is_inside(to) && !blockers.iter().any(|blocker| self.fences.contains(blocker))
    }

    pub(crate) fn distance(&self, from: Cell, goal: Cell) -> Option<u8> {
        let (mut steps, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(cell) = queue.pop_front() {
            if !self.is_inside(add(cell, goal)) {
                return Some(steps[&cell]);
            }
            for direction in DIRECTIONS {
                let next = add(cell, direction);
                if !steps.contains_key(&next) && self.is_open(cell, direction) {
                    steps.insert(next, steps[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        (0..self.pawns.len())
            .find(|&player| self.distance(self.pawns[player], self.goals[player]) == Some(0))
    }

    fn landings(&self) -> Vec<Cell> {
        let is_free = |from, direction| {
            self.is_open(from, direction) && !self.pawns.contains(&add(from, direction))
        };
        let (pawn, mut landings) = (self.pawns[self.mover], Vec::new());
        for direction in DIRECTIONS.into_iter().filter(|&direction| self.is_open(pawn, direction)) {
            let next = add(pawn, direction);
            if !self.pawns.contains(&next) {
                landings.push(next);
            } else if is_free(next, direction) {
                landings.push(add(next, direction));
            } else {
                let sides = [(direction.1, direction.0), (-direction.1, -direction.0)];
                landings.extend(
                    sides
                        .into_iter()
                        .filter(|&side| is_free(next, side))
                        .map(|side| add(next, side)),
                );
            }
        }
        landings
    }

    fn may_place(&self, slot: Cell, orientation: char) -> bool {
        let along = if orientation == 'h' { (1, 0) } else { (0, 1) };
        let clashes = |&(other, its): &(Cell, char)| {
            other == slot
                || its == orientation && (add(other, along) == slot || add(slot, along) == other)
        };
        let mut after = self.clone();
        after.fences.push((slot, orientation));
        !self.fences.iter().any(clashes)
            && self
                .pawns
                .iter()
                .zip(&self.goals)
                .all(|(&pawn, &goal)| after.distance(pawn, goal).is_some())
    }

    pub(crate) fn legal(&self) -> BTreeSet<String> {
        if self.winner().is_some() {
            return BTreeSet::new();
        }
        let mut moves: BTreeSet<String> = self.landings().into_iter().map(name).collect();
        for slot in
            (0..self.size - 1).flat_map(|file| (0..self.size - 1).map(move |row| (file, row)))
        {
            for orientation in ['h', 'v'] {
                if self.fences_left[self.mover] > 0 && self.may_place(slot, orientation) {
                    moves.insert(format!("{}{orientation}", name(slot)));
                }
            }
        }
        if moves.is_empty() {
            moves.insert("pass".into());
        }
        moves
    }

    pub(crate) fn play(&mut self, mv: &str) {
        let cell = |text: &str| {
            (i32::from(text.as_bytes()[0] - b'a'), text[1..].parse::<i32>().unwrap() - 1)
        };
        match mv.chars().last().unwrap() {
            's' => {}
            orientation @ ('h' | 'v') => {
                self.fences.push((cell(&mv[..mv.len() - 1]), orientation));
                self.fences_left[self.mover] -= 1;
            }
            _ => self.pawns[self.mover] = cell(mv),
        }
        self.mover = (self.mover + 1) % self.pawns.len();
    }
}
