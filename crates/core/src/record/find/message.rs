//! Tells a record from the message round it.
//!
//! Blank lines, headers, fences and changes of quoting cut a message into paragraphs. A paragraph with a line of the
//! game in it is read whole, so a mistake there is refused. Any other is left out, with a warning if it seems to matter.

use alloc::{string::String, vec::Vec};
use core::iter::repeat_n;

use super::{escapes, line};
use crate::{
    NotATurn, Setting,
    record::{
        Doubt, Fault, Reading, RecordError, Warning, doubts,
        header::Tag,
        loose::typed_tag,
        read,
        scan::{Item, Scanner, is_line_break, may_be_turns},
        spelling,
    },
    typed,
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Tags, turns or comments.
    Game,
    /// Anything else that belongs to its paragraph.
    Prose,
    /// A paragraph by itself: a blank line, a greeting that ends in a colon, a time, a link, a farewell.
    Aside,
    /// A mail's header or a separator line, which cannot be a title.
    Frame,
}

struct Line<'a> {
    /// Without its quoting, header and fence.
    text: &'a str,
    /// The words before a record that starts in mid-line.
    label: &'a str,
    kind: Kind,
    /// A new message, fence or depth of quoting starts here.
    starts_part: bool,
    /// How deeply it is quoted.
    depth: usize,
}

/// Where in a record's text a line ends.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Nothing,
    Comment,
    Tag,
    Value,
}

impl Within {
    /// Moves on through `line`, and returns what of it stands outside tags and comments.
    fn pass(&mut self, line: &str) -> String {
        let mut outside = String::new();
        let mut chars = line.chars();
        while let Some(c) = chars.next() {
            match (*self, c) {
                (Within::Nothing, '{') => *self = Within::Comment,
                (Within::Nothing, '[') | (Within::Value, '"') => *self = Within::Tag,
                (Within::Nothing, _) => outside.push(c),
                (Within::Comment, '}') | (Within::Tag, ']') => *self = Within::Nothing,
                (Within::Tag, '"') => *self = Within::Value,
                (_, '\\') => _ = chars.next(),
                _ => {}
            }
        }
        // A value that lacks its last quote ends with its line.
        if *self == Within::Value && line.ends_with(']') {
            *self = Within::Nothing;
        }
        outside
    }
}

pub struct Message<'a> {
    text: &'a str,
    lines: Vec<Line<'a>>,
    has_loose_link: bool,
}

