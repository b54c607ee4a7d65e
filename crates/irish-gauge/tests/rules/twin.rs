//! The rules again, slowly and obviously, on strings.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

const COLOURS: [&str; 3] = ["white", "pink", "black"];
const FIRST_CITIES: [&str; 8] = ["B8", "C12", "H3", "H11", "L4", "L8", "M9", "O4"];

pub(crate) struct Board {
    pub(crate) terrain: BTreeMap<String, char>,
    railways: Vec<Value>,
}

impl Board {
    pub(crate) fn read() -> Self {
        let file: Value = serde_json::from_str(include_str!("../../data/map.json")).unwrap();
        let mut terrain = BTreeMap::new();
        for (row, symbols) in ('A'..).zip(file["rows"].as_array().unwrap()) {
            let land =
                (1..).zip(symbols.as_str().unwrap().chars()).filter(|&(_, symbol)| symbol != '~');
            terrain.extend(land.map(|(column, symbol)| (format!("{row}{column}"), symbol)));
        }
        Self { terrain, railways: file["railways"].as_array().unwrap().clone() }
    }

    pub(crate) fn neighbours(&self, hex: &str) -> Vec<String> {
        let (row, column) = (hex.as_bytes()[0], hex[1..].parse::<i32>().unwrap());
        let other_row = if column % 2 == 1 { row + 1 } else { row - 1 };
        let around =
            [(row - 1, 0), (row + 1, 0), (row, -1), (row, 1), (other_row, -1), (other_row, 1)];
        let names = around.map(|(row, step)| format!("{}{}", row as char, column + step));
        names.into_iter().filter(|name| self.terrain.contains_key(name)).collect()
    }
}

#[derive(Default)]
struct Company {
    code: String,
    values: Vec<u64>,
    owners: Vec<usize>,
    track: BTreeSet<String>,
    had_bonus: bool,
}

#[derive(Default)]
pub(crate) struct Twin {
    pub(crate) phase: &'static str,
    pub(crate) mover: usize,
    money: Vec<u64>,
    companies: Vec<Company>,
    cubes: BTreeMap<String, String>,
    bag: BTreeMap<String, u64>,
    /// The company being auctioned or built.
    company: usize,
    opener: usize,
    passed: Vec<usize>,
    high: Option<(usize, u64)>,
    points: f32,
    drawn: Vec<String>,
}

impl Twin {
    pub(crate) fn new(board: &Board, players: usize) -> Self {
        let company = |railway: &Value| Company {
            code: railway["code"].as_str().unwrap().into(),
            values: serde_json::from_value(railway["shares"].clone()).unwrap(),
            track: [railway["home"].as_str().unwrap().into()].into(),
            ..Company::default()
        };
        let (companies, bag) = (
            board.railways.iter().map(company).collect(),
            COLOURS.map(|colour| (colour.into(), 10)).into(),
        );
        Self { phase: "setup", money: vec![20; players], companies, bag, ..Self::default() }
    }

    pub(crate) fn state(&self) -> Value {
        let shares = |player| -> BTreeMap<_, _> {
            let values = |company: &Company| {
                company
                    .owners
                    .iter()
                    .zip(company.values.clone())
                    .filter(|(owner, _)| **owner == player)
                    .map(|(_, value)| value)
                    .collect::<Vec<_>>()
            };
            self.companies
                .iter()
                .filter(|company| company.owners.contains(&player))
                .map(|company| (&company.code, values(company)))
                .collect()
        };
        let track: BTreeMap<_, _> =
            self.companies.iter().map(|company| (&company.code, &company.track)).collect();
        let shares: Vec<_> = (0..self.money.len()).map(shares).collect();
        json!({"money": self.money, "shares": shares, "track": track, "cubes": self.cubes, "bag": self.bag})
    }

    pub(crate) fn scores(&self) -> Vec<i32> {
        let mut scores = self.money.clone();
        for company in &self.companies {
            company
                .owners
                .iter()
                .zip(&company.values)
                .for_each(|(&owner, value)| scores[owner] += value);
        }
        scores.into_iter().map(|score| score as i32).collect()
    }

    fn cost(&self, board: &Board, hex: &String) -> f32 {
        match (
            board.terrain[hex] == '^',
            self.companies.iter().any(|company| company.track.contains(hex)),
        ) {
            (false, false) => 1.0,
            (false, true) => 1.5,
            (true, false) => 2.0,
            (true, true) => f32::INFINITY,
        }
    }

    fn builds(&self, board: &Board, company: &Company, points: f32) -> Vec<String> {
        let touching = company.track.iter().flat_map(|hex| board.neighbours(hex));
        let allowed = touching.filter(|hex| {
            company.track.len() < 19
                && !company.track.contains(hex)
                && self.cost(board, hex) <= points
        });
        allowed.map(|hex| format!("track {} {hex}", company.code)).collect()
    }

    fn is_town(&self, board: &Board, hex: &String) -> bool {
        board.terrain[hex] == 't' && !self.cubes.contains_key(hex)
    }

