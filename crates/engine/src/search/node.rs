//! One position on the search's stack: which of its moves to try next, how deep, and what their scores mean.

use alloc::vec::Vec;

use super::{INFINITY, PLY};
use crate::{
    net::TURN,
    position::{Action, Position},
};

/// The depth that a move's first test loses for looking a turn worse than the best, and for each doubling of its rank.
const GAP_REDUCTION: i32 = 13 * PLY / 4;
const RANK_REDUCTION: i32 = 5 * PLY / 8;

/// A move and its static evaluation, which for an unlikely move is a guess.
#[derive(Clone, Copy)]
pub struct Child {
    pub action: Action,
    pub static_eval: i32,
}

/// A depth to search to and the scores between which the answer matters.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Window {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
}

pub struct Node {
    pub position: Position,
    /// Those before `current` are done.
    pub children: Vec<Child>,
    current: usize,
    window: Window,
    /// The best `static_eval`.
    top: i32,
    /// Whether the current child passed its cheap test and is to be searched in full.
    is_full_search: bool,
    /// What the current child was last searched with.
    probe: Window,
    pub score: i32,
    /// Which child has that score.
    pub best: usize,
}

impl Node {
    pub fn new(position: Position) -> Node {
        Node {
            position,
            children: Vec::new(),
            current: 0,
            window: Window::default(),
            top: 0,
            is_full_search: true,
            probe: Window::default(),
            score: 0,
            best: 0,
        }
    }

    /// Starts on the children, of which there is at least one: first the one that `is_first` picks, or the likeliest.
    pub fn open(&mut self, window: Window, is_first: impl Fn(Action) -> bool) {
        (
            self.window,
            self.current,
            self.is_full_search,
            self.score,
            self.best,
        ) = (window, 0, true, -INFINITY, 0);
        self.bring_forward_likeliest();
        self.top = self.children[0].static_eval;
        if let Some(first) = self
            .children
            .iter()
            .position(|child| is_first(child.action))
        {
            self.children.swap(0, first);
        }
    }

    fn bring_forward_likeliest(&mut self) {
        let rest = &mut self.children[self.current..];
        let ranked = rest
            .iter()
            .enumerate()
            .map(|(index, child)| (i64::from(child.static_eval) << 32) - index as i64);
        if let Some(likeliest) = ranked.max() {
            rest.swap(0, likeliest.wrapping_neg() as u32 as usize);
        }
    }

    pub fn is_at_first_child(&self) -> bool {
        self.current == 0
    }

    fn full_window(&self) -> Window {
        Window {
            depth: self.window.depth - PLY,
            alpha: self.window.alpha.max(self.score),
            beta: self.window.beta,
        }
    }

    /// The next search to make, unless this node is done. The worse a move looks, the less deep its first test.
    pub fn next_probe(&mut self) -> Option<(Action, Window)> {
        let (child, full) = (*self.children.get(self.current)?, self.full_window());
        if full.alpha >= full.beta {
            return None;
        }
        self.probe = full;
        if !self.is_full_search {
            let (gap, rank) = (self.top - child.static_eval, self.current as i32);
            let depth = full.depth
                - gap * GAP_REDUCTION / TURN
                - RANK_REDUCTION * (2 * rank).ilog2() as i32;
            if depth <= 0 {
                // With no depth left for a test, a move must look better than the best so far to be searched.
                if child.static_eval <= full.alpha {
                    self.score = self.score.max(child.static_eval);
                    return None;
                }
                self.is_full_search = true;
                return Some((child.action, full));
            }
            self.probe = Window {
                depth,
                alpha: full.alpha,
                beta: full.alpha + 1,
            };
        }
        Some((child.action, self.probe))
    }

    /// Takes the result of the last probe.
    pub fn report(&mut self, score: i32) {
        let full = self.full_window();
        self.is_full_search = score > full.alpha && self.probe != full;
        if self.is_full_search {
            return;
        }
        if score > full.alpha {
            self.best = self.current;
        }
        self.score = self.score.max(score);
        self.current += 1;
        if score < full.beta {
            self.bring_forward_likeliest();
        }
    }

    pub fn depth(&self) -> i32 {
        self.window.depth
    }

    /// Between which scores the true one lies, once the node is done.
    pub fn bounds(&self) -> (i32, i32) {
        let at_least = if self.score > self.window.alpha {
            self.score
        } else {
            -INFINITY
        };
        (
            at_least,
            if self.score < self.window.beta {
                self.score
            } else {
                INFINITY
            },
        )
    }
}
