//! The examples in the manual, read from the manual itself.

mod support;

use halma_core::{Layout, Sides, record};
use support::halma;

const CLI: &str = include_str!("../../../docs/cli.md");
const FORMATS: &str = include_str!("../../../docs/formats.md");
const RULES: &str = include_str!("../../../docs/rules.md");

/// The fenced blocks that begin with `start`, without their fences. There must be at least one.
fn blocks<'a>(page: &'a str, start: &str) -> Vec<&'a str> {
    let fenced = page
        .split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap().1);
    let blocks: Vec<_> = fenced.filter(|block| block.starts_with(start)).collect();
    assert!(!blocks.is_empty(), "no block begins with {start}");
    blocks
}

/// The cells of each row of the table whose heading begins with `heading`. There must be at least one.
fn table<'a>(page: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let lines = page
        .lines()
        .skip_while(|line| !line.starts_with(heading))
        .skip(2);
    let rows = lines.map_while(|line| line.strip_prefix("| ")?.strip_suffix(" |"));
    let rows: Vec<_> = rows.map(|row| row.split(" | ").collect()).collect();
    assert!(!rows.is_empty(), "no table begins with {heading}");
    rows
}

/// What stands between backticks.
fn code(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

#[test]
fn every_sample_record_opens_without_a_warning() {
    for sample in [blocks(FORMATS, "["), blocks(RULES, "[")].concat() {
        let (exit, _, error, _) = halma(&["replay", "-"], sample.as_bytes());
        assert_eq!((exit, error.as_str()), (0, ""), "{sample}");
    }
}

#[test]
fn the_sample_link_holds_the_first_sample_record() {
    let link = record::link::decode(blocks(FORMATS, "https://")[0]).unwrap();
    assert_eq!(link, blocks(FORMATS, "[")[0].parse().unwrap());
}

#[test]
fn every_sample_mistake_brings_its_warning() {
    for row in table(FORMATS, "| `Doubt` |") {
        let message = format!("k3-m5\n\n{}", code(row[1]).next().unwrap());
        let warnings = match record::find(&message) {
            Ok(reading) => reading.warnings,
            Err(record::NotFound::Record(error)) => error.warnings,
            Err(error) => panic!("{message}: {error}"),
        };
        let doubts: Vec<_> = warnings
            .iter()
            .map(|warning| format!("{:?}", warning.doubt))
            .collect();
        assert!(
            doubts
                .iter()
                .any(|doubt| doubt.starts_with(row[0].trim_matches('`'))),
            "{message}: {doubts:?}"
        );
    }
}

#[test]
fn the_sample_warning_is_printed_word_for_word() {
    let (exit, _, error, _) = halma(&["replay", "-"], b"[Layot \"2x10\"]");
    assert_eq!((exit, error.as_str()), (0, blocks(CLI, "halma: ")[0]));
}

#[test]
fn every_layout_has_the_colours_that_the_rules_list() {
    let rows = table(RULES, "| `Layout` |");
    assert_eq!(rows.len(), Layout::ALL.len());
    for row in rows {
        let sides = Layout::parse(code(row[0]).next().unwrap()).unwrap().sides();
        let listed = Sides::parse(&row[1].replace(", ", "/"));
        assert_eq!(Some(sides), listed, "{row:?}");
    }
}

/// Runs each line as a reader's shell would, in a folder with the files that the page names. A match is cut to one game.
#[cfg(unix)]
#[test]
fn every_sample_command_runs() {
    use std::{env, fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sample-commands");
    for (program, script) in [
        ("old/halma", "exec halma \"$@\""),
        ("path/to/other-engine", "exec halma engine"),
    ] {
        let program = folder.join(program);
        fs::create_dir_all(program.parent().unwrap()).unwrap();
        fs::write(&program, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
    }
    fs::write(folder.join("game.halma"), blocks(FORMATS, "[")[0]).unwrap();
    let built = Path::new(env!("CARGO_BIN_EXE_halma")).parent().unwrap();
    let path = format!("{}:{}", built.display(), env::var("PATH").unwrap());

    for line in [blocks(CLI, "halma "), blocks(CLI, "printf ")]
        .concat()
        .into_iter()
        .flat_map(str::lines)
    {
        let mut words: Vec<_> = line.split(' ').collect();
        if let Some(flag) = words.iter().position(|&word| word == "--games") {
            words[flag + 1] = "1";
        } else if line.starts_with("halma arena") {
            words.extend(["--games", "1"]);
        }
        let run = Command::new("sh")
            .args(["-c", &words.join(" ")])
            .env("PATH", &path)
            .current_dir(&folder)
            .output();
        let run = run.unwrap();
        let [output, error] =
            [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        assert!(run.status.success() && error.is_empty(), "{line}: {error}");
        assert!(
            !output.is_empty() && !output.lines().any(|answer| answer.starts_with("error")),
            "{line}: {output}"
        );
    }
}
