//! A slow twin of the rules, written straight from them, against the fast code.

use std::collections::{BTreeMap, BTreeSet};

use parlour_game_host::prelude::*;

use crate::game;

const CODES: [&str; 5] = ["PRR", "BO", "CO", "NYC", "WAB"];
const DIALS: [(&str, u64); 3] = [("auction", 3), ("develop", 4), ("build", 5)];

pub(crate) struct Board {
    file: Json,
    /// The symbol and the cost of each hex.
    pub(crate) hexes: BTreeMap<String, (char, u64)>,
}

impl Board {
    pub(crate) fn read() -> Self {
        let file: Json = serde_json::from_str(include_str!("../../data/map.json")).unwrap();
        let mut hexes = BTreeMap::new();
        for row in 0..11 {
            let line = |key: &str| file[key][row].as_str().unwrap().chars();
            for ((symbol, cost), letter) in
                line("rows").zip(line("costs")).zip('A'..).filter(|it| it.0.0 != '~')
            {
                hexes.insert(
                    format!("{letter}{}", row + 1),
                    (symbol, cost.to_digit(10).unwrap_or(0).into()),
                );
            }
        }
        Self { file, hexes }
    }

    pub(crate) fn neighbours(&self, hex: &str) -> Vec<String> {
        let (column, row) = (hex.as_bytes()[0], hex[1..].parse::<i32>().unwrap());
        let slant = if (column - b'A') % 2 == 1 { 1 } else { -1 };
        let beside =
            [column - 1, column + 1].into_iter().flat_map(|it| [(it, row), (it, row + slant)]);
        let all = beside.chain([(column, row - 1), (column, row + 1)]);
        let codes = all.map(|(column, row)| format!("{}{row}", char::from(column)));
        codes
            .filter(|code| self.hexes.contains_key(code))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    fn printed(&self, company: usize, key: &str) -> u64 {
        self.file["companies"][company][key].as_u64().unwrap()
    }

    fn incomes(&self, hex: &str) -> Vec<u64> {
        match self.hexes[hex].0 {
            '.' => vec![0],
            'f' => vec![0, 0],
            '^' => vec![1, 3],
            _ => serde_json::from_value(self.file["places"][hex][1].clone()).unwrap(),
        }
    }
}

#[derive(Default)]
struct Company {
    treasury: u64,
    owners: Vec<usize>,
    track: BTreeSet<String>,
}

struct Sale {
    company: usize,
    high: Option<(usize, u64)>,
    passed: Vec<usize>,
}

struct Twin<'a> {
    board: &'a Board,
    cash: Vec<u64>,
    companies: [Company; 5],
    /// How often each hex has been developed.
    stages: BTreeMap<String, usize>,
    dials: [u64; 3],
    /// Whose turn it is, and who acts in it.
    turn: usize,
    actor: usize,
    sale: Option<Sale>,
    building: Option<(usize, Vec<String>)>,
    is_opening: bool,
    is_over: bool,
}

impl<'a> Twin<'a> {
    fn new(board: &'a Board, players: usize) -> Self {
        let (companies, stages, dials, turn, actor, building, is_over) = Default::default();
        let cash = vec![120 / players as u64; players];
        let mut twin = Self {
            board,
            cash,
            companies,
            stages,
            dials,
            turn,
            actor,
            sale: None,
            building,
            is_opening: true,
            is_over,
        };
        for (company, home) in twin.companies.iter_mut().zip(["R6", "Q8", "Q10", "S4"]) {
            company.track.insert(home.into());
        }
        twin.offer(0);
        twin
    }

    fn stage(&self, hex: &str) -> usize {
        self.stages.get(hex).copied().unwrap_or(0)
    }

    fn income(&self, company: usize) -> u64 {
        let hexes = self.companies[company].track.iter();
        self.board.printed(company, "income")
            + hexes.map(|hex| self.board.incomes(hex)[self.stage(hex)]).sum::<u64>()
    }

    fn crowd(&self, hex: &str) -> u64 {
        self.companies.iter().filter(|it| it.track.contains(hex)).count() as u64
    }

    fn cost(&self, hex: &str) -> u64 {
        self.board.hexes[hex].1 * (self.crowd(hex) + 1)
    }

