//! The yardstick: a fixed, conventional opponent to measure the computer player against. Not part of the product.
//!
//! Iterative-deepening alpha-beta over a distance table (best-reply search for three or more players), and a beam
//! search for the last pieces. It speaks the engine protocol of docs/cli.md: `game RECORD`, `go movetime MS`,
//! `go depth N` (1 is a greedy player). Plain rules only: it reads the tags `Layout` and `Position` and no others.
//!
//! `yardstick perft DEPTH` counts the `2x10` move tree with a plain table-driven generator, as a baseline for speed.
//!
//! A member of the workspace only to be formatted and linted. For measuring it is built without the workspace's profile:
//! `rustc -O --edition 2021 crates/yardstick/src/main.rs -o target/yardstick`
use std::collections::HashSet;
use std::io::BufRead;
use std::time::{Duration, Instant};

const OFF: usize = 121;
const WIN: i32 = 1_000_000;
type Board = [u8; 122];
type Move = (usize, usize);

struct Star {
    holes: Vec<(i32, i32)>,
    rays: Vec<[(usize, usize); 6]>,
    distance: [[i32; 121]; 7],
    cost: [[i32; 121]; 7],
}

impl Star {
    fn new() -> Star {
        let on_star = |x: i32, y: i32| {
            let cube = [(x - y) / 2, y, -(x + y) / 2];
            (x + y) % 2 == 0 && (cube.iter().all(|&c| c <= 4) || cube.iter().all(|&c| c >= -4))
        };
        let holes: Vec<_> = (-8..=8)
            .rev()
            .flat_map(|y| (-12..=12).map(move |x| (x, y)))
            .filter(|&(x, y)| on_star(x, y))
            .collect();
        let at = |h| holes.iter().position(|&k| k == h).unwrap_or(OFF);
        let steps = [(2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)];
        let rays = holes
            .iter()
            .map(|&(x, y)| steps.map(|(a, b)| (at((x + a, y + b)), at((x + 2 * a, y + 2 * b)))))
            .collect();
        let (mut distance, mut cost) = ([[0; 121]; 7], [[0; 121]; 7]);
        for (c, (tx, ty)) in [(0, 8), (12, 4), (12, -4), (0, -8), (-12, -4), (-12, 4)]
            .into_iter()
            .enumerate()
        {
            for (h, &(x, y)) in holes.iter().enumerate() {
                let (dx, dy) = ((x - tx).abs(), (y - ty).abs());
                let d = dy + ((dx - dy) / 2).max(0);
                let off_axis = (x * ty - y * tx).abs() / 8;
                distance[c + 1][h] = d;
                cost[c + 1][h] = 24 * d + d * d / 2 + if d > 3 { 3 * off_axis } else { 0 };
            }
        }
        Star {
            holes,
            rays,
            distance,
            cost,
        }
    }

    fn name(&self, h: usize) -> String {
        format!(
            "{}{}",
            (b'a' + (self.holes[h].0 + 12) as u8) as char,
            self.holes[h].1 + 9
        )
    }
}

struct Search<'a> {
    star: &'a Star,
    owner: [usize; 7],
    players: usize,
    me: usize,
    board: Board,
    cost: [i32; 6],
    outside: [i32; 6],
    deadline: Instant,
    nodes: u64,
    stopped: bool,
}