    pub(crate) fn legal(&self, board: &Board) -> BTreeSet<String> {
        let with_more_than =
            |least| COLOURS.into_iter().filter(move |colour| self.bag[*colour] > least);
        let (cash, current) = (self.money[self.mover], &self.companies[self.company]);
        match self.phase {
            "setup" => with_more_than(6).map(|colour| format!("draw {colour}")).collect(),
            "dividends" => with_more_than(0).map(|colour| format!("draw {colour}")).collect(),
            "opening-auction" | "auction" => {
                let least =
                    self.high.map_or(current.values[current.owners.len()], |(_, bid)| bid + 1);
                (least..=cash).map(|bid| format!("bid {bid}")).chain(["pass".into()]).collect()
            }
            "track" => self
                .builds(board, current, self.points)
                .into_iter()
                .chain(["done".into()])
                .collect(),
            "action" => {
                let mut moves = BTreeSet::from(["dividends".into()]);
                for company in &self.companies {
                    let least =
                        company.values.get(company.owners.len()).copied().unwrap_or(u64::MAX);
                    moves.extend(
                        (least..=cash).map(|bid| format!("auction {} {bid}", company.code)),
                    );
                    if company.owners.contains(&self.mover) {
                        moves.extend(self.builds(board, company, 3.0));
                        for town in company.track.iter().filter(|hex| self.is_town(board, hex)) {
                            moves.extend(
                                with_more_than(0).map(|colour| format!("interest {town} {colour}")),
                            );
                        }
                    }
                }
                moves
            }
            _ => BTreeSet::new(),
        }
    }

    pub(crate) fn play(&mut self, board: &Board, mv: &str) {
        let words: Vec<&str> = mv.split(' ').collect();
        if let ["auction" | "track", code, _] = words[..] {
            self.company = self.companies.iter().position(|company| company.code == code).unwrap();
        }
        if let ["draw", colour] | ["interest", _, colour] = words[..] {
            *self.bag.get_mut(colour).unwrap() -= 1;
        }
        match words[..] {
            ["draw", colour] if self.phase == "setup" => {
                self.cubes.insert(FIRST_CITIES[self.cubes.len()].into(), colour.into());
                self.phase = if self.cubes.len() == 8 { "opening-auction" } else { "setup" };
            }
            ["draw", colour] => self.draw(board, colour),
            ["auction", _, bid] => {
                (self.phase, self.opener) = ("auction", self.mover);
                self.bid(bid.parse().ok());
            }
            ["bid", bid] => self.bid(bid.parse().ok()),
            ["pass"] => self.bid(None),
            ["track", _, hex] => self.build(board, hex.into()),
            ["interest", town, colour] => {
                self.cubes.insert(town.into(), colour.into());
                self.end_turn();
            }
            ["dividends"] => (self.phase, self.drawn) = ("dividends", Vec::new()),
            _ => self.end_turn(),
        }
    }

    fn end_turn(&mut self) {
        self.phase = if self.bag.values().sum::<u64>() == 0 { "over" } else { "action" };
        self.mover = (self.mover + 1) % self.money.len();
    }

    fn pay(&mut self, company: usize, earnings: u64) {
        let owners = &self.companies[company].owners;
        owners
            .iter()
            .for_each(|&owner| self.money[owner] += earnings.div_ceil(owners.len() as u64));
    }

    fn bid(&mut self, bid: Option<u64>) {
        match bid {
            Some(bid) => self.high = Some((self.mover, bid)),
            None => self.passed.push(self.mover),
        }
        let players = self.money.len();
        if self.passed.len() + usize::from(self.high.is_some()) < players {
            self.mover = (1..)
                .map(|step| (self.mover + step) % players)
                .find(|seat| !self.passed.contains(seat))
                .unwrap();
            return;
        }
        let (buyer, price) = self.high.take().unwrap_or((self.opener, 0));
        self.passed.clear();
        self.money[buyer] -= price;
        self.companies[self.company].owners.push(buyer);
        match (self.phase, self.company) {
            ("auction", _) => (self.phase, self.mover) = ("action", (self.opener + 1) % players),
            (_, 4) => (self.phase, self.mover) = ("action", self.companies[0].owners[0]),
            _ => (self.company, self.opener, self.mover) = (self.company + 1, buyer, buyer),
        }
    }

    fn build(&mut self, board: &Board, hex: String) {
        self.points =
            if self.phase == "action" { 3.0 } else { self.points } - self.cost(board, &hex);
        self.phase = "track";
        let company = &mut self.companies[self.company];
        company.track.insert(hex);
        if ["C12", "H11", "H3"].iter().all(|city| company.track.contains(*city))
            && !std::mem::replace(&mut company.had_bonus, true)
        {
            self.pay(self.company, 12);
        }
        if self.builds(board, &self.companies[self.company], self.points).is_empty() {
            self.end_turn();
        }
    }

    fn draw(&mut self, board: &Board, colour: &str) {
        self.drawn.push(colour.into());
        if self.drawn.len() < 3 && self.bag.values().sum::<u64>() > 0 {
            return;
        }
        for company in 0..5 {
            let track = &self.companies[company].track;
            let paying = track
                .iter()
                .filter(|hex| self.cubes.get(*hex).is_some_and(|cube| self.drawn.contains(cube)))
                .count() as u64;
            let towns = track.iter().filter(|hex| self.is_town(board, hex)).count() as u64;
            if paying >= 2 || paying == 1 && towns >= 1 {
                self.pay(company, 4 * paying + 2 * towns);
            }
        }
        self.end_turn();
    }
}
