//! The page's behaviour, as a visitor meets it, without a browser.

mod by_link;
mod clock;
mod computer;
mod exploring;
mod house_rules;
mod keeping;
mod learning;
mod modes;
mod page_key;
mod playing;
mod race;
mod review;
mod rivals;
mod saving;
mod support;
mod taster;
mod welcome;
