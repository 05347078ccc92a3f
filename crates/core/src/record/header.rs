//! The tags of a record, to and from a game's start. The text form and the link share them.

use alloc::{format, string::String, vec::Vec};

use super::{Fault, Record, checked_name};
use crate::{BadStart, Board, Game, Player, Rules, Setting, typed};

/// A tag that has a meaning.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tag {
    Setting(Setting),
    Position,
    Name(Player),
}

impl Tag {
    /// A link stores a tag as its place in this list, counted from 1. So a new tag goes at the end.
    pub const ALL: [Tag; 19] = [
        Tag::Setting(Setting::Layout),
        Tag::Setting(Setting::Targets),
        Tag::Setting(Setting::LastTurn),
        Tag::Setting(Setting::Block),
        Tag::Setting(Setting::Stall),
        Tag::Setting(Setting::Clock),
        Tag::Setting(Setting::OnTimeout),
        Tag::Setting(Setting::Advance),
        Tag::Setting(Setting::Dawdle),
        Tag::Position,
        Tag::Name(Player::ALL[0]),
        Tag::Name(Player::ALL[1]),
        Tag::Name(Player::ALL[2]),
        Tag::Name(Player::ALL[3]),
        Tag::Name(Player::ALL[4]),
        Tag::Name(Player::ALL[5]),
        Tag::Setting(Setting::Jumps),
        Tag::Setting(Setting::Corners),
        Tag::Setting(Setting::Places),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Tag::Setting(setting) => setting.tag(),
            Tag::Position => "Position",
            Tag::Name(player) => [
                "Player1", "Player2", "Player3", "Player4", "Player5", "Player6",
            ][player.index()],
        }
    }

    /// The place in [`Tag::ALL`] of the tag that is written so.
    pub fn place(name: &str) -> Option<usize> {
        Tag::ALL
            .iter()
            .position(|tag| typed::reads_as(name, tag.name()))
    }
}

#[derive(Clone, Default, PartialEq)]
struct Meaning {
    rules: Rules,
    position: Option<(Board, Player)>,
    names: [String; 6],
}

/// Collects tags until the first turn.
#[derive(Default)]
pub(super) struct Header {
    meaning: Meaning,
    given: [bool; Tag::ALL.len()],
    others: Vec<(String, String)>,
}

impl Header {
    pub fn add(&mut self, name: &str, value: String) -> Result<(), Fault> {
        let Some(place) = Tag::place(name) else {
            self.keep(name, value);
            return Ok(());
        };
        let before = core::mem::replace(&mut self.given[place], true).then(|| self.meaning.clone());
        match Tag::ALL[place] {
            Tag::Setting(setting) => self
                .meaning
                .rules
                .set(setting, &typed::visible(&value))
                .map_err(Fault::Value)?,
            Tag::Position => self.meaning.position = Some(position(&value)?),
            Tag::Name(player) => self.meaning.names[player.index()] = checked_name(&value)?,
        }
        if before.is_some_and(|before| before != self.meaning) {
            Err(Fault::RepeatedTag)
        } else {
            Ok(())
        }
    }

    /// Adds a tag that has no effect on the game.
    pub fn keep(&mut self, name: &str, value: String) {
        self.others.push((name.into(), value));
    }

    /// The record before its first turn; or the fault, and the tag to blame.
    pub fn finish(self) -> Result<Record, (Tag, Fault)> {
        let Meaning {
            rules,
            position,
            names,
        } = self.meaning;
        let (board, to_move) = position.unwrap_or((Board::start(rules.sides()), Player::FIRST));
        match Game::from_position(rules, board, to_move) {
            Ok(game) => Ok(Record {
                game,
                names,
                tags: self.others,
                comments: Vec::new(),
            }),
            Err(why @ BadStart::LoseNeedsTwo) => {
                Err((Tag::Setting(Setting::OnTimeout), Fault::Start(why)))
            }
            Err(why) => Err((Tag::Position, Fault::Start(why))),
        }
    }
}

fn position(value: &str) -> Result<(Board, Player), Fault> {
    let value = typed::trim(value);
    let (rows, player) = value.rsplit_once(typed::is_space).unwrap_or((value, ""));
    // A long tag may have been wrapped, and a word processor makes one sign of three dots.
    let mut plain = String::new();
    rows.chars().filter(|&c| !typed::is_blank(c)).for_each(|c| {
        if c == '…' {
            plain += "..."
        } else {
            plain.push(c)
        }
    });
    let board = Board::parse(&plain).map_err(Fault::PositionRow)?;
    let player = typed::number(player).and_then(|number| Player::from_number(number.into()));
    Ok((board, player.ok_or(Fault::Start(BadStart::NoSuchPlayer))?))
}

impl Record {
    /// The tags with a meaning that must be written: the layout, and whatever else is not the default.
    pub(super) fn known_tags(&self) -> Vec<(&'static str, String)> {
        let (start, rules) = (self.game.start(), self.game.rules());
        let mut tags = Vec::new();
        for setting in Setting::all() {
            if setting == Setting::Layout || rules.has(setting) {
                tags.push((setting.tag(), rules.get(setting)));
            }
        }
        if *start.board() != Board::start(rules.sides()) || start.memory.to_move != Player::FIRST {
            tags.push((
                Tag::Position.name(),
                format!("{} {}", start.board(), start.memory.to_move.number()),
            ));
        }
        for (player, name) in Player::ALL
            .into_iter()
            .zip(&self.names)
            .filter(|(_, name)| !name.is_empty())
        {
            tags.push((Tag::Name(player).name(), name.clone()));
        }
        tags
    }
}
