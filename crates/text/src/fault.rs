//! What is wrong with a move, a record or an attribute. All of it can be said in [`english`](crate::english).

use halma_core::{
    BadStart, BadValue, IllegalMove, NotATurn, Rules,
    record::{Doubt, Fault, MAX_NAME, MAX_TURNS, RecordError, Warning},
};
use halma_session::{BadAttribute, Values};

use crate::phrase::{Phrase, phrase};

pub fn illegal(why: IllegalMove, rules: &Rules) -> Phrase {
    match why {
        IllegalMove::GameOver => phrase("illegal-game-over"),
        IllegalMove::NoPiece => phrase("illegal-no-piece"),
        IllegalMove::NotYourPiece => phrase("illegal-not-your-piece"),
        IllegalMove::SameHole => phrase("illegal-same-hole"),
        IllegalMove::Occupied => phrase("illegal-occupied"),
        IllegalMove::OutOfReach => phrase("illegal-out-of-reach"),
        IllegalMove::BrokenChain => phrase("illegal-broken-chain"),
        IllegalMove::MustAdvance => {
            phrase("illegal-must-advance").with("round", u32::from(rules.advance) + 1)
        }
        IllegalMove::Dawdling => phrase("illegal-dawdling").with("moves", rules.dawdle),
        IllegalMove::MustMove => phrase("illegal-must-move"),
        IllegalMove::NoClock => phrase("illegal-no-clock"),
        IllegalMove::CannotResign => phrase("illegal-cannot-resign"),
        IllegalMove::ClosedCorner => phrase("illegal-closed-corner"),
        _ => phrase("illegal-other"),
    }
}

pub fn not_a_turn(why: NotATurn) -> Phrase {
    match why {
        NotATurn::Unknown => phrase("not-a-move"),
        NotATurn::NoSuchHole => phrase("no-such-hole"),
    }
}

/// The line, the word as typed, and why.
pub fn record(error: &RecordError) -> Phrase {
    let rules = error
        .sound_part
        .as_ref()
        .map(|part| *part.game().rules())
        .unwrap_or_default();
    let why = fault(error.fault, &rules);
    if error.word.is_empty() {
        why
    } else {
        at(error.line, &error.word, why)
    }
}

/// The line, the word as typed, and what it probably means.
pub(crate) fn warning(warning: &Warning) -> Phrase {
    let why = match warning.doubt {
        Doubt::MisspeltTag(tag) | Doubt::TagInBraces(tag) => phrase("doubt-tag").with("tag", tag),
        Doubt::SwallowedTurns => phrase("doubt-swallowed-turns"),
        Doubt::SkippedTurns => phrase("doubt-skipped-turns"),
    };
    at(warning.line, &warning.word, why)
}

pub(crate) fn attribute(bad: &BadAttribute) -> Phrase {
    phrase("bad-attribute")
        .with("attribute", bad.attribute.name())
        .with("value", bad.value.clone())
        .with("allowed", values(&bad.allowed))
}

/// `name` is what the rule is called where the value was given.
pub(crate) fn value(BadValue(setting): BadValue, name: Phrase) -> Phrase {
    phrase("bad-value")
        .with("rule", name)
        .with("allowed", values(&setting.allowed().into()))
}

fn values(values: &Values) -> Phrase {
    match values {
        Values::Words(words) => words.join(", ").into(),
        Values::Numbers(least, most) => phrase("allowed-numbers")
            .with("least", *least)
            .with("most", *most),
    }
}

fn at(line: usize, word: &str, why: Phrase) -> Phrase {
    phrase("fault-at")
        .with("line", line)
        .with("word", word.to_owned())
        .with("why", why)
}

fn fault(fault: Fault, rules: &Rules) -> Phrase {
    match fault {
        Fault::TooLarge => phrase("fault-too-large"),
        Fault::TooManyTurns => phrase("fault-too-many-turns").with("most", MAX_TURNS),
        Fault::NameTooLong => phrase("fault-name-too-long").with("most", MAX_NAME),
        Fault::NotText => phrase("fault-not-text"),
        Fault::BadTag => phrase("fault-bad-tag"),
        Fault::RepeatedTag => phrase("fault-repeated-tag"),
        Fault::LateTag => phrase("fault-late-tag"),
        Fault::OpenComment => phrase("fault-open-comment"),
        Fault::Value(bad) | Fault::Start(BadStart::Value(bad)) => value(bad, bad.0.tag().into()),
        Fault::PositionRow(row) => phrase("fault-position-row").with("row", row),
        Fault::Start(BadStart::LoseNeedsTwo) => phrase("fault-lose-needs-two"),
        Fault::Start(BadStart::NoSuchPlayer) => phrase("fault-no-such-player"),
        Fault::Start(BadStart::PieceCount {
            colour,
            found,
            expected,
        }) => phrase("fault-piece-count")
            .with("colour", Phrase::written(colour.digit()))
            .with("found", found)
            .with("expected", expected),
        Fault::Start(BadStart::AlreadyFinished(player)) => {
            phrase("fault-already-finished").with("number", player.number())
        }
        Fault::NotATurn(why) => not_a_turn(why),
        Fault::Illegal(why) => illegal(why, rules),
        _ => phrase("fault-other"),
    }
}
