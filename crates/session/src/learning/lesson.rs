#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Goal,
    Step,
    Jump,
    Chain,
    StoppingEarly,
    NotAllowed,
    Ladder,
    Stragglers,
}

impl Lesson {
    /// In the order in which they are taught.
    pub const ALL: [Lesson; 8] = {
        use Lesson::*;
        [Goal, Step, Jump, Chain, StoppingEarly, NotAllowed, Ladder, Stragglers]
    };

    /// From 1.
    pub fn number(self) -> usize {
        Lesson::ALL.iter().take_while(|&&lesson| lesson != self).count() + 1
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::ALL.get(self.number()).copied()
    }
}
