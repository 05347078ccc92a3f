use halma_art::{Look, Symbols};

/// A value that attributes and stored settings write as one word.
pub trait Word: Copy + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn parse(text: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|value| text.trim().eq_ignore_ascii_case(value.word()))
    }

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.word()).collect()
    }
}

impl Word for bool {
    const ALL: &'static [bool] = &[false, true];

    fn word(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}

impl Word for Look {
    const ALL: &'static [Look] = &[Look::Marbles, Look::Pegs];

    fn word(self) -> &'static str {
        match self {
            Look::Marbles => "marbles",
            Look::Pegs => "pegs",
        }
    }
}

impl Word for Symbols {
    const ALL: &'static [Symbols] = &[Symbols::Quiet, Symbols::Bold, Symbols::Off];

    fn word(self) -> &'static str {
        match self {
            Symbols::Quiet => "quiet",
            Symbols::Bold => "bold",
            Symbols::Off => "off",
        }
    }
}