impl Search<'_> {
    /// Moves of the players that `wanted` picks, best gain first; steps back by more than `slack` are left out.
    fn moves(&self, board: &Board, wanted: impl Fn(usize) -> bool, slack: i32) -> Vec<(i32, Move)> {
        let mut moves = Vec::with_capacity(128);
        for from in (0..OFF).filter(|&h| board[h] != 0 && wanted(self.owner[board[h] as usize])) {
            let cost = &self.star.cost[board[from] as usize];
            let mut add = |to: usize| {
                if cost[from] - cost[to] >= -slack {
                    moves.push((cost[from] - cost[to], (from, to)));
                }
            };
            self.star.rays[from]
                .iter()
                .filter(|r| board[r.0] == 0)
                .for_each(|r| add(r.0));
            let (mut seen, mut todo) = (1u128 << from, 1u128 << from);
            while todo != 0 {
                let h = todo.trailing_zeros() as usize;
                todo &= todo - 1;
                for &(over, land) in &self.star.rays[h] {
                    if board[over] != 0 && board[land] == 0 && seen >> land & 1 == 0 {
                        seen |= 1 << land;
                        todo |= 1 << land;
                        add(land);
                    }
                }
            }
        }
        moves.sort_by_key(|m| -m.0);
        moves
    }

    fn shift(&mut self, (from, to): Move) -> usize {
        let c = self.board[from] as usize;
        self.board.swap(from, to);
        self.cost[self.owner[c]] += self.star.cost[c][to] - self.star.cost[c][from];
        self.outside[self.owner[c]] +=
            (self.star.distance[c][to] > 3) as i32 - (self.star.distance[c][from] > 3) as i32;
        self.owner[c]
    }

    fn value(&mut self, mv: Move, depth: i32, alpha: i32, beta: i32) -> i32 {
        let mover = self.shift(mv);
        let score = if self.outside[mover] == 0 {
            WIN + depth
        } else {
            -self.negamax(mover != self.me, depth - 1, -beta, -alpha)
        };
        self.shift((mv.1, mv.0));
        score
    }

    fn negamax(&mut self, mine: bool, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        self.stopped |= self.nodes.is_multiple_of(1024) && Instant::now() > self.deadline;
        if depth == 0 || self.stopped {
            let lead = self.cost.iter().sum::<i32>() - self.players as i32 * self.cost[self.me];
            return if mine { lead } else { -lead };
        }
        let moves = self.moves(&self.board, |p| (p == self.me) == mine, 12);
        if moves.is_empty() {
            return -self.negamax(!mine, depth - 1, -beta, -alpha);
        }
        for (_, mv) in moves {
            alpha = alpha.max(self.value(mv, depth, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    /// The first move of a short way to finish, were the rivals to stand still.
    fn run_home(&self) -> Option<Move> {
        let mut beam = vec![(0, self.outside[self.me], self.board, None)];
        let mut seen = HashSet::new();
        for _ in 0..30 {
            let mut next = Vec::new();
            for (gained, outside, board, first) in &beam {
                for (gain, (from, to)) in self.moves(board, |p| p == self.me, 12) {
                    let distance = &self.star.distance[board[from] as usize];
                    let outside = outside + (distance[to] > 3) as i32 - (distance[from] > 3) as i32;
                    let first = first.or(Some((from, to)));
                    if outside == 0 {
                        return first;
                    }
                    let mut board = *board;
                    board.swap(from, to);
                    next.push((gained + gain, outside, board, first));
                }
            }
            next.sort_by_key(|n| -n.0);
            beam = next
                .into_iter()
                .filter(|n| seen.insert(n.2))
                .take(48)
                .collect();
        }
        None
    }

    fn best(&mut self, max_depth: i32, played: &[Move]) -> Option<Move> {
        if let Some(mv) = (self.outside[self.me] <= 3)
            .then(|| self.run_home())
            .flatten()
        {
            return Some(mv);
        }
        let all: Vec<Move> = self
            .moves(&self.board, |p| p == self.me, WIN)
            .into_iter()
            .map(|m| m.1)
            .collect();
        let recent = &played[played.len().saturating_sub(4 * self.players)..];
        let mut moves: Vec<Move> = all
            .iter()
            .copied()
            .filter(|m| !recent.contains(&(m.1, m.0)))
            .collect();
        if moves.is_empty() {
            moves = all;
        }
        for depth in 1..=max_depth {
            let (mut alpha, mut best) = (-2 * WIN, 0);
            for (i, &mv) in moves.iter().enumerate() {
                let score = self.value(mv, depth, alpha, 2 * WIN);
                if score > alpha && !self.stopped {
                    (alpha, best) = (score, i);
                }
            }
            if !moves.is_empty() {
                moves[..=best].rotate_right(1);
            }
            if self.stopped || alpha >= WIN {
                break;
            }
        }
        moves.first().copied()
    }
}

fn answer(star: &Star, record: &str, time: Duration, max_depth: i32) -> String {
    let deadline = Instant::now() + time;
    let tag = |key: &str| {
        record
            .split(&format!("[{key} \""))
            .nth(1)
            .and_then(|rest| rest.split('"').next())
    };
    let seats = match tag("Layout").unwrap_or("2x30") {
        "2x30" => "612 345",
        "3x20" => "12 34 56",
        "6x10" => "1 2 3 4 5 6",
        "2x10" => "1 4",
        "3x10" => "1 3 5",
        "4x10" => "2 3 5 6",
        other => panic!("unknown layout {other}"),
    };
    let players = seats.split(' ').count();
    let (mut owner, mut board, mut me) = ([0; 7], [0; 122], 0);
    board[OFF] = 7;
    for (p, seat) in seats.split(' ').enumerate() {
        for c in seat.bytes().map(|b| (b - b'0') as usize) {
            owner[c] = p;
            (0..OFF)
                .filter(|&h| star.distance[(c + 2) % 6 + 1][h] <= 3)
                .for_each(|h| board[h] = c as u8);
        }
    }
    if let Some((rows, player)) = tag("Position").and_then(|p| p.split_once(' ')) {
        rows.bytes()
            .filter(|&b| b != b'/')
            .enumerate()
            .for_each(|(h, b)| board[h] = b.saturating_sub(b'0'));
        me = player.parse::<usize>().expect("a player's number") - 1;
    }
    let mut played = Vec::new();
    for word in record
        .rsplit(']')
        .next()
        .unwrap_or("")
        .split_whitespace()
        .filter(|w| !w.ends_with('.'))
    {
        let path: Vec<_> = word
            .split('-')
            .filter_map(|n| (0..OFF).find(|&h| star.name(h) == n))
            .collect();
        if let [from, .., to] = path[..] {
            board.swap(from, to);
            played.push((from, to));
        }
        me = (me + 1) % players;
    }
    let (mut cost, mut outside) = ([0; 6], [0; 6]);
    let count = |cost: &mut [i32; 6], outside: &mut [i32; 6]| {
        for (h, c) in (0..OFF)
            .map(|h| (h, board[h] as usize))
            .filter(|&(_, c)| c != 0)
        {
            cost[owner[c]] += star.cost[c][h];
            outside[owner[c]] += (star.distance[c][h] > 3) as i32;
        }
    };
    count(&mut cost, &mut outside);
    // After a finish, turns are skipped up to the next player who can finish too.
    let last_turns = outside[..players].contains(&0);
    let mut search = Search {
        star,
        owner,
        players,
        me,
        board,
        cost,
        outside,
        deadline,
        nodes: 0,
        stopped: false,
    };
    let finishing = |s: &Search, p: usize| {
        let enters = |&(a, b): &Move| {
            star.distance[board[a] as usize][a] > 3 && star.distance[board[a] as usize][b] <= 3
        };
        s.moves(&board, |o| o == p, 0)
            .into_iter()
            .map(|m| m.1)
            .find(enters)
            .filter(|_| outside[p] == 1)
    };
    let last_mover = played.last().map_or(0, |m| owner[board[m.1] as usize]);
    let best = if last_turns {
        (last_mover + 1..players).find_map(|p| finishing(&search, p))
    } else {
        search.best(max_depth, &played)
    };
    best.map_or("pass".into(), |(from, to)| {
        format!("{}-{}", star.name(from), star.name(to))
    })
}

fn perft(
    star: &Star,
    board: &mut Board,
    pieces: &mut [[usize; 10]; 2],
    side: usize,
    depth: u32,
) -> u64 {
    let mut nodes = 0;
    for i in 0..10 {
        let from = pieces[side][i];
        let (mut seen, mut todo) = (1u128 << from, 1u128 << from);
        while todo != 0 {
            let h = todo.trailing_zeros() as usize;
            todo &= todo - 1;
            for &(over, land) in &star.rays[h] {
                if board[over] != 0 && board[land] == 0 && seen >> land & 1 == 0 {
                    seen |= 1 << land;
                    todo |= 1 << land;
                }
            }
        }
        let mut reach = star.rays[from]
            .iter()
            .filter(|r| board[r.0] == 0)
            .fold(seen ^ 1 << from, |set, r| set | 1 << r.0);
        if depth == 1 {
            nodes += reach.count_ones() as u64;
            continue;
        }
        while reach != 0 {
            let to = reach.trailing_zeros() as usize;
            reach &= reach - 1;
            board.swap(from, to);
            pieces[side][i] = to;
            nodes += perft(star, board, pieces, 1 - side, depth - 1);
            board.swap(from, to);
        }
        pieces[side][i] = from;
    }
    nodes
}

fn main() {
    let star = Star::new();
    if let Some(depth) = std::env::args().nth(2) {
        let mut pieces = [std::array::from_fn(|i| 120 - i), std::array::from_fn(|i| i)];
        let mut board = std::array::from_fn(|h| !(10..111).contains(&h) as u8);
        return println!(
            "{}",
            perft(
                &star,
                &mut board,
                &mut pieces,
                0,
                depth.parse().expect("a depth")
            )
        );
    }
    let mut record = String::new();
    for line in std::io::stdin().lock().lines().map_while(Result::ok) {
        let words: Vec<_> = line.split_whitespace().collect();
        let number = |text: &str| text.parse::<u64>().expect("a number");
        match words[..] {
            ["game", ..] => record = words[1..].join(" "),
            ["go", "movetime", ms, ..] => {
                println!(
                    "bestmove {}",
                    answer(&star, &record, Duration::from_millis(number(ms)), 40)
                )
            }
            ["go", "depth", n, ..] => {
                println!(
                    "bestmove {}",
                    answer(&star, &record, Duration::from_secs(3600), number(n) as i32)
                )
            }
            ["quit"] => break,
            _ => println!("error unknown command"),
        }
    }
}
