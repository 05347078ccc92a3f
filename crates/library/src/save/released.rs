//! Saves of versions 1 and 2: after the first line, a name and a value to a line, an empty line, and the record.

use std::str::FromStr;

use halma_core::{Player, Players, Record};

use super::{Label, version};
use crate::{
    players::{ByLink, Lineup, Seats, Series},
    saved::Saved,
};

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split('\n')
        .take_while(|line| !line.is_empty())
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
}

fn number<T: FromStr>(text: &str, name: &str) -> Option<T> {
    field(text, name)?.parse().ok()
}

/// Some have their exact seats under `levels`, and rounded ones under `seats`.
pub(super) fn seats(text: &str) -> Option<Seats> {
    Seats::parse(field(text, "levels").or(field(text, "seats"))?)
}

pub(super) fn label(text: &str) -> Option<Label> {
    version(text)
        .filter(|version| (1..=2).contains(version))
        .and(seats(text))?;
    Some(Label {
        updated: number(text, "updated")?,
        origin: Some(field(text, "origin")?)
            .filter(|origin| !origin.starts_with("link "))
            .map(String::from),
        turns: number(text, "turns")?,
        is_by_link: field(text, "here").is_some(),
        is_over: None,
    })
}

pub(super) fn read(text: &str, record: &Record) -> Option<Saved> {
    let Label {
        updated,
        origin,
        turns,
        ..
    } = label(text).filter(|label| label.turns == record.game().turns().len())?;
    let by_link = field(text, "here").map(|numbers| {
        let here: Players = numbers
            .split(',')
            .filter_map(|number| Player::from_number(number.parse().ok()?))
            .collect();
        let has_moved = record
            .game()
            .turns()
            .iter()
            .any(|played| here.contains(played.player()));
        // Among three or more, one who had only looked at a link had no seat yet.
        let is_guess = origin.is_none() && !has_moved && record.game().rules().sides().count() > 2;
        ByLink {
            here,
            is_guess,
            known: number(text, "friend"),
        }
    });
    let series = field(text, "series")
        .and_then(Series::parse)
        .unwrap_or_default();
    let mut saved = Saved::new(
        record,
        Lineup {
            seats: seats(text)?,
            by_link,
            series,
        },
        updated,
    );
    if origin.is_none() && by_link.is_none() {
        // The first release kept no seat for a game that came by a link.
        saved.seating.guess = true;
    }
    saved.terms.origin = origin;
    saved.terms.seed = number(text, "seed")?;
    saved.terms.played_on_from = number(text, "branch");
    saved.terms.left = if field(text, "left").is_some() {
        Some(number(text, "left")?)
    } else {
        None
    }
    .filter(|_| turns > 0);
    Some(saved)
}