impl<'a> Message<'a> {
    pub fn new(text: &'a str) -> Message<'a> {
        let mut lines = Vec::new();
        let mut within = Within::Nothing;
        let mut depth = 0;
        let mut after_fence = false;
        let mut in_signature = false;
        // A line's end may have cut a link anywhere, so links are looked for in all the loose text at once.
        let mut loose = String::new();
        for raw in text
            .split('\n')
            .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
        {
            let (new_depth, unquoted) = line::unquoted(raw);
            let mut next = match within {
                Within::Nothing => Line::new(unquoted, new_depth),
                _ => Line {
                    text: if depth > 0 { unquoted } else { raw },
                    label: "",
                    kind: Kind::Game,
                    starts_part: false,
                    depth,
                },
            };
            if within == Within::Nothing {
                // `Position: manager` under a name is no tag.
                if in_signature && spelling::plain_line(next.text).is_some() {
                    next.kind = Kind::Prose;
                }
                next.starts_part |= after_fence || new_depth != depth;
                depth = new_depth;
            }
            after_fence = raw.ends_with('`');
            in_signature =
                next.kind != Kind::Game && (in_signature || next.text.trim_end() == "--");
            if next.kind == Kind::Game {
                loose += next.label;
                loose += &within.pass(next.text);
            } else if !in_signature {
                loose += unquoted;
            }
            loose.push('\n');
            lines.push(next);
        }
        Message {
            text,
            lines,
            has_loose_link: escapes::has_link(&loose),
        }
    }

    pub fn has_tags(&self) -> bool {
        self.lines
            .iter()
            .any(|line| line.kind == Kind::Game && line::is_tag(line.text))
    }

    /// Whether a link stands outside the record's tags and comments, and outside the signature.
    pub fn has_loose_link(&self) -> bool {
        self.has_loose_link
    }

    /// What was said, with its quoting, but without the headers that may stand between the parts of a long link.
    pub fn said(&self) -> String {
        self.lines
            .iter()
            .flat_map(|line| repeat_n(">", line.depth).chain([line.label, " ", line.text, "\n"]))
            .collect()
    }

    /// Reads the record, with an empty line in the place of each that is left out.
    pub fn read(&self) -> Result<Reading, RecordError> {
        let Some(first) = self.lines.iter().position(|line| line.kind == Kind::Game) else {
            return read_game(self.text);
        };
        let title_from = if line::is_tag(self.lines[first].text) {
            self.lines[..=first]
                .iter()
                .rposition(|line| line.starts_part || line.kind == Kind::Frame)
                .unwrap_or(0)
        } else {
            first
        };
        let first_turn = self
            .lines
            .iter()
            .position(|line| line.kind == Kind::Game && !line::is_tag(line.text));
        let layout = Some(Tag::Setting(Setting::Layout));
        let has_layout = self
            .lines
            .iter()
            .any(|line| line.kind == Kind::Game && line::known_tag(line.text) == layout);
        let mut kept = Vec::new();
        let mut skipped = Vec::new();
        for paragraph in self
            .lines
            .chunk_by(|above, below| above.joins() && below.joins() && !below.starts_part)
        {
            let is_game = paragraph.iter().any(|line| line.kind == Kind::Game);
            for line in paragraph {
                let is_title = (title_from..first).contains(&kept.len())
                    && line.kind != Kind::Frame
                    && !may_be_turns(line.text);
                // Prose above the record, or `Date: today` among its tags, is no error even where it cannot be a title.
                let is_among_tags =
                    line.kind == Kind::Prose && first_turn.is_none_or(|turn| kept.len() < turn);
                let is_preface = (kept.len() < first
                    || (is_among_tags && line.text.contains(": ")))
                    && line::is_sentence(line.text);
                let (read, left_out) = if is_title || (is_game && !is_preface) {
                    (line.text, line.label)
                } else {
                    ("", line.text)
                };
                kept.push(read);
                skipped.extend(
                    doubt(left_out, has_layout)
                        .map(|doubt| Warning::new(kept.len(), left_out, doubt)),
                );
            }
        }
        let mut outcome = read_game(&kept.join("\n"));
        let warnings = match &mut outcome {
            Ok(reading) => &mut reading.warnings,
            Err(error) => &mut error.warnings,
        };
        warnings.append(&mut skipped);
        warnings.sort_by_key(|warning| warning.line);
        outcome
    }
}

impl<'a> Line<'a> {
    fn new(whole: &'a str, depth: usize) -> Line<'a> {
        let said = line::after_header(whole);
        let text = line::unfenced(said.unwrap_or(whole))
            .or(said)
            .unwrap_or(whole);
        let (label, text) = line::after_label(text).unwrap_or(("", text));
        let trimmed = text.trim_end_matches(typed::is_blank);
        let kind = if line::is_game(text) {
            Kind::Game
        } else if line::is_header(text) || line::is_rule(text) {
            Kind::Frame
        } else if trimmed.is_empty()
            || trimmed.ends_with(':')
            || line::is_farewell(text)
            || line::has_time(text)
            || text.contains("://")
        {
            Kind::Aside
        } else {
            Kind::Prose
        };
        Line {
            text,
            label,
            kind,
            starts_part: said.is_some() || whole.starts_with(['`', '~']),
            depth,
        }
    }

    fn joins(&self) -> bool {
        matches!(self.kind, Kind::Game | Kind::Prose)
    }
}

/// As [`read`], which passes over numbers, results and comments. With nothing else they are no game.
fn read_game(text: &str) -> Result<Reading, RecordError> {
    let reading = read(text)?;
    if !reading.record.game().turns().is_empty() || has_tag(text) {
        return Ok(reading);
    }
    let lines = text.replace("\r\n", "\n");
    let lines = lines
        .split(is_line_break)
        .map(|line| line.trim_matches(typed::is_blank));
    match (1..).zip(lines).find(|(_, line)| !line.is_empty()) {
        Some((number, line)) => {
            let error = RecordError::new(number, line, Fault::NotATurn(NotATurn::Unknown));
            Err(RecordError {
                warnings: reading.warnings,
                ..error
            })
        }
        None => Ok(reading),
    }
}

/// Whether a sound record has a tag. Only a title and comments can stand before the first.
fn has_tag(text: &str) -> bool {
    let mut scanner = Scanner::new(text, typed_tag);
    scanner.title();
    loop {
        match scanner.next().map(|token| token.map(|token| token.item)) {
            Ok(Some(Item::Comment(_))) => {}
            Ok(Some(Item::Word) | None) => return false,
            // A saved file may have a tag that nobody would type.
            Ok(Some(Item::Tag { .. })) | Err(_) => return true,
        }
    }
}

/// What a line that is left out may have meant for the game.
fn doubt(prose: &str, has_layout: bool) -> Option<Doubt> {
    if let Some(tag) = doubts::tag_in(prose) {
        Some(Doubt::MisspeltTag(tag.name()))
    } else if line::names_turn(prose) {
        Some(Doubt::SkippedTurns)
    } else {
        (!has_layout && doubts::names_layout(prose))
            .then_some(Doubt::MisspeltTag(Setting::Layout.tag()))
    }
}