    fn is_spent(&self, company: usize) -> bool {
        self.companies[company].track.len() as u64 == self.board.printed(company, "locomotives")
    }

    fn is_sold_out(&self, company: usize) -> bool {
        self.companies[company].owners.len() as u64 == self.board.printed(company, "shares")
    }

    fn builds(&self, company: usize) -> Vec<String> {
        let Company { track, treasury, .. } = &self.companies[company];
        let is_site = |hex: &String| {
            let symbol = self.board.hexes[hex].0;
            let is_full = symbol == 'H' || "f^".contains(symbol) && self.crowd(hex) > 0;
            !is_full
                && !track.contains(hex)
                && self.cost(hex) <= *treasury
                && !self.is_spent(company)
        };
        let sites = track.iter().flat_map(|hex| self.board.neighbours(hex)).filter(is_site);
        sites.map(|hex| format!("build {} {hex}", CODES[company])).collect()
    }

    fn legal(&self) -> BTreeSet<String> {
        if let Some(Sale { company, high, .. }) = self.sale {
            let reserve =
                self.income(company).div_ceil(self.companies[company].owners.len() as u64 + 1);
            let bids = high.map_or(reserve, |(_, sum)| sum + 1)..=self.cash[self.actor];
            return bids.map(|sum| format!("bid {sum}")).chain(["pass".into()]).collect();
        }
        if let Some((company, _)) = self.building {
            return self.builds(company).into_iter().chain(["done".into()]).collect();
        }
        let mut moves: BTreeSet<_> = DIALS.iter().map(|(name, _)| format!("skip {name}")).collect();
        for (number, company) in
            self.companies.iter().enumerate().filter(|it| !it.1.track.is_empty())
        {
            moves.extend((!self.is_sold_out(number)).then(|| format!("auction {}", CODES[number])));
            moves.extend(
                self.builds(number).into_iter().filter(|_| company.owners.contains(&self.actor)),
            );
            let can_grow =
                |hex: &&String| *hex != "E1" && self.stage(hex) + 1 < self.board.incomes(hex).len();
            moves.extend(company.track.iter().filter(can_grow).map(|hex| format!("develop {hex}")));
        }
        let is_free = |mv: &String| {
            DIALS
                .iter()
                .zip(self.dials)
                .any(|((name, most), used)| mv.contains(name) && used < *most)
        };
        moves.into_iter().filter(|mv| !self.is_over && is_free(mv)).collect()
    }

    fn offer(&mut self, company: usize) {
        self.actor = self.turn;
        self.sale = Some(Sale { company, high: None, passed: Vec::new() });
    }

    fn play(&mut self, mv: &str) {
        if self.sale.is_none() && self.building.is_none() {
            self.dials[DIALS.iter().position(|(name, _)| mv.contains(name)).unwrap()] += 1;
        }
        let number = |code: &str| CODES.iter().position(|&it| it == code).unwrap();
        match mv.split(' ').collect::<Vec<_>>()[..] {
            ["bid", sum] => self.bid(sum.parse().ok()),
            ["pass"] => self.bid(None),
            ["auction", code] => self.offer(number(code)),
            ["build", code, hex] => {
                let company = number(code);
                self.companies[company].treasury -= self.cost(hex);
                self.companies[company].track.insert(hex.into());
                let built = &mut self.building.get_or_insert((company, Vec::new())).1;
                built.push(hex.into());
                if built.len() == 3 || self.builds(company).is_empty() {
                    self.end_build();
                }
            }
            ["done"] => self.end_build(),
            ["develop", hex] => {
                *self.stages.entry(hex.into()).or_default() += 1;
                let feller = self.companies.iter_mut().find(|it| it.track.contains(hex)).unwrap();
                feller.treasury += if self.board.hexes[hex].0 == 'f' { 2 } else { 0 };
                self.end_turn();
            }
            _ => self.end_turn(),
        }
    }

