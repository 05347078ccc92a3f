//! The computer's strength and speed.

use std::time::Instant;

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::{dist, setup, step};

const HALMA: &str = "target/release/halma";
const YARDSTICK: &str = "target/yardstick";
const LAYOUTS: [&str; 6] = ["2x30", "3x20", "6x10", "2x10", "3x10", "4x10"];

/// Matches, with a tenth of the games if they are to be quick.
struct Arena<'a> {
    sh: &'a Shell,
    quick: bool,
}

impl Arena<'_> {
    /// Prints the arena's line, and returns it.
    fn play(&self, contestants: [&str; 2], layout: &str, games: u32, terms: &[&str]) -> Result<String> {
        let games = if self.quick { games.div_ceil(10) } else { games }.to_string();
        let arena = cmd!(self.sh, "{HALMA} arena {contestants...} --layout {layout} --games {games} {terms...}");
        let line = arena.quiet().ignore_stderr().read()?;
        println!("{line} {}", terms.join(" "));
        Ok(line)
    }
}

fn build(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --quiet --release -p halma-cli").run()?;
    Ok(cmd!(sh, "rustc -O --edition 2021 crates/yardstick/src/main.rs -o {YARDSTICK}").run()?)
}

pub fn strength(sh: &Shell, quick: bool) -> Result<()> {
    build(sh)?;
    let arena = Arena { sh, quick };
    step("Against the yardstick, at equal time");
    let matches = [
        ("3x20", 150, "10"),
        ("6x10", 180, "10"),
        ("2x10", 200, "10"),
        ("2x30", 200, "10"),
        ("2x10", 40, "100"),
        ("2x30", 40, "100"),
    ];
    for (layout, games, time) in matches {
        arena.play(["full", YARDSTICK], layout, games, &["--movetime", time])?;
    }
    Ok(())
}

pub fn levels(sh: &Shell, quick: bool) -> Result<()> {
    build(sh)?;
    let arena = Arena { sh, quick };
    step("Each level against the one below, and level 1 against the greedy player");
    for layout in ["2x10", "2x30"] {
        arena.play(["1", YARDSTICK], layout, 200, &["--go", "depth 1"])?;
        for (pair, games) in [(["2", "1"], 200), (["3", "2"], 200), (["4", "3"], 100), (["5", "4"], 12)] {
            arena.play(pair, layout, games, &[])?;
        }
    }
    step("Stalls: each pair of levels 1 to 4, in every layout");
    let mut stalls = 0;
    for layout in LAYOUTS {
        for (first, second) in (1..=4).flat_map(|first| (1..=first).map(move |second| (first, second))) {
            let line = arena.play([&first.to_string(), &second.to_string()], layout, 12, &["--seed", "2"])?;
            stalls += line.split_once("stall ").map_or(Ok(0), |(_, count)| count.parse::<u32>())?;
        }
    }
    println!("Games that ended by a stall: {stalls}");
    Ok(())
}

pub fn head_start(sh: &Shell, quick: bool) -> Result<()> {
    step("Fewer pieces against ten, between equal levels");
    for layout in ["2x10", "2x30"] {
        for (pieces, (level, games)) in ["6", "3"].into_iter().flat_map(|n| [(n, ("2", 400)), (n, ("4", 60))]) {
            let games = if quick { games / 10 } else { games }.to_string();
            let terms = [layout, pieces, "--level", level, "--games", &games];
            cmd!(sh, "cargo run --quiet --release -p halma-lab -- head-start {terms...}").quiet().run()?;
        }
    }
    Ok(())
}

/// The least seconds of five runs.
fn seconds(command: Cmd) -> Result<f64> {
    let command = command.quiet();
    (0..5).try_fold(f64::MAX, |least, _| {
        let start = Instant::now();
        command.read()?;
        Ok(least.min(start.elapsed().as_secs_f64()))
    })
}

pub fn speed(sh: &Shell) -> Result<()> {
    build(sh)?;
    dist::build(sh)?;
    step("Perft");
    let ours = seconds(cmd!(sh, "{HALMA} perft --layout 2x10 6"))?;
    let theirs = seconds(cmd!(sh, "{YARDSTICK} perft 6"))?;
    println!("2x10, depth 6: {ours:.3} s against the yardstick's {theirs:.3} s, {:.2} times as fast", theirs / ours);
    let long = || cmd!(sh, "{HALMA} perft --layout 2x10 --rule Jumps=long 6");
    let nodes = |command: Cmd| -> Result<f64> { Ok(command.quiet().read()?.parse()?) };
    let standard = nodes(cmd!(sh, "{HALMA} perft --layout 2x10 6"))? / ours;
    println!("With long jumps: {:.2} of the nodes a second", nodes(long())? / seconds(long())? / standard);
    step("The computer in Chromium");
    let sh = setup::testing::chromium(sh)?;
    Ok(cmd!(sh, "node tests/bench/computer.js").run()?)
}

pub fn review(sh: &Shell, quick: bool) -> Result<()> {
    step("Whether the review finds a planted blunder");
    let games = if quick { "5" } else { "50" };
    Ok(cmd!(sh, "cargo run --quiet --release -p halma-lab -- blunders --games {games}").run()?)
}