    fn bid(&mut self, sum: Option<u64>) {
        let (mut sale, players) = (self.sale.take().unwrap(), self.cash.len());
        match sum {
            Some(sum) => sale.high = Some((self.actor, sum)),
            None => sale.passed.push(self.actor),
        }
        let is_in = |player: &usize| {
            !sale.passed.contains(player) && sale.high.is_none_or(|it| it.0 != *player)
        };
        if let Some(next) = (1..players).map(|step| (self.actor + step) % players).find(is_in) {
            self.actor = next;
            return self.sale = Some(sale);
        }
        let sold = sale.high.or(self.is_opening.then_some((self.turn, 0)));
        if let Some((buyer, price)) = sold {
            self.cash[buyer] -= price;
            self.companies[sale.company].treasury += price;
            self.companies[sale.company].owners.push(buyer);
        }
        if !self.is_opening {
            return self.end_turn();
        }
        self.is_opening = sale.company < 3;
        self.turn = self.companies[if self.is_opening { sale.company } else { 0 }].owners[0];
        self.actor = self.turn;
        if self.is_opening {
            self.offer(sale.company + 1);
        }
    }

    fn pay(&mut self, company: usize) {
        let (income, owners) = (self.income(company), &self.companies[company].owners);
        owners.iter().for_each(|&owner| self.cash[owner] += income.div_ceil(owners.len() as u64));
    }

    fn end_build(&mut self) {
        let (company, built) = self.building.take().unwrap();
        if built.contains(&"A3".into()) {
            self.pay(company);
            if self.companies[4].track.is_empty() {
                self.companies[4].track.insert("D4".into());
                return self.offer(4);
            }
        }
        self.end_turn();
    }

    /// Which of the four endings hold.
    fn endings(&self) -> [bool; 4] {
        let three =
            |test: fn(&Self, usize) -> bool| (0..5).filter(|&it| test(self, it)).count() >= 3;
        let houses =
            self.stages.keys().filter(|hex| !"DWP".contains(self.board.hexes[*hex].0)).count();
        [three(Self::is_spent), three(Self::is_sold_out), 20 - houses <= 3, self.stage("E1") == 7]
    }

    fn end_turn(&mut self) {
        self.turn = (self.turn + 1) % self.cash.len();
        self.actor = self.turn;
        if DIALS.iter().zip(self.dials).filter(|((_, most), used)| most == used).count() == 2 {
            (0..5).for_each(|company| self.pay(company));
            self.is_over = self.endings().contains(&true);
            if !self.is_over {
                self.dials = [0; 3];
                *self.stages.entry("E1".into()).or_default() += 1;
            }
        }
    }
}

#[test]
fn random_games_agree_with_the_twin_through_every_ending() {
    let (board, mut rng) = (Board::read(), Rng::new(1));
    let (mut endings, mut wabashes) = ([0; 4], 0);
    for number in 0..60 {
        let players = 2 + number % 5;
        let (mut fast, mut slow) = (game(players, ""), Twin::new(&board, players));
        while !slow.is_over {
            let mut legal: Vec<_> =
                fast.position().moves().iter().map(ToString::to_string).collect();
            assert_eq!(legal.iter().cloned().collect::<BTreeSet<_>>(), slow.legal());
            assert_eq!(fast.actor(), Actor::Player(PlayerId::new(slow.actor)));
            // Each game leans one way, since plain random play never gets far west, or to most endings.
            let lean = ["build", "build", "skip", "develop"][number % 4];
            legal
                .sort_by_key(|mv| (!mv.starts_with(lean), mv.rsplit(' ').next().map(String::from)));
            let choices =
                if legal[0].starts_with(lean) && rng.below(8) > 0 { 1 } else { legal.len() };
            let mv = &legal[rng.below(choices)];
            fast.play_text(mv).unwrap();
            slow.play(mv);
            let state = fast.position().to_json();
            assert_eq!(state["money"], json!(slow.cash));
            for (company, code) in CODES.into_iter().enumerate() {
                assert_eq!(state["treasury"][code], slow.companies[company].treasury);
                assert_eq!(state["income"][code], slow.income(company));
            }
        }
        assert!(fast.outcome().is_some());
        endings
            .iter_mut()
            .zip(slow.endings())
            .for_each(|(count, holds)| *count += usize::from(holds));
        wabashes += usize::from(!slow.companies[4].track.is_empty());
    }
    assert!(!endings.contains(&0) && wabashes > 0, "{endings:?} {wabashes}");
}
